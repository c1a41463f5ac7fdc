/** The board: the cells that pieces are packed into, and their names. */

import type { Frame } from "../piece/fits.ts";
import { boundsOf, type Cell, neighboursOf } from "../piece/piece.ts";
import { numeral } from "../util/words.ts";

export const MAX_BOARD_CELLS = 10_000;
/** For the rectangle around a board, which a ring or a staircase leaves mostly empty. */
const MAX_FRAME_CELLS = 250_000;
const MAX_LABEL_LENGTH = 20;

export interface Board extends Frame {
  /** Each cell once, in reading order. */
  readonly cells: readonly Cell[];
  /** A word for each cell, in the same order. */
  readonly labels?: readonly string[];
}

export function rectangle({ width, height }: Frame): Board {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new RangeError(`a board's sides must be whole numbers from 1, got ${width}×${height}`);
  }
  checkCellCount(width * height);
  const cellAt = (_: unknown, i: number): Cell => [i % width, Math.floor(i / width)];
  return { width, height, cells: Array.from({ length: width * height }, cellAt) };
}

/** A board of some cells, counted from `[0, 0]`. By default its frame ends with the last of them. */
export function boardOf(cells: readonly Cell[], frame?: Frame): Board {
  if (cells.length === 0) throw new RangeError("a board needs at least one cell, got none");
  checkCellCount(cells.length);
  const stray = cells.find(([x, y]) => ![x, y].every((n) => Number.isInteger(n) && n >= 0));
  if (stray) {
    throw new RangeError(`a cell must be two whole numbers from 0, got ${JSON.stringify(stray)}`);
  }
  const { right, bottom } = boundsOf(cells);
  const { width, height } = frame ?? { width: right + 1, height: bottom + 1 };
  if (width * height > MAX_FRAME_CELLS) {
    throw new RangeError(
      `a board must lie in a rectangle of at most ${numeral(MAX_FRAME_CELLS)} cells, ` +
        `and this one needs ${width}×${height}`,
    );
  }
  const byPosition = new Map(cells.map(([x, y]): [number, Cell] => [y * width + x, [x, y]]));
  return { width, height, cells: [...byPosition.values()].sort(compareCells) };
}

/** Each cell's label or, if there are none, a name such as `B3`. */
export function namesOf({ cells, labels }: Board): readonly string[] {
  const column = (x: number): string =>
    x < 0 ? "" : column(Math.floor(x / 26) - 1) + String.fromCharCode(65 + x % 26);
  return labels ?? cells.map(([x, y]) => `${column(x)}${y + 1}`);
}

/** @throws {RangeError} Unless each cell gets one short word of its own. */
export function withLabels(board: Board, labels: readonly string[]): Board {
  if (labels.length !== board.cells.length) {
    throw new RangeError(`a board of ${board.cells.length} cells needs as many labels`);
  }
  const seen = new Set<string>();
  for (const label of labels) {
    if (label.length > MAX_LABEL_LENGTH || !/^(?!.*\.\.)[^\s,;"\p{C}]+$/u.test(label)) {
      throw new RangeError(
        `a label is one word of up to ${MAX_LABEL_LENGTH} characters, got "${label.slice(0, 40)}"`,
      );
    }
    if (seen.has(label)) throw new RangeError(`two cells have the label "${label}"`);
    seen.add(label);
  }
  return { ...board, labels };
}

export function describeCell([x, y]: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}

/** A board less some of its cells. `fault` words the error for one that it does not have. */
export function without(
  { width, height, cells }: Board,
  taken: readonly Cell[],
  fault: (cell: Cell) => string,
): Board {
  const isLeft = new CellMap<boolean>({ width, height });
  for (const cell of cells) isLeft.set(cell, true);
  for (const cell of taken) {
    if (!isLeft.get(cell)) throw new RangeError(fault(cell));
    isLeft.set(cell, false);
  }
  return { width, height, cells: cells.filter((cell) => isLeft.get(cell)) };
}

function checkCellCount(count: number): void {
  if (count <= MAX_BOARD_CELLS) return;
  throw new RangeError(
    `a board has at most ${numeral(MAX_BOARD_CELLS)} cells, and this one has ${numeral(count)}`,
  );
}

/** Orders cells as one reads: by row, then by column. */
export function compareCells(a: Cell, b: Cell): number {
  return a[1] - b[1] || a[0] - b[0];
}

/** A value for each cell of a frame. Outside the frame, and where none was set, it is undefined. */
export class CellMap<Value> {
  readonly #values = new Map<number, Value>();

  constructor(readonly frame: Frame) {}

  get([x, y]: Cell): Value | undefined {
    const { width } = this.frame;
    return x >= 0 && x < width ? this.#values.get(y * width + x) : undefined;
  }

  set([x, y]: Cell, value: Value): void {
    this.#values.set(y * this.frame.width + x, value);
  }
}

/** The parts of a board that are not joined edge to edge, each in reading order. */
export function partsOf(board: Board): Cell[][] {
  const isUnseen = new CellMap<boolean>(board);
  for (const cell of board.cells) isUnseen.set(cell, true);
  const parts: Cell[][] = [];
  for (const start of board.cells) {
    const part: Cell[] = [];
    const visit = (cell: Cell): void => {
      if (!isUnseen.get(cell)) return;
      isUnseen.set(cell, false);
      part.push(cell);
    };
    visit(start);
    for (const cell of part) neighboursOf(cell).forEach(visit);
    if (part.length > 0) parts.push(part.sort(compareCells));
  }
  return parts;
}
