import assert from "node:assert/strict";
import { countWidths } from "../../src/enumerate/count.ts";
import { countClassesByWidth } from "../../src/enumerate/counting/classes.ts";
import { sweep } from "../../src/enumerate/counting/sweep.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { fitsIn } from "../../src/piece/fits.ts";
import { allRules } from "../../src/piece/rules.ts";
import { symmetryOf } from "../../src/piece/symmetry.ts";
import { SYMMETRIES } from "../support/reference.ts";

const LARGEST_LISTED = 10;
const FRAMES = [
  undefined,
  ...[[1, 1], [4, 4], [3, 6], [6, 3], [30, 2]].map(([width, height]) => ({ width, height })),
];

const boxOf = ({ size, width, height }) =>
  `${size} in ${Math.min(width, height)}x${Math.max(width, height)}`;
const boxAndClassOf = (entry) => `${boxOf(entry)} ${entry.symmetry}`;

function totals(entries, keyOf) {
  const found = {};
  for (const entry of entries) {
    if (entry.pieces !== 0) found[keyOf(entry)] = (found[keyOf(entry)] ?? 0) + entry.pieces;
  }
  return found;
}

Deno.test("symmetry classes match the known ones up to size 17", () => {
  for (const { size, rules, classes } of SYMMETRIES.filter(({ size }) => size <= 17)) {
    const counted = [...countClassesByWidth(size, rules)].flat().filter((box) => box.size === size);
    const actual = totals(counted, ({ symmetry }) => symmetry);
    assert.deepEqual(actual, classes, JSON.stringify({ size, rules }));
  }
});

Deno.test("each box has the symmetry classes of its listed pieces, in any frame", () => {
  for (const rules of allRules()) {
    const listed = Array.from({ length: LARGEST_LISTED }, (_, i) => i + 1).flatMap((size) =>
      [...pieces(size, rules)].map((piece) => {
        const { width, height } = piece;
        return { size, width, height, symmetry: symmetryOf(piece), pieces: 1 };
      })
    );
    for (const fits of FRAMES) {
      assert.deepEqual(
        totals([...countClassesByWidth(LARGEST_LISTED, rules, fits)].flat(), boxAndClassOf),
        totals(listed.filter((piece) => fitsIn(fits, piece, rules.equivalence)), boxAndClassOf),
        JSON.stringify({ rules, fits }),
      );
    }
  }
});

Deno.test("the classes of a box are whole numbers that add up to its count, up to size 17", () => {
  for (const rules of allRules()) {
    const classes = [...countClassesByWidth(17, rules)];
    assert.ok(classes.flat().every(({ pieces }) => Number.isInteger(pieces) && pieces > 0));
    assert.deepEqual(
      classes.map((boxes) => totals(boxes, boxOf)),
      [...countWidths(17, rules)].map((boxes) => totals(boxes, boxOf)),
    );
  }
});

Deno.test("a box with too many shapes to be exact is refused", () => {
  const huge: typeof sweep = (...call) => {
    const swept = sweep(...call);
    swept.all[1][1] = 2 ** 53;
    return swept;
  };
  for (const counter of [countWidths, countClassesByWidth]) {
    const counts = counter(1, { equivalence: "free", holes: "include" }, undefined, huge);
    assert.throws(() => [...counts], /too many pieces/);
  }
});
