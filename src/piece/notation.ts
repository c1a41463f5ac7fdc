/** The two ways to write a piece on one line: its id and its line in the export. */

import { fromRows, MAX_SIZE, type Piece } from "./piece.ts";
import { isConnected } from "./topology.ts";

/** The rows of a piece as strings of `0` and `1`. */
export function digitRows({ rows, width }: Piece): string[] {
  return rows.map((row) => row.toString(2).padStart(width, "0"));
}

/** The id of a piece as it stands: the rows of its bounding box, joined by `-`. */
export function idOf(piece: Piece): string {
  return digitRows(piece).join("-");
}

/** The export line of a piece as it stands: the rows of an N×N grid, joined, with no line end. */
export function encode(piece: Piece): string {
  const { size } = piece;
  return digitRows(piece).map((row) => row.padEnd(size, "0")).join("").padEnd(size * size, "0");
}

/**
 * Reads an id or an export line. The piece may lie anywhere on its grid, and keeps its orientation.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(decode("000011001"), { size: 3, width: 2, height: 2, rows: [0b11, 0b01] });
 * assert.throws(() => decode("10-01"), /not all joined/);
 * ```
 *
 * @throws {RangeError} If the text is neither, or its squares do not form one piece.
 */
export function decode(text: string): Piece {
  if (!/^[01]+(-[01]+)*$/.test(text)) {
    throw new RangeError("expected an id such as 11-10-10, or an export line of 0s and 1s");
  }
  // Only a straight piece lying flat has an id without a hyphen, and that id has no zero.
  const isLine = !text.includes("-") && text.includes("0");
  const rows = isLine ? splitLine(text) : text.split("-");
  if (rows.some((row) => row.length !== rows[0].length)) {
    throw new RangeError("the rows of an id must all have the same length");
  }
  const size = text.split("1").length - 1;
  if (Math.max(size, rows.length, rows[0].length) > MAX_SIZE) {
    throw new RangeError(`a piece has at most ${MAX_SIZE} squares, rows and columns`);
  }
  if (isLine && size !== rows.length) {
    throw new RangeError(
      `the line is a ${rows.length}×${rows.length} grid, so ${rows.length} of its digits must be 1, not ${size}`,
    );
  }
  const piece = fromRows(rows.map((row) => parseInt(row, 2)));
  if (!isConnected(piece)) throw new RangeError("the squares are not all joined edge to edge");
  return piece;
}

function splitLine(line: string): string[] {
  const side = Math.sqrt(line.length);
  if (!Number.isInteger(side)) {
    throw new RangeError(`an export line has N×N digits, got ${line.length}`);
  }
  return Array.from({ length: side }, (_, y) => line.slice(y * side, (y + 1) * side));
}
