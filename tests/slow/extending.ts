// The manual's recipes for adding to Piecework, each tried on an edited copy of the source.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { piecework, ROOT, scratchFolder } from "../support/cli.ts";

const WRITER = `tsv: {
  head: "№\\tid\\n",
  entry: ({ piece, number }) => \`№\${number}\\t\${digitRows(piece).join("-")}\`,
  separator: " ¶\\n",
  tail: "\\n",
  numbered: true,
},`;

/** A copy of the program with one file of `src/` edited. `run` gives the status and the output. */
function editedCopy(path: string, edit: (source: string) => string) {
  const copy = scratchFolder();
  for (const name of ["src", "deno.json", "deno.lock"]) {
    cpSync(join(ROOT, name), join(copy.path, name), { recursive: true });
  }
  const file = join(copy.path, "src", path);
  Deno.writeTextFileSync(file, edit(Deno.readTextFileSync(file)));
  const run = async (line: string) => {
    const options = { args: `run -qA src/cli/main.ts ${line}`.split(" "), cwd: copy.path };
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), options).output();
    return `${code}: ${new TextDecoder().decode(code ? stderr : stdout)}`;
  };
  return { ...copy, run };
}

Deno.test("a format added by the manual's recipe is listed, in shards and threads too", async () => {
  using copy = editedCopy(
    "formats/write.ts",
    (source) =>
      source.replace(/type TextFormat =/, '$& "tsv" |')
        .replace(/const WRITERS.*\{/, (start) => start + WRITER),
  );
  const run = (line: string) => copy.run(`${line} --format tsv`);

  const records = JSON.parse((await piecework("list 9 --format json".split(" "))).stdout);
  const expected = `0: №\tid\n${records.map((r) => `№${r.number}\t${r.id}`).join(" ¶\n")}\n`;
  assert.equal(await run("list 9 --jobs 3"), expected);
  const [first, second] = [await run("list 9 --shard 1/2"), await run("list 9 --shard 2/2")];
  assert.equal(first + second.replace("0: ", ""), expected);
  await piecework(["list", "9", "-o", "9.txt"], { cwd: copy.path });
  assert.equal(await run("convert 9.txt"), expected);
});

Deno.test("a new property is one row of the table", async () => {
  const row = `area: {
    label: "Box",
    meaning: "It is this.",
    phrase: (cells) => "has a box of " + cells,
    of: (piece) => piece.width * piece.height,
  },`;
  using copy = editedCopy(
    "sets/properties.ts",
    (source) => source.replace(/const PROPERTIES.*\{/, `$&${row}`),
  );
  assert.equal(await copy.run("count 4 --by area"), "0: 4\t4\t2\n4\t6\t5\n");
  assert.match(
    await copy.run("list 4 --where area=4 --format jsonl --properties"),
    /^0: (?:.*"area":4.*\n){2}$/,
  );
  assert.match(await copy.run("show 4:T"), /^Box +6\n +It is this\.$/m);
  assert.match(await copy.run("tile --help"), /^ +area +a number$/m);
});

Deno.test("an undecided piece is tallied as such, and stops a condition that does not name it", async () => {
  using copy = editedCopy(
    "sets/properties.ts",
    (source) => source.replace("steps: AMPLE_STEPS", "steps: 1"),
  );
  assert.match(await copy.run("count 7 --by tiles"), /^7\tundecided\t[1-9]/m);
  assert.match(await copy.run("list 7 --where tiles=undecided"), /^0: [01]{49}\n/);
  for (const line of ["list 7 --jobs 2", "count 7 --jobs 2", "count 7"]) {
    assert.match(
      await copy.run(`${line} --where tiles`),
      /^2: piecework: whether [01-]+ tiles is undecided.*tiles=slide,turn,undecided\n$/,
    );
  }
});
