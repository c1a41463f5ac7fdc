/** Simple proofs that a puzzle has no packing, each as a sentence. */

import { countBits } from "../piece/bits.ts";
import { type Cell, cellsOf } from "../piece/piece.ts";
import { holeRows } from "../piece/topology.ts";
import { sum } from "../util/collections.ts";
import { PAUSE, type Task } from "../util/task.ts";
import { numeral, plural } from "../util/words.ts";
import { describeCell, partsOf } from "./board.ts";
import { type Grid, liesOnBoard } from "./grid.ts";
import { areaOf, describePiece, GAP_ID, hasSpares, type Puzzle, usableCopies } from "./puzzle.ts";

/** Cell `[x, y]` is dark if `across * x + down * y` leaves a given remainder by `period`. */
interface Colouring {
  readonly name: string;
  readonly across: number;
  readonly down: number;
  readonly period: number;
}

/** Interchangeable pieces, as far as a colouring can tell. */
interface PieceClass {
  readonly size: number;
  /** The numbers of dark cells that one can cover. */
  readonly darks: readonly number[];
  copies: number;
}

const TWO_COLOURS: readonly Colouring[] = [
  { name: "the board like a checkerboard", across: 1, down: 1, period: 2 },
  { name: "every other column", across: 1, down: 0, period: 2 },
  { name: "every other row", across: 0, down: 1, period: 2 },
];
/** The colourings are left to the search where trying them would take more steps than this. */
const MOST_COLOURING_STEPS = 2e6;

/** Why there is no packing, if one of the usual arguments shows it. */
export function* obstacleTo(puzzle: Puzzle, grid: Grid): Task<string | undefined> {
  const simple = areaObstacle(puzzle, grid) ?? (yield* fitObstacle(puzzle, grid)) ??
    holeObstacle(puzzle);
  if (simple || puzzle.board.cells.length === 0) return simple;
  const { size } = puzzle.kinds.at(-1)!.piece;
  const diagonals = { name: `one diagonal in every ${size}`, across: 1, down: 1, period: size };
  const regions = [puzzle.board.cells, ...grid.parts.length > 1 ? partsOf(puzzle.board) : []];
  for (const colouring of size > 2 ? [...TWO_COLOURS, diagonals] : TWO_COLOURS) {
    const obstacle = yield* colouringObstacle(puzzle, colouring, regions);
    if (obstacle) return obstacle;
  }
}

function areaObstacle(puzzle: Puzzle, { parts, cellAt }: Grid): string | undefined {
  const { board, wholeBoard, kinds } = puzzle;
  const cells = plural(board.cells.length, "cell");
  if (puzzle.usesAll && hasSpares(puzzle)) {
    return `The pieces have ${plural(areaOf(kinds), "square")}, too many for ${cells}.`;
  }
  // Bit n is set if some of the pieces have n squares together.
  let areas = 1n;
  for (const kind of kinds) {
    for (let copy = usableCopies(kind, board), before = 0n; copy > 0 && areas !== before; copy--) {
      before = areas;
      areas = BigInt.asUintN(board.cells.length + 1, areas | areas << BigInt(kind.piece.size));
    }
  }
  const isMissed = ({ length }: readonly unknown[]): boolean => !hasBit(areas, length);
  if (isMissed(board.cells)) {
    const whose = board.cells.length < wholeBoard.cells.length ? "remaining" : "board's";
    return `No choice of the pieces has the ${whose} area of ${cells}.`;
  }
  const part = parts.find(isMissed);
  return part && `No choice of the pieces has the area of the part at ` +
      `${describeCell(cellAt[part[0]]!)}, which is ${plural(part.length, "cell")}.`;
}

function* fitObstacle(puzzle: Puzzle, grid: Grid): Task<string | undefined> {
  const fitting = new Set<number>();
  const uncovered = new Set(grid.places);
  for (const stencil of grid.stencils) {
    if (uncovered.size === 0 && fitting.has(stencil.kind)) continue;
    for (const place of grid.places) {
      if (!liesOnBoard(grid, stencil, place)) continue;
      fitting.add(stencil.kind);
      if (uncovered.size === 0) break;
      for (const offset of stencil.offsets) uncovered.delete(place + offset);
    }
    if (uncovered.size > 0) yield PAUSE;
  }
  const misfit = puzzle.kinds.find((_, kind) => !fitting.has(kind));
  if (misfit && !hasSpares(puzzle)) {
    return `The piece ${
      describePiece(misfit.piece, puzzle.equivalence)
    } fits nowhere on the board.`;
  }
  const cell = puzzle.board.cells.find((cell) => uncovered.has(grid.placeOf.get(cell)!));
  return cell && `No piece can cover the cell at ${describeCell(cell)}.`;
}

/**
 * A piece's hole that no piece can fill. Only a full rectangle is tested: other boards may have a
 * hole there too.
 */
function holeObstacle(puzzle: Puzzle): string | undefined {
  const { board, kinds } = puzzle;
  if (hasSpares(puzzle) || board.cells.length < board.width * board.height) return undefined;
  const holed = kinds.find(({ piece }) => {
    const area = sum(holeRows(piece), countBits);
    return area > 0 && kinds.every((other) => other.piece.size > area);
  });
  return holed &&
    `No piece can fill the hole in the piece ${describePiece(holed.piece, puzzle.equivalence)}.`;
}

/** `regions` are the sets of cells that must each be covered exactly. */
function* colouringObstacle(
  puzzle: Puzzle,
  colouring: Colouring,
  regions: readonly (readonly Cell[])[],
): Task<string | undefined> {
  const area = puzzle.board.cells.length;
  // For each area, bit n is set if pieces of that area can cover n dark cells.
  const darksByArea = Array<bigint>(area + 1).fill(0n).with(0, 1n);
  let steps = 0;
  for (const { size, darks, copies } of classesOf(puzzle, colouring)) {
    const isEndless = (copies + 1) * size > area;
    // A pass from large areas to small adds one copy. The other way it builds on itself, and adds
    // any number.
    for (let pass = isEndless ? 1 : copies; pass > 0; pass--) {
      for (let i = size; i <= area; i++) {
        const to = isEndless ? i : area + size - i;
        const before = darksByArea[to - size];
        if (before === 0n) continue;
        for (const dark of darks) darksByArea[to] |= before << BigInt(dark);
        if (++steps % 4096 === 0) yield PAUSE;
      }
      if (steps > MOST_COLOURING_STEPS) return undefined;
    }
  }
  const withGaps = puzzle.kinds.some(({ id }) => id === GAP_ID) ? " and the empty cells" : "";
  for (const cells of regions) {
    const dark = darkCounts(cells, colouring).find((n) => !hasBit(darksByArea[cells.length], n));
    if (dark === undefined) continue;
    const where = cells.length < area ? ` of the part at ${describeCell(cells[0])}` : "";
    return `Colour ${colouring.name}, so that ${numeral(dark)} of the ${numeral(cells.length)} ` +
      `cells${where} are dark. However they lie, the pieces${withGaps} cannot take exactly that ` +
      "many dark cells.";
  }
}

function classesOf({ kinds }: Puzzle, colouring: Colouring): PieceClass[] {
  const classes = new Map<string, PieceClass>();
  for (const { piece: { size }, orientations, copies } of kinds) {
    const counts = orientations.flatMap((piece) => darkCounts(cellsOf(piece), colouring));
    const darks = [...new Set(counts)].sort();
    const key = `${size} ${darks}`;
    if (!classes.has(key)) classes.set(key, { size, darks, copies: 0 });
    classes.get(key)!.copies += copies;
  }
  return [...classes.values()];
}

/** How many of the cells are dark, for each remainder that may be the dark one. */
function darkCounts(cells: readonly Cell[], { across, down, period }: Colouring): number[] {
  const counts = Array<number>(period).fill(0);
  for (const [x, y] of cells) counts[(across * x + down * y) % period]++;
  return counts;
}

function hasBit(bits: bigint, position: number): boolean {
  return (bits >> BigInt(position) & 1n) === 1n;
}
