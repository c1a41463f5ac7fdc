/** Hints and remedies in words. */

import { describeLayout, EXAMPLE, isGridLines } from "../../formats/layout.ts";
import type { Remedy } from "../../formats/refusal.ts";
import { describeSizes, MAX_ASSUMED_SIZE } from "../../formats/sizes.ts";
import { DEFAULT_RULES } from "../../piece/rules.ts";
import { formatRanges } from "../../util/ranges.ts";
import type { Cause, Hint } from "../verdict.ts";

/** Puts a remedy into words for where it is shown: flags in a terminal, or controls on a page. */
export type Naming = (remedy: Remedy) => string;

export const asFlags: Naming = ({ sizes, include = [], exclude = [], ...choices }) => {
  const defaults: Record<string, string> = { ...DEFAULT_RULES };
  const settings = [
    ...Object.entries({ ...choices, sizes: sizes && formatRanges(sizes) }),
    ...include.map((path) => ["include", path] as const),
    ...exclude.map((path) => ["exclude", path] as const),
  ];
  return settings.filter(([name, value]) => value !== defaults[name])
    .map(([name, value]) => value === true ? `--${name}` : `--${name} ${forShell(`${value}`)}`)
    .join(" ") || "the default rules";
};

function forShell(text: string): string {
  return /^[\p{L}\d_.,+/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

const CAUSES: Readonly<Record<Cause, string>> = {
  mirrorsMerged:
    "Mirror images were merged: a piece and its reflection, such as S and Z, count as two.",
  mirrorsApart: "Mirror images were not merged: under these rules S and Z are one piece.",
  rotationsMerged: "Rotations were merged: under these rules each rotation is a piece of its own.",
  rotationsApart: "Rotations were not merged: a piece that is only turned is the same piece.",
  repeated: "Many pieces come again unturned: positions were not merged, or a list is there twice.",
  pooled: "Files repeat each other: they were all pooled as one answer.",
  holesKept: "Holes were kept: a piece that encloses an empty cell must be left out.",
  holesRemoved: "Pieces with holes were removed: under these rules they belong in the set.",
  largeHolesKept: "Only one-cell holes were removed: a hole may be larger than one cell.",
  cornerHolesKept:
    "Corner-touching holes were kept: a gap that is open only at a corner is a hole.",
  noSquares: "No entry has a square: 0 is read as an empty cell, so draw squares with 1 or #.",
  cutShort:
    "The file was cut short: check that the program closed it, and that all of it was copied.",
};

/** A hint in words. Each is one line, except for the `example` hint. */
export function describeHint(hint: Hint, name: Naming = asFlags): string {
  switch (hint.code) {
    case "exact":
      return `The set is exact with ${name(hint.remedy)}.`;
    case "strays":
      return `Entries of ${describeSizes(hint.sizes)} were taken for strays, since a set above ` +
        `size ${MAX_ASSUMED_SIZE} is too vast to assume. To grade them, use ${name(hint.remedy)}.`;
    case "barelyBegun":
      return `Only a few entries are of ${describeSizes(hint.sizes)}, but they made the whole ` +
        `set count. If they are strays, remove them or use ${name(hint.remedy)}.`;
    case "notExport": {
      const layouts = hint.layouts.map((layout) =>
        describeLayout(layout) + (isGridLines(layout) ? " with separators or other text" : "")
      );
      const seems = layouts[0] ? ` This seems to be ${[...new Set(layouts)].join(" and ")}.` : "";
      return `Only the export format counts: N×N digits on each line, and nothing else.${seems}`;
    }
    case "example":
      return `Write each piece on a line of its own, as the rows of a square grid:\n${EXAMPLE}`;
    case "severalStudents":
      return `Files with the same pieces count once. If they are different students', use ${
        name(hint.remedy)
      }.`;
    case "maybeNobodys":
      return `If it is no student's work, use ${name(hint.remedy)}.`;
    case "rosterName":
      return `${hint.place} bears a name on the roster. If it is that student's, ` +
        `${hint.remedy ? `use ${name(hint.remedy)}` : "move it to the top of the download"}.`;
    case "attempts":
      return `Of ${hint.attempts} attempts, the last one counts.`;
    case "otherSizes":
      return `This was graded on ${describeSizes(hint.own)}, and others on ` +
        `${describeSizes(hint.usual)}. Choose the sizes to grade all alike.`;
    default:
      return CAUSES[hint.code];
  }
}

/** The cause of a refusal, followed by its ways out. */
export function withRemedies(cause: string, remedies: readonly Remedy[], name = asFlags): string {
  return remedies.length > 0 ? `${cause}; use ${remedies.map(name).join(" or ")}` : cause;
}
