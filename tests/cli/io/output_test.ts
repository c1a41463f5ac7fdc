import assert from "node:assert/strict";
import { DENO_ARGS, piecework, posixTest, scratchFolder, start } from "../../support/cli.ts";
import { project } from "../../support/project.ts";

const namesIn = (folder: string) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
const DOMINO = "1010\n";

posixTest("-o replaces a file through a link, keeping the link and the file's mode", async () => {
  using folder = scratchFolder();
  Deno.writeTextFileSync(`${folder.path}/real.txt`, "old", { mode: 0o600 });
  Deno.symlinkSync("real.txt", `${folder.path}/link.txt`);
  assert.equal((await piecework(["list", "2", "-o", "link.txt"], { cwd: folder.path })).code, 0);
  assert.equal(Deno.readTextFileSync(`${folder.path}/real.txt`), DOMINO);
  assert.equal(Deno.statSync(`${folder.path}/real.txt`).mode! & 0o777, 0o600);
  assert.ok(Deno.lstatSync(`${folder.path}/link.txt`).isSymlink);
  assert.deepEqual(namesIn(folder.path), ["link.txt", "real.txt"]);
});

for (const [signal, status] of [["SIGHUP", 129], ["SIGINT", 130], ["SIGTERM", 143]] as const) {
  posixTest(
    `${signal} is heard while a shard is planned, and leaves the old file and no draft`,
    async () => {
      using folder = scratchFolder();
      Deno.writeTextFileSync(`${folder.path}/pieces.txt`, "old");
      const child = start(["list", "24", "--shard", "2/3", "-o", "pieces.txt"], {
        cwd: folder.path,
      });
      while (namesIn(folder.path).length < 2) {
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      // The open draft outlives its name, and stays empty unless the planning went on to its end.
      using draft = Deno.openSync(`${folder.path}/${namesIn(folder.path)[0]}`);
      child.kill(signal);
      assert.equal((await child.output()).code, status);
      assert.equal(draft.statSync().size, 0);
      assert.deepEqual(namesIn(folder.path), ["pieces.txt"]);
      assert.equal(Deno.readTextFileSync(`${folder.path}/pieces.txt`), "old");
    },
  );
}

posixTest("under nohup a hang-up does not end the listing", async () => {
  using folder = scratchFolder();
  const args = [Deno.execPath(), ...DENO_ARGS, "list", "11", "--format", "jsonl", "-o", "11.jsonl"];
  const child = new Deno.Command("nohup", {
    args,
    cwd: folder.path,
    stdout: "null",
    stderr: "null",
  }).spawn();
  while (namesIn(folder.path).length === 0) await new Promise((resolve) => setTimeout(resolve, 5));
  await new Deno.Command("sh", { args: ["-c", `kill -HUP ${child.pid}`] }).output();
  assert.equal((await child.status).code, 0);
  assert.deepEqual(namesIn(folder.path), ["11.jsonl"]);
});

posixTest("a write that runs out of room leaves the old file and no draft", async () => {
  using folder = scratchFolder();
  Deno.writeTextFileSync(`${folder.path}/pieces.txt`, "old");
  // A limit on file size stands in for a full disk, which only root could arrange.
  const script = `trap "" XFSZ; ulimit -f 20000; exec "$@" list 14 -o pieces.txt`;
  const { code, stderr } = await new Deno.Command("sh", {
    args: ["-c", script, "sh", Deno.execPath(), ...DENO_ARGS],
    cwd: folder.path,
  }).output();
  assert.equal(
    new TextDecoder().decode(stderr),
    "piecework: cannot write pieces.txt: File too large\n",
  );
  assert.equal(code, 2);
  assert.deepEqual(namesIn(folder.path), ["pieces.txt"]);
  assert.equal(Deno.readTextFileSync(`${folder.path}/pieces.txt`), "old");
});

posixTest("a named pipe is written to, not replaced", async () => {
  using folder = scratchFolder();
  const pipe = `${folder.path}/pipe`;
  await new Deno.Command("mkfifo", { args: [pipe] }).output();
  const [text, { code }] = await Promise.all([
    Deno.readTextFile(pipe),
    piecework(["list", "2", "-o", pipe]),
  ]);
  assert.deepEqual([text, code, Deno.statSync(pipe).isFifo], [DOMINO, 0, true]);
});

Deno.test("an ending that promises a picture or a document is refused, unless a format is given", async () => {
  using folder = project({});
  for (const line of ["pack 2x2 4:O -o tray.pdf", "list 4 -o a.PNG", "check a.txt -o marks.xlsx"]) {
    const { code, stderr } = await folder.run(line);
    assert.match(stderr, /writes no \.\w+ file; its --(format|report) is one of/);
    assert.deepEqual([code, [...Deno.readDirSync(folder.path)]], [2, []]);
  }
  assert.equal((await folder.run("pack 2x2 4:O --format svg -o tray.pdf")).code, 0);
});
