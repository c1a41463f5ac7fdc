/** How the exports on disk differ from fresh ones, for `build --check`. */

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { compare, comparedSetOf } from "../../../check/difference.ts";
import { changesSection, renamedSection } from "../../../check/report/difference.ts";
import { surplusSections, unsharedSection } from "../../../check/report/difference.ts";
import { itemSections, tallyOf } from "../../../check/report/item_changes.ts";
import { markdownReport } from "../../../check/report/markdown.ts";
import { SHOWN, viewLines } from "../../../check/report/text.ts";
import { EMPTY_VIEW, type ReportView, type Section } from "../../../check/report/view.ts";
import { isRefusal } from "../../../formats/refusal.ts";
import { readItems } from "../../../formats/set_json.ts";
import { readTable } from "../../../formats/table/table.ts";
import { describeSizes } from "../../../formats/sizes.ts";
import { describeRules, type Rules } from "../../../piece/rules.ts";
import type { Catalogue } from "../../../sets/catalogue.ts";
import { isNarrowed, type PieceSet } from "../../../sets/set.ts";
import { buildCatalogue } from "../../../site/cataloguing.ts";
import { exportedSet, exportPaths, renderExports, SET_PATH } from "../../../site/exports.ts";
import { studentPageMarkers } from "../../../site/page.ts";
import { readContents } from "../../../submission/contents.ts";
import { submissionOf } from "../../../submission/submission.ts";
import { formatRanges } from "../../../util/ranges.ts";
import { runToEnd } from "../../../util/task.ts";
import { listed } from "../../../util/words.ts";
import { toText } from "../../../util/text.ts";
import { note, print } from "../../io/terminal.ts";
import { type Files, isAsBuilt, isStamped, readFrom, removableExports } from "./folder.ts";
import { setAsideExports, staleExports } from "./folder.ts";
import { itemChangesIn } from "./summary.ts";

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
export async function driftOfExports(catalogue: Catalogue, folder: string): Promise<Drift> {
  const { sizes } = catalogue.set;
  const fresh = renderExports(catalogue);
  const views = await viewsOfExports(folder, fresh, catalogue.set.rules);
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
  const rest = await viewsOfExports(folder, renderExports(buildCatalogue(other)), other.rules);
  const headline = rest.length === 0
    ? `The exports are exact for another set: add ${flags}.`
    : `The exports are for another set: add ${flags}. Some are also missing or stale.`;
  return { isFine: false, headline, views: rest };
}

/** Checks that a site for students has the page for this set, and nothing that shows the answer. */
export function driftOfStudentSite(
  catalogue: Catalogue,
  folder: string,
  unwanted: readonly string[],
): Drift {
  if (!existsSync(folder)) throw new Error(`cannot check ${folder}: there is no such folder`);
  const none = new Map<string, string>();
  const spoilers = [
    ...staleViews(folder, none, "a site for students has no exports"),
    ...setAsideExports(folder).map((name) => ({
      ...faultyView(folder, name, "stale, as a site for students has no exports"),
      summary: "It may be your own work, so a build keeps it.",
    })),
    ...unwanted.filter((name) => isStamped(folder, name))
      .map((name) => faultyView(folder, name, "stale, as --pages does not name its page")),
  ];
  const markers = studentPageMarkers(catalogue.set);
  const page = readFrom(folder, "check.html");
  const showsAnswer = page !== undefined && !page.includes(markers.forStudents);
  const fault = page === undefined
    ? "missing"
    : showsAnswer
    ? "changed, as it is no page for students, and shows the missing pieces"
    : !page.includes(markers.set) && "changed, as it is for another set";
  const views = [
    ...fault ? [faultyView(folder, "check.html", fault)] : [],
    ...isStamped(folder, "assets/check.js")
      ? []
      : [faultyView(folder, "assets/check.js", "missing")],
    ...spoilers,
  ];
  if (views.length === 0) {
    const headline = "The site for students has the set's page, no exports and no other page.";
    return { isFine: true, headline, views };
  }
  const harm = showsAnswer || spoilers[0]
    ? "may give the answer away"
    : "is not the one that is built";
  const advice = adviceOn(folder, none, setAsideExports(folder).length);
  return { isFine: false, headline: `The site for students ${harm}. ${advice}`, views };
}

function looksBuiltForStudents(folder: string): boolean {
  return isStamped(folder, "check.html") && !isStamped(folder, "assets/index.js") &&
    !existsSync(join(folder, "exports"));
}

function adviceOn(folder: string, fresh: Files, setAside = 0): string {
  const staying = setAside + staleExports(folder, fresh).length -
    removableExports(folder, fresh).length;
  const byHand = staying > 0 ? ", and remove the stale files that a build keeps" : "";
  return `Build without --check to renew the folder${byHand}.`;
}

function faultyView(folder: string, name: string, headline: string): ReportView {
  return { ...EMPTY_VIEW, path: join(folder, name), status: "faulty", headline };
}

/** A view of each export that is changed, missing or stale. No change is told in two views. */
async function viewsOfExports(folder: string, fresh: Files, rules: Rules): Promise<ReportView[]> {
  const changes = await itemChangesIn(
    readFrom(folder, SET_PATH),
    fresh.get(SET_PATH),
    rules.equivalence,
  );
  const wrong = [...fresh.keys()].filter((name) => readFrom(folder, name) !== fresh.get(name));
  const stale = staleViews(folder, fresh, "it is not among the exports that are built", rules);
  const views = [
    ...wrong.map((name) => viewOfExport(folder, name, fresh.get(name)!, rules)),
    ...stale,
  ];
  if (changes.length === 0) return views;
  // A changed item also changes the exports of its size. They get no view of their own, unless
  // someone has edited them too.
  const ofSizes = changes.filter(({ kind }) => kind !== "recoloured" && kind !== "field")
    .flatMap(({ before, after }) => [before, after].flatMap((item) => item?.cells.length ?? []));
  const following = [...new Set(ofSizes)].sort((a, b) => a - b).map(exportPaths)
    .filter((pair) => isAsBuilt(folder, pair[0]) || !pair.some((name) => readFrom(folder, name)))
    .flat()
    .filter((name) => views.some(({ path }) => path === join(folder, name)));
  const told = [SET_PATH, ...following].map((name) => join(folder, name));
  const others = following.map((name) => basename(name));
  return [{
    ...faultyView(folder, SET_PATH, `changed, with ${tallyOf(changes)}`),
    summary: others[0] ? `That also changes ${listed(others, Infinity)}.` : "",
    sections: itemSections(changes, SHOWN),
  }, ...views.filter(({ path }) => !told.includes(path))];
}

function viewOfExport(folder: string, name: string, expected: string, rules: Rules): ReportView {
  const found = readFrom(folder, name);
  const view = faultyView(folder, name, found === undefined ? "missing" : "changed");
  if (found === undefined) {
    return { ...view, sections: wholeFileSections(name, expected, "", rules) };
  }
  if (name === SET_PATH) {
    const summary = readItems(found)
      ? "It has the same items, in another order or with other text."
      : "It cannot be read as a list of items.";
    return { ...view, summary };
  }
  if (name.endsWith(".txt") && isAsBuilt(folder, name)) {
    return { ...view, summary: "It differs as the JSON of its size does." };
  }
  try {
    const sections = differences(view.path, expected, found, rules);
    const summary = sections.length > 0 ? "" : describeSamePieces(expected, found);
    return { ...view, summary, sections };
  } catch (error) {
    const summary = `It cannot be read: ${(error as Error).message}.`;
    return { ...view, status: "unreadable", summary };
  }
}

/**
 * Draws the pieces of an export that is missing or stale as a whole. A size has a `.txt` and a
 * `.json`, and only the JSON is drawn, since it has the labels.
 */
function wholeFileSections(name: string, expected: string, found: string, rules: Rules): Section[] {
  const isDrawn = name.endsWith(".json") && name !== SET_PATH;
  return isDrawn ? differences(name, expected, found, rules) : [];
}

function staleViews(folder: string, fresh: Files, why: string, rules?: Rules): ReportView[] {
  const removable = removableExports(folder, fresh);
  return staleExports(folder, fresh).map((name) => ({
    ...faultyView(folder, name, `stale, as ${why}`),
    summary: removable.includes(name) ? "" : "It may be your own work, so a build keeps it.",
    sections: rules && removable.includes(name)
      ? wholeFileSections(name, "", readFrom(folder, name)!, rules)
      : [],
  }));
}

function differences(path: string, expected: string, found: string, rules: Rules): Section[] {
  const [fresh, file] = [expected, found].map((text) => {
    const source = { path, chunks: [new TextEncoder().encode(text)] };
    const from = path.endsWith(".json") ? "json" : "grid";
    try {
      return submissionOf(
        path,
        runToEnd(readContents(source, { from, read: readTable, withFields: true })),
      );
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

/**
 * The set of whole sizes that the folder's exports seem to be built for, if there is one. If the
 * folder lacks a size that was asked for, the set has the sizes that were asked for.
 */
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
