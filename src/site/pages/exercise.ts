/** The data for `check.html` on a site for students, where it is the exercise. */

import { createHash } from "node:crypto";
import { type Exercise, gridSideFor, taskOf } from "../../exercise/task.ts";
import { idOf } from "../../piece/notation.ts";
import { bySize, type Catalogue, membersIn } from "../../sets/catalogue.ts";
import { checkPayloadOf, embedJson, type Page } from "../page.ts";

export const exercisePage: Page = {
  name: "check",
  source: "exercise",
  label: "Find them all",
  description: "Draw shapes made of squares, and find every one that the task asks for.",
  scripted: true,
  view: (catalogue) => ({
    ...taskOf(catalogue.set),
    exerciseJson: embedJson(exerciseOf(catalogue)),
    catalogueJson: checkPayloadOf(catalogue.set),
  }),
};

export function exerciseOf(catalogue: Catalogue): Exercise {
  const sizes = bySize(catalogue).map(({ size, entries }) => (
    { size, pieces: membersIn(entries).map(({ piece }) => piece) }
  )).filter(({ pieces }) => pieces[0]);
  const all = sizes.flatMap(({ pieces }) => pieces);
  const digest = createHash("sha256")
    .update([catalogue.set.rules.equivalence, ...all.map(idOf)].join(" ")).digest("hex");
  return {
    key: `exercise.${digest.slice(0, 12)}`,
    side: gridSideFor(all),
    totals: sizes.map(({ size, pieces }) => ({ size, pieces: pieces.length })),
  };
}
