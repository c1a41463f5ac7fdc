/**
 * Reading a board: one drawing whose marked cells are to be filled. A board may have any shape, so
 * a misreading could not be noticed later, and whatever has two readings is refused.
 */

import type { Frame } from "../piece/fits.ts";
import type { Cell } from "../piece/piece.ts";
import { most } from "../util/collections.ts";
import { numeral } from "../util/words.ts";
import { EMPTY_SYMBOLS, isBlank, SQUARE_SYMBOLS, wholeNumbers, wordsOf } from "./reader/symbols.ts";
import { decodeText, type Line, splitLines } from "./reader/text.ts";

/** Room for the largest board as a spreadsheet saves it. */
const MAX_CHARACTERS = 2_000_000;
const SYMBOLS = new Set([...SQUARE_SYMBOLS.join(""), ...EMPTY_SYMBOLS]);
const ADVICE = "draw # for a cell to fill and . for any other";

export interface DrawnBoard {
  /** The cells to fill, counted from the drawing's first row and column. */
  readonly cells: readonly Cell[];
  readonly frame: Frame;
  /** How two symbols were read, if the opposite may be meant, as in a crossword. */
  readonly guess?: { readonly square: string; readonly empty: string };
}

interface SymbolRow {
  readonly line: number;
  /** One for each column, with a space where there is nothing. */
  readonly symbols: readonly string[];
}

export function boardText(bytes: Iterable<Uint8Array>): string {
  let text = "";
  for (const part of decodeText(bytes)) {
    if ((text += part).length <= MAX_CHARACTERS) continue;
    throw new RangeError(`a board's file has at most ${numeral(MAX_CHARACTERS)} characters`);
  }
  return text;
}

/**
 * Whether a board's file is a table of labels and not a drawing. `firstOpen` is the name of a cell
 * that is to stay open, without which there is no use for labels.
 */
export function isLabelTable(text: string, firstOpen: string | undefined): boolean {
  const words = text.normalize().toLowerCase().split(/[\s,;"]+/).filter((w) => w && w !== ".");
  if (!most(words, (word) => ![...word].every((character) => SYMBOLS.has(character)))) return false;
  try {
    readBoard(text);
  } catch (error) {
    if (firstOpen !== undefined) return true;
    throw new Error(`${(error as Error).message}; a table of labels needs --open`);
  }
  // The reader of drawings skips a table's rows as titles, but a drawing's title may mention `B3`.
  const name = firstOpen?.trim().normalize().toLowerCase() ?? "";
  return words.includes(name) && !/^[a-z]{1,2}\d+$/.test(name);
}

export function readBoard(file: string): DrawnBoard {
  const rows = symbolRowsOf(drawingIn(file));
  const { squares, empty } = symbolsOf(rows);
  const cells = rows.flatMap(({ symbols }, y) =>
    symbols.flatMap((symbol, x): Cell[] => squares.includes(symbol) ? [[x, y]] : [])
  );
  const width = rows.reduce((widest, { symbols }) => Math.max(widest, symbols.length), 0);
  const isUsual = ["#.", "10"].includes(squares[0] + empty) &&
    2 * cells.length > width * rows.length;
  const guess = squares.length === 1 && empty && !isUsual && { square: squares[0], empty };
  return { cells, frame: { width, height: rows.length }, ...guess && { guess } };
}

/** The lines of the drawing, without the titles, notes and blank lines around it. */
function drawingIn(file: string): Line[] {
  const lines = Array.from(splitLines([file]), (line) => {
    const text = line.text.replace(/\p{Variation_Selector}|\p{Cf}/gu, "").replace(/\p{Zs}/gu, " ");
    return { ...line, text: wholeNumbers(text) };
  });
  const isUnderline = ({ text, number }: Line): boolean =>
    /^\s*(?:-{3,}|_{3,})\s*$/.test(text) &&
    [lines[number - 2], lines[number]].some((next) => next && wordsOf(next.text).length > 0);
  const marked = lines.filter(({ text }) => !isBlank(text) && !isTitleOrNote(text));
  // Dashes beside a title underline it, unless the drawing uses them for its empty cells.
  const rows = marked.filter((line) => !isUnderline(line));
  const drawn = rows.some(({ text }) => /[-_]/.test(text)) ? marked : rows;
  if (drawn.length === 0) throw new Error(`it holds no drawing; ${ADVICE}`);
  const drawing = lines.slice(drawn[0].number - 1, drawn.at(-1)!.number);
  const prose = drawing.find(({ text }) => isTitleOrNote(text));
  if (prose) throw new Error(`line ${prose.number} has text in the middle of the drawing`);
  return drawing;
}

/** Whether a line is a code fence, or has words and is not a row with a slip of the finger in it. */
function isTitleOrNote(text: string): boolean {
  const characters = [...text.replace(/[\s,;"]/g, "")];
  return text.trim().startsWith("```") ||
    wordsOf(text).length > 0 && most(characters, (character) => !SYMBOLS.has(character));
}

function symbolRowsOf(drawing: readonly Line[]): SymbolRow[] {
  const isTable = drawing.some(({ text }) => /[,;]|\S\t+\S/.test(text));
  const rows = (isTable ? tableRows(drawing) : drawnRows(drawing)).map(({ line, symbols }) => (
    { line, symbols: symbols.slice(0, symbols.findLastIndex((symbol) => symbol !== " ") + 1) }
  ));
  const gapped = rows.find(({ symbols }) => symbols.includes(" "));
  if (isTable && gapped && rows.some(({ symbols }) => symbols.includes("0"))) {
    throw new Error(
      `line ${gapped.line} has an empty field among 0s and 1s; save it with no header or index`,
    );
  }
  return rows;
}

/** A table's empty row still has its separators, so a line with nothing on it is no row. */
function tableRows(drawing: readonly Line[]): SymbolRow[] {
  return drawing.filter(({ text }) => /[^ ]/.test(text)).map(({ number, text }) => ({
    line: number,
    symbols: text.split(/[,;\t]/).map((field) => field.replaceAll('"', "").trim() || " "),
  }));
}

function drawnRows(drawing: readonly Line[]): SymbolRow[] {
  const texts = unindented(drawing);
  const step = isSpacedOut(texts) ? 2 : 1;
  return texts.map((text, i) => (
    { line: drawing[i].number, symbols: [...text].filter((_, x) => x % step === 0) }
  ));
}

function unindented(drawing: readonly Line[]): string[] {
  const texts = drawing.map(({ text }) => isBlank(text) ? "" : text.trimEnd());
  const indent = texts.reduce(
    (least, text) => text ? Math.min(least, text.search(/\S/)) : least,
    Infinity,
  );
  const indents = new Set(texts.filter(Boolean).map((text) => text.slice(0, indent)));
  // Tabs and spaces in front of different rows do not line up, and are left to be refused.
  return indents.size === 1 ? texts.map((text) => text.slice(indent)) : texts;
}

/** Whether a space follows every cell, as in `# . #`. */
function isSpacedOut(texts: readonly string[]): boolean {
  const rows = texts.map((text) => [...text]);
  const hasGaps = rows.some(({ length }) => length > 1) &&
    rows.every((row) => row.every((character, x) => x % 2 === 0 || character === " "));
  if (hasGaps && new Set(rows.flat()).size < 3) {
    throw new Error(
      `its spaces may be empty cells or only set the cells apart; ${ADVICE}, with no spaces`,
    );
  }
  return hasGaps;
}

/** The symbols that mark a cell to fill, and the one for the other cells if there is one. */
function symbolsOf(rows: readonly SymbolRow[]): { squares: string[]; empty?: string } {
  const firstLines = new Map<string, number>();
  for (const { line, symbols } of rows) {
    for (const symbol of symbols) {
      if (symbol !== " " && !firstLines.has(symbol)) firstLines.set(symbol, line);
    }
  }
  const used = [...firstLines.keys()];
  const ways = SQUARE_SYMBOLS.map((way) => [...way]);
  const waysUsed = used.flatMap((symbol) => ways.filter((way) => way.includes(symbol)));
  // An O or a black square is a cell to fill, unless there is a symbol that can be nothing else.
  const squares = waysUsed.find((way) => !EMPTY_SYMBOLS.includes(way[0])) ?? waysUsed[0] ?? [];
  const empty = used.find((symbol) => EMPTY_SYMBOLS.includes(symbol) && !squares.includes(symbol));
  const stray = used.find((symbol) => symbol !== empty && !squares.includes(symbol));
  if (stray !== undefined) {
    const name = stray === "\t" ? "a tab" : `"${stray.slice(0, 20)}"`;
    throw new Error(
      `line ${firstLines.get(stray)} has ${name}, whose meaning is unclear; ${ADVICE}`,
    );
  }
  if (squares.length === 0) throw new Error(`it marks no cell to fill; ${ADVICE}`);
  return { squares: used.filter((symbol) => symbol !== empty), empty };
}
