/** The layout with one piece to a line: a grid line or an id, perhaps among labels and columns. */

import {
  cellsEntry,
  type Entry,
  gridEntry,
  type Item,
  malformed,
  rowsEntry,
  title,
} from "./entry.ts";
import { isBlank, type Line, squeeze } from "./lines.ts";
import { isDrawn, resemblesDigits } from "./marks.ts";
import type { NumberTest } from "./numbering.ts";
import { refuseRounded, withWholeNumbers } from "./spreadsheet.ts";

export interface LineStyle {
  /** How many columns of numbers come before the piece. */
  readonly numberColumns: number;
  /** Whether the file holds ids, among which `1111` is a straight piece and no 2×2 grid. */
  readonly ids: boolean;
}

const DIGITS = /^[01]+$/;
export const ID = /^[01]+(?:[-/][01]+)+$/;
/** Squares with no brackets, such as `0,0 0,1 1,1`. */
const PAIRS = /^\s*-?\d+,-?\d+(?:[\s;]+-?\d+,-?\d+)+[\s;]*$/;
/** Python's list or set of squares, in one cell of a CSV file. */
const CELL_OF_TUPLES = /"[[{]((?:\(-?\d+, ?-?\d+\)[, ]{0,2})+)[\]}]"/;
const SHORTEST_AMONG_WORDS = 9;

export function* readOneLiners(
  lines: Iterable<Line>,
  style: LineStyle,
  isNumber: NumberTest,
): Generator<Item> {
  const sizesSeen = new Set<number>();
  let lastSize = 0;
  for (const line of lines) {
    const { number, text } = line;
    if (isBlank(text)) continue;
    const item = isNumber(line) ? title(number, text) : readLine(line, style, lastSize);
    const size = item.kind === "title" ? undefined : item.gridSize;
    if (size !== undefined && size !== lastSize) {
      // The stump of a longer line may happen to fill a smaller grid.
      if (!line.ended && size < lastSize - 1 && !sizesSeen.has(size)) {
        return yield malformed(number, "the file ends in the middle of a line", text);
      }
      sizesSeen.add(lastSize = size);
    }
    yield item;
  }
}

function readLine({ number, text }: Line, style: LineStyle, lastSize: number): Item {
  if (!style.ids && DIGITS.test(text)) return gridEntry(number, text);
  if (/^\s*(?:#+\s|\/\/|%\s)/.test(text) && !isDrawn(text)) return title(number, text);
  refuseRounded(number, text);

  if (PAIRS.test(text)) return pairsEntry(number, text);

  const fields = fieldsOf(text);
  if (isColumnHeading(fields)) return title(number, text);
  const word = pieceWord(fields, style);
  if (word !== undefined) return wordEntry(number, word, style);
  const cell = CELL_OF_TUPLES.exec(text)?.[1];
  return cell === undefined ? damageOrTitle(number, text, lastSize) : pairsEntry(number, cell);
}

function pairsEntry(line: number, text: string): Entry {
  const pairs = [...text.matchAll(/(-?\d+), ?(-?\d+)\b/g)];
  return cellsEntry(line, pairs.map(([, x, y]) => [Number(x), Number(y)]));
}

/** A line that holds no piece is a title, unless it is like the lines that do. */
function damageOrTitle(line: number, text: string, lastSize: number): Item {
  const squeezed = squeeze(text);
  const gridSize = squeezed.length === lastSize ** 2 ? lastSize : undefined;
  if (resemblesDigits(text) || (gridSize && /^\d{4,}$/.test(squeezed))) {
    const stray = /[^01]/u.exec(squeezed)?.[0];
    const why = stray ? `"${stray}" is neither 0 nor 1` : "its digits do not form one grid";
    return { ...malformed(line, why, text), gridSize };
  }
  if (/\d,-?\d+ -?\d+,-?\d|"[[{]\(/.test(text)) {
    return malformed(line, "a pair cannot be read", text);
  }
  if (isDrawn(text)) return malformed(line, "it is a drawing's row, among whole pieces", text);
  return title(line, text);
}

function wordEntry(line: number, word: string, { ids }: LineStyle): Entry {
  const isId = ID.test(word) || (ids && !word.includes("0"));
  return isId ? idEntry(line, word) : gridEntry(line, word);
}

/** The entry that an id makes. Its rows may be joined by `-` or `/`. */
export function idEntry(line: number, id: string): Entry {
  const rows = id.split(/[-/]/);
  return rows.every((row) => row.length === rows[0].length)
    ? rowsEntry(line, rows)
    : malformed(line, "the rows of an id must have the same length", id);
}

/** The cells or words of a line, without a label such as "Piece 7:" or a comment. */
export function fieldsOf(text: string): string[] {
  const bare = withWholeNumbers(text).replace(/^\s*(?:piece|shape) ?#?\d+ ?[:=]/i, "");
  return bare.replace(/\s(?:#|\/\/)\s.*/, "").match(/[^\s,;|"'`[\]:=]+[:=]?/g) ?? [];
}

/** The grid line or id among the fields of a line, if there is exactly one. */
function pieceWord(
  allFields: readonly string[],
  { numberColumns, ids }: LineStyle,
): string | undefined {
  const isNumbered = allFields.length > numberColumns &&
    allFields.slice(0, numberColumns).every((field) => /^#?\d{1,8}[.:)]?$/.test(field));
  const fields = allFields.slice(isNumbered ? numberColumns : 0);
  const isData = (field: string): boolean => DIGITS.test(field) || ID.test(field);
  const data = fields.slice(fields.findIndex(isData), fields.findLastIndex(isData) + 1);
  if (data.length === 0 || fields.some((f) => !isData(f) && resemblesDigits(f))) return undefined;

  // The digits come one by one, or a row at a time, or in one word among other columns.
  const isSplit = [1, data.length].some((length) =>
    data.every((field) => field.length === length && DIGITS.test(field))
  );
  const isWord = (field: string): boolean => isData(field) && !/^(?:0|1\d{0,4})$/.test(field);
  const [word, another] = isSplit || data.length === 1 ? [data.join("")] : data.filter(isWord);
  if (word === undefined || another !== undefined) return undefined;
  if (word === fields.join("")) return word;
  // Among words, `1001` is a number and `1-10` a range, unless the file is one of ids.
  return (ID.test(word) ? ids : word.length >= SHORTEST_AMONG_WORDS) ? word : undefined;
}

/** The numbers 0, 1, 2 and so on that a data frame puts over its columns. */
function isColumnHeading(fields: readonly string[]): boolean {
  return fields.length > 3 && fields.every((field, i) => Number(field) === Number(fields[0]) + i);
}
