/** A comparison in words, for `diff` and for `build --check`. */

import { idOf } from "../../piece/notation.ts";
import { type Rules, whyExcluded } from "../../piece/rules.ts";
import { isHoled } from "../../piece/topology.ts";
import type { Names } from "../../submission/submission.ts";
import { excerpt } from "../../util/text.ts";
import type { ComparedSet, FieldChange, Renaming, Unshared } from "../difference.ts";
import type { Problem } from "../verdict.ts";
import { describeFileLine, reportItemOf, type Section, sectionOf } from "./view.ts";

const LONGEST_VALUE = 120;

/** The pieces that only one side has, drawn. */
export function unsharedSection(
  name: string,
  { total, pieces }: Unshared,
  names: Names,
  rules: Rules,
  limit: number,
): Section {
  return sectionOf(
    name,
    total,
    pieces.slice(0, limit).map(({ piece, label, ...where }) => ({
      piece,
      heading: describeFileLine(where, names) + (label ? `: ${label}` : ""),
      lines: [idOf(piece), whyExcluded(rules.holes, isHoled(piece)) ?? []].flat(),
    })),
  );
}

/** The entries of one side that add nothing to its set. */
export function surplusSections(
  side: ComparedSet,
  { equivalence }: Rules,
  limit: number,
): Section[] {
  const section = (name: string, total: number, problems: readonly Problem[]): Section => {
    const { names } = side.submission;
    const items = problems.slice(0, limit).map((one) => reportItemOf(one, names, equivalence));
    return sectionOf(name, total, items);
  };
  return [
    section("Invalid", side.invalid, side.invalids),
    section("Duplicate", side.duplicate, side.duplicates),
  ];
}

/** Each renamed piece with both of its labels. `names` are those of the two sides. */
export function renamedSection(
  renamed: readonly Renaming[],
  names: readonly [string, string],
  limit: number,
): Section {
  const shown = (label?: string): string =>
    label ? `"${excerpt(label, LONGEST_VALUE)}"` : "no label";
  return sectionOf(
    "Renamed",
    renamed.length,
    renamed.slice(0, limit).map(({ piece, a, b }) => ({
      piece,
      heading: idOf(piece),
      lines: [`${shown(a)} in ${names[0]}`, `${shown(b)} in ${names[1]}`],
    })),
  );
}

/** Each changed field with both of its values. `names` are those of the two sides. */
export function changesSection(
  changes: readonly FieldChange[],
  names: readonly [string, string],
  limit: number,
): Section {
  const shown = (value = "absent"): string => excerpt(value, LONGEST_VALUE);
  return sectionOf(
    "Fields that differ",
    changes.length,
    changes.slice(0, limit).map(({ piece, field, a, b }) => ({
      piece,
      heading: `${idOf(piece)}: ${field}`,
      lines: [`${shown(a)} in ${names[0]}`, `${shown(b)} in ${names[1]}`],
    })),
  );
}
