/** A verdict in words, ready to be laid out on a terminal, in a report or on the page. */

import { describeLayout } from "../../formats/layout.ts";
import { describeSizes } from "../../formats/sizes.ts";
import { idOf } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { Mark } from "../class/class.ts";
import type { FileLine, Names, Skipped } from "../../submission/submission.ts";
import {
  faultsOf,
  type FileSummary,
  type Outcome,
  type Problem,
  type Status,
  statusOf,
  type Unreadable,
  type Verdict,
} from "../verdict.ts";
import { groupBy } from "../../util/collections.ts";
import { numeral, plural } from "../../util/words.ts";
import { asFlags, describeHint, type Naming, withRemedies } from "./advice.ts";

/** One entry or missing piece. */
export interface ReportItem {
  readonly piece: Piece | undefined;
  readonly heading: string;
  readonly lines: readonly string[];
}

export interface Section {
  /** With the total, such as "Missing (25)". */
  readonly heading: string;
  readonly items: readonly ReportItem[];
  /** Such as "… and 15 more" if the list is cut, and otherwise empty. */
  readonly more: string;
}

export interface ReportView {
  readonly path: string;
  readonly status: Status;
  /** Such as "6 faults, score 0.4". */
  readonly headline: string;
  readonly summary: string;
  readonly hints: readonly string[];
  readonly sections: readonly Section[];
  /** How the submission was read, and what of it was not graded. */
  readonly notes: readonly string[];
}

/** A whole report, with its verdict in one line. */
export interface Report {
  readonly isFine: boolean;
  readonly headline: string;
  readonly rules: string;
  readonly views: readonly ReportView[];
}

export const EMPTY_VIEW: ReportView = {
  path: "",
  status: "correct",
  headline: "",
  summary: "",
  hints: [],
  sections: [],
  notes: [],
};

const KINDS = { missing: "Missing", incorrect: "Incorrect", duplicate: "Duplicate" } as const;
const REASONS = {
  "hole": "hole",
  "no-hole": "no hole",
  "disconnected": "disconnected",
  "wrong-size": "wrong size",
  "too-large": "too large",
  "condition": "not in the set",
  "not-in-set": "not in the set",
  "malformed": "malformed",
} as const;
const TITLES_QUOTED = 3;
const MOST_NAMED_IN_REPORT = 10;

const entries = (count: number): string => plural(count, "entry", "entries");

/** Puts an outcome into words, with at most `limit` items to a section. */
export function reportViewOf(
  outcome: Outcome | Mark,
  equivalence: Equivalence,
  limit: number,
  name: Naming = asFlags,
): ReportView {
  const { path, names } = outcome;
  const view = {
    path: "student" in outcome ? outcome.student : path,
    status: statusOf(outcome),
    hints: outcome.hints.map((hint) => describeHint(hint, name)),
  };
  if ("error" in outcome) {
    const notes = readingNotes(outcome);
    const summary = sentence(withRemedies(outcome.error, outcome.remedies, name), names);
    const headline = outcome.files[0] ? "score withheld" : "cannot be graded";
    return { ...view, headline, summary, sections: [], notes };
  }
  const { valid, expected, problems } = outcome;
  const right = outcome.isPartial
    ? plural(valid, "different piece")
    : `${numeral(valid)} of ${plural(expected, "piece")}`;
  const sameAs = "sameAs" in outcome && describeSameAs(outcome, MOST_NAMED_IN_REPORT);
  const faults = faultsOf(outcome);
  const kinds = (["missing", "incorrect", "duplicate"] as const).filter((kind) => outcome[kind]);
  const tally = kinds.map((kind) => `, ${numeral(outcome[kind])} ${kind}`).join("");
  return {
    ...view,
    headline: `${faults ? plural(faults, "fault") : "correct"}, score ${outcome.score.toFixed(1)}`,
    summary: sentence(`${describeSizes(outcome.sizes)}: ${right}${tally}`),
    sections: kinds.map((kind) => {
      const listed = problems.filter((problem) => problem.kind === kind).slice(0, limit);
      const items = listed.map((problem) => reportItemOf(problem, names, equivalence));
      return sectionOf(KINDS[kind], outcome[kind], items);
    }),
    notes: [...notesOf(outcome), ...sameAs ? [`Byte for byte the same as ${sameAs}.`] : []],
  };
}

export function sectionOf(name: string, total: number, items: readonly ReportItem[]): Section {
  const more = total > items.length ? `… and ${numeral(total - items.length)} more` : "";
  return { heading: `${name} (${numeral(total)})`, items, more };
}

export function reportItemOf(problem: Problem, names: Names, equivalence: Equivalence): ReportItem {
  const { piece } = problem;
  const id = piece ? [idOf(canonical(piece, equivalence))] : [];
  if (problem.kind === "missing") {
    const { number, label, piece: { size } } = problem;
    const heading = label ?? `${number === null ? "A piece" : `Number ${number}`} of size ${size}`;
    return { piece, heading, lines: id };
  }
  const where = describeFileLine(problem, names);
  if (problem.kind === "incorrect") {
    return { piece, heading: `${where}: ${REASONS[problem.reason]}`, lines: [problem.detail] };
  }
  const first = describeFileLine(problem.repeats, names, "line");
  return { piece, heading: `${where}: repeats ${first}`, lines: id };
}

export function describeFileLine({ file, line }: FileLine, names: Names, word = "Line"): string {
  return names.has(file) ? `${names.get(file)} line ${line}` : `${word} ${line}`;
}

function notesOf(verdict: Verdict): string[] {
  const { leftAside, sizes, sizesGiven } = verdict;
  const aside = leftAside.map((ofSize) => `${entries(ofSize.entries)} of size ${ofSize.size}`);
  return [
    ...readingNotes(verdict),
    ...sizesGiven ? [] : [`Taken to hold ${describeSizes(sizes)}.`],
    ...aside.length > 0 ? [`Left aside: ${aside.join(", ")}.`] : [],
  ];
}

/** What each file was read as, and what was passed over or skipped. */
export function readingNotes(
  submission: {
    files: readonly Omit<FileSummary, "sizes">[];
    skipped: readonly Skipped[];
    names: Names;
  },
): string[] {
  const { files, names } = submission;
  const name = (file: string): string => names.has(file) ? ` ${names.get(file)}` : "";
  return [
    ...files.flatMap((file) => [
      `Read${name(file.path)} as ${describeLayout(file.layout)}: ${entries(file.entries)}.`,
      ...file.passedOver > 0 ? [describeTitles(file)] : [],
    ]),
    ...describeSkipped(submission),
  ];
}

/** Why a submission has no score, with the files that were skipped, on one line. */
export function describeUnreadable(outcome: Unreadable): string {
  const [cause, skipped] = [
    withRemedies(outcome.error, outcome.remedies),
    describeSkipped(outcome),
  ];
  return [cause + (skipped[0] ? "." : ""), ...skipped].join(" ");
}

/**
 * A sentence on each skipped file, except the first unreadable one, which the error already names.
 */
export function describeSkipped({ skipped, names }: Pick<Outcome, "skipped" | "names">): string[] {
  const cause = skipped.find(({ kind }) => kind === "unread");
  return skipped.filter((file) => file !== cause)
    .map(({ path, reason }) => `Skipped ${names.get(path) ?? "the file"}: ${reason}.`);
}

export function describeTitles(
  { titles, passedOver }: Pick<FileSummary, "titles" | "passedOver">,
): string {
  const quoted = titles.slice(0, TITLES_QUOTED).map(({ line, text }) => `line ${line} "${text}"`);
  const more = passedOver - quoted.length;
  const verb = titles.every(({ isLabel }) => isLabel) ? "Took for labels" : "Passed over";
  return `${verb} ${quoted.join(", ")}${more > 0 ? ` and ${numeral(more)} more` : ""}.`;
}

/** Whose files a student's are identical to, with at most `limit` names. */
export function describeSameAs({ sameAs, sameAsExport }: Mark, limit = Infinity): string {
  const more = sameAs.length > limit ? ` and ${numeral(sameAs.length - limit)} more` : "";
  return [...sameAsExport ? ["Piecework's export"] : [], ...sameAs.slice(0, limit)].join("; ") +
    more;
}

/** How a batch went, such as "3 submissions: 2 correct, 1 faulty." */
export function describeBatch(statuses: readonly Status[]): string {
  const byStatus = groupBy(statuses, (status) => status);
  const parts = (["correct", "faulty", "unreadable"] as const)
    .flatMap((status) => byStatus.has(status) ? [`${byStatus.get(status)!.length} ${status}`] : []);
  return `${plural(statuses.length, "submission")}: ${parts.join(", ")}.`;
}

/** A message as a sentence. One that starts with the name of a file keeps its case. */
function sentence(text: string, names: Names = new Map()): string {
  const startsWithWord = /^[a-z]+ /.test(text) &&
    ![...names.values()].some((name) => name.includes(" ") && text.startsWith(name));
  return `${startsWithWord ? text[0].toUpperCase() + text.slice(1) : text}.`;
}
