/** Telling a line that counts, such as the label `10`, from a row of squares that looks the same. */

import { isBlank, type Line, squeeze } from "./lines.ts";

/** Says whether a line is a count or a label. It must be shown every line, in order. */
export type NumberTest = (line: Line) => boolean;

/** The value of a line that holds just a number, as a person would write one. */
export function bareNumber(text: string): number | undefined {
  const digits = /^[\s"]*(0|[1-9]\d{0,7})[\s",;]*$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function looksLikeRow(value: number): boolean {
  return /^[01]+$/.test(String(value));
}

/** Learns from the start of a file how it uses numbers. Each reading takes a fresh test. */
export function numberingOf(sample: readonly Line[]): () => NumberTest {
  const header = headerLines(sample);
  const values = sample.flatMap(({ text }) => bareNumber(text) ?? []);
  const [first, second, third = 4] = values.filter((value) => !looksLikeRow(value));
  const countsUp = first === 2 && second === 3 && third === 4;
  return () => {
    const isNext = countsUp ? counter() : undefined;
    return (line) => isNext?.(line) || header.includes(line.number);
  };
}

/** The lines at the top that give the size, or the size and then the count. */
function headerLines(sample: readonly Line[]): number[] {
  const [first, second, third] = sample.filter(({ text }) => !isBlank(text) && /\d/.test(text))
    .filter(({ text }) => !/\p{L}/u.test(text));
  const size = first && bareNumber(first.text);
  if (!size || size < 2) return [];
  const isOfSize = (line?: Line): boolean =>
    line !== undefined && [size, size * size].includes(squeeze(line.text).length);
  if (isOfSize(second)) return [first.number];
  const hasCount = second !== undefined && bareNumber(second.text) !== undefined;
  return hasCount && isOfSize(third) ? [first.number, second.number] : [];
}

/** Follows labels that count 1, 2, 3 above the pieces, and may start again under a heading. */
function counter(): NumberTest {
  let last: number | undefined;
  let above = "";
  let since: "heading" | "label" | "piece" = "heading";
  return ({ text }) => {
    const value = bareNumber(text);
    const standsApart = isBlank(above) || squeeze(above).length > String(value).length + 1;
    const isLabel = value !== undefined && (!looksLikeRow(value) ||
      (since === "heading" && value <= 1) ||
      (since !== "label" && value - 1 === last && standsApart));
    if (isLabel) last = value;
    if (!isBlank(text)) since = isLabel ? "label" : /\p{L}{3}/u.test(text) ? "heading" : "piece";
    above = text;
    return isLabel;
  };
}
