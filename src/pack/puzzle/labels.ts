/** The names of a board's cells: words from a table, or else those of a spreadsheet. */

import type { Board } from "./board.ts";

const MAX_LABEL_LENGTH = 20;

/** Each cell's label or, if there are none, a name such as `B3`. */
export function namesOf({ cells, labels }: Board): readonly string[] {
  const column = (x: number): string =>
    x < 0 ? "" : column(Math.floor(x / 26) - 1) + String.fromCharCode(65 + x % 26);
  return labels ?? cells.map(([x, y]) => `${column(x)}${y + 1}`);
}

/** @throws {RangeError} Unless each cell gets one short word of its own. */
export function withLabels(board: Board, labels: readonly string[]): Board {
  if (labels.length !== board.cells.length) {
    throw new RangeError(`a board of ${board.cells.length} cells needs as many labels`);
  }
  const seen = new Set<string>();
  for (const label of labels) {
    if (label.length > MAX_LABEL_LENGTH || !/^(?!.*\.\.)[^\s,;"\p{C}]+$/u.test(label)) {
      throw new RangeError(
        `a label is one word of up to ${MAX_LABEL_LENGTH} characters, got "${label.slice(0, 40)}"`,
      );
    }
    if (seen.has(label)) throw new RangeError(`two cells have the label "${label}"`);
    seen.add(label);
  }
  return { ...board, labels };
}
