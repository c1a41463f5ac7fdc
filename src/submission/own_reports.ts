/**
 * Recognising the reports of `check` and `diff`, which show pieces but must not be graded. CSV,
 * JSON and HTML are recognised by how they begin. Text and Markdown end in a stamp.
 */

import { decodeText } from "../formats/reader/text.ts";

export type OwnReport = "report" | "feedback";

/**
 * The stamp is looked for only in files up to this long, since the whole must be held in memory.
 */
const MAX_STAMPED_BYTES = 2 ** 20;
const SIGN_BYTES = 4096;

const FEEDBACK = /^<!DOCTYPE html>[^]{0,300}<title>Feedback · Piecework</;
const REPORT_SIGNS = [
  /^<!DOCTYPE html>[^]{0,300}<title>Check report · Piecework</,
  /^(?:path,sizes|student,score),valid,missing,incorrect,duplicate,/,
  /^\[\s*\{\s*"path": ?".*",\s*"status": ?"\w+",\s*"rules": ?\{[^}]*\},\s*"sizes"/,
  /^\{\s*"status": ?"\w+",\s*"rules": ?\{[^}]*\},\s*"shared"/,
];

/** The stamp counts the lines above it, so that an answer with a report pasted in is still read. */
function stampFor(text: string): string {
  return `<!-- Piecework report, ${text.split("\n").length} lines -->`;
}

/** A report in text or Markdown, marked so that it is never taken for a file of pieces. */
export function stamped(report: string): string {
  return `${report}\n${stampFor(`${report}\n`)}\n`;
}

function hasReportStamp(text: string): boolean {
  const whole = text.trimEnd();
  return whole.endsWith("-->") && whole.endsWith(stampFor(whole));
}

/** What kind of report a file is, if it is one, and its chunks from the start. */
export function asOwnReport(
  file: Iterable<Uint8Array>,
): [kind: OwnReport | undefined, chunks: Iterable<Uint8Array>] {
  const [held, rest] = [[] as Uint8Array[], file[Symbol.iterator]()];
  let length = 0;
  for (let next; length <= MAX_STAMPED_BYTES && !(next = rest.next()).done;) {
    held.push(next.value);
    length += next.value.length;
  }
  const isWhole = length <= MAX_STAMPED_BYTES;
  const text = [...decodeText(isWhole ? held : [held[0].subarray(0, SIGN_BYTES)])].join("");
  const isReport = REPORT_SIGNS.some((start) => start.test(text)) ||
    (isWhole && hasReportStamp(text));
  function* chunks(): Generator<Uint8Array> {
    yield* held;
    yield* { [Symbol.iterator]: () => rest };
  }
  return [FEEDBACK.test(text) ? "feedback" : isReport ? "report" : undefined, chunks()];
}
