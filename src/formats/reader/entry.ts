/** What the reader finds in a file, whatever its layout: pieces, flawed entries and titles. */

import { type Cell, fromCells, fromRows, MAX_SIZE, type Piece } from "../../piece/piece.ts";
import { isConnected } from "../../piece/topology.ts";

/** Squares that form one piece, standing as they do in the file. */
export interface SoundEntry {
  readonly kind: "sound";
  readonly line: number;
  readonly piece: Piece;
  /** For a grid line, the size that its length gives. */
  readonly gridSize?: number;
}

/** Something that was meant as a piece, and is none under any rules. */
export interface FlawedEntry {
  readonly kind: "flawed";
  readonly line: number;
  readonly reason: "malformed" | "disconnected" | "wrong-size";
  readonly detail: string;
  /** Its squares, if they can be drawn. */
  readonly piece?: Piece;
  readonly gridSize?: number;
}

/** Text that was passed over: a title, label, count or comment. */
export interface Title {
  readonly kind: "title";
  readonly line: number;
  readonly text: string;
}

export type Entry = SoundEntry | FlawedEntry;
export type Item = Entry | Title;

/** The file is not about pieces at all, as opposed to a piece file that cannot be read. */
export class NoPiecesError extends Error {}
export class EmptyFileError extends NoPiecesError {}

const EXCERPT_LENGTH = 60;
const APART = "its squares are not all joined edge to edge";

/** The start of some text from a file, short enough for a message. */
function excerpt(text: string): string {
  const trimmed = text.trim();
  if (trimmed.length <= EXCERPT_LENGTH) return trimmed;
  return `${trimmed.slice(0, EXCERPT_LENGTH - 1).toWellFormed()}…`;
}

export function title(line: number, text: string): Title {
  return { kind: "title", line, text: excerpt(text) };
}

export function malformed(line: number, why: string, text?: string): FlawedEntry {
  const detail = text === undefined ? why : `${why}: ${excerpt(text)}`;
  return { kind: "flawed", line, reason: "malformed", detail };
}

/** The entry that a list of squares makes. */
export function cellsEntry(line: number, cells: readonly Cell[]): Entry {
  if (cells.length === 0) return malformed(line, "it has no squares");
  if (cells.length > MAX_SIZE) {
    const detail = `it has more than ${MAX_SIZE} squares, which is the limit`;
    return { kind: "flawed", line, reason: "wrong-size", detail };
  }
  if (span(cells, 0) > MAX_SIZE || span(cells, 1) > MAX_SIZE) {
    return { kind: "flawed", line, reason: "disconnected", detail: APART };
  }
  const piece = fromCells(cells);
  if (piece.size < cells.length) return malformed(line, "it lists a square twice");
  return connectedEntry(line, piece);
}

function span(cells: readonly Cell[], axis: 0 | 1): number {
  const values = cells.map((cell) => cell[axis]);
  return Math.max(...values) - Math.min(...values) + 1;
}

/** The entry that rows of `0` and `1` make. They may differ in length. */
export function rowsEntry(line: number, rows: readonly string[]): Entry {
  return cellsEntry(line, rows.flatMap(squaresOfRow));
}

export function squaresOfRow(row: string, y: number): Cell[] {
  const squares: Cell[] = [];
  for (let x = row.indexOf("1"); x >= 0; x = row.indexOf("1", x + 1)) squares.push([x, y]);
  return squares;
}

/** The entry that a grid line makes: N×N digits, each `0` or `1`. */
export function gridEntry(line: number, digits: string): Entry {
  const gridSize = Math.sqrt(digits.length) | 0;
  if (gridSize * gridSize !== digits.length) {
    return malformed(line, `${digits.length} digits do not fill a square grid`, digits);
  }
  if (gridSize > MAX_SIZE) {
    throw new RangeError(
      `line ${line} is a grid of size ${gridSize}, and the limit is size ${MAX_SIZE}`,
    );
  }
  // Large files spend their time here, so it visits the few squares and not every digit.
  const rows: number[] = [];
  for (let y = 0; y < gridSize; y++) rows.push(0);
  let squares = 0;
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1), squares++) {
    const y = at / gridSize | 0;
    rows[y] |= 1 << ((y + 1) * gridSize - 1 - at);
  }
  if (squares === gridSize) return connectedEntry(line, fromRows(rows), gridSize);
  const detail = `a ${gridSize}×${gridSize} grid needs ${gridSize} squares, and it has ${squares}`;
  const piece = squares > 0 ? fromRows(rows) : undefined;
  return { kind: "flawed", line, reason: "wrong-size", detail, piece, gridSize };
}

function connectedEntry(line: number, piece: Piece, gridSize?: number): Entry {
  return isConnected(piece)
    ? { kind: "sound", line, piece, gridSize }
    : { kind: "flawed", line, reason: "disconnected", detail: APART, piece, gridSize };
}
