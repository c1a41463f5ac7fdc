/** The explanation's tables of computed numbers. */

import { Automata, type State } from "../../enumerate/automaton.ts";
import { pieceCount } from "../../enumerate/count.ts";
import { boxesOf } from "../../piece/fits.ts";
import { pieces } from "../../enumerate/pieces.ts";
import { countRotations, orientationsOf } from "../../piece/orientation.ts";
import { isHoled } from "../../piece/topology.ts";
import { describeNarrowing, isNarrowed } from "../../sets/set.ts";
import { sum } from "../../util/collections.ts";
import { listed, numeral, plural } from "../../util/words.ts";
import { admits, allRules, DEFAULT_RULES, describeRules, type Rules } from "../../piece/rules.ts";
import { bySize, type Catalogue, membersIn } from "../../sets/catalogue.ts";
import type { Figure } from "./figure.ts";

export function cost(): Figure {
  const rows = [4, 6, 8, 10].map((size) => {
    const automata = new Automata(DEFAULT_RULES.holes);
    const starts = boxesOf(size).map((box) => automata.start(box)).filter(({ paths }) => paths > 0);
    const states = new Set<State>(starts);
    for (const { next } of states) next.forEach((state) => states.add(state));
    const paths = sum(starts, (start) => start.paths);
    return [size, states.size, paths, [...pieces(size)].length].map(numeral);
  });
  return {
    table: { head: ["Size", "States", "Paths", "Pieces"], rows },
    caption: "The work for the default rules, over all boxes of a size.",
  };
}

/** The sizes that are shown besides those of the build. */
const USUAL_SIZES = [4, 5, 6, 7, 8];

/** The sequences of the On-Line Encyclopedia of Integer Sequences that these counts begin. */
const OEIS: Readonly<Record<string, string>> = {
  "one-sided, include": "A000988",
  "free, exclude": "A000104",
  "free, include": "A000105",
  "free, only": "A001419",
  "fixed, exclude": "A006724",
  "fixed, include": "A001168",
};

/** Counts that other sources quote, and what they did differently. */
const QUOTED: readonly [rules: Rules, sizes: number[], why: string][] = [
  [
    { equivalence: "free", holes: "exclude" },
    [4, 5, 6, 7],
    "counts a piece and its mirror image once",
  ],
  [{ equivalence: "one-sided", holes: "include" }, [7], "keeps the piece with a hole"],
  [{ equivalence: "free", holes: "include" }, [7], "does both"],
];

const SAMENESS = {
  "one-sided": "Mirror images differ",
  free: "Mirror images alike",
  fixed: "Even turns differ",
};
const HOLE_LABELS = { exclude: "no holes", include: "holes allowed", only: "only with holes" };

/** Counts the pieces of a size under any rules. Up to size 10, listing beats `count`. */
function counterOf(size: number): (rules: Rules) => number {
  const free = [...pieces(size, { equivalence: "free", holes: "include" })].map((piece) => {
    const fixed = orientationsOf(piece, "free").length;
    return { holed: isHoled(piece), free: 1, "one-sided": fixed / countRotations(piece), fixed };
  });
  return ({ equivalence, holes }) =>
    sum(free, (piece) => admits(holes, piece.holed) ? piece[equivalence] : 0);
}

/** A sentence on how many pieces the rules give, and which of them a narrowed set has. */
function describeCounts(catalogue: Catalogue): string {
  const { set } = catalogue;
  const narrowing = describeNarrowing(set);
  const counts = bySize(catalogue).map(({ size, entries }) => {
    const members = membersIn(entries);
    // A piece has a number only if its whole size is small, and then that size is quick to count.
    const whole = isNarrowed(set) && members[0].number !== null && pieceCount(size, set.rules);
    const amount = whole
      ? `${numeral(members.length)} of the ${plural(whole, "piece")}`
      : plural(members.length, "piece");
    return `${amount} of ${plural(size, "square")}`;
  });
  const list = listed(counts, Infinity);
  if (!isNarrowed(set)) return `Those are the rules here, and they give ${list}.`;
  const choice = set.own ? `its author's own choice ${narrowing}` : `those ${narrowing}`;
  return `Those are the rules here. Of the pieces that they give, this site has only ${choice.trim()}: ${list}.`;
}

export function countsByRules(catalogue: Catalogue): Figure {
  const own = catalogue.set.rules;
  const built = catalogue.set.sizes.filter((size) => size <= 10);
  const sizes = [...new Set([...USUAL_SIZES, ...built])].sort((a, b) => a - b);
  const counters = sizes.map(counterOf);
  const rowOf = (rules: Rules): number[] => counters.map((counter) => counter(rules));
  const keyOf = ({ equivalence, holes }: Rules): string => `${equivalence}, ${holes}`;
  const rows = allRules().map((rules) => [
    `${SAMENESS[rules.equivalence]}, ${HOLE_LABELS[rules.holes]}`,
    ...rowOf(rules).map(numeral),
    OEIS[keyOf(rules)] ?? "–",
  ]);
  const currentRow = allRules().map(keyOf).indexOf(keyOf(own));
  return {
    lead: `${describeRules(own)} ${describeCounts(catalogue)}`,
    table: { head: ["Squares", ...sizes.map(String), "OEIS"], rows, currentRow },
    caption: "The pieces of each size under every rule. The highlighted row is the one used here.",
    notes: QUOTED.map(([rules, quoted, why]) =>
      `A source that says ${quoted.map((n) => rowOf(rules)[sizes.indexOf(n)]).join(", ")} ${why}.`
    ),
  };
}
