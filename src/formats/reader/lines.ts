/** From text to numbered lines. */

import { MAX_LINE_LENGTH } from "./limits.ts";

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** False for a last line with no line end, which may have been cut short. */
  readonly ended: boolean;
}

export function* splitLines(parts: Iterable<string>): Generator<Line> {
  let number = 1;
  let begun = "";
  for (const part of parts) {
    let start = 0;
    for (let end; (end = part.indexOf("\n", start)) >= 0; start = end + 1) {
      const text = begun + part.slice(start, end);
      checkLength(number, text);
      yield { number: number++, text, ended: true };
      begun = "";
    }
    begun += part.slice(start);
    checkLength(number, begun);
  }
  if (begun !== "") yield { number, text: begun, ended: false };
}

function checkLength(number: number, text: string): void {
  if (text.length > MAX_LINE_LENGTH) {
    throw new RangeError(
      `line ${number} is longer than the limit of ${MAX_LINE_LENGTH} characters; ` +
        "write one piece to a line",
    );
  }
}

/** Whether a line holds nothing, or only a spreadsheet's empty cells. */
export function isBlank(text: string): boolean {
  return /^[\s,;"]*$/.test(text) || text === "\x1a";
}

/** A line without the spaces, separators and quotes between its cells. */
export function squeeze(text: string): string {
  return text.replace(/[\s,;|"'`[\]]+/g, "");
}

/** Whether more than half of the items pass a test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}
