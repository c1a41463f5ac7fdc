/** Checking the answers about tilings in the plainest way. It runs none of Piecework's code. */

import assert from "node:assert/strict";
import type { Cell, Equivalence, PeriodicTiling, Tiling } from "../../mod.ts";

type Cells = readonly Cell[];

function cellsIn(id: string) {
  return id.split("-").flatMap((row, y) =>
    [...row].flatMap((digit, x): Cell[] => digit === "1" ? [[x, y]] : [])
  );
}

function orientations(id: string, equivalence: Equivalence) {
  const all = [cellsIn(id)];
  if (equivalence === "fixed") return all;
  while (all.length < 4) all.push(all.at(-1)!.map(([x, y]) => [-y, x]));
  if (equivalence === "free") all.push(...all.map((cells) => cells.map(([x, y]): Cell => [y, x])));
  return [...new Map(all.map((cells) => [shapeOf(cells), cells])).values()];
}

function shapeOf(cells: Cells) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => `${x - left},${y - top}`).sort().join(" ");
}

/** The same for two cells exactly when whole periods lead from one to the other. */
function residue([[ux, uy], [vx, vy]]: Cells, [x, y]: Cell) {
  const area = Math.abs(ux * vy - uy * vx);
  const reduced = (value: number) => (value % area + area) % area;
  return reduced(x * vy - y * vx) * area + reduced(ux * y - uy * x);
}

export function assertTiles({ id, periods, placements }: PeriodicTiling, equivalence: Equivalence) {
  const allowed = orientations(id, equivalence).map(shapeOf);
  for (const { cells } of placements) assert.ok(allowed.includes(shapeOf(cells)), id);
  const cells = placements.flatMap(({ cells }) => cells);
  const [[ux, uy], [vx, vy]] = periods;
  assert.ok(periods.flat().every(Number.isInteger), id);
  assert.equal(cells.length, Math.abs(ux * vy - uy * vx), id);
  assert.equal(new Set(cells.map((cell) => residue(periods, cell))).size, cells.length, id);
}

/** Whether copies can cover the wanted cells, where cells of one name are one cell. */
function canCover(shapes: Cells[], wanted: Cells, taken: Cells, nameOf: (cell: Cell) => number) {
  const choices = wanted.map(([x, y]) => ({
    name: nameOf([x, y]),
    copies: shapes.flatMap((shape) =>
      shape.map(([sx, sy]) => shape.map(([cx, cy]) => nameOf([x + cx - sx, y + cy - sy])))
    ).filter((copy) => new Set(copy).size === copy.length),
  }));
  const goOn = (before: typeof choices, laid: number[]): boolean => {
    const left = before.filter(({ name }) => !laid.includes(name)).map(({ name, copies }) => (
      { name, copies: copies.filter((copy) => !copy.some((cell) => laid.includes(cell))) }
    ));
    const [tightest] = left.toSorted((a, b) => a.copies.length - b.copies.length);
    return tightest === undefined || tightest.copies.some((copy) => goOn(left, copy));
  };
  return goOn(choices, taken.map(nameOf));
}

export function canSurround(id: string, equivalence: Equivalence, distance: number) {
  const own = cellsIn(id);
  const moves = Array.from({ length: 2 * distance + 1 }, (_, i) => i - distance);
  const near = own.flatMap(([x, y]) =>
    moves.flatMap((i) => moves.map((j): Cell => [x + i, y + j]))
  );
  const nameOf = ([x, y]: Cell) => y * 1000 + x;
  const wanted = [...new Map(near.map((cell) => [nameOf(cell), cell])).values()];
  return canCover(orientations(id, equivalence), wanted, own, nameOf);
}

/** Unlike the real search, it fixes no copy, and takes each lattice by its period straight down. */
export function hasPeriodOf(id: string, equivalence: Equivalence, copies: number) {
  const area = copies * cellsIn(id).length;
  const numbers = [...Array(area).keys()];
  return numbers.map((i) => i + 1).filter((height) => area % height === 0).some((height) =>
    numbers.slice(0, height).some((drop) =>
      canCover(
        orientations(id, equivalence),
        numbers.map((i) => [Math.floor(i / height), i % height]),
        [],
        (cell) => residue([[area / height, drop], [0, height]], cell),
      )
    )
  );
}

/** The columns of the reference table, after checking every tiling. */
export function verifiedTotals(answers: readonly Tiling[], equivalence: Equivalence) {
  const tilings = answers.filter((answer) => answer.tiles === true);
  for (const tiling of tilings) assertTiles(tiling, equivalence);
  const copies = tilings.map(({ placements }) => placements.length);
  return {
    pieces: answers.length,
    tile: tilings.length,
    slide: copies.filter((count) => count === 1).length,
    fail: answers.filter(({ tiles }) => tiles === false).length,
    mostCopies: Math.max(0, ...copies),
  };
}
