/** How a file draws its pieces: with which symbols, and how widely spaced. */

import { commonest } from "../../util/collections.ts";
import { anyOf, EMPTY_SYMBOLS, isBlank, SQUARE_SYMBOLS, wholeNumbers } from "./symbols.ts";

export interface DrawingStyle {
  /** The symbols for a square, and the symbol for an empty cell besides a space. */
  readonly squares: string;
  readonly empty: string;
  /** How many characters wide a cell is. */
  readonly pitch: number;
  /** A line as a row of `0` and `1`, if it is a row in this style. */
  readonly readRow: (text: string) => string | undefined;
}

/** A style for each kind of square symbol that some line of the sample is drawn with. */
export function stylesIn(sample: readonly string[]): DrawingStyle[] {
  const lines = sample.filter((line) => !isBlank(line) && !/^\s*\d+\.\s*$/.test(line)).map(
    bareLine,
  );
  return SQUARE_SYMBOLS.flatMap((squares) => styleWith(squares, lines) ?? []);
}

function styleWith(squares: string, lines: readonly string[]): DrawingStyle | undefined {
  const square = new RegExp(anyOf(squares), "gu");
  const othersIn = (line: string): string => [...new Set(squeezeOut(line))].join("");
  const squeezeOut = (line: string): string => line.replace(square, "").replaceAll(" ", "");
  const withSquares = lines.filter((line) => line.search(square) >= 0 && !line.startsWith("- "));
  const others = withSquares.map(othersIn).filter((symbol) =>
    symbol === "" || EMPTY_SYMBOLS.includes(symbol)
  );
  if (others.length === 0) return undefined;
  // One or two damaged rows must not make their stray symbol the file's empty cell.
  const isPadded = 10 * others.filter(Boolean).length > others.length;
  const empty = isPadded ? commonest(others.filter(Boolean))! : squares === "1" ? "0" : ".";
  const row = new RegExp(`^${anyOf(squares, empty, " ")}+$`, "u");
  const rows = withSquares.filter((line) => row.test(line));

  // Most pieces have two squares side by side, so the narrowest usual gap between symbols gives the
  // pitch. Long bars are left out, as they may be underlines.
  const gaps = rows.filter((row) => !/^(\S)\1{4,}$/u.test(row)).flatMap((row) =>
    row.match(/(?<=\S) *(?=\S)/gu) ?? []
  ).sort();
  const symbolsToASquare = isDoubled(rows) ? 2 : 1;
  const pitch = symbolsToASquare > 1 ? 2 : 1 + (gaps[Math.floor(gaps.length / 10)]?.length ?? 0);
  const isSpaced = isPadded && pitch > symbolsToASquare;
  const readRow = (text: string): string | undefined => {
    const symbols = row.test(text) ? text.trimEnd() : bareLine(text);
    if (!row.test(symbols) || isBlank(text)) return undefined;
    const cells = isSpaced ? symbols.replaceAll(" ", "") : symbols;
    const digits = cells.replace(square, "1").replace(/[^1]/gu, "0");
    if (isSpaced || pitch === 1) return digits;
    const filled = digits.match(new RegExp(`.{1,${pitch}}`, "g"))!
      .map((cell) => cell.replaceAll("0", "").length / symbolsToASquare);
    return filled.every((share) => share === 0 || share === 1) ? filled.join("") : undefined;
  };
  return { squares, empty, pitch, readRow };
}

/** A terminal's characters are twice as tall as wide, so programs print each symbol twice. */
function isDoubled(rows: readonly string[]): boolean {
  const doubled = rows.filter((row) => /^(?:([█▓▒#Xx*Oo@])\1|[ .·░]{2})+[.·]?$/.test(row));
  // With other symbols than blocks, a few rows may well be in twos by chance.
  const kinds = new Set(doubled).size;
  const isEnough = /[█▓▒]/.test(rows[0]) ? kinds > 1 : kinds > 2 && rows.length > 7;
  return isEnough && doubled.length >= 0.85 * rows.length;
}

/** A line as one character to a cell, without the quotes, brackets and commas of code or CSV. */
function bareLine(text: string): string {
  if (/^(?: {3}|\[.\])+$/.test(text.trimEnd())) return text.trimEnd().replace(/.(.)./g, "$1");
  const bare = wholeNumbers(text).replace(/\s\/\/.*|^\s*- (?=["'[])/g, "").replaceAll("[]", "██")
    .replace(/[|"'[\]\ufeff]|\ufe0f/g, "").replaceAll("\xa0", " ");
  const cells = bare.slice(0, bare.search(/(?<![\s,;])[\s,;]*$/));
  const fields = /[,;]/.test(cells) ? cells.split(/[,;]/).map((f) => f.trim()) : cells.split("\t");
  return fields.map((field) => field || " ").join("");
}
