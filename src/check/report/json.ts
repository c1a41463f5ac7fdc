/** Verdicts and comparisons as JSON. */

import type { Mark } from "../class/class.ts";
import type { ItemChange } from "../item_changes.ts";
import type { ComparedSet, Comparison, Unshared } from "../difference.ts";
import { describeHint, withRemedies } from "./advice.ts";
import { describeLayout } from "../../formats/layout.ts";
import { type Outcome, type Problem, statusOf } from "../verdict.ts";
import { idOf } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Rules } from "../../piece/rules.ts";
import { toText } from "../../util/text.ts";

/** Gives an unreadable submission the same fields as any other, so that scripts need not branch. */
const UNGRADED = {
  sizes: [],
  expected: 0,
  valid: 0,
  missing: 0,
  incorrect: 0,
  duplicate: 0,
  score: null,
  problems: [],
  leftAside: [],
  isPartial: false,
};

export function jsonReport(outcomes: readonly (Outcome | Mark)[], rules: Rules): string {
  return reportJson(outcomes.map((outcome) => {
    const verdict = "error" in outcome ? UNGRADED : outcome;
    const { sizes, expected, valid, missing, incorrect, duplicate, score, leftAside } = verdict;
    const { student, id, sameAs, sameAsExport } = outcome as Partial<Mark>;
    return {
      path: outcome.path,
      status: statusOf(outcome),
      rules,
      sizes,
      expected,
      valid,
      missing,
      incorrect,
      duplicate,
      score,
      problems: verdict.problems.map((problem) => problemObject(problem, rules)),
      hints: outcome.hints.map((hint) => describeHint(hint)),
      leftAside,
      files: outcome.files.map(({ path, layout, entries, passedOver, titles }) => ({
        path,
        layout: describeLayout(layout),
        entries,
        passedOver,
        titles: titles.map(({ line, text }) => ({ line, text })),
      })),
      skipped: outcome.skipped.map(({ path, reason }) => ({ path, reason })),
      partial: verdict.isPartial || undefined,
      error: "error" in outcome ? withRemedies(outcome.error, outcome.remedies) : undefined,
      student,
      id,
      sameAs,
      sameAsExport,
    };
  }));
}

/** The report of `diff`. */
export function jsonComparison(
  comparison: Comparison,
  rules: Rules,
  isFine: boolean,
  ofItems: readonly ItemChange[] = [],
): string {
  const sideObject = (side: ComparedSet, only: Unshared): object => ({
    path: side.submission.path,
    pieces: side.set.length,
    only: only.total,
    invalid: side.invalid,
    duplicate: side.duplicate,
    onlyPieces: only.pieces.map(({ piece, ...where }) => ({
      id: idOf(piece),
      size: piece.size,
      ...where,
    })),
    problems: [...side.invalids, ...side.duplicates].map((problem) =>
      problemObject(problem, rules)
    ),
    skipped: side.submission.skipped.map(({ path, reason }) => ({ path, reason })),
  });
  const { a, b, shared, onlyInA, onlyInB, renamed, changes } = comparison;
  return reportJson({
    status: isFine ? "same" : "different",
    rules,
    shared,
    a: sideObject(a, onlyInA),
    b: sideObject(b, onlyInB),
    fields: changes.map(({ piece, ...change }) => ({ id: idOf(piece), ...change })),
    renamed: renamed.map(({ piece, a = null, b = null }) => ({ id: idOf(piece), a, b })),
    items: ofItems.map(({ kind, before, after, field }) => {
      const [a, b] = [before, after].map((item) =>
        item ? { label: item.label ?? null, color: item.colour ?? null, cells: item.cells } : null
      );
      return { change: kind, field: field?.name, a, b };
    }),
  });
}

function reportJson(value: object): string {
  // `toText` escapes control characters in a way that is valid in JSON too.
  return toText(JSON.stringify(value, null, 2).split("\n"));
}

function problemObject({ piece, ...problem }: Problem, { equivalence }: Rules): object {
  return { ...problem, ...piece && { id: idOf(canonical(piece, equivalence)), size: piece.size } };
}
