/** How the exports on disk differ from fresh ones, for `build --check`. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { compare, comparedSetOf } from "../../../check/difference.ts";
import { changesSection, surplusSections } from "../../../check/report/difference.ts";
import { unsharedSection } from "../../../check/report/difference.ts";
import { markdownReport } from "../../../check/report/markdown.ts";
import { SHOWN, viewLines } from "../../../check/report/text.ts";
import { EMPTY_VIEW, type ReportView, type Section } from "../../../check/report/view.ts";
import { count } from "../../../enumerate/count.ts";
import { isRefusal } from "../../../formats/refusal.ts";
import { describeSizes } from "../../../formats/sizes.ts";
import { describeRules, nearestRules, type Rules } from "../../../piece/rules.ts";
import { buildCatalogue, type Catalogue } from "../../../site/catalogue.ts";
import { BUILDABLE_SIZES, exportPaths, renderExports } from "../../../site/exports.ts";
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
  const sizes = catalogue.sets.map(({ size }) => size);
  const fresh = renderExports(catalogue);
  const views = viewsOfExports(folder, fresh, catalogue.rules);
  if (views.length === 0) {
    return { isFine: true, headline: `All ${fresh.size} exports are up to date.`, views };
  }
  if (looksBuiltForStudents(folder)) {
    // A build with these flags would publish the answer.
    const headline = "The folder has no exports. If it is a site for students, give its --pages.";
    return { isFine: false, headline, views };
  }
  const exact = exactSetIn(folder, catalogue.rules);
  const isAllThere = sizes.every((size) => exact?.sizes.includes(size));
  const asked = { sizes, ...catalogue.rules };
  const other = { ...asked, ...exact, ...isAllThere ? {} : { sizes } };
  const flags = flagsBetween(asked, other);
  if (flags === "") {
    const differ = `The exports differ from fresh ones of ${describeSizes(sizes)}.`;
    return { isFine: false, headline: `${differ} ${adviceOn(folder, fresh)}`, views };
  }
  const rules = { equivalence: other.equivalence, holes: other.holes };
  const rest = viewsOfExports(
    folder,
    renderExports(buildCatalogue({ sizes: other.sizes, rules })),
    rules,
  );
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
    if (found === undefined) return [faultyView(folder, name, "missing")];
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
  return [...views, ...staleViews(folder, fresh, "it is not among the exports that are built")];
}

function staleViews(folder: string, fresh: ReadonlyMap<string, string>, why: string): ReportView[] {
  const removable = removableExports(folder, fresh);
  return staleExports(folder, fresh).map((name) => ({
    ...faultyView(folder, name, `stale, as ${why}`),
    summary: removable.includes(name) ? "" : "It may be your own work, so a build keeps it.",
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
  const { onlyInA, onlyInB, changes } = compare(fresh, file);
  return [
    unsharedSection("Missing from the file", onlyInA, new Map(), rules, SHOWN),
    unsharedSection("Not in a fresh export", onlyInB, new Map(), rules, SHOWN),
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

/** What the flags of a build say about its exports. */
interface ExportedSet extends Rules {
  readonly sizes: readonly number[];
}

/** The sizes that have both exports in the folder, if some rules make all those exactly fresh. */
function exactSetIn(folder: string, given: Rules): ExportedSet | undefined {
  const found = new Map(
    BUILDABLE_SIZES.flatMap(exportPaths).map((name) => [name, readFrom(folder, name)]),
  );
  const sizes = BUILDABLE_SIZES.filter((size) =>
    exportPaths(size).every((name) => found.get(name) !== undefined)
  );
  const linesOf = (size: number): number => found.get(exportPaths(size)[0])!.split("\n").length;
  const rules = nearestRules(given).find((rules) =>
    sizes.every((size) => count(size, rules) + 1 === linesOf(size)) &&
    [...renderExports(buildCatalogue({ sizes, rules }))].every(([name, text]) =>
      found.get(name) === text
    )
  );
  return rules && { sizes, ...rules };
}

/** The flags that change one set into another, such as `--sizes 4-8 --equivalence free`. */
function flagsBetween(from: ExportedSet, to: ExportedSet): string {
  const [asked, wanted] = [from, to].map((set) => ({ ...set, sizes: formatRanges(set.sizes) }));
  return (["sizes", "equivalence", "holes"] as const).filter((flag) => wanted[flag] !== asked[flag])
    .map((flag) => `--${flag} ${wanted[flag]}`).join(" ");
}
