/**
 * Finding the layout of a text file. The same digits can be a grid line or a row of a drawing, so
 * the start of the file is read in every layout, and the one that explains the most lines wins.
 */

import { MAX_SIZE } from "../../piece/piece.ts";
import { type DrawingStyle, rowReader, stylesIn } from "./drawing_style.ts";
import { type DrawingLayout, readDrawings } from "./drawings.ts";
import type { Item } from "./entry.ts";
import { isBlank, type Line, most, squeeze } from "./lines.ts";
import { isRule } from "./marks.ts";
import { numberingOf, type NumberTest } from "./numbering.ts";
import { fieldsOf, ID, readOneLiners } from "./one_line.ts";
import { refuseLostDigits } from "./spreadsheet.ts";
import { refuseUnsupported } from "./unsupported.ts";

export interface Layout {
  readonly format: "grid" | "art";
  /** What the reader takes the file to be, in words. */
  readonly description: string;
  read(lines: Iterable<Line>): Iterable<Item>;
}

/** How well a layout reads the sample. */
interface Trial {
  readonly layout: Layout;
  /** The lines that became part of a piece. */
  readonly explained: number;
  readonly pieces: number;
  readonly flawed: number;
}

/** The best layout for a file that starts with these lines, among those of one format if given. */
export function layoutOf(sample: readonly Line[], format?: "grid" | "art"): Layout {
  const numbering = numberingOf(sample);
  const digitLines = sample.map(({ text }) => squeeze(text)).filter((text) => /^[01]+$/.test(text));
  if (format !== "art") refuseLostDigits(sample);
  if (format === undefined) refuseUnsupported(sample);
  const only = format ?? (areGridLines(digitLines) ? "grid" : undefined);
  const layouts = [
    ...only === "art" ? [] : oneLineLayouts(sample, numbering),
    ...only === "grid" ? [] : stylesIn(sample).flatMap((s) => drawingLayouts(s, sample, numbering)),
  ];
  if (layouts.length === 0) throw new Error("no line is a row of a drawing; leave out --from art");

  const [best, ...others] = layouts.map((layout) => trial(layout, sample)).sort(compareTrials);
  const rival = others.find((other) =>
    other.layout.format !== best.layout.format && compareTrials(best, other) === 0
  );
  // Rows that are padded with zeros all have one length, so uneven lines are no such drawing.
  const isEven = digitLines.every((line) => line.length === digitLines[0].length);
  if (rival && rival.pieces !== best.pieces && isEven) {
    throw new Error(
      "the file is ambiguous: each line could be a piece, or a row of a drawing. " +
        "Say which with --from grid or --from art",
    );
  }
  return best.layout;
}

function trial(layout: Layout, sample: readonly Line[]): Trial {
  let [explained, pieces, flawed] = [0, 0, 0];
  for (const item of layout.read(sample)) {
    if (item.kind === "flawed") flawed++;
    if (item.kind !== "sound") continue;
    pieces++;
    explained += layout.format === "art" ? item.piece.height : 1;
  }
  return { layout, explained, pieces, flawed };
}

function compareTrials(a: Trial, b: Trial): number {
  // Where nothing reads well, a layout that sees damaged entries beats one that sees none at all.
  const isBlind = ({ pieces, flawed }: Trial): number => Number(pieces + flawed === 0);
  return b.explained - a.explained || isBlind(a) - isBlind(b) || a.flawed - b.flawed;
}

/** Whether the lines are too long to be rows, or fill square grids with no empty row among them. */
function areGridLines(lines: readonly string[]): boolean {
  return most(lines, ({ length }) => length > MAX_SIZE) ||
    (most(lines, ({ length }) => length === 9 || length === 16) &&
      lines.every((line) => line.includes("1")));
}

function oneLineLayouts(sample: readonly Line[], numbering: () => NumberTest): Layout[] {
  const rows = sample.map(({ text }) => fieldsOf(text));
  const rowsWith = (field: RegExp): number =>
    rows.filter((row) => row.some((f) => field.test(f))).length;
  const ids = rowsWith(ID) > rowsWith(/^(?=.*0)[01]{4,}$/);
  const hasColumns = rows.some((fields) => fields.length > 1);
  return (hasColumns ? [0, 1, 2] : [0]).map((numberColumns) => ({
    format: "grid",
    description: `${numberColumns > 0 ? "numbered " : ""}${ids ? "ids" : "grid lines"}`,
    read: (lines) => readOneLiners(lines, { numberColumns, ids }, numbering()),
  }));
}

function drawingLayouts(
  style: DrawingStyle,
  sample: readonly Line[],
  numbering: () => NumberTest,
): Layout[] {
  const readRow = rowReader(style);
  const rows = sample.map(({ text }) => isBlank(text) ? undefined : readRow(text));
  const labels = labelsIn(sample, rows);
  const mark = [...style.squares].find((mark) => sample.some(({ text }) => text.includes(mark)));
  const wide = style.pitch > 1 ? `, ${style.pitch} characters to a cell` : "";
  return (mayStack(rows) ? [true, false] : [false]).map((stacked) => ({
    format: "art",
    description: `${stacked ? "N×N blocks" : "drawings"} with ${mark ?? "[]"} for a square${wide}`,
    read: (lines) => readDrawings(lines, { ...style, stacked, labels }, numbering()),
  }));
}

/** For each line of a sample, its digits if it is a row of a drawing. */
type Rows = readonly (string | undefined)[];

function countDrawings(rows: Rows): number {
  return rows.filter((row, i) => row !== undefined && rows[i - 1] === undefined).length;
}

function labelsIn(sample: readonly Line[], rows: Rows): DrawingLayout["labels"] {
  const others = [...sample.keys()]
    .filter((i) => rows[i] === undefined && !isBlank(sample[i].text) && !isRule(sample[i].text));
  const isHabit = ({ length }: number[]): boolean =>
    length > 1 && 2 * length >= countDrawings(rows);
  if (isHabit(others.filter((i) => rows[i - 1] !== undefined))) return "tight";
  return isHabit(others) ? "apart" : "none";
}

/** Whether rows keep to one width, and run on unbroken for two blocks or more. */
function mayStack(rows: Rows): boolean {
  const widths = rows.flatMap((row) => row?.length ?? []);
  const changes = widths.filter((width, i) => width !== widths[i - 1]).length;
  return widths[0] > 2 && 2 * widths[0] * Math.max(changes, countDrawings(rows)) <= widths.length;
}
