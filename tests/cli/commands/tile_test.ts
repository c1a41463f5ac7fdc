import assert from "node:assert/strict";
import { join } from "node:path";
import { decode, pieces, tiling } from "../../../mod.ts";
import { tilingsOf } from "../../../src/cli/commands/tile.ts";
import { tilingSvg } from "../../../src/tiling/show/svg.ts";
import { folderWith, piecework, posixTest, shell, start } from "../../support/cli.ts";

const tile = (line: string, cwd?: string) => piecework(["tile", ...line.split(" ")], { cwd });
const parsed = (stdout: string) => stdout.trim().split("\n").map((line) => JSON.parse(line));

/** Under the free rule, the slowest piece of size 12: it takes tens of thousands of steps. */
const HARD = "11-11-10-10-10-10-10-10-11 --equivalence free --timeout 0.02";

Deno.test("a piece is drawn in its tiling, or with the cells that cannot be covered", async () => {
  const tiled = await tile("5:F");
  assert.equal(tiled.code, 0);
  assert.match(tiled.stdout, /^100-111-010\nTiles with 2 copies in a period\.\n.*\(5, 0\).*┏━/s);
  const failed = await tile("7:10 4:O");
  assert.equal(failed.code, 1);
  assert.match(failed.stdout, /within 3 king's moves\.\nIt would tile if copies could be flipped/);
  assert.match(failed.stdout, /^3 2 1 # # 1 2 3$.*\n\n11-11\nTiles by sliding alone/ms);
});

Deno.test("a size gets totals, and its pieces that do not tile if they are few", async () => {
  const { code, stdout } = await tile("--sizes 4,7-8");
  assert.equal(code, 1);
  assert.deepEqual(stdout.match(/^Size.*/gm), [
    "Size 4: 7 pieces, 7 tile (7 by sliding alone), 0 do not.",
    "Size 7: 195 pieces, 189 tile (74 by sliding alone), 6 do not; up to 4 copies in a period.",
    "Size 8: 693 pieces, 630 tile (224 by sliding alone), 63 do not; up to 4 copies in a period.",
  ]);
  assert.deepEqual(stdout.match(/\d+:\d+/g), ["7:10", "7:12", "7:16", "7:169", "7:190", "7:192"]);
  assert.equal(stdout.match(/flipped/g)?.length, 2);
});

Deno.test("JSON has a line for each piece given, in order, under its id by the rules", async () => {
  using folder = folderWith({ "mine.txt": "###\n#.#\n##.\n\n##\n##\n" });
  const { code, stdout } = await tile(
    "11-11 111-100 mine.txt --sizes 2 --format json",
    folder.path,
  );
  assert.equal(code, 1);
  const square = '{"id":"11-11","tiles":true,"periods":[[2,0],[0,2]],' +
    '"placements":[{"cells":[[0,0],[1,0],[0,1],[1,1]]}]}';
  const holed = '{"id":"111-101-110","tiles":false,"distance":1}';
  assert.deepEqual(stdout.split("\n").slice(3), [holed, square, ""]);
  assert.deepEqual(parsed(stdout).slice(0, 3).map(({ id }) => id), ["1-1", "11-11", "11-01-01"]);
});

Deno.test("any number of threads gives the library's answers in the same order", async () => {
  const all = [decode("0110-0111-1110-0010-0010"), ...pieces(7)];
  const expected = all.map((piece) => tiling(piece));
  for (const threads of [1, 4]) {
    const answers = tilingsOf(all, { equivalence: "one-sided" }, threads);
    assert.deepEqual(await Array.fromAsync(answers), expected);
  }
});

Deno.test("a piece that runs out of time is undecided, and the next is answered", async () => {
  const { code, stdout, stderr } = await tile(`${HARD} 1 --format json`);
  assert.equal(code, 2);
  assert.deepEqual(parsed(stdout).map(({ tiles }) => tiles), [null, true]);
  assert.match(stderr, /1 piece is undecided/);
});

Deno.test("an answer gets an image, and an undecided piece leaves the old one", async () => {
  using folder = folderWith({});
  const image = () => Deno.readTextFileSync(join(folder.path, "f.svg"));
  assert.equal((await tile("5:F --format svg -o f.svg", folder.path)).code, 0);
  const expected = tiling(decode("100-111-010"));
  assert.equal(image(), expected.tiles && tilingSvg(expected));
  assert.equal((await tile(`${HARD} --format svg -o f.svg`, folder.path)).code, 2);
  assert.equal(image(), expected.tiles && tilingSvg(expected));
});

Deno.test("what cannot be done is refused before any answer", async () => {
  using folder = folderWith({ "good.txt": "1100100010000000\n", "bad.txt": "1100\n1001\n" });
  const cases: [string, RegExp][] = [
    ["--format json", /name some pieces/],
    ["4:T 10-01", /not all joined/],
    ["F", /needs its size/],
    ["4-7", /use --sizes 4-7/],
    ["4:T bad.txt", /bad\.txt.*not all joined/],
    ["good.txt -o good.txt", /will not replace/],
    ["--sizes 4 --format svg", /one piece, and there are 7/],
    ["4:T --timeout 0", /number above 0/],
  ];
  for (const [line, message] of cases) {
    const { code, stdout, stderr } = await tile(line, folder.path);
    assert.deepEqual([code, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
});

posixTest("a long run stops at Ctrl-C, and when its reader goes", async () => {
  const child = start(["tile", "--sizes", "18", "--format", "json"], { stderr: "null" });
  for await (const _ of child.stdout.values({ preventCancel: true })) break;
  child.kill("SIGINT");
  assert.equal((await child.status).signal, "SIGINT");
  await child.stdout.cancel();
  const { stdout, stderr } = await shell("pw tile --sizes 18 --format json | head -n 1", ".");
  assert.deepEqual([parsed(stdout)[0].tiles, stderr], [true, ""]);
});
