/** The layout with one row to a line: N×N blocks and ragged art, parted by blank lines or labels. */

import { type Cell, MAX_SIZE } from "../../piece/piece.ts";
import { type DrawingStyle, rowReader } from "./drawing_style.ts";
import { cellsEntry, type Entry, type Item, malformed, squaresOfRow, title } from "./entry.ts";
import { isBlank, type Line, squeeze } from "./lines.ts";
import { isDrawn, isRule, resemblesDigits } from "./marks.ts";
import { bareNumber, type NumberTest } from "./numbering.ts";

export interface DrawingLayout extends DrawingStyle {
  /** Whether N×N blocks follow one another with nothing between them. */
  readonly stacked: boolean;
  /** Where labels are to be expected: nowhere, after a blank line, or straight after a drawing. */
  readonly labels: "none" | "apart" | "tight";
}

/** Labels that have no word in them: `#7`, `# T`,  `7.`, `(7)`, `T:` or `P7`. */
const LABEL =
  /^\s*(?:#\d+|#\p{Lu}|[#*]+ \w+(?: [#*]+)?|\(?\d+[.:)]|\p{L}(?::|[1-9]\d{0,2}:?))\s*$/u;

/** The rows read so far of one drawing. */
interface Drawing {
  readonly line: number;
  readonly width: number;
  height: number;
  readonly squares: Cell[];
  damage?: string;
}

/** A line, with what it and its neighbours read as. */
interface Row extends Line {
  /** Its cells as `0` and `1`, if it is a row of a drawing. */
  readonly digits: string | undefined;
  /** Whether it is certain to end a drawing. */
  readonly isBreak: boolean;
  above?: string;
  below?: string;
}

export function* readDrawings(
  lines: Iterable<Line>,
  layout: DrawingLayout,
  isNumber: NumberTest,
): Generator<Item> {
  let drawing: Drawing | undefined;
  for (const row of rowsOf(lines, layout, isNumber)) {
    const { number, text, digits } = row;
    if (digits === undefined && (row.isBreak || !isDamaged(row, layout))) {
      if (drawing) yield entryOf(drawing, layout);
      drawing = undefined;
      if (!isBlank(text)) yield title(number, text);
      continue;
    }
    drawing ??= { line: number, width: (digits ?? row.below ?? "").length, height: 0, squares: [] };
    if (digits === undefined) drawing.damage ??= text;
    // One square past the limit is enough to refuse a drawing, however long it runs on.
    else if (drawing.squares.length <= MAX_SIZE) {
      drawing.squares.push(...squaresOfRow(digits, drawing.height).slice(0, MAX_SIZE + 1));
    }
    if (++drawing.height === drawing.width && layout.stacked) {
      yield entryOf(drawing, layout);
      drawing = undefined;
    }
  }
  if (drawing) yield entryOf(drawing, layout);
}

function* rowsOf(lines: Iterable<Line>, style: DrawingStyle, isNumber: NumberTest): Generator<Row> {
  const readRow = rowReader(style);
  let held: Row | undefined;
  for (const line of lines) {
    const { number, text, ended } = line;
    const isBreak = isNumber(line) || isBlank(text) || isBanner(text);
    const digits = isBreak ? undefined : readRow(text);
    if (held) {
      held.below = digits;
      yield held;
    }
    held = { number, text, ended, digits, isBreak, above: held?.digits, below: undefined };
  }
  if (held) yield held;
}

/** A rule too long to be a straight piece, even if it is drawn with the file's own mark. */
function isBanner(text: string): boolean {
  return text.trim().length > MAX_SIZE && isRule(text);
}

function entryOf({ line, width, height, squares, damage }: Drawing, layout: DrawingLayout): Entry {
  if (damage !== undefined) return malformed(line, "a row of the drawing cannot be read", damage);
  if (layout.stacked && (height !== width || squares.length !== width)) {
    return malformed(line, `a block ${width} wide needs ${width} rows and ${width} squares`);
  }
  return cellsEntry(line, squares);
}

/** Whether a line that is no row in this style was meant as one, rather than as a title. */
function isDamaged(
  { text, above, below }: Row,
  { squares, empties, labels }: DrawingLayout,
): boolean {
  const marks = [...squeeze(text)];
  const foreign = marks.filter((mark) => !(squares + empties).includes(mark)).join("");
  // A prompt with no line end of its own runs into the first row that a program prints.
  const afterPrompt = /\p{L}[:?>] ?(\S{4,})$/u.exec(text)?.[1] ?? "";
  if (labels === "none" && afterPrompt.length === below?.length && isDrawn(afterPrompt)) {
    return true;
  }
  // A rule, a word or a comment is a title, unless it is a row in the marks of another style.
  if (isRule(text) || marks.length === 0 || /\p{L}{2}|\/\//u.test(foreign)) return isDrawn(text);

  // Otherwise it depends on whether the line stands where this file puts labels, or like a row.
  const followsRow = above !== undefined && labels !== "tight";
  const isAsWide = marks.length === (above ?? below)?.length;
  if (followsRow && (below !== undefined || marks.length === 1)) return true;
  if (bareNumber(text) !== undefined) {
    return squares === "1" && isAsWide && marks.length > 2 && foreign.length === 1;
  }
  if (LABEL.test(text)) return labels === "none" && (isAsWide || followsRow);
  if (followsRow || isDrawn(text) || resemblesDigits(text)) return true;
  // One slip on top of a drawing is no label, unless it is a name alone or a bracket of code.
  const isSlip = foreign.length === 1 && !/^[\p{L}\d{(]$/u.test(marks.join(""));
  if (isSlip && below !== undefined) return true;
  return labels === "none" ? foreign.length <= 1 : 2 * foreign.length <= marks.length && isAsWide;
}
