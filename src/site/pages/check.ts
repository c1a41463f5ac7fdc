/** The data for `check.html`. */

import { describeSizes, MAX_ASSUMED_SIZE } from "../../formats/sizes.ts";
import { describeRules, EQUIVALENCES, HOLES } from "../../piece/rules.ts";
import { type Catalogue, membersIn } from "../../sets/catalogue.ts";
import { PROPERTIES } from "../../sets/properties.ts";
import { describeNarrowing, isNarrowed } from "../../sets/set.ts";
import { plural } from "../../util/words.ts";
import { examples } from "../examples.ts";
import { checkPayloadOf, embedJson, type Page } from "../page.ts";
import { verdictKit } from "../verdicts.ts";

const LABELS = {
  "one-sided": "Rotations (one-sided)",
  "free": "Rotations and mirror images (free)",
  "fixed": "Only exact copies (fixed)",
  "exclude": "Left out",
  "include": "Allowed",
  "only": "Only those",
  "any": "Any",
  "strict": "Export format only",
  "grid": "One piece to a line",
  "art": "Drawings",
  "json": "JSON",
  "jsonl": "JSON Lines",
} as const;

export const checkPage: Page = {
  name: "check",
  label: "Check",
  description: "Grade a file of polyominoes, or draw one to find out which it is.",
  scripted: true,
  view: ({ set, set: { rules }, entries }, { pages }) => ({
    ruleChoices: [
      {
        name: "equivalence",
        label: "Count as one piece",
        options: optionsOf(EQUIVALENCES, rules.equivalence),
      },
      { name: "holes", label: "Pieces with holes", options: optionsOf(HOLES, rules.holes) },
    ],
    layouts: optionsOf(["any", "strict", "grid", "art", "json", "jsonl"], "any"),
    conditions: Object.entries(PROPERTIES).flatMap(([name, { words = { "": "" }, meaning }]) =>
      Object.keys(words).map((value) => ({ condition: `${name}=${value}`, meaning }))
    ),
    rules: describeRules(rules),
    narrowedSet: isNarrowed(set) && describeCatalogue({ set, entries }),
    examples: examples(rules.equivalence),
    feedbackKit: embedJson(verdictKit()),
    largestSize: MAX_ASSUMED_SIZE,
    catalogueJson: checkPayloadOf(set),
    hasReport: pages.some(({ name }) => name === "index"),
  }),
};

/** Such as "the 11 pieces of size 6 that have net=cube". */
function describeCatalogue({ set, entries }: Catalogue): string {
  const total = plural(membersIn(entries).length, "piece");
  const sizes = describeSizes(set.sizes);
  return `the ${total} of ${sizes} ${set.own ? "" : describeNarrowing(set)}`.trim();
}

function optionsOf(values: readonly (keyof typeof LABELS)[], chosen: string): object[] {
  return values.map((value) => ({ value, label: LABELS[value], selected: value === chosen }));
}
