/** The figures that follow the automaton through a small box. */

import { colourOf } from "../../draw/colour.ts";
import { Automata, follow, type State } from "../../enumerate/automaton.ts";
import {
  advance,
  crossingsNeeded,
  cutsOffGroup,
  type Frontier,
  START,
} from "../../enumerate/frontier.ts";
import { groupBy } from "../../util/collections.ts";
import { plural } from "../../util/words.ts";
import { checkerboards, countBits } from "../../piece/bits.ts";
import { decode } from "../../piece/notation.ts";
import { type Figure, type Label, labelled, type Panel } from "./figure.ts";

/** The piece that is traced. Its two arms start apart and are joined further down. */
const TRACED = decode("101-101-111-010");

export function trace(): Figure {
  const start = new Automata("exclude").start(TRACED);
  return {
    panels: TRACED.rows.map((_, y) => {
      const rows = TRACED.rows.slice(0, y + 1);
      const left = squaresLeft(rows);
      const ways = plural(follow(start, rows)!.paths, "way");
      return {
        ...panelOf(rows),
        ...left === 0 && { verdict: "kept" },
        title: `Row ${y + 1}: ${plural(frontierOf(rows).groups.length, "group")}`,
        note: left === 0 ? "a whole piece" : `${plural(left, "square")} left, ${ways} to finish`,
      };
    }),
    caption:
      `One of the ${start.paths} paths for ${TRACED.size} squares in a ${TRACED.width}×${TRACED.height} box. ` +
      "Letters name the groups of the last row.",
  };
}

type Objection = (above: Frontier, row: number, squares: number, rows: number) => boolean;

/** The reasons to refuse a row, given the squares and rows left after it. The first one wins. */
const OBJECTIONS: readonly [title: string, note: string, objects: Objection][] = [
  ["Stranded", "a group has no square below it", cutsOffGroup],
  [
    "Corner contact",
    "two squares meet only at a corner",
    (above, row) => checkerboards(above.row, row) !== 0,
  ],
  ["Loop", "a group is joined to itself", (above, row) => advance(above, row, TRACED.width).holed],
  [
    "Too full",
    "too few squares are left to finish",
    (above, row, squares, rows) =>
      squares < rows + crossingsNeeded(advance(above, row, TRACED.width), row, TRACED.width),
  ],
  [
    "Too empty",
    "too many squares are left to fit",
    (_, __, squares, rows) => squares > rows * TRACED.width,
  ],
];

export function rejected(): Figure {
  const { width, height } = TRACED;
  const examples = new Map<number, number[]>();
  // Tries every row that the automaton has no edge for, nearest the top of the box first.
  const queue: [State, number[]][] = [[new Automata("exclude").start(TRACED), []]];
  for (const [state, above] of queue) {
    for (let row = (1 << width) - 1; row > 0 && above.length < height; row--) {
      const rows = [...above, row];
      const next = follow(state, [row]);
      const left = squaresLeft(rows);
      const reason = OBJECTIONS.findIndex(([, , objects]) =>
        objects(frontierOf(above), row, left, height - rows.length)
      );
      if (next) queue.push([next, rows]);
      else if (left >= 0 && !examples.has(reason)) examples.set(reason, rows);
    }
  }
  return {
    panels: OBJECTIONS.map(([title, note], reason) => {
      const rows = examples.get(reason)!;
      const labels = labelRow(rows.length - 1, rows[rows.length - 1], "×");
      return { ...panelOf(rows), labels, verdict: "rejected", title, note };
    }),
    caption: "Rows that are refused in the same box, marked with crosses.",
  };
}

export function merging(): Figure {
  const start = new Automata("exclude").start(TRACED);
  const beginnings = start.next.flatMap((first) =>
    first.next.map((second) => [first.row, second.row])
  );
  const byState = groupBy(beginnings, (rows) => follow(start, rows)!);
  const [state, alike] = [...byState].reduce((most, entry) =>
    entry[1].length > most[1].length ? entry : most
  );
  return {
    panels: alike.map((rows) => ({
      ...panelOf(rows),
      title: `${plural(squaresLeft(rows), "square")} left`,
    })),
    caption: `Different beginnings, one state: each has the same ${
      plural(state.paths, "way")
    } to finish.`,
  };
}

function frontierOf(rows: readonly number[]): Frontier {
  return rows.reduce((above, row) => advance(above, row, TRACED.width), START);
}

function squaresLeft(rows: readonly number[]): number {
  return rows.reduce((left, row) => left - countBits(row), TRACED.size);
}

/** The rows read so far in the traced box, with a letter for each group. */
function panelOf(rows: readonly number[]): Omit<Panel, "title"> {
  const labels = frontierOf(rows).groups.toReversed()
    .flatMap((group, index) => labelRow(rows.length - 1, group, "abc"[index]));
  const shape = { ...TRACED, rows: TRACED.rows.map((_, y) => rows[y] ?? 0) };
  return { shape, colour: colourOf(TRACED), labels, unreadFrom: rows.length };
}

function labelRow(y: number, squares: number, text: string): Label[] {
  return labelled({ ...TRACED, rows: TRACED.rows.map((_, at) => at === y ? squares : 0) }, text);
}
