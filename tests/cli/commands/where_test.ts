import assert from "node:assert/strict";
import { join } from "node:path";
import { folderWith, piecework } from "../../support/cli.ts";

const run = (line: string, cwd?: string) => piecework(line.split(" "), { cwd });
const outputOf = async (line: string) => (await run(line)).stdout;
const NETS = "6 --equivalence free --where net=cube";

Deno.test("--where gives the whole set's own entries, in every format, shard and thread", async () => {
  for (const rules of ["", " --equivalence fixed"]) {
    const records = JSON.parse(await outputOf(`list 9${rules} --format json --properties`));
    // The first shards have no match, so the first entry comes from a later one.
    for (
      const [where, test] of [["snake --where width=4", (r) => r.snake && r.width === 4], [
        "convex=no",
        (r) => !r.convex,
      ]]
    ) {
      const wanted = records.filter(test);
      const line = `list 9${rules} --where ${where}`;
      const joined = async (flags: string) =>
        (await Promise.all([1, 2, 3].map((i) => outputOf(`${line} ${flags} --shard ${i}/3`)))).join(
          "",
        );
      assert.deepEqual(JSON.parse(await joined("--format json --properties")), wanted);
      const drawings = wanted.map(({ id }) =>
        `${id.replace(/./g, (c) => ".#\n"["01-".indexOf(c)])}\n`
      );
      assert.equal(await joined("--format art"), drawings.join("\n"));
      const lines = (await outputOf(`list 9${rules}`)).split(/^/m);
      assert.equal(
        await outputOf(`${line} --jobs 2`),
        wanted.map((r) => lines[r.number - 1]).join(""),
      );
    }
  }
});

Deno.test("count --by prints a line for each size and value, on any number of threads", async () => {
  assert.equal(
    await outputOf("count 4-5 --by perimeter"),
    "4\t8\t1\n4\t10\t6\n5\t10\t2\n5\t12\t16\n",
  );
  assert.equal(await outputOf(`count 5-${NETS}`), "5\t0\n6\t11\n");
  assert.equal(
    await outputOf(
      "count 7 --equivalence free --by tiles,chiral --where chiral=no --where tiles=no",
    ),
    "7\tno\tno\t2\n",
  );
  for (const by of ["snake,width", "symmetry"]) {
    assert.equal(
      await outputOf(`count 9-11 --by ${by} --jobs 2`),
      await outputOf(`count 9-11 --by ${by} --jobs 1`),
    );
  }
});

Deno.test("check says which condition a piece fails, and pack and tile take only the matches", async () => {
  const nets = await outputOf(`list ${NETS}`);
  using folder = folderWith({ "a.txt": nets.slice(37) + "100000".repeat(6) + "\n" });
  const { code, stdout } = await run(`check a.txt --sizes ${NETS} --report json`, folder.path);
  const [{ expected, problems }] = JSON.parse(stdout);
  assert.deepEqual([code, expected, problems.map(({ kind }) => kind)], [1, 11, [
    "missing",
    "incorrect",
  ]]);
  assert.match(problems[1].detail, /^it does not fold into a cube$/);

  assert.match(await outputOf(`tile --sizes ${NETS}`), /^Size 6: 11 pieces, 11 tile/);
  assert.equal((await outputOf("tile 5:X 5:U --where convex --format json")).split("\n").length, 2);
  assert.equal(await outputOf("pack 4x2 --sizes 4 --copies any --where chiral=no --count"), "2\n");
  assert.equal(await outputOf("pack 4x2 --sizes 4 --copies any --count"), "4\n");
});

Deno.test("what cannot match or cannot be done is refused with the way out", async () => {
  const refusals = {
    "list 7 --where holes=1": /use --holes include$/m,
    "count 5 --where tiles=turn --equivalence fixed": /use --equivalence one-sided/,
    "list 8 --where width=4 --where height=2-3": /upright.*--equivalence fixed/,
    "count 25 --by convex": /above size 24/,
    "count 5 --by width,height,holes": /one property, or two/,
    "pack 20x20 --sizes 20 --where convex": /limit is size 16/,
    "tile 5:U --where convex": /none of the pieces meets/,
    "list 4 --monochrome": /needs --format svg/,
    "show 4:T --properties": /needs --format json/,
  };
  for (const [line, cause] of Object.entries(refusals)) {
    const { code, stdout, stderr } = await run(line);
    assert.deepEqual([code, stdout], [2, ""], line);
    assert.match(stderr, cause);
  }
});

Deno.test("a monochrome sheet has no colour, and no two of several sizes share a label", async () => {
  for (const flags of ["", " --square 9mm", " --square 9mm --equivalence fixed"]) {
    const svg = await outputOf(`list 1-5 --format svg --monochrome${flags}`);
    assert.deepEqual([...new Set(svg.match(/#\w+/g))].sort(), ["#000", "#fff"]);
    const labels = svg.match(/[^>]+(?=<\/text>)/g)!;
    assert.deepEqual([labels.length > 28, new Set(labels).size], [true, labels.length]);
  }
});

Deno.test("show marks the opposite faces of a net", async () => {
  assert.match(
    await outputOf("show 010-111-010-010"),
    /^Net +of a cube$.*^\.A\.\nBCB\n\.A\.\n\.C\.$/ms,
  );
});

Deno.test("the ending of -o chooses the format, unless a flag does", async () => {
  using folder = folderWith({ "p.txt": await outputOf("list 4") });
  const starts = {
    "list 4 -o a.JSON": '[\n{"id"',
    "list 4 --format grid -o b.json": "1000",
    "convert p.txt -o c.svg": "<svg",
    "check p.txt -o d.md": "## ",
    "puzzle 4x2 4:Ox2 --left 1 -o e.html": "<!DOCTYPE",
    "pack 4x2 4:Ox2 --count -o f.svg": "1\n",
    "tile 4:T -o g.csv": "10-11-10",
  };
  for (const [line, start] of Object.entries(starts)) {
    assert.equal((await run(line, folder.path)).code, 0, line);
    assert.ok(
      Deno.readTextFileSync(join(folder.path, line.split(" ").at(-1)!)).startsWith(start),
      line,
    );
  }
  assert.match((await run("convert p.txt -o h.txt", folder.path)).stderr, /give --format/);
});
