/** A page for each student, with that student's faults drawn. */

import { completeRules, describeRules, type Rules } from "../../piece/rules.ts";
import { plural } from "../../util/words.ts";
import type { Naming } from "../report/advice.ts";
import { type PageKit, verdictPage } from "../report/html.ts";
import { EMPTY_VIEW, type ReportView, reportViewOf } from "../report/view.ts";
import { faultsOf, type Hint } from "../verdict.ts";
import type { Mark } from "./class.ts";
import { type FilledRoster, pointsFor } from "./roster.ts";

export interface Feedback {
  /** A safe file name that differs from the other students' even if case is ignored. */
  readonly fileName: string;
  /** The name that the page needs in a zip, for the course system to deliver it to the student. */
  readonly uploadName: string;
  html(): string;
}

const FOR_TEACHER: readonly Hint["code"][] = [
  "strays",
  "barelyBegun",
  "otherSizes",
  "severalStudents",
  "maybeNobodys",
  "rosterName",
];
const LONGEST_NAME = 60;
/** Names that Windows keeps for devices, with any extension. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

/** `limit` is the most faults of one kind that a page draws. */
export function feedbackFor(
  marks: readonly Mark[],
  rules: Rules,
  kit: PageKit,
  limit: number,
  roster?: FilledRoster,
): Feedback[] {
  const taken = new Set<string>();
  return marks.map((mark) => {
    const words = mark.student.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["student"];
    const base = [...words.join("-")].slice(0, LONGEST_NAME).join("");
    let name = base;
    for (let n = 2; taken.has(name.toLowerCase()) || RESERVED.test(name); n++) {
      name = `${base}-${n}`;
    }
    taken.add(name.toLowerCase());
    return {
      fileName: `${name}.html`,
      uploadName: mark.upload?.feedback ?? `${name}.html`,
      html: () => verdictPage("Feedback", [viewFor(mark, rules, limit, roster)], rules, kit),
    };
  });
}

/** A student's view of a mark. It leaves out advice on settings, and whatever names a classmate. */
function viewFor(mark: Mark, rules: Rules, limit: number, roster?: FilledRoster): ReportView {
  if ("error" in mark && mark.files[0]) {
    const summary = "Your teacher has to look at your files before they can be marked.";
    const headline = "no mark yet";
    return { ...EMPTY_VIEW, path: mark.student, status: "unreadable", headline, summary };
  }
  const hints = mark.hints.filter(({ code }) => !FOR_TEACHER.includes(code));
  const own = { ...mark, hints, sameAs: [], sameAsExport: false, remedies: [] };
  const asRules: Naming = ({ equivalence, holes }) =>
    `other rules (${
      describeRules(completeRules({ equivalence, holes })).slice(0, -1).toLowerCase()
    })`;
  const whole = reportViewOf(own, rules.equivalence, limit, asRules);
  // The files of a folder that may be several students' may bear their names.
  const view = mark.hints.some(({ code }) => code === "severalStudents")
    ? { ...whole, notes: [] }
    : whole;
  if ("error" in mark || roster === undefined) return view;

  const faults = faultsOf(mark) ? plural(faultsOf(mark), "fault") : "correct";
  // If the grade book kept an earlier mark, these points are not what the student gets.
  const isKept = roster.kept.some((cell) => cell.mark === mark);
  const points = `${pointsFor(mark.score, roster.points)} out of ${roster.points}`;
  return { ...view, headline: isKept ? faults : `${faults}, ${points}` };
}

/** A line for each page that its course system would ignore in a zip. */
export function describeUndelivered(marks: readonly Mark[]): string[] {
  return marks.filter(({ upload }) => upload?.system === "Canvas" && !upload.feedback)
    .map(({ student }) =>
      `Canvas takes no file of feedback for a typed answer, so attach that for ${student} by hand.`
    );
}
