/** A naive solver and a verifier of packings. They share no code with the source. */

import assert from "node:assert/strict";

export type Cells = (readonly [number, number])[] | readonly (readonly [number, number])[];

export interface Problem {
  board: Cells;
  /** One entry for each copy. */
  pieces: Cells[];
  equivalence: string;
}

const MOTIONS: ((x: number, y: number) => [number, number])[] = [
  (x, y) => [x, y],
  (x, y) => [-y, x],
  (x, y) => [-x, -y],
  (x, y) => [y, -x],
  (x, y) => [-x, y],
  (x, y) => [y, x],
  (x, y) => [x, -y],
  (x, y) => [-y, -x],
];
const ALLOWED: Record<string, number> = { fixed: 1, "one-sided": 4, free: 8 };

export function cellsIn(drawing: string): Cells {
  return drawing.split(/[-\n]/).flatMap((row, y) =>
    [...row].flatMap((mark, x) => /[1#]/.test(mark) ? [[x, y] as const] : [])
  );
}

export function rectangleCells(width: number, height: number) {
  return cellsIn(Array(height).fill("#".repeat(width)).join("\n"));
}

const textOf = (cells: Cells) => cells.map(([x, y]) => `${x},${y}`).sort().join(" ");

/** Moves groups of cells together, so that `frame` comes to touch both axes. */
function moved(groups: Cells[], frame: Cells, motion: typeof MOTIONS[0]) {
  const images = frame.map(([x, y]) => motion(x, y));
  const [left, top] = [0, 1].map((axis) => Math.min(...images.map((cell) => cell[axis])));
  return groups.map((cells) =>
    cells.map(([x, y]) => motion(x, y)).map(([x, y]) => [x - left, y - top] as const)
  );
}

const posesOf = (cells: Cells, equivalence: string) =>
  MOTIONS.slice(0, ALLOWED[equivalence]).map((motion) => moved([cells], cells, motion)[0]);
const shapeOf = (cells: Cells, equivalence: string) =>
  posesOf(cells, equivalence).map(textOf).sort()[0];

/** Text that is the same for two packings that cut the board alike. */
export const cutText = (groups: Cells[]) => groups.map(textOf).sort().join("|");

/** The same for two packings that a symmetry of the board carries into each other. */
export function classText(board: Cells, groups: Cells[]) {
  const standing = (motion: typeof MOTIONS[0]) => textOf(moved([board], board, motion)[0]);
  return MOTIONS.filter((motion) => standing(motion) === standing(MOTIONS[0]))
    .map((motion) => cutText(moved(groups, board, motion))).sort()[0];
}

/** Goes through the pieces, and puts each in every place or leaves it out. */
export function naivePackings({ board, pieces, equivalence }: Problem) {
  const bitOf = new Map(board.map((cell, i) => [String(cell), 1 << i]));
  const shapes = pieces.map((piece) => ({ piece, shape: shapeOf(piece, equivalence) }))
    .sort((a, b) => a.shape.localeCompare(b.shape));
  const places = shapes.map(({ piece }) =>
    posesOf(piece, equivalence).flatMap((pose) =>
      board.map(([x, y]) =>
        pose.map(([dx, dy]) => [x + dx - pose[0][0], y + dy - pose[0][1]] as const)
      )
    ).filter((cells) => cells.every((cell) => bitOf.has(String(cell))))
      .map((cells) => ({ cells, bits: cells.reduce((all, c) => all | bitOf.get(String(c))!, 0) }))
      .filter(({ bits }, i, all) => all.findIndex((other) => other.bits === bits) === i)
  );
  const goal = Math.min(board.length, pieces.flat().length);
  const areaFrom = shapes.map((_, i) => shapes.slice(i).flatMap(({ piece }) => piece).length);
  const found = new Map<string, Cells[]>();
  const go = (i: number, groups: Cells[], used: number, area: number, lastBits: number) => {
    if (area === goal) return void found.set(cutText(groups), groups);
    if (area + (areaFrom[i] ?? 0) < goal) return;
    const least = shapes[i].shape === shapes[i - 1]?.shape ? lastBits : 0;
    for (const { cells, bits } of places[i]) {
      if (bits <= least || bits & used) continue;
      go(i + 1, [...groups, cells], used | bits, area + cells.length, bits);
    }
    go(i + 1, groups, used, area, Infinity);
  };
  go(0, [], 0, 0, 0);
  return [...found.values()];
}

/** Asserts that some placements obey every rule of a problem. */
export function verify(
  { board, pieces, equivalence }: Problem,
  placements: readonly { id: string; cells: Cells }[],
) {
  const open = new Set(board.map(String));
  const stock = pieces.map((piece) => shapeOf(piece, equivalence));
  for (const { id, cells } of placements) {
    for (const cell of cells) assert.ok(open.delete(String(cell)), `${cell} is not free`);
    const shape = shapeOf(cells, equivalence);
    assert.equal(shapeOf(cellsIn(id), equivalence), shape, `${id} is not the id of its cells`);
    assert.ok(stock.includes(shape), `no ${id} is left`);
    stock.splice(stock.indexOf(shape), 1);
  }
  assert.equal(open.size, Math.max(0, board.length - pieces.flat().length), "cells left empty");
}

/** The regions of one letter in the art of a packing, each with its drawing as its id. */
export function placementsInArt(art: string) {
  const rows = art.split("\n").map((row) => [...row]);
  const take = (x: number, y: number, letter: string): [number, number][] => {
    if (rows[y]?.[x] !== letter) return [];
    rows[y][x] = ".";
    return [
      [x, y],
      ...MOTIONS.slice(0, 4).map((turn) => turn(1, 0)).flatMap(([dx, dy]) =>
        take(x + dx, y + dy, letter)
      ),
    ];
  };
  return rows.flatMap((row, y) =>
    row.flatMap((_, x) => /\w/.test(row[x]) ? [take(x, y, row[x])] : [])
  ).map((cells) => ({
    cells,
    id: rows.map((_, y) =>
      Array.from(
        { length: art.length },
        (_, x) => cells.some((c) => c[0] === x && c[1] === y) ? 1 : 0,
      ).join("")
    ).join("-"),
  }));
}
