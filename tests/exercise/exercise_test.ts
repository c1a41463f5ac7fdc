import assert from "node:assert/strict";
import { answerTo, describeMove, describeProgress } from "../../src/exercise/answer.ts";
import { describeShape } from "../../src/exercise/answer.ts";
import { EMPTY_COLLECTION, foundIn, fromStored } from "../../src/exercise/collection.ts";
import { toStored, withPieces, withRemoval } from "../../src/exercise/collection.ts";
import { fileNameFor, listOf, withList } from "../../src/exercise/list.ts";
import { taskOf } from "../../src/exercise/task.ts";
import { worksheetOf } from "../../src/exercise/worksheet.ts";
import { decode, idOf } from "../../src/piece/notation.ts";
import { canonical, flip, mirror, orientationsOf, turn } from "../../src/piece/orientation.ts";
import { cellsOf } from "../../src/piece/piece.ts";
import { DEFAULT_RULES, EQUIVALENCES, type Rules } from "../../src/piece/rules.ts";
import { parseCondition } from "../../src/sets/conditions.ts";
import { type Narrowing, type PieceSet, piecesIn } from "../../src/sets/set.ts";
import { buildCatalogue } from "../../src/site/cataloguing.ts";
import { exerciseOf } from "../../src/site/pages/exercise.ts";

const setOf = (
  sizes: number[],
  rules: Partial<Rules> = {},
  narrowing: Narrowing = {},
): PieceSet => (
  { sizes, rules: { ...DEFAULT_RULES, ...rules }, ...narrowing }
);
const where = (...conditions: string[]) => ({ where: conditions.map(parseCondition) });
const own = (...ids: string[]) => ({ own: ids.map((id) => ({ piece: decode(id), number: null })) });
const NETS = setOf([6], { equivalence: "free" }, where("net=cube"));
const [I, L, T] = ["1111", "10-10-11", "111-010"].map((id) => decode(id));

Deno.test("the task is a sentence for every kind of set", () => {
  const fits = { width: 3, height: 4 };
  for (
    const [set, goal] of [
      [NETS, "6 squares that folds into a cube"],
      [setOf([1]), "1 square"],
      [setOf([5, 6]), "5 or 6 squares"],
      [setOf([4, 5, 6, 7]), "4 to 7 squares that has no hole"],
      [setOf([8], { holes: "only" }), "8 squares that has a hole"],
      [setOf([8], { holes: "include" }), "8 squares"],
      [setOf([9], { holes: "only" }, where("holes=2")), "9 squares that has 2 holes"],
      [
        setOf([5], { equivalence: "fixed" }, { fits }),
        "5 squares that fits in a frame 3 squares wide and 4 high",
      ],
      [
        setOf([7], {}, { fits, ...where("perimeter=14") }),
        "7 squares that has no hole, that can be turned to fit in a frame 3 squares wide and " +
        "4 high, and that has a perimeter of 14",
      ],
    ] as const
  ) assert.equal(taskOf(set).goal, `Find every shape of ${goal}.`);
  const { goal, rules } = taskOf(setOf([3, 9], {}, own("111")));
  assert.match(`${goal} ${rules}`, /^Find every shape in this set\. Each has 3 or 9 squares\./);
  assert.match(taskOf(NETS).rules, /turned or flipped over is still the same shape\.$/);
  assert.match(taskOf(setOf([5], {}, where("width=2"))).rules, /make a new one\. To measure/);
  assert.match(taskOf(setOf([5], { equivalence: "fixed" }, where("width=2"))).rules, /new one\.$/);
});

Deno.test("each set has a key of its own, its totals, and a grid that holds its pieces", () => {
  const of = (set: PieceSet) => exerciseOf(buildCatalogue(set));
  // Pupils' collections are stored under this key, so it must never change.
  assert.deepEqual(of(NETS), {
    key: "exercise.fb33bf3cad99",
    side: 7,
    totals: [{ size: 6, pieces: 11 }],
  });
  const keys = [setOf([3]), setOf([3, 4]), setOf([3], { equivalence: "free" })].map(of);
  assert.equal(new Set(keys.map(({ key }) => key)).size, 3);
  assert.equal(keys[0].side, 5);
  assert.equal(of(setOf([12], {}, where("width=1"))).side, 12);
  assert.equal(of(setOf([15], {}, { fits: { width: 4, height: 4 } })).side, 8);
});

Deno.test("a drawing outside the set is told why", () => {
  const why = (id: string, set = NETS) => {
    const cells = id.split("-").flatMap((row, y) =>
      [...row].flatMap((digit, x) => digit === "1" ? [[x, y] as const] : [])
    );
    const answer = answerTo(cells, set, []);
    return answer.kind === "outside" ? answer.why : answer.kind;
  };
  assert.equal(why("0"), "empty");
  assert.equal(why("0100-1111-0100"), "new");
  assert.equal(why("111-111"), "This does not fold into a cube.");
  assert.equal(why("1"), "This has 1 square, not 6.");
  assert.equal(why("1".repeat(30), setOf([4, 5])), "This has 30 squares, not 4 or 5.");
  assert.match(why("111000-000111"), /^These squares are not all joined/);
  assert.equal(why("111-101-110", setOf([7])), "This has a hole.");
  assert.match(why("11-10", setOf([3], {}, own("1-1-1"))), /^This is not one of the set's/);
});

Deno.test("a repeat is what the rules say, and its move lays it on the first", () => {
  const drawings = [...piecesIn(setOf([5], { equivalence: "fixed" }))];
  for (const equivalence of EQUIVALENCES) {
    for (const first of drawings) {
      for (const piece of [...orientationsOf(first, "free"), drawings[7]]) {
        const answer = answerTo(cellsOf(piece), setOf([5], { equivalence }), [first]);
        const isSame = idOf(canonical(piece, equivalence)) === idOf(canonical(first, equivalence));
        assert.equal(answer.kind, isSame ? "repeat" : "new");
        if (answer.kind !== "repeat") continue;
        const { move } = answer;
        let moved = !move.flip
          ? piece
          : move.flip === "left to right"
          ? mirror(piece)
          : flip(piece);
        for (let i = 0; i < move.turns; i++) moved = turn(moved);
        assert.equal(idOf(moved), idOf(first));
        assert.equal(!move.flip, idOf(canonical(piece)) === idOf(canonical(first)));
      }
    }
  }
  assert.equal(describeMove({ turns: 0 }), "It lies the same way.");
  assert.equal(describeMove({ turns: 3 }), "Give it a quarter turn anticlockwise, and it matches.");
  assert.equal(
    describeMove({ flip: "top to bottom", turns: 0 }),
    "Flip it top to bottom, and it matches.",
  );
});

Deno.test("progress and shapes are put into words", () => {
  const totals = [{ size: 3, pieces: 2 }, { size: 4, pieces: 5 }];
  assert.equal(
    describeProgress([I, L], totals),
    "Not yet. You have 2 of 7, with 5 still to find. " +
      "That is 0 of the 2 with 3 squares and 2 of the 5 with 4 squares.",
  );
  assert.equal(describeProgress([I, L], [{ size: 4, pieces: 2 }]), "Yes! You found all 2.");
  assert.equal(describeProgress([], []), "Yes! There is no such shape.");
  assert.equal(describeShape(T), "Row 1, columns 1, 2 and 3. Row 2, column 2.");
});

Deno.test("a removed shape can be put back in its place, until another is added", () => {
  const all = withPieces(EMPTY_COLLECTION, [I, L, turn(I), mirror(L), T], "free");
  assert.deepEqual(foundIn(all), [I, L, T]);
  const without = withRemoval(all, L, true);
  assert.deepEqual(foundIn(without), [I, T]);
  assert.deepEqual(withRemoval(withPieces(without, [turn(T)], "free"), L, false), all);
  const redrawn = withPieces(without, [turn(L)], "free");
  assert.deepEqual(foundIn(withRemoval(redrawn, L, false)), [I, T, turn(L)]);
  assert.deepEqual(withRemoval(EMPTY_COLLECTION, L, false), EMPTY_COLLECTION);
});

Deno.test("a collection is stored as its ids, and damage costs only what it touched", () => {
  const stored = { name: "Pupil 1", shapes: ["1111", "10-10-11"], removed: ["1111"] };
  assert.deepEqual(foundIn(fromStored(stored, "free")), [L]);
  assert.deepEqual(toStored(fromStored(stored, "free")), stored);
  for (const value of [undefined, null, 3, { name: 1, shapes: "1111" }]) {
    assert.deepEqual(fromStored(value, "free"), EMPTY_COLLECTION);
  }
  const shapes = ["10-01", null, 1111, "1111", "1-1-1-1", {}, "111-010"];
  assert.deepEqual(foundIn(fromStored({ shapes }, "free")), [I, T]);
});

const fileOf = (name: string, text: string) => ({ name, bytes: new TextEncoder().encode(text) });

Deno.test("a saved list opens as it was drawn, however few its shapes", () => {
  const set = setOf([1, 2, 3, 4, 5], { equivalence: "fixed" });
  const all = [...piecesIn(set)];
  const few = all.slice(0, 15);
  const pairs = few.flatMap((a) => few.filter((b) => b !== a).map((b) => [a, b]));
  const flat = all.filter(({ height }) => height === 1);
  for (const found of [all, flat, ...all.map((piece) => [piece]), ...pairs]) {
    const { collection } = withList(EMPTY_COLLECTION, fileOf("a.txt", listOf(found)), set);
    assert.deepEqual(foundIn(collection).map(idOf), found.map(idOf));
  }
});

Deno.test("an opened list joins the collection, and names one that has no name", () => {
  const set = setOf([4]);
  const mine = withPieces({ name: "Pupil 1", shapes: [] }, [I], "one-sided");
  const text = listOf([turn(I), L, decode("11"), T]);
  const { collection, news } = withList(mine, fileOf("b.txt", text), set);
  assert.deepEqual([collection.name, foundIn(collection)], ["Pupil 1", [I, L, T]]);
  assert.equal(
    news,
    "Added 2 shapes from “b.txt”. You had 1 already. Left out 1 shape that this task does not ask for.",
  );
  for (const [file, name] of [["Pupil 2 (1).txt", "Pupil 2"], [fileNameFor(""), ""]]) {
    assert.equal(withList(EMPTY_COLLECTION, fileOf(file, text), set).collection.name, name);
  }
  assert.throws(() => withList(mine, fileOf("c.txt", "Hello"), set));
});

Deno.test("a file is named after its pupil", () => {
  assert.deepEqual(
    [" Élève  1 ", "5b/Pupil\\2?", "../.Pupil", "生徒", "", " / "].map(fileNameFor),
    ["Élève 1.txt", "5b Pupil 2.txt", "Pupil.txt", "生徒.txt", "My list.txt", "My list.txt"],
  );
});

Deno.test("a worksheet fills a page, and always ends in an empty row", () => {
  const counts = (found: number, side: number) => {
    const { grids } = worksheetOf(Array(found).fill(T), side);
    return [grids.filter((grid) => grid.includes("<g ")).length, grids.length];
  };
  assert.deepEqual(
    [counts(0, 7), counts(12, 7), counts(13, 7), counts(0, 12), counts(3, 17)],
    [[0, 16], [12, 16], [13, 20], [0, 9], [3, 6]],
  );
});
