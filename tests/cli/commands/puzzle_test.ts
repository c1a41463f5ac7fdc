import assert from "node:assert/strict";
import { join } from "node:path";
import { folderWith, piecework, ROOT } from "../../support/cli.ts";

const cwd = join(ROOT, "tests", "fixtures", "boards");
const run = (line: string, input?: string) => piecework(line.split(" "), { cwd, input });
const CALENDAR = "calendar.txt 111-111 5:L 5:N 5:P 5:U 5:V 5:Y 5:Z --equivalence free";
const PENTOMINOES = "10x6 --sizes 5 --equivalence free";

Deno.test("the calendar has its known count for every date", async () => {
  const { stdout } = await run(`pack ${CALENDAR} --open Jan..Dec,1..31 --count`);
  const [header, ...rows] = stdout.trim().split("\n");
  assert.deepEqual([header, rows[0], rows.length], ["Jan..Dec,1..31,packings", "Jan,1,64", 372]);
  for (const row of ["Jan,25,216", "Oct,6,7", "Dec,25,92"]) assert.ok(rows.includes(row), row);
  assert.equal(rows.reduce((total, row) => total + Number(row.split(",")[2]), 0), 25_061);

  const anyGaps = await run(
    `pack ${CALENDAR.replace("calendar.txt", "-")} --count`,
    "######\n".repeat(2) + "#######\n".repeat(4) + "###",
  );
  assert.equal(anyGaps.stdout, "59787\n");
});

Deno.test("a title or footer is never counted as cells of a table", async () => {
  const table = Deno.readTextFileSync(join(cwd, "calendar.txt"));
  const csv = table.replace(/^ +/gm, "").replace(/ +/g, ",");
  const count = (text: string, flags = "") =>
    run(`pack ${CALENDAR.replace("calendar.txt", "-")} --open Dec,25 --count${flags}`, text);
  const refusals: [string, RegExp, string?][] = [
    [`Calendar puzzle\n${table}`, /"Calendar puzzle" may be a title.*exactly.*"# ".*CSV/],
    [`${table}by Al`, /"by Al" may be/],
    [`My cal\nv2\n${table}by Al`, /"My cal" and "v2" and "by Al" may be/],
    [`Calendar puzzle\n${table}`, /"Calendar puzzle" may be.*shorter/, " --copies any"],
    [`Calendar,,,,,,\n${csv},,,,,,`, /"Calendar,,,,,," may be.*a dot/],
  ];
  for (const [text, message, flags] of refusals) {
    const { code, stdout, stderr } = await count(text, flags);
    assert.deepEqual([code, stdout], [2, ""], text);
    assert.match(stderr, message);
  }
  assert.equal((await count(`# Calendar puzzle\n${table}# by Al`)).stdout, "92\n");
  assert.equal((await count(`Calendar,puzzle\n${csv}`)).stdout, "7166\n");
  assert.match((await count(`Calendar,.\n${csv}`)).stderr, /has 44 cells/);

  const made = await run(`puzzle ${CALENDAR.replace(".txt", "-titled.txt")} --open Jan..Dec,1..31`);
  assert.match(made.stderr, /"Calendar puzzle" may be a title/);
});

Deno.test("a row with an open cell is no title, and a drawing's title is no row", async () => {
  assert.equal((await run("pack - 11 --open a --count", "a b\nc d e")).code, 0);
  assert.equal((await run("pack - 11 --open c --count", "a b\nc d e")).code, 2);
  assert.equal((await run("pack - 11x2 --open C1", "Leave C1 open\n###\n##.")).stdout.at(2), "*");
});

Deno.test("open cells show their labels, and a printed packing can be placed again", async () => {
  const date = `pack ${CALENDAR} --open oct,6`;
  const [art, json, svg] = await Promise.all(
    ["", " --all --format json", " --format svg"].map((flags) => run(date + flags)),
  );
  assert.deepEqual(art.stdout.match(/Oct|\d+/g), ["Oct", "6"]);
  assert.equal((await run(`${date} --placed - --count`, art.stdout)).stdout, "1\n");
  const lines = json.stdout.trim().split("\n");
  assert.equal(lines.length, 7);
  assert.deepEqual(JSON.parse(lines[0]).open, [
    { label: "Oct", cell: [3, 1] },
    { label: "6", cell: [5, 2] },
  ]);
  assert.deepEqual(svg.stdout.match(/\w+(?=<\/text>)/g), ["Oct", "6"]);
});

Deno.test("a range gives a packing for each choice, and labels stay text", async () => {
  const { stdout, stderr } = await run("pack 3x1 11 --open A1..C1");
  assert.equal(stdout, "*AA\n\nAA*\n");
  assert.match(stderr, /No packing leaves B1 open/);
  const table = "=SUM(A1) <b> z\n";
  assert.match(
    (await run("pack - 11 --open =SUM(A1)..z --count", table)).stdout,
    /^"'=SUM\(A1\)",1$/m,
  );
  assert.doesNotMatch((await run("pack - 1x2 --open <b> --format svg", table)).stdout, /<b>/);
});

Deno.test("a begun board has its known completions, which show the placed pieces", async () => {
  assert.equal((await run(`pack ${PENTOMINOES} --placed begun.txt --count`)).stdout, "3\n");
  const { stdout } = await run(`pack ${PENTOMINOES} --placed begun.txt --all --distinct`);
  assert.equal(stdout.match(/^YUUF\w{6}\nYYUFFF\w{4}$/gm)?.length, 3);
});

Deno.test("--use-all makes spare pieces a proof that there is none", async () => {
  assert.equal((await run("pack 4x4 111-010x5 --count")).stdout, "2\n");
  const { code, stderr } = await run("pack 4x4 4:Tx5 --use-all");
  assert.equal(code, 1);
  assert.match(stderr, /no packing\. The pieces have 20 squares, too many for 16 cells/);
});

Deno.test("a board that might be a crossword gets a note, and a usual one does not", async () => {
  const notes = await Promise.all(
    ["...#\n.#..", "⬛⬛⬜\n⬛⬛⬛", ".##\n###"].map(async (board) =>
      /took the (.*) as the board/.exec((await run("pack - 1", board)).stderr)?.[1]
    ),
  );
  assert.deepEqual(notes, ["2 cells marked #", "5 cells marked ⬛", undefined]);
});

Deno.test("puzzle repeats itself for a seed, and pack finds the one answer", async () => {
  const line = `puzzle ${PENTOMINOES} --number 3 --left 5 --seed`;
  const [art, again, other, json] = await Promise.all(
    ["a", "a", "b", "a --format json"].map(async (seed) => (await run(`${line} ${seed}`)).stdout),
  );
  assert.equal(again, art);
  assert.notEqual(other, art);
  const { given, answer, address } = JSON.parse(json.split("\n")[2]);
  assert.deepEqual([given.length, answer.length], [7, 5]);
  assert.match(address, /^pack\.html#board=10x6&.*&play$/);
  const solved = await run(
    `pack ${PENTOMINOES} --placed - --all --format json`,
    art.split("\n\n")[2],
  );
  assert.deepEqual(new Set(JSON.parse(solved.stdout).placements), new Set([...given, ...answer]));
});

Deno.test("what cannot be done is refused by name, and leaves the output alone", async () => {
  using folder = folderWith({ "kept.txt": "kept" });
  const output = join(folder.path, "kept.txt");
  const cases: [string, RegExp][] = [
    [`pack ${CALENDAR} --open December,25`, /no cell "December"/],
    [`pack ${CALENDAR} --open Dec..Jan`, /runs backwards/],
    [`pack ${CALENDAR}`, /a table of labels needs --open/],
    [
      "pack 10x6 5:F 5:U 5:Y --equivalence free --placed begun.txt",
      /\(Z\) at row 3.* not in the stock/,
    ],
    ["pack 100x100 11 --open A1..CV100,A1..CV100", /more than 100,000 choices/],
    ["puzzle 4x4 4:Tx2 4:L 4:Z --number 5", /only 3 of the 5 different puzzles/],
    ["puzzle 7x4 --sizes 4", /there is no packing\. Colour/],
    [`puzzle ${PENTOMINOES} --left 13`, /at most 12 pieces/],
    [`puzzle ${PENTOMINOES} --format html --square 3cm`, /only up to --square 25.1mm/],
    ["puzzle 18x20 --sizes 6 --left 59 --timeout 0.05", /gave up after/],
  ];
  for (const [line, message] of cases) {
    const { code, stderr } = await piecework([...line.split(" "), "-o", output], { cwd });
    assert.equal(code, 2, line);
    assert.match(stderr, message);
  }
  assert.equal(Deno.readTextFileSync(output), "kept");
});

Deno.test("a range in --left shares the puzzles evenly, and a booklet heads each level", async () => {
  const make = (flags: string) => run(`puzzle ${PENTOMINOES} --seed a ${flags}`);
  const left = async (flags: string) =>
    (await make(`${flags} --format json`)).stdout.trim().split("\n")
      .map((line) => JSON.parse(line).answer.length);
  assert.deepEqual(await left("--left 2-4 --number 7"), [2, 2, 2, 3, 3, 4, 4]);
  assert.deepEqual(await left("--left 4,1-2"), [1, 2, 4]);
  assert.deepEqual(await left("--left 1-4 --number 2"), [1, 3]);

  const headings = async (flags: string) =>
    (await make(`${flags} --format html`)).stdout.match(/(?<=<h\d[^>]*>)(?:Level|Puzzle) [^<]*/g);
  assert.deepEqual(await headings("--left 1-2 --number 3"), [
    "Level 1: 1 piece to place",
    "Puzzle 1",
    "Puzzle 2",
    "Level 2: 2 pieces to place",
    "Puzzle 3",
  ]);
  assert.deepEqual(await headings("--left 2"), ["Puzzle 1"]);

  const refusals: [string, RegExp][] = [
    [`${PENTOMINOES} --left 2-13`, /at most 12 pieces/],
    [`${PENTOMINOES} --left 7-2`, /must ascend/],
    [`${PENTOMINOES} --title A`, /--title needs --format html/],
    ["4x1 11x2 --left 1-2 --number 4", /only 1 of the 2 different puzzles with 1 piece to place/],
  ];
  for (const [flags, message] of refusals) {
    const { code, stdout, stderr } = await run(`puzzle ${flags}`);
    assert.deepEqual([code, stdout], [2, ""], flags);
    assert.match(stderr, message);
  }
});
