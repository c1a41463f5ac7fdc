/** The layout with one row to a line: N×N blocks and ragged art, parted by blank lines or labels. */

import { type Cell, MAX_SIZE } from "../../piece/piece.ts";
import { type DrawingStyle, rowReader } from "./drawing_style.ts";
import { cellsEntry, type Entry, type Item, malformed, squaresOfRow, title } from "./entry.ts";
import { isBlank, type Line, squeeze } from "./lines.ts";
import { isDrawn, isRule } from "./marks.ts";
import { bareNumber, type NumberTest } from "./numbering.ts";
import { resemblesDigits } from "./one_line.ts";

export interface DrawingLayout extends DrawingStyle {
  /** Whether N×N blocks follow one another with nothing between them. */
  readonly stacked: boolean;
  /** Whether the drawings have labels, so that a short line of other text is to be expected. */
  readonly labelled: boolean;
}

/** The rows read so far of one drawing. */
interface Drawing {
  readonly line: number;
  readonly width: number;
  height: number;
  readonly squares: Cell[];
  damage?: string;
}

export function* readDrawings(
  lines: Iterable<Line>,
  layout: DrawingLayout,
  isNumber: NumberTest,
): Generator<Item> {
  const readRow = rowReader(layout);
  let drawing: Drawing | undefined;
  let lastWidth = 0;
  for (const line of lines) {
    const { number, text } = line;
    const isBreak = isNumber(line) || isBlank(text) || isBanner(text);
    const row = isBreak ? undefined : readRow(text);
    if (row === undefined && (isBreak || !isDamagedRow(text, layout, lastWidth))) {
      if (drawing) yield entryOf(drawing, layout);
      drawing = undefined;
      if (!isBlank(text)) yield title(number, text);
      continue;
    }
    lastWidth = row?.length ?? lastWidth;
    drawing ??= { line: number, width: lastWidth, height: 0, squares: [] };
    if (row === undefined) drawing.damage ??= text;
    // One square past the limit is enough to refuse a drawing, however long it runs on.
    else if (drawing.squares.length <= MAX_SIZE) {
      drawing.squares.push(...squaresOfRow(row, drawing.height).slice(0, MAX_SIZE + 1));
    }
    if (++drawing.height === drawing.width && layout.stacked) {
      yield entryOf(drawing, layout);
      drawing = undefined;
    }
  }
  if (drawing) yield entryOf(drawing, layout);
}

function entryOf({ line, width, height, squares, damage }: Drawing, layout: DrawingLayout): Entry {
  if (damage !== undefined) return malformed(line, "a row of the drawing cannot be read", damage);
  if (layout.stacked && height !== width) {
    return malformed(line, `a block ${width} wide needs ${width} rows, and it has ${height}`);
  }
  return cellsEntry(line, squares);
}

/** A rule too long to be a straight piece, even if it is drawn with the file's own mark. */
function isBanner(text: string): boolean {
  return text.length > MAX_SIZE && isRule(text) && text.trim().length > MAX_SIZE;
}

/** Whether a line that is no row in this style was meant as one, rather than as a title. */
function isDamagedRow(text: string, layout: DrawingLayout, lastWidth: number): boolean {
  const marks = [...squeeze(text)];
  const isAsWide = marks.length === lastWidth;
  if (bareNumber(text) !== undefined) return layout.squares === "1" && isAsWide && lastWidth > 2;
  if (isDrawn(text) || resemblesDigits(text)) return true;
  const isLabel = /^\s*(?:[#*]+\s+\w|#\d+\s*$|\/\/|\(?\d+[.:)]\s*$)|\p{L}{3}|[:=]/u.test(text);
  if (isLabel || isRule(text)) return false;
  const known = marks.filter((mark) => (layout.squares + layout.empties).includes(mark)).length;
  if (!layout.labelled) return known > 0 || marks.length <= lastWidth;
  return 2 * known >= marks.length && (isAsWide || !/^\p{L}+\W?\d+$/u.test(marks.join("")));
}
