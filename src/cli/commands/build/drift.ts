/** How the exports on disk differ from fresh ones, for `build --check`. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { compare, comparedSetOf } from "../../../check/difference.ts";
import { changesSection, renamedSection } from "../../../check/report/difference.ts";
import { surplusSections, unsharedSection } from "../../../check/report/difference.ts";
import { markdownReport } from "../../../check/report/markdown.ts";
import { SHOWN, viewLines } from "../../../check/report/text.ts";
import { EMPTY_VIEW, type ReportView, type Section } from "../../../check/report/view.ts";
import { isRefusal } from "../../../formats/refusal.ts";
import { describeSizes } from "../../../formats/sizes.ts";
import { describeRules, type Rules } from "../../../piece/rules.ts";
import type { Catalogue } from "../../../sets/catalogue.ts";
import { isNarrowed, type PieceSet } from "../../../sets/set.ts";
import { buildCatalogue } from "../../../site/cataloguing.ts";
import { exportedSet, renderExports } from "../../../site/exports.ts";
import { readContents } from "../../../submission/contents.ts";
import { submissionOf } from "../../../submission/submission.ts";
import { formatRanges } from "../../../util/ranges.ts";
import { runToEnd } from "../../../util/task.ts";
import { toText } from "../../../util/text.ts";
import { note, print } from "../../io/terminal.ts";
import { isStamped, readFrom, removableExports, staleExports } from "./folder.ts";

/** The outcome of a check: a view of each file that is wrong, and what to do about them. */
export interface Drift {
  readonly headline: string;
  readonly views: readonly ReportView[];
  readonly isFine: boolean;
}

export function printDrift(drift: Drift, rules: Rules, report?: "text" | "markdown"): void {
  if (report === "markdown") {
    return print(markdownReport({ ...drift, rules: describeRules(rules) }));
  }
  print(toText(drift.views.flatMap((view) => [...viewLines(view), ""])));
  note(drift.headline);
}

/**
 * How a folder's exports differ from those of a catalogue. Fewer `--sizes` are never advised, since
 * a size that was deleted looks just like one that was never built.
 */
export function driftOfExports(catalogue: Catalogue, folder: string): Drift {
  const { sizes } = catalogue.set;
  const fresh = renderExports(catalogue);
  const views = viewsOfExports(folder, fresh, catalogue.set.rules);
  if (views.length === 0) {
    return { isFine: true, headline: `All ${fresh.size} exports are up to date.`, views };
  }
  if (looksBuiltForStudents(folder)) {
    // A build with these flags would publish the answer.
    const headline = "The folder has no exports. If it is a site for students, give its --pages.";
    return { isFine: false, headline, views };
  }
  const differ = `The exports differ from fresh ones of ${describeSizes(sizes)}.`;
  const drift = { isFine: false, headline: `${differ} ${adviceOn(folder, fresh)}`, views };
  const other = isNarrowed(catalogue.set) ? undefined : otherWholeSet(folder, catalogue.set);
  const flags = other && flagsBetween(catalogue.set, other);
  if (!flags) return drift;
  const rest = viewsOfExports(folder, renderExports(buildCatalogue(other)), other.rules);
  const headline = rest.length === 0
    ? `The exports are exact for another set: add ${flags}.`
    : `The exports are for another set: add ${flags}. Some are also missing or stale.`;
  return { isFine: false, headline, views: rest };
}

/** What a site for students should not hold: any export, and the files of `unwanted` pages. */
export function driftOfStudentSite(folder: string, unwanted: readonly string[]): Drift {
  if (!existsSync(folder)) throw new Error(`cannot check ${folder}: there is no such folder`);
  const none = new Map<string, string>();
  const views = [
    ...staleViews(folder, none, "a site for students has no exports"),
    ...unwanted.filter((name) => isStamped(folder, name))
      .map((name) => faultyView(folder, name, "stale, as --pages does not name its page")),
  ];
  const headline = views.length === 0
    ? "The site for students has no exports, and no other page."
    : `The site for students may give the answer away. ${adviceOn(folder, none)}`;
  return { isFine: views.length === 0, headline, views };
}

function looksBuiltForStudents(folder: string): boolean {
  return isStamped(folder, "check.html") && !isStamped(folder, "assets/index.js") &&
    !existsSync(join(folder, "exports"));
}

function adviceOn(folder: string, fresh: ReadonlyMap<string, string>): string {
  const staying = staleExports(folder, fresh).length - removableExports(folder, fresh).length;
  const byHand = staying > 0 ? ", and remove the stale files that a build keeps" : "";
  return `Build without --check to renew the folder${byHand}.`;
}

function faultyView(folder: string, name: string, headline: string): ReportView {
  return { ...EMPTY_VIEW, path: join(folder, name), status: "faulty", headline };
}

/** A view of each export that is changed, missing or stale. There is none if all match. */
function viewsOfExports(
  folder: string,
  fresh: ReadonlyMap<string, string>,
  rules: Rules,
): ReportView[] {
  const views = [...fresh].flatMap(([name, expected]): ReportView[] => {
    const found = readFrom(folder, name);
    if (found === expected) return [];
    if (found === undefined) {
      return [{
        ...faultyView(folder, name, "missing"),
        sections: wholeFile(name, expected, "", rules),
      }];
    }
    const view = faultyView(folder, name, "changed");
    try {
      const sections = differences(view.path, expected, found, rules);
      const summary = sections.length > 0 ? "" : describeSamePieces(expected, found);
      return [{ ...view, summary, sections }];
    } catch (error) {
      const summary = `It cannot be read: ${(error as Error).message}.`;
      return [{ ...view, status: "unreadable", summary }];
    }
  });
  const stale = staleViews(folder, fresh, "it is not among the exports that are built", rules);
  return [...views, ...stale];
}

/** The pieces of a size that came or went whole. Of its two files, the one with the labels draws them. */
function wholeFile(name: string, expected: string, found: string, rules: Rules): Section[] {
  return name.endsWith(".json") ? differences(name, expected, found, rules) : [];
}

function staleViews(
  folder: string,
  fresh: ReadonlyMap<string, string>,
  why: string,
  rules?: Rules,
): ReportView[] {
  const removable = removableExports(folder, fresh);
  return staleExports(folder, fresh).map((name) => ({
    ...faultyView(folder, name, `stale, as ${why}`),
    summary: removable.includes(name) ? "" : "It may be your own work, so a build keeps it.",
    sections: rules && removable.includes(name)
      ? wholeFile(name, "", readFrom(folder, name)!, rules)
      : [],
  }));
}

function differences(path: string, expected: string, found: string, rules: Rules): Section[] {
  const [fresh, file] = [expected, found].map((text) => {
    const source = { path, chunks: [new TextEncoder().encode(text)] };
    const from = path.endsWith(".json") ? "json" : "grid";
    try {
      return submissionOf(path, runToEnd(readContents(source, { from, withFields: true })));
    } catch (error) {
      if (isRefusal(error, "empty")) return submissionOf(path);
      throw error;
    }
    // An export has each piece in one orientation, so a turned piece is a difference too.
  }).map((submission) => comparedSetOf(submission, "fixed"));
  const { onlyInA, onlyInB, renamed, changes } = compare(fresh, file);
  return [
    unsharedSection("Missing from the file", onlyInA, new Map(), rules, SHOWN),
    unsharedSection("Not in a fresh export", onlyInB, new Map(), rules, SHOWN),
    renamedSection(renamed, ["a fresh export", "the file"], SHOWN),
    changesSection(changes, ["a fresh export", "the file"], SHOWN),
    ...surplusSections(file, rules, SHOWN),
  ].filter(({ items }) => items.length > 0);
}

function describeSamePieces(expected: string, found: string): string {
  const [a, b] = [expected, found].map((text) => text.replace(/\s/g, ""));
  if (a === b) return "It has the same pieces, but other spacing.";
  return `It has the same pieces, ${
    a.length === b.length ? "in another order or position" : "with other text"
  }.`;
}

/** The whole sizes that the folder's exports are exact for, if any. It has all that were asked for. */
function otherWholeSet(folder: string, asked: PieceSet): PieceSet | undefined {
  const read = (path: string): string | undefined => readFrom(folder, path);
  const { sizes, rules } = exportedSet(read, asked.rules, true);
  return rules &&
    { sizes: asked.sizes.every((size) => sizes.includes(size)) ? sizes : asked.sizes, rules };
}

/** The flags that change one set into another, such as `--sizes 4-8 --equivalence free`. */
function flagsBetween(from: PieceSet, to: PieceSet): string {
  const [asked, wanted] = [from, to].map((set) => ({
    ...set.rules,
    sizes: formatRanges(set.sizes),
  }));
  return (["sizes", "equivalence", "holes"] as const).filter((flag) => wanted[flag] !== asked[flag])
    .map((flag) => `--${flag} ${wanted[flag]}`).join(" ");
}
