/** Layouts that are not read. Parts of them would pass for pieces, so they are refused by name. */

import { MAX_SIZE } from "../../piece/piece.ts";
import { NoPiecesError } from "./entry.ts";
import { isBlank, type Line, most, squeeze } from "./lines.ts";
import { isDrawn, letterOf } from "./marks.ts";

/** Throws if a file that starts with these lines is in such a layout. */
export function refuseUnsupported(sample: readonly Line[]): void {
  const lines = sample.map(({ text }) => text.trim()).filter((text) => !isBlank(text));
  refuseOtherNumbers(lines);
  refuseLetters(sample);
  refuseSideBySide(lines);
  refuseLabelsBeside(sample);
  refuseMixture(lines);
}

/** In a table of counts, or with one square to a line, a few lines would pass for tiny pieces. */
function refuseOtherNumbers(lines: readonly string[]): void {
  const isNumbers = (text: string): boolean =>
    /^\W?-?\d{1,8}(?:[\s,;]+-?\d{1,8}){1,2}\W?$/.test(text);
  const others = lines.filter((text) => isNumbers(text) && /[2-9]/.test(text));
  if (most(lines, isNumbers) && others.length > 2 + lines.length / 4) {
    throw new NoPiecesError(
      "the file is a table of numbers other than 0 and 1; if they are squares, write each piece " +
        "on one line, as [[0, 0], [1, 0], [2, 0]]",
    );
  }
}

/** Where each piece has its own letter, a name above a drawing is just like a row of it. */
function refuseLetters(sample: readonly Line[]): void {
  const rows = sample.map(({ text }) => squeeze(text));
  const letters = new Set(rows.flatMap((row, i) => {
    const letter = letterOf([row, rows[i + 1] ?? ""]);
    return letter && row.length > 1 && !/[1XO]/i.test(letter) ? letter : [];
  }));
  if (letters.size < 2) return;
  throw new Error(
    `the file draws its pieces with different marks, such as ${
      [...letters].slice(0, 2).join(" and ")
    }; draw every square with one mark, such as #`,
  );
}

function refuseSideBySide(lines: readonly string[]): void {
  const rows = lines.filter(isDrawn).map((line) => line.split(/ +/));
  // As many groups as each has cells are the rows of one grid.
  const isSeveral = (groups: readonly string[]): boolean =>
    groups.length > 1 && groups.length !== groups[0].length && /[0.]/.test(groups.join("")) &&
    groups.every(({ length }) => length > 3 && length <= MAX_SIZE && length === groups[0].length);
  if (rows.length > 1 && most(rows, isSeveral)) {
    throw new Error("the file has drawings side by side; put each below the last");
  }
}

/** A label in the cell beside a block's first row would take that row with it. */
function refuseLabelsBeside(sample: readonly Line[]): void {
  const [first, another] = sample.filter(({ text }, i) =>
    /^[^,;\t]+(?:[,;\t][01]){4,15}\s*$/.test(text) &&
    /^(?:[,;\t][01]){4,15}\s*$/.test(sample[i + 1]?.text ?? "") &&
    text.split(/[,;\t]/).length === sample[i + 1].text.split(/[,;\t]/).length
  );
  if (another === undefined) return;
  throw new Error(
    `line ${first.number} has a label beside a drawing; put each label on a line of its own`,
  );
}

/** Whether the drawings picture the grid lines or add to them, the file does not say. */
function refuseMixture(lines: readonly string[]): void {
  const whole = lines.filter((line) => /^[01]{16,}$/.test(line)).length;
  const drawn = lines.filter((line) => isDrawn(line) && !line.includes("1")).length;
  if (whole > 3 && drawn > whole && !lines.some((line) => /^0+$/.test(line))) {
    throw new Error("the file has both grid lines and drawings; keep only one of the two");
  }
}
