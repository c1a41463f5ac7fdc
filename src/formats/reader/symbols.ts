/** The characters that people write pieces with, and what tells such data from other text. */

/** Each string is one way to draw a square, and a file keeps to one of them. */
export const SQUARE_SYMBOLS = [
  "1",
  "#",
  "Xx",
  "*",
  "Oo",
  "@",
  "█▉▇▓▒■▪◼◾▣●",
  "🟥🟧🟨🟩🟦🟪🟫",
  "⬛",
];
/** What may stand for an empty cell, besides a space. */
export const EMPTY_SYMBOLS = [..."0.-_·Oo□▫◻◽░○⬜⬛"];

export const ID = /^[01]+(?:[-/][01]+)+$/;
/** The label that many programs print before a piece, such as `Piece 7`. */
export const PIECE_LABEL = /^\s*(?:piece|shape) ?#?\d{1,7}\b/i;

/** A word by which a title says that pieces follow, as in "Tetrominoes" or "Size 4". */
export const SET_WORD = /mino|piece|shape|size|cell|square/i;
/** What HTML, Markdown, a forum or a program puts around a drawing: tags, quotes and a call. */
export const WRAPPING =
  /<\/?[a-z][^<>]*>|\[\/?[a-z]{3,}\]|^[^"'`]*(?:[=(] *\w?["'`]+|["'`]{3})|["'`]{1,3}[),;]{0,3}$/gi;
/** Squares whose colour may mean something to the writer, though not to the reader. */
export const COLOURED = /[🟥🟧🟨🟩🟦🟪🟫]/u;

/** A regular expression's class for any of some symbols. */
export function anyOf(...symbols: string[]): string {
  return `[${symbols.join("").replaceAll("-", "\\-")}]`;
}

const ANY_ROW = new RegExp(`^${anyOf(...SQUARE_SYMBOLS, ...EMPTY_SYMBOLS, " ")}{2,}$`, "u");
export const ANY_SQUARE = new RegExp(anyOf(...SQUARE_SYMBOLS), "u");
/** Dates, times and decimals, which can be made of little else than 0 and 1. */
const OTHER_NUMBERS =
  /\b(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.](?:19|20)\d\d|\d\d?:\d\d(?::\d\d)?|\d{1,4}\.\d{1,9}|10{5,12})\b/g;

/** Eight digits of a grid one by one, two of its rows, or two pairs and the start of a third. */
const SPREAD_PIECE =
  /(?:\b[01]\W{1,3}){8}|\b0[01]{2,} [01]{3,}\b|(?:\d, ?-?\d[\s;,()[\]{}]+-?){2}\d,/;

/** Whether a line holds nothing, or only a spreadsheet's empty cells. */
export function isBlank(text: string): boolean {
  return /^[\s,;"]*$/.test(text) || text === "\x1a";
}

/** Whether a line only rules off one part of a file from the next, like `-----` or `-- 7 --`. */
export function isRule(text: string): boolean {
  return /^(?:[-=_~+`─━ ]+|[-=]{2,} ?\d+ ?[-=]{2,}|(\S)(?: ?\1){2,})$/u.test(text.trim());
}

/** The words of a line. A run of the letters that people draw with, such as `XXO`, is no word. */
export function wordsOf(text: string): string[] {
  return (text.match(/\p{L}{2,}/gu) ?? []).filter((word) => !/^[xo]+$/i.test(word));
}

/** A line without the spaces, separators and quotes between its cells. */
export function squeeze(text: string): string {
  return text.replace(/[\s,;|"'`[\]]+/g, "");
}

/** A line with `1.0`, `1.000e+00` and, in a row of its kind, `TRUE` written as `1`. */
export function wholeNumbers(text: string): string {
  if (/^\W*(?:true|false)(?:\W+(?:true|false))+\W*$/i.test(text)) {
    return text.replace(/true/gi, "1").replace(/false/gi, "0");
  }
  return text.replace(/(?<![\w.])(\d{1,8})(?:\.0+(?:e\+00)?|e\+00)(?![\w.])/gi, "$1");
}

/** Whether a line is a row of a drawing in any symbols. One symbol alone may be a name, such as `X`. */
export function isDrawn(text: string): boolean {
  const row = text.trim();
  const isLabel = /^(?:[#*]+ ?[01XO]{1,3}(?: ?[#*]+)?|[01]+\.|[XxO][01])$/.test(row);
  return ANY_ROW.test(row) && ANY_SQUARE.test(row) && new Set(squeeze(row)).size < 3 &&
    !isRule(row) && !isLabel;
}

/** Whether a line holds a grid line, an id or a list of squares, whole or damaged. */
export function holdsPiece(text: string): boolean {
  const plain = wholeNumbers(text).replace(OTHER_NUMBERS, "~").replace(
    /(?<=[01])[-/](?=[01])/g,
    "",
  );
  const isBinary = (word: string, least: number): boolean =>
    word.replace(/[^01]/g, "").length >= Math.max(least, 0.7 * word.length);
  const isNumber = /^\s*[#([]?[1-9]\d{0,7}[.:)\]]?\s*$/.test(text);
  return SPREAD_PIECE.test(plain) || plain.split(/[\s,;:=]/).some((word) => isBinary(word, 8)) ||
    (!isNumber && isBinary(squeeze(plain), 3));
}

/** Whether `O` or `░` may shade the squares of a drawing, since something else is its empty cell. */
export function isShaded(rows: readonly string[]): boolean {
  const indents = new Set(rows.map((row) => row.search(/\S/)).filter((at) => at >= 0));
  const text = rows.join("");
  return /[Oo░]/.test(text) && /[^Oo░\s.,;"]/.test(text) && (/\./.test(text) || indents.size > 1);
}

export function looksLikeData(text: string): boolean {
  return holdsPiece(text.slice(0, 1000)) || isDrawn(text.replace(/<\/?(?:pre|code|br|p)>/gi, ""));
}

/** The value of a line that holds just a number, as a person would write one. */
export function bareNumber(text: string): number | undefined {
  const digits = /^[\s"[]*(0|[1-9]\d{0,7})[\s",;\]]*$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The number of a first line `1` that is no piece, since the lines `2` and `3` come later. */
export function firstLabelLine(sample: readonly string[]): number {
  const [first, ...others] = sample.filter((text) => /^\d+$/.test(text));
  const countsUp = others.filter((text) => /[2-9]/.test(text)).slice(0, 2).every((n, i) =>
    n === `${i + 2}`
  );
  return first === "1" && others.includes("2") && countsUp ? sample.indexOf("1") + 1 : 0;
}
