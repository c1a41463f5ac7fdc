/** Giving each line of a file of drawings its role: a row, a damaged row, a label or a gap. */

import { MAX_SIZE } from "../../piece/piece.ts";
import { groupBy, most } from "../../util/collections.ts";
import type { DrawingStyle } from "./drawing_style.ts";
import { bareNumber, firstLabelLine, holdsPiece, isBlank, isDrawn, isRule } from "./symbols.ts";
import { PIECE_LABEL, squeeze, WRAPPING } from "./symbols.ts";
import { type Line, splitLines } from "./text.ts";

type Role = "blank" | "label" | "text" | "row" | "damaged" | "unexplained";

export interface DrawnLine extends Pick<Line, "number" | "text"> {
  readonly role: Role;
  /** For a row, its cells as `0` and `1`. */
  readonly digits?: string;
  /** For the first row of a drawing, a label that stands before it, as in `T: ###`. */
  readonly label?: string;
}

type Window = [above: DrawnLine | undefined, line: DrawnLine, below: DrawnLine | undefined];

/** How a file labels its drawings. */
export interface Labels {
  /** What `patternOf` gives for the labels that many drawings have. */
  readonly patterns: readonly string[];
  /** Whether labels stand before first rows, and whether the other rows are then indented. */
  readonly areBeside: boolean;
  readonly areAligned: boolean;
  /** A second symbol for a square, if the drawings seem to be shaded. */
  readonly shade: string | undefined;
  /** The line of a label `1` that would otherwise be a row, or 0. */
  readonly first: number;
}

/** A heading with no word in it: `7`, `7.`, `(7)`, `#7`, `## 7`, `P7` or `T`. */
const SHORT_HEADING =
  /^(?:(?:[#([\p{Lu}]|[#*]+ )?\d{1,3}(?:[.:)\]]| [#*]+| \d+)?|\s*(?:[#*]+ )?\p{Lu})[\s,;]*$/u;

export function labelsIn(sample: readonly string[], style: DrawingStyle): Labels {
  const windows = [...windowsOf(splitLines([sample.join("\n")]), style)];
  const drawings = windows.filter(([above, line]) => isRow(line) && !isRow(above)).length;
  const labels = windows.filter((window) => window[1].role === "text" && window.some(isRow));
  const rowless = labels.filter((w) => !isDrawn(w[1].text) && roleOf(w, style) !== "unexplained");
  const byPattern = groupBy(rowless, patternOf);
  // If many drawings end in a line that is a row but for one symbol, that symbol is a shade.
  const lasts = labels.filter(([above, , below]) => isRow(above) && !isRow(below))
    .map(([, { text }]) =>
      [...squeeze(text)].filter((c) => !(style.squares + style.empty).includes(c))
    );
  const shades = [...new Set(lasts.flat())].join("");
  const shade = lasts.length > 2 && /^[\dOX]$/.test(shades) ? shades : undefined;
  const isUsual = (pattern: string): boolean =>
    byPattern.get(pattern)!.length >= Math.max(2, drawings / 3);
  const beside = labels.filter(([, line, below]) => isRow(below) && splitLabel(line, style));
  const areAligned = most(beside, ([, , below]) => /^(?: {2}|[,;\t])/.test(below!.text));
  // The label "Size 11" seems to end in a row too. Unlike real first rows, that never varies.
  const kinds = new Set(beside.map(([, line]) => splitLabel(line, style)!.digits)).size;
  const areBeside = 2 * beside.length > drawings &&
    kinds > Number(!areAligned) + Number(style.squares === "1");
  const patterns = [...byPattern.keys()].filter((pattern) =>
    /[Aa9]/.test(pattern) && isUsual(pattern)
  );
  return {
    patterns,
    areBeside,
    areAligned: areBeside && areAligned,
    shade,
    first: firstLabelLine(sample),
  };
}

export function* withRoles(
  lines: Iterable<Line>,
  style: DrawingStyle,
  labels: Labels,
): Generator<DrawnLine> {
  let above: DrawnLine | undefined;
  for (const [, line, below] of windowsOf(lines, style)) {
    const window: Window = [above, line, below];
    const split = mayHaveLabel(window, labels) && splitLabel(line, style, labels.areAligned);
    const isShaded = labels.shade && isRow(above) && line.text.includes(labels.shade);
    const role = isShaded
      ? "unexplained"
      : isLabel(window, labels)
      ? "label"
      : roleOf(window, style);
    yield above = split || { ...line, role };
  }
}

export function isRow(line: DrawnLine | undefined): boolean {
  return line?.role === "row" || line?.role === "damaged";
}

/** Each line between its neighbours, as what it is when taken alone: a row, blank or text. */
function* windowsOf(lines: Iterable<Line>, { readRow }: DrawingStyle): Generator<Window> {
  let [above, line]: (DrawnLine | undefined)[] = [];
  for (const { number, text } of lines) {
    const digits = text.trim().length > MAX_SIZE && isRule(text) ? undefined : readRow(text);
    const role = digits ? "row" : isBlank(text) ? "blank" : "text";
    const below: DrawnLine = { number, text, digits, role };
    if (line) yield [above, line, below];
    [above, line] = [line, below];
  }
  if (line) yield [above, line, undefined];
}

/** How a line is spelt, with `P7` and `Q12` both as `A9`, and a `=` for a row above or below it. */
function patternOf([above, { text }, below]: Window): string {
  const letters = text.trim().replace(/\p{Lu}/gu, "A").replace(/\p{Ll}/gu, "a");
  const spelling = letters.replace(/(?<!\d)(?:\d{1,3}|[1-9]\d{3,7})(?!\d)/g, "9");
  return `${isRow(above) ? "=" : " "}${spelling}${isRow(below) ? "=" : " "}`;
}

/** Whether a line is spelt and placed as the other labels are, which makes even `10` or `X` one. */
function isLabel([above, line, below]: Window, { patterns, first }: Labels): boolean {
  const { number, text, digits = "" } = line;
  if (number === first) return true;
  if (/^1[01]$/.test(text) && below?.digits?.length === Number(text)) return true;
  if (patterns.length === 0) return false;
  const pattern = patternOf([above, line, below]);
  const isShorter = !digits || digits.length + 1 < (above?.digits?.length ?? 0);
  if (isRow(above)) return patterns.includes(pattern) && isShorter;
  const isSecond = digits && above?.role === "label" &&
    patternOf([undefined, above, below]) === pattern;
  return !isSecond && patterns.some((usual) => usual.slice(1) === pattern.slice(1));
}

/**
 * Whether a line may be a label followed by a row. Even in a file with no such labels, a prompt such
 * as `Enter n: ` may have run into the first row that was printed.
 */
function mayHaveLabel([above, { number, text, role }, below]: Window, labels: Labels): boolean {
  if (labels.areBeside) {
    return role === "text" || (labels.areAligned ? /^[^\s,;]/.test(text) : !isRow(above));
  }
  const row = number < 9 && /^(?!id\b)\p{L}.{0,80}[:?>] ?(\S{4,})$/iu.exec(text)?.[1];
  return !!row && row.length === below?.digits?.length;
}

/** The line as a label and a row, if it can be parted so. */
function splitLabel(line: DrawnLine, style: DrawingStyle, aligned = false): DrawnLine | undefined {
  const numbered = PIECE_LABEL.exec(line.text)?.[0].length ?? 0;
  const shortest = numbered < line.text.trimEnd().length ? numbered : 0;
  for (const { index } of line.text.slice(0, 80).matchAll(/(?<=[^\s,;])(?=[\s,;])|(?<=[:?>])/g)) {
    const [label, rest] = [line.text.slice(0, index), line.text.slice(index)];
    // A space follows a label or a prompt, but one that follows `<pre>` is a cell.
    const row = /<\w+>$/.test(label) ? rest : rest.replace(/^ /, "");
    const text = aligned && rest[0] === " " ? " ".repeat(index) + rest : row;
    const digits = index >= shortest && !/^\s*[#*]+$/.test(label) && style.readRow(text);
    if (digits) return { ...line, role: "row", text, digits, label };
  }
}

/** Whether a line that is no row is a heading, a damaged row, or data of another kind. */
function roleOf([above, { text, role }, below]: Window, style: DrawingStyle): Role {
  if (role !== "text") return role;
  const cells = [...squeeze(text)];
  const foreign = cells.filter((symbol) => !(style.squares + style.empty).includes(symbol)).length;
  const touchesRow = isRow(above) || isRow(below);
  const isAsWide = cells[2] && [above, below].some((row) => row?.digits?.length === cells.length);
  const isTotal = bareNumber(text)! < 1000 && !isRow(below);
  const isHeading = isRow(above) ? isTotal : SHORT_HEADING.test(text);
  const title = !isRow(above) && /\p{L}/u.test(above?.text ?? "") ? above!.text.trim() : "";
  const isUnderline = title && (foreign === 0 || cells.length === title.length);
  const isRuling = isRule(text) &&
    (cells[MAX_SIZE] || isUnderline || (foreign > 1 && /^[\W_]/.test(text)));
  const isNumber = !touchesRow && (style.squares === "1" ? /^\d+\.\d+$/ : /^-?\d{1,8}$/).test(text);
  const hasSquares = (part: string): boolean => style.readRow(part)?.includes("1") === true;
  if (touchesRow && hasSquares(text.replace(WRAPPING, ""))) return "unexplained";
  if (isHeading && !(isAsWide && foreign === 1)) return "text";
  if (isRuling || isNumber || cells.length === 0 || /^\s*\/\//.test(text)) return "text";
  if (isDrawn(text)) return !touchesRow && isDrawn(below?.text ?? "") ? "unexplained" : "damaged";
  if (foreign < 2 ? touchesRow || cells[2] : isAsWide && 2 * foreign < cells.length) {
    return "damaged";
  }

  // Markdown's `## T` is no row, and a label may give the id of the drawing under it.
  const bare = text.replace(/^(#+|\*+) (\S.*?)(?: \1)?$/, "$2");
  if (!touchesRow) return bare === text && holdsPiece(text) ? "unexplained" : "text";
  // A label may well have a number such as 10, start with `#` or end in the name `X`.
  const isRowWord = (word: string, isLast: number): boolean =>
    hasSquares(word) &&
    (style.squares === "1"
      ? !isLast && /^0...|^.{5}/.test(word)
      : word.length > 1 || (!!isLast && !/\p{L}/u.test(word)));
  return endWordsOf(bare).some(isRowWord) ? "unexplained" : "text";
}

/** The first and the last word of a line, without the tags, quotes and brackets around them. */
export function endWordsOf(text: string): [first: string, last: string] {
  const words = text.replace(WRAPPING, " ").trim().split(/[\s:=]/);
  return [words[0], words.at(-1)!];
}
