import assert from "node:assert/strict";
import { join } from "node:path";
import { folderWith, piecework, posixTest, shell, start } from "../../support/cli.ts";
import { cellsIn, placementsInArt, rectangleCells, verify } from "../../support/packings.ts";
import { PACKINGS } from "../../support/reference.ts";

const pack = (line: string, options = {}) => piecework(["pack", ...line.split(" ")], options);
const [T, L, Z] = ["111-010", "10-10-11", "110-011"].map(cellsIn);
const TTLZ = { board: rectangleCells(4, 4), pieces: [T, T, L, Z], equivalence: "one-sided" };
/** Far more than any machine can count. */
const ENDLESS = "18x20 --sizes 6 --count";

Deno.test("pack gives every reference count", async () => {
  for (const { args, packings, distinct } of PACKINGS) {
    const { code, stdout } = await piecework(["pack", ...args, "--count"]);
    assert.deepEqual([stdout, code], [`${packings}\n`, packings === "0" ? 1 : 0], args.join(" "));
    if (distinct === undefined) continue;
    const merged = await piecework(["pack", ...args, "--count", "--distinct"]);
    assert.equal(merged.stdout, `${distinct}\n`, args.join(" "));
  }
});

Deno.test("pack states the rules, and prints one packing or all", async () => {
  const one = await pack("4x4 4:T 4:T 4:L 4:Z");
  assert.equal(
    one.stderr,
    "The board is 4×4 and has 16 cells. Pieces may turn but not flip.\n" +
      "The 4 pieces have 16 squares, so every piece must be placed and every cell covered.\n",
  );
  verify(TTLZ, placementsInArt(one.stdout));

  const arts = (await pack("4x4 4:T 4:T 4:L 4:Z --all")).stdout.split("\n\n");
  assert.equal(new Set(arts).size, 4);
  for (const art of arts) verify(TTLZ, placementsInArt(art));

  const lines = (await pack("4x4 4:T 4:T 4:L 4:Z --all --format json")).stdout.trim().split("\n");
  assert.equal(new Set(lines).size, 4);
  for (const line of lines) verify(TTLZ, JSON.parse(line).placements);
  assert.equal(
    (await pack("4x1 4:I --format json")).stdout,
    '{"width":4,"height":1,"placements":[{"id":"1-1-1-1","cells":[[0,0],[1,0],[2,0],[3,0]]}]}\n',
  );
});

Deno.test("pack says whether pieces or cells are left over", async () => {
  assert.match((await pack("5x5 --sizes 5")).stderr, /90 squares, .* spare pieces stay out/);
  const { stdout, stderr } = await pack("3x7 --sizes 4 --equivalence free");
  assert.match(stderr, /may turn and flip.*and 1 cell stays empty/s);
  assert.equal(stdout.split(".").length, 2);
});

Deno.test("touching copies have different letters", async () => {
  const { stdout } = await pack("8x6 11 --copies any --seed a");
  const pieces = Array(24).fill(cellsIn("11"));
  verify({ board: rectangleCells(8, 6), pieces, equivalence: "free" }, placementsInArt(stdout));
});

Deno.test("pack reads a board and pieces from files, and replaces neither", async () => {
  const board = "..###\n..#.#\n#.###\n#....\n";
  using folder = folderWith({
    "board.txt": board,
    "p.txt": "11\n1-1\n",
    "bad.txt": "11\n10-01\n" + "11-11\n".repeat(9),
  });
  const cwd = folder.path;
  const { stdout, stderr } = await pack("board.txt p.txt 10-11 111 --format json", { cwd });
  assert.match(stderr, /5×4 and has 10 cells in 2 separate parts/);
  const pieces = ["10-11", "111", "11", "11"].map(cellsIn);
  verify(
    { board: cellsIn(board), pieces, equivalence: "one-sided" },
    JSON.parse(stdout).placements,
  );
  assert.equal((await pack("- 11 --copies 5 --count", { input: board })).stdout, "2\n");

  assert.match(
    (await pack("board.txt bad.txt", { cwd })).stderr,
    /bad.txt line 2 is not a piece/,
  );
  assert.match((await pack("board.txt 11 -o board.txt", { cwd })).stderr, /will not replace/);
  assert.equal((await pack("4x7 --sizes 4 -o board.txt", { cwd })).code, 1);
  assert.equal((await pack(`${ENDLESS} --timeout 0.05 -o board.txt`, { cwd })).code, 2);
  assert.equal(Deno.readTextFileSync(join(cwd, "board.txt")), board);
});

Deno.test("status 1 is a proof, and giving up is status 2", async () => {
  const none = await pack("14x15 --sizes 6 --equivalence free");
  assert.deepEqual([none.code, none.stdout], [1, ""]);
  assert.match(none.stderr, /There is no packing\. Colour the board like a checkerboard/);
  assert.doesNotMatch(none.stderr, /do fit/);
  assert.match((await pack("4x4 4:T 4:T 4:L 4:S")).stderr, /do fit if they may turn and flip/);

  for (const line of [ENDLESS, "50x50 7:150 7:151 --copies 178"]) {
    const { code, stdout, stderr } = await pack(`${line} --timeout 0.1`);
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, /gave up after 0.1 seconds/);
    assert.doesNotMatch(stderr, /no packing/);
  }
});

Deno.test("the SVG is at true scale, and an outline has each cut once", async () => {
  const { stdout } = await pack("3x2 111 111 --format svg --square 1cm --outline");
  assert.match(stdout, /width="32mm" height="22mm" fill="none"/);
  assert.match(stdout, /<path d="M0 0h3M0 1h3M0 2h3M0 0v2M3 0v2"\/>/);
  assert.equal((await pack("10x9 --sizes 5 --format svg")).stdout.match(/<g /g)?.length, 18);
});

Deno.test("pack refuses what it cannot do, and names the cause", async () => {
  const cases: [string, RegExp][] = [
    ["4x4", /name some pieces/],
    ["4by4 11", /neither a file nor a size/],
    ["0x4 11", /whole numbers from 1/],
    ["9999999x9999999 11", /at most 10,000 cells/],
    ["4x4 --sizes 20", /at most 4,000 different pieces/],
    ["4x4 4:Q", /the names of size 4/],
    ["4x4 T", /needs its size, as in 4:T/],
    ["4x4 absent.txt", /cannot read absent.txt/],
    ["4x4 11 --copies 0", /or any/],
    ["4x4 11 --timeout soon", /number above 0/],
    ["4x4 11 --count --all", /cannot be used with/],
    ["4x4 11 --all --format svg", /holds one packing/],
    ["4x4 11 --outline", /needs --format svg/],
  ];
  for (const [line, message] of cases) {
    const { code, stdout, stderr } = await pack(line);
    assert.deepEqual([code, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
});

posixTest("a long search stops at Ctrl-C, and a stream when its reader goes", async () => {
  const child = start(["pack", ...ENDLESS.split(" ")], { stdout: "null" });
  for await (const _ of child.stderr.values({ preventCancel: true })) break;
  child.kill("SIGINT");
  assert.equal((await child.status).signal, "SIGINT");
  await child.stderr.cancel();
  const { stdout } = await shell("pw pack 20x20 11 --copies any --all | head -n 1", ".");
  assert.match(stdout, /^\w{20}\n$/);
});
