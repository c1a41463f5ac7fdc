import assert from "node:assert/strict";
import { join } from "node:path";
import { piecework, ROOT } from "../../support/cli.ts";

const cwd = join(ROOT, "tests", "fixtures", "tables");
const run = (line: string, input?: string) => piecework(line.split(" "), { cwd, input });
const looksOf = (placements: { label?: string; color?: string }[]) =>
  placements.map(({ label, color }) => `${label} ${color}`).sort();
const BOX = ["Boot #000000", "Brick #ffffff", "Brick #ffffff", "Rail #3366cc", "Sock #cc3366"];

Deno.test("a table's items are packed with their copies, and counted as shapes", async () => {
  const { stdout } = await run("pack 5x4 box.json --all --format json");
  const packings = stdout.trim().split("\n").map((line) => JSON.parse(line).placements);
  for (const placements of packings) assert.deepEqual(looksOf(placements), BOX);
  assert.equal((await run("pack 5x4 4:Ox2 4:Jx2 4:I --count")).stdout, `${packings.length}\n`);

  const mixed = await run(
    "pack 8x1 - 11 --format json",
    '[{"name":"A","shape":["##"]},' +
      '{"name":"A","shape":["##"]},{"color":"red","shape":["##"]}]',
  );
  const looks = JSON.parse(mixed.stdout).placements.map(({ id: _, cells: __, ...look }) => look);
  assert.deepEqual(looks, [{ label: "A" }, { color: "#ff0000" }, {}, { label: "A" }]);
});

Deno.test("the states of an item are one piece", async () => {
  const table = '{"Bar": [[[1,1,1]], [[1],[1],[1]]], "Bend": [[[1,1],[1,0]], [[1,1],[0,1]]]}';
  assert.match((await run("pack 4x4 -", table)).stderr, /The 2 pieces have 6 squares/);
});

Deno.test("a puzzle's heading and booklet name the items that are not given", async () => {
  const line = "puzzle 5x4 box.json --seed a --left 3";
  const { given, answer } = JSON.parse((await run(`${line} --format json`)).stdout);
  assert.deepEqual(looksOf([...given, ...answer]), BOX);
  const labels = answer.map(({ label }: { label: string }) => label).sort();
  const heading = (await run(line)).stdout.match(/pieces: (.*)/)![1];
  assert.deepEqual(heading.split(", ").sort(), labels);
  const cutOuts = (await run(`${line} --format html`)).stdout.match(
    /id="cut-outs"[^]*?<\/section/,
  )!;
  assert.deepEqual(cutOuts[0].match(/\w+(?=<\/text>)/g)!.sort(), labels);
});

Deno.test("touching pieces keep their author's colour, and a label stays text", async () => {
  const table = JSON.stringify([
    { name: "<b>$&\u001b[2J\u009b", color: "#fb9a94", copies: 2, shape: ["####"] },
  ]);
  const svg = (await run("pack 4x2 - --format svg", table)).stdout;
  assert.equal(svg.match(/fill="#fb9a94"/g)?.length, 2);
  for (const format of ["art", "json", "html"]) {
    const { stdout } = await run(`puzzle 4x2 - --seed a --format ${format}`, table);
    assert.match(stdout, /\\u001b\[2J\\u009b/, format);
    assert.doesNotMatch(stdout, /(?!\n)\p{Cc}/u, format);
    if (format === "html") assert.doesNotMatch(stdout + svg, /<b>/);
  }
});

Deno.test("pairs that seem swapped are pointed out, and --pairs settles them", async () => {
  const pack = async (flags: string) => {
    const { stdout, stderr } = await run(`pack 7x7 by-row.json --format json${flags}`);
    const { id } = JSON.parse(stdout).placements.find(({ label = "" }) => label === "L");
    return [id, stderr.includes("--pairs")];
  };
  assert.deepEqual(await pack(""), ["11-10-10", true]);
  assert.deepEqual(await pack(" --pairs x,y"), ["11-10-10", false]);
  assert.deepEqual(await pack(" --pairs row,column"), ["11-01-01", false]);
});
