/** The grammars of one row to a line: N×N blocks and ragged art, parted by blank lines or labels. */

import { MAX_SIZE } from "../../piece/piece.ts";
import { commonest, sum } from "../../util/collections.ts";
import { type DrawnLine, endWordsOf, isRow, labelsIn, withRoles } from "./drawing_lines.ts";
import { type DrawingStyle, stylesIn } from "./drawing_style.ts";
import { malformed, passOver, rowsEntry, unexplained } from "./entry.ts";
import type { Entry, Finding, Grammar } from "./entry.ts";
import { labelIn } from "./labels.ts";
import { COLOURED, isRule, isShaded, SET_WORD, wordsOf } from "./symbols.ts";
import { splitLines } from "./text.ts";

/** Rows that follow one another, and the other lines since the rows before. */
interface Drawing {
  readonly before: DrawnLine[];
  readonly rows: DrawnLine[];
}

/** The drawings before and after one: their numbers of squares, and the lines above them. */
interface Neighbours {
  readonly next: Drawing;
  readonly sizes: readonly number[];
  readonly labels: readonly (DrawnLine | undefined)[];
}

/** The most lines of either kind that are held at once, which is more than any piece has. */
const MOST_LINES = 4 * MAX_SIZE;

export function drawingGrammars(sample: readonly string[]): Grammar[] {
  return stylesIn(sample).flatMap((style) => {
    const labels = labelsIn(sample, style);
    const square = [...style.squares].find((symbol) => sample.some((t) => t.includes(symbol)));
    // Blocks that are stacked have nothing between them, and end when they are as tall as wide.
    const grammar = (areStacked: boolean): Grammar => ({
      layout: { format: "art", square: square ?? "[]", pitch: style.pitch, areStacked },
      read: (text) => drawnFindings(withRoles(splitLines(text), style, labels), style, areStacked),
    });
    const rows = sample.map(style.readRow);
    const twoBlocks = "=".repeat(2 * Math.max(3, rows.find(Boolean)?.length ?? 0));
    const mayStack = rows.map((row) => row ? "=" : " ").join("").includes(twoBlocks);
    return mayStack ? [grammar(false), grammar(true)] : [grammar(false)];
  });
}

function* drawingsOf(lines: Iterable<DrawnLine>, areStacked: boolean): Generator<Drawing> {
  let drawing: Drawing = { before: [], rows: [] };
  for (const line of lines) {
    const { before, rows } = drawing;
    const isFull = areStacked && rows.length > 2 && rows.length >= widthOf(rows);
    const isOver = (!isRow(line) || line.label) && (rows.length > 0 || before.length > MOST_LINES);
    if (isFull || isOver) {
      yield drawing;
      drawing = { before: [], rows: [] };
    }
    if (!isRow(line)) drawing.before.push(line);
    else if (drawing.rows.length < MOST_LINES) drawing.rows.push(line);
  }
  // An empty drawing comes last, so that every other has one after it.
  yield* [drawing, { before: [], rows: [] }];
}

function* drawnFindings(
  lines: Iterable<DrawnLine>,
  style: DrawingStyle,
  areStacked: boolean,
): Generator<Finding> {
  let drawing: Drawing = { before: [], rows: [] };
  let [lastSize, lastLabel]: [number, DrawnLine | undefined] = [0, undefined];
  for (const next of drawingsOf(lines, areStacked)) {
    const sizes = [lastSize, squaresOf(next.rows)].filter(Boolean);
    const around = { next, sizes, labels: [lastLabel, next.before.at(-1)] };
    const rule = beginsWithRule(drawing, around) ? drawing.rows.splice(0, 1) : [];
    const [[top], above] = [drawing.rows, drawing.before.at(-1)];
    const name = labelIn(top?.label ?? above?.text ?? "");
    for (const line of drawing.before) {
      const isLabel = !!top && !top.label && line === above && name !== undefined;
      if (line.role === "unexplained") yield unexplained(line.number, line.text);
      else if (line.role !== "blank") {
        yield { ...passOver("skipped", line.number, line.text), isLabel };
      }
    }
    // A row that was taken to underline a name may be a straight piece, or the top of the one below.
    const isData = name !== undefined;
    for (const { number, text } of rule) yield { ...passOver("skipped", number, text), isData };
    if (top?.label) {
      yield { ...passOver("skipped", top.number, top.label), isLabel: name !== undefined };
    }
    const lostRow = top && lostRowOf(drawing, around, style);
    if (lostRow) yield unexplained(lostRow.number, lostRow.text);
    else if (top) {
      const lastLine = drawing.rows.at(-1)!.number;
      yield { ...entryOf(drawing.rows, areStacked, sizes[0] ?? 0), lastLine };
    }
    const remarked = drawing.rows.find(({ text }) => text.includes("//") || COLOURED.test(text));
    if (remarked) yield passOver("remark", remarked.number, remarked.text);
    [lastSize, lastLabel] = [squaresOf(drawing.rows) || lastSize, drawing.before.at(-1)];
    drawing = next;
  }
}

/**
 * The line of text that touches a drawing and has just the squares which the drawing lacks beside
 * its neighbours. By its spelling alone, `# last` might be a comment and `Here: 11` a title.
 */
function lostRowOf(
  { before, rows }: Drawing,
  { next, sizes, labels }: Neighbours,
  style: DrawingStyle,
): DrawnLine | undefined {
  const lacking = sizes[0] - squaresOf(rows);
  if (!(lacking > 0 && sizes[0] > 3 && sizes.at(-1) === sizes[0])) return undefined;
  const lost = [before.at(-1), next.before[0]].find((line) =>
    squaresAtEnd(line, style) === lacking
  );
  const isUsualLabel = labels.some((label) => label !== lost && squaresAtEnd(label, style) > 0);
  return isUsualLabel ? undefined : lost;
}

/** How many squares the row has with which a line of text starts or ends, if there is one. */
function squaresAtEnd(line: DrawnLine | undefined, { readRow }: DrawingStyle): number {
  const digits = line?.role === "text" ? endWordsOf(line.text).map(readRow).find(Boolean) : "";
  return digits?.replaceAll("0", "").length ?? 0;
}

/**
 * Whether a drawing's first row only underlines or overlines a title. A straight piece looks the
 * same, so the row must be long, and no piece of the size of those around it.
 */
function beginsWithRule({ before, rows }: Drawing, { next, sizes, labels }: Neighbours): boolean {
  const [top, ...rest] = rows;
  if (top === undefined) return false;
  const texts = [before.at(-1), next.before[0]].map((l) => l?.role === "text" ? l.text.trim() : "");
  const isInComment = top.text === "#" && !rest[0] && texts.some((text) => /^# \p{L}/u.test(text));
  if (isInComment) return sizes.length > 0 && !sizes.includes(2);
  if (!isRule(top.text) || squaresOf(rows) === 0) return isRule(top.text) && rest.length === 0;
  const { length } = top.digits ?? "";
  // Among pieces that have names, a row under a name is a piece unless it is just as long.
  if (isName(before.at(-1)) && labels.some(isName) && texts[0].length !== length) return false;
  const [isUnder, isOver] = texts.map((text) =>
    wordsOf(text)[0] && (length > 7 || text.length <= length)
  );
  if (!isUnder) return !!isOver && length > 4 && !rest[0] && next.rows[0]?.text === top.text;
  const isOddSize = sizes.length > 0 && !sizes.includes(squaresOf(rows));
  return length > 4 && isOddSize && [0, ...sizes].includes(squaresOf(rest));
}

function isName(line: DrawnLine | undefined): boolean {
  return line !== undefined && /^\p{L}{2,}:?$/u.test(line.text) && !SET_WORD.test(line.text);
}

function entryOf(rows: readonly DrawnLine[], areStacked: boolean, usualSize: number): Entry {
  const [{ number, text }, width, squares] = [rows[0], widthOf(rows), squaresOf(rows)];
  // A drawing with zeros at the end of a row is a matrix: several rows, all of one length.
  const isPadded = rows.some(({ text }) => /0\W*$/.test(text));
  const damaged = rows.find((r) =>
    !r.digits || (isPadded && (r.digits.length !== width || !rows[1]))
  );
  const isOtherLayout = (areStacked && rows.length !== width) || isShaded(rows.map((r) => r.text));
  if (isOtherLayout) return unexplained(number, text);
  if (damaged) return malformed(number, "a row of the drawing cannot be read", damaged.text);
  if (areStacked && squares !== width) return malformed(number, `it needs ${width} squares`);
  // An indent, or a spreadsheet's empty columns, are no part of the drawing.
  const indent = Math.min(...rows.map(({ text }) => text.search(/[^\s,;]/)));
  const margin = Math.min(indent, ...rows.map(({ digits }) => digits!.search(/1|$/)));
  const entry = rowsEntry(number, rows.map(({ digits }) => digits!.slice(margin)));
  const areTwo = entry.kind === "invalid" && usualSize > 2 && squares >= 2 * usualSize;
  return areTwo && rows.some((row) => /\S {2,}\S/.test(row.text))
    ? unexplained(number, text)
    : entry;
}

function widthOf(rows: readonly DrawnLine[]): number {
  return commonest(rows.flatMap(({ digits }) => digits?.length ?? [])) ?? Infinity;
}

function squaresOf(rows: readonly DrawnLine[]): number {
  return sum(rows, ({ digits = "" }) => digits.replaceAll("0", "").length);
}
