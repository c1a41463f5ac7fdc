/** The grammars of one piece to a line: a grid line, an id or pairs, perhaps among other columns. */

import type { LineForm } from "../layout.ts";
import { cellsEntry, gridEntry, idEntry, malformed, passOver } from "./entry.ts";
import { unexplained } from "./entry.ts";
import type { Entry, Finding, Grammar } from "./entry.ts";
import { bareNumber, firstLabelLine, holdsPiece, ID, isBlank, isDrawn } from "./symbols.ts";
import { PIECE_LABEL, wholeNumbers } from "./symbols.ts";
import { splitLines } from "./text.ts";

/** What the lines of a file have in common. */
interface LineStyle {
  /** Among ids, `1111` is a straight piece and no 2×2 grid. */
  readonly form: LineForm;
  /** How many columns of numbers, such as a count and a size, stand before a piece. */
  readonly columns: number;
  /** Whether each piece is under a line with its number, such as `10`. */
  readonly areNumbered: boolean;
  readonly firstLabel: number;
}

const DIGITS = /^[01]+$/;
const SERIAL_NUMBER = /^#?\d{1,8}[.:)]?$/;
export const TRAILING_COMMENT = /(?:^|\s)(?:#+|\/\/|%)\s.*|^\s*\/\/.*/;
/** Whole numbers and nothing else, after an optional label. */
const NUMBERS = /^(?:[^:]{1,40}:|\s*\d+[.)](?=\s))?\s*(-?\d+(?:[\s,;]+-?\d+)+)[\s,;]*$/;
/** Python's list or set of squares, in one cell of a CSV file. */
const CELL_OF_TUPLES = /"[[{]((?:\(-?\d+, ?-?\d+\)[, ]{0,2})+)[\]}]"/;

export function oneLineGrammars(sample: readonly string[]): Grammar[] {
  const rows = sample.map(splitFields).filter((row) => row.length > 0 && !isColumnHeading(row));
  const rowsWith = (field: RegExp): number =>
    rows.filter((row) => row.some((f) => field.test(f))).length;
  const digits = rowsWith(ID) > rowsWith(/^(?=.*0)[01]{4,}$/) ? "ids" : "grid lines";
  const hasColumns = rows.some((row) => row.length > 1);
  const columns = hasColumns ? numberColumnsIn(rows.filter((row) => holdsPiece(row.join(" ")))) : 0;
  const numbers = sample.filter((text) => /[2-9]/.test(text) && bareNumber(text));
  const [areNumbered, firstLabel] = [4 * numbers.length > rows.length + 2, firstLabelLine(sample)];
  // Without commas or a number above 1, pairs cannot be told from the spaced digits of a grid.
  const hasPairs = (text: string): boolean =>
    /\d, ?-?\d(?:\), \(|[ ;] ?)-?\d,/.test(text) || numbersIn(text).slice(3).some((n) => n > 1);
  const mayBePairs = sample.some((text) => !DIGITS.test(text) && hasPairs(text));
  const forms: LineForm[] = mayBePairs ? [digits, "pairs"] : [digits];
  return forms.map((form) => ({
    layout: { format: "grid", form, isNumbered: columns > 0 && form !== "pairs" },
    read: (text) => readLines(text, { form, columns, areNumbered, firstLabel }),
  }));
}

function numberColumnsIn(rows: readonly string[][]): number {
  // A column is no part of the piece if it has other digits than 0 and 1, or another length.
  const isOdd = ([a, b]: string[]): boolean => !DIGITS.test(a) || a.length !== b.length;
  const numbered = rows.filter((row) =>
    row.length > 1 && row.length < 999 && SERIAL_NUMBER.test(row[0])
  );
  if (2 * numbered.length <= rows.length || 3 * numbered.filter(isOdd).length < numbered.length) {
    return 0;
  }
  return 1 + numberColumnsIn(numbered.map((row) => row.slice(1)));
}

function* readLines(parts: Iterable<string>, style: LineStyle): Generator<Finding> {
  const read = style.form === "pairs" ? pairsEntry : digitsEntry;
  const sizesSeen = new Set<number>();
  let [lastSize, lastDrawn, lastLabel] = [0, NaN, NaN];
  for (const { number, text, ended } of splitLines(parts)) {
    if (isBlank(text)) continue;
    const value = bareNumber(text) ?? NaN;
    const isSize = /^1[01]$/.test(text) && style.form !== "ids" &&
      [0, value - 1].includes(lastSize);
    // The pieces under the labels 1 and 2 may look like numbers too, as `1` and `1100` do.
    const isLabel = style.areNumbered ? value >= 0 && !(lastLabel <= 2) : isSize;
    const entry = isLabel || number === style.firstLabel ? undefined : read(number, text, style);
    const size = entry?.gridSize ?? lastSize;
    lastLabel = entry ? NaN : value;
    if (!ended && size < lastSize - 1 && !sizesSeen.has(size)) {
      yield malformed(number, "the file ends in the middle of a line", text);
    } else if (entry) {
      // A damaged line of the usual length still shows which size it was meant to be.
      const isAsLong = entry.kind === "invalid" && text.trim().length === size ** 2;
      yield isAsLong ? { ...entry, gridSize: size } : entry;
      const hasMore = !DIGITS.test(text) && hasRemark(text, entry, style);
      if (hasMore) yield passOver("remark", number, text);
    } else if (isDrawn(text) && !/\d/.test(text)) {
      const why = "it is a row of a drawing, among pieces of one line each";
      yield lastDrawn === number - 1 ? unexplained(number, text) : malformed(number, why, text);
      lastDrawn = number;
    } else yield { ...passOver("skipped", number, text), isData: ID.test(text.trim()) };
    if (size !== lastSize) sizesSeen.add(lastSize = size);
  }
}

/** Whether a line holds more than its piece and its number, such as a comment or another column. */
function hasRemark(text: string, { piece, gridSize }: Entry, style: LineStyle): boolean {
  const bare = wholeNumbers(text).replace(PIECE_LABEL, "");
  const rest = style.columns > 0 ? bare.replace(/^\W*\d+[.:)]?(?=\W)/, "") : bare;
  if (style.form === "pairs") {
    return /[^\d\s,;"()[\]{}-]/.test(rest) || rest.match(/\d+/g)?.length !== 2 * piece?.size!;
  }
  const digits = rest.replace(/[\s,;|"'`[\]:=/-]+/g, "");
  if (gridSize) return digits.length !== gridSize ** 2;
  return digits.length !== piece?.width! * piece?.height!;
}

/** The grid line or id on a line, or undefined if the line holds no data. */
function digitsEntry(line: number, text: string, { form, columns }: LineStyle): Entry | undefined {
  const areIds = form === "ids";
  if (!areIds && DIGITS.test(text)) return gridEntry(line, text);
  const fields = splitFields(text);
  if (isColumnHeading(fields)) return undefined;
  const isNumbered = fields[columns] &&
    fields.slice(0, columns).every((f) => SERIAL_NUMBER.test(f));
  const rest = fields.slice(isNumbered ? columns : 0);
  const isTiny = rest.length < Math.min(4, fields.length) && /^(?:1|[01]{4})$/.test(rest[0]);
  const word = pieceWord(rest, areIds) ?? (isTiny && rest[0]);
  if (word) return (ID.test(word) || (areIds && !/0/.test(word)) ? idEntry : gridEntry)(line, word);

  const isNearId = (f: string): boolean => /^[01-]*.[01-]*$/.test(f) && /[01]-|-[01]|111/.test(f);
  if (!holdsPiece(text.replace(TRAILING_COMMENT, "")) && !(areIds && fields.some(isNearId))) return;
  const stray = /[^01/-]/u.exec(fields.findLast(holdsPiece) ?? fields.join(""))?.[0];
  return malformed(line, stray ? `"${stray}" is neither 0 nor 1` : "it is not one grid", text);
}

/** The cells or words of a line, without a label such as "Piece 7:" or a comment. */
function splitFields(text: string): string[] {
  const bare = wholeNumbers(text).replace(PIECE_LABEL, "").replace(TRAILING_COMMENT, "");
  return bare.match(/[^\s,;|"'`[\]<>:=]+[:=]?/g) ?? [];
}

/** Whether fields are the numbers 0, 1, 2 and so on that a data frame puts over its columns. */
function isColumnHeading(fields: readonly string[]): boolean {
  return fields.length > 3 && fields.every((field, x) => Number(field) === Number(fields[0]) + x);
}

/** The grid line or id among the fields of a line, if there is exactly one. */
function pieceWord(fields: readonly string[], areIds: boolean): string | undefined {
  const isData = (field: string): boolean => DIGITS.test(field) || ID.test(field);
  if (fields.some((field) => !isData(field) && holdsPiece(field))) return undefined;
  const data = fields.slice(fields.findIndex(isData), fields.findLastIndex(isData) + 1);
  // The digits may come in one field, one to a field, or a row to a field.
  const areAll = (n: number): boolean => data.every((f) => f.length === n && DIGITS.test(f));
  const isGrid = (areAll(1) && data.length !== 2) || areAll(data.length);
  const words = isGrid ? [data.join("")] : data.filter(isData);
  if (words.length === 1 && data.length === fields.length) return words[0] || undefined;
  // Among other columns, `1001` and `100000000` are numbers, and `1-10` is a range.
  const long = areIds ? /[01][-/]|^[01]{9}|^1{3,}$/ : /^(?!10{8,12}$)[01]{9,}$/;
  const [word, another] = words.filter((word) => long.test(word) || word.length > 6);
  return !another && long.test(word ?? "") ? word : undefined;
}

/** Reads squares as `x,y x,y` or `x y x y`. Two numbers with no comma are a size and a count. */
export function pairsEntry(line: number, text: string): Entry | undefined {
  const numbers = /^\s*[1-9]\d*\s+\d+\s*$/.test(text) ? [] : numbersIn(text);
  if (numbers.length > 0 && numbers.length % 2 === 0) {
    return cellsEntry(line, numbers.flatMap((x, i) => i % 2 ? [] : [[x, numbers[i + 1]]]), "bare");
  }
  const bare = text.replace(TRAILING_COMMENT, "");
  const isDamaged = holdsPiece(bare) || /(?:\b\d[ ,;(-]{1,3}){3}\d\b|"[[{]\(/.test(bare);
  return isDamaged ? malformed(line, "a pair cannot be read", text) : undefined;
}

function numbersIn(text: string): number[] {
  const list = CELL_OF_TUPLES.exec(text) ?? NUMBERS.exec(text.replace(TRAILING_COMMENT, ""));
  return list?.[1].match(/-?\d+/g)?.map(Number) ?? [];
}
