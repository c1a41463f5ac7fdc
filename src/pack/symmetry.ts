/** The turns and reflections that carry a board onto itself, and what they do to a packing. */

import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import { boundsOf, type Cell, cellsOf, fromCells } from "../piece/piece.ts";
import { type Board, CellMap, compareCells } from "./board.ts";
import { GAP_ID, type Puzzle, type Tile } from "./puzzle.ts";

type Motion = (cell: Cell) => Cell;

export interface BoardSymmetry {
  readonly imageOf: Motion;
  /** The kind that each kind becomes, or -1 if the puzzle has no such piece. */
  readonly kinds: readonly number[];
}

/** The symmetries that also keep the open cells and the placed pieces. The identity is first. */
export function symmetriesOf(puzzle: Puzzle): BoardSymmetry[] {
  const { wholeBoard, kinds, equivalence } = puzzle;
  const kindById = new Map(kinds.map(({ id }, kind) => [id, kind]));
  const layout = layoutOf(puzzle, (cell) => cell);
  return motionsOf(wholeBoard).filter((imageOf) => layoutOf(puzzle, imageOf) === layout)
    .map((imageOf) => ({
      imageOf,
      kinds: kinds.map(({ id, piece }, kind) => {
        if (id === GAP_ID) return kind;
        const image = canonical(fromCells(cellsOf(piece).map(imageOf)), equivalence);
        return kindById.get(idOf(image)) ?? -1;
      }),
    }));
}

/** Text that is the same for two puzzles on a board if turning or mirroring it makes them alike. */
export function classOf(puzzle: Puzzle): string {
  return motionsOf(puzzle.wholeBoard).map((imageOf) => layoutOf(puzzle, imageOf)).sort()[0];
}

function motionsOf(board: Board): Motion[] {
  const { left, top, right, bottom } = boundsOf(board.cells);
  const isOnBoard = new CellMap<true>(board);
  for (const cell of board.cells) isOnBoard.set(cell, true);
  return Array.from({ length: 8 }, (_, bits) => ([x, y]: Cell): Cell => {
    const [across, down] = bits & 4 ? [y - top, x - left] : [x - left, y - top];
    return [bits & 1 ? right - across : left + across, bits & 2 ? bottom - down : top + down];
  }).filter((imageOf) => board.cells.every((cell) => isOnBoard.get(imageOf(cell))));
}

/** Where the open cells and the placed pieces lie after a motion, as text. */
function layoutOf({ wholeBoard, open, placed }: Puzzle, imageOf: Motion): string {
  return cutOf(wholeBoard, [
    { kind: 0, cells: open.map(({ cell }) => imageOf(cell)) },
    ...placed.map(({ cells }) => ({ kind: 1, cells: cells.map(imageOf) })),
  ]);
}

function imageOfTile({ imageOf, kinds }: BoardSymmetry, { kind, cells }: Tile): Tile {
  return { kind: kinds[kind], cells: cells.map(imageOf) };
}

/** Whether a symmetry leaves the stock as it is, and so carries every packing to another. */
export function keepsStock({ kinds }: Puzzle, symmetry: BoardSymmetry): boolean {
  return kinds.every(({ copies }, kind) => kinds[symmetry.kinds[kind]]?.copies === copies);
}

/** Whether the stock has the pieces for some tiles. */
export function isInStock({ kinds }: Puzzle, tiles: readonly Tile[]): boolean {
  const used = new Int32Array(kinds.length);
  return tiles.every(({ kind }) => kind >= 0 && ++used[kind] <= kinds[kind].copies);
}

/** A tile and its images under a symmetry done again and again, unless two overlap in part. */
export function orbitOf(tile: Tile, symmetry: BoardSymmetry): Tile[] | undefined {
  const orbit = [tile];
  for (;;) {
    const image = imageOfTile(symmetry, orbit.at(-1)!);
    const shared = image.cells.filter((a) => tile.cells.some((b) => compareCells(a, b) === 0));
    if (image.kind < 0 || shared.length > 0) {
      return shared.length === tile.cells.length ? orbit : undefined;
    }
    orbit.push(image);
  }
}

/** Text that is the same for two lists of tiles exactly when they cut the board alike. */
export function cutOf({ width }: Board, tiles: readonly Tile[]): string {
  return tiles.map(({ kind, cells }) => `${kind}:${cells.map(([x, y]) => y * width + x).sort()}`)
    .sort().join(" ");
}

/** The least cut among a packing's images that are packings too, which names its whole class. */
export function leastCutOf(
  puzzle: Puzzle,
  symmetries: readonly BoardSymmetry[],
  tiles: readonly Tile[],
): string {
  return symmetries.map((symmetry) => tiles.map((tile) => imageOfTile(symmetry, tile)))
    .filter((image) => isInStock(puzzle, image)).map((image) => cutOf(puzzle.board, image))
    .sort()[0];
}
