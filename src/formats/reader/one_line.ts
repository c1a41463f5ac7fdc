/** The layout with one piece to a line: a grid line or an id, perhaps among labels and columns. */

import { type Entry, gridEntry, type Item, malformed, rowsEntry, title } from "./entry.ts";
import { isBlank, type Line, squeeze } from "./lines.ts";
import { isDrawn } from "./marks.ts";
import { bareNumber, type NumberTest } from "./numbering.ts";

export interface LineStyle {
  /** How many columns of numbers come before the piece. */
  readonly numberColumns: number;
  /** Whether the file holds ids, among which `1111` is a straight piece and no 2×2 grid. */
  readonly ids: boolean;
}

const DIGITS = /^[01]+$/;
export const ID = /^[01]+(?:[-/][01]+)+$/;
/** Fewer digits than this among words are a number in a sentence. */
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
  if (DIGITS.test(text)) return wordEntry(number, text, style);
  if (/^\s*(?:#+\s|\/\/|%\s)/.test(text) && !isDrawn(text)) return title(number, text);
  refuseSpreadsheetNumber(number, text);

  const word = pieceWord(fieldsOf(text), style);
  if (word !== undefined) return wordEntry(number, word, style);
  const squeezed = squeeze(text);
  const gridSize = Math.sqrt(squeezed.length);
  if (resemblesDigits(text) || (gridSize === lastSize && /^\d{4,}$/.test(squeezed))) {
    const stray = /[^01]/u.exec(squeezed)?.[0];
    const why = stray ? `"${stray}" is neither 0 nor 1` : "its digits do not form one grid";
    return { ...malformed(number, why, text), ...gridSize === lastSize && { gridSize } };
  }
  return isDrawn(text)
    ? malformed(number, "a row of a drawing, in a file with one piece to a line", text)
    : title(number, text);
}

function wordEntry(line: number, word: string, { ids }: LineStyle): Entry {
  const isId = word.includes("-") || word.includes("/") || (ids && !word.includes("0"));
  return isId ? idEntry(line, word) : gridEntry(line, word);
}

/** The entry that an id makes. Its rows may be joined by `-` or `/`. */
export function idEntry(line: number, id: string): Entry {
  const rows = id.split(/[-/]/);
  return rows.every((row) => row.length === rows[0].length)
    ? rowsEntry(line, rows)
    : malformed(line, "the rows of an id must have the same length", id);
}

/** The cells or words of a line, without a comment after them. */
export function fieldsOf(text: string): string[] {
  return text.replace(/\s(?:#|\/\/)\s.*/, "").match(/[^\s,;|"'[\]:=]+[:=]?/g) ?? [];
}

/** The grid line or id among the fields of a line, if there is exactly one. */
function pieceWord(allFields: readonly string[], { numberColumns }: LineStyle): string | undefined {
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
  const words = isSplit
    ? [data.join("")]
    : data.filter((field) => isData(field) && (data.length === 1 || !isSmallNumber(field)));
  if (words.length !== 1) return undefined;
  const isAlone = data.length === fields.length && (isSplit || data.length === 1);
  return isAlone || ID.test(words[0]) || words[0].length >= SHORTEST_AMONG_WORDS
    ? words[0]
    : undefined;
}

function isSmallNumber(field: string): boolean {
  return bareNumber(field) !== undefined;
}

/** Whether text that is no grid line or id is so like one that it must be one, damaged. */
export function resemblesDigits(text: string): boolean {
  if (isSmallNumber(text) || /^\W*\d{1,4}([-/.])\d\d\1\d{2,4}\b[^a-z]*$/i.test(text)) return false;
  const squeezed = squeeze(text).replaceAll("-", "");
  const binary = squeezed.replace(/[^01]/g, "").length;
  return /[01]{8}|^0\d{3,}$/.test(squeezed) || /^\s*\d{9,}\s*$/.test(text) ||
    (squeezed.length >= 4 && binary >= 0.7 * squeezed.length);
}

function refuseSpreadsheetNumber(line: number, text: string): void {
  const number = /(?:^|[,;\t"])\s*(1(?:[.,][01]+)?E\+?\d+)\s*(?:$|[,;\t"])/i.exec(text)?.[1];
  if (number !== undefined) {
    throw new Error(
      `line ${line} reads ${number}: a spreadsheet took the digits for a number and rounded them ` +
        "away. Use the original file, or import the column as text",
    );
  }
}
