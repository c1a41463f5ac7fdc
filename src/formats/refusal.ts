/** Why something cannot be read or graded. Code decides by the fields, and never by the message. */

import type { Rules } from "../piece/rules.ts";
import { excerpt } from "../util/text.ts";
import type { ReadFormat } from "./layout.ts";

/** Settings that would help. A command names them as flags, and a page as its controls. */
export interface Remedy extends Partial<Rules> {
  readonly from?: ReadFormat;
  readonly sizes?: readonly number[];
  /** The paths of files to count, and of files to leave out. */
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly student?: string;
  readonly match?: string;
  /** `N` stands for a number that only the teacher knows. */
  readonly points?: number | "N";
  readonly overwrite?: true;
}

/** The first four mean that a file is not about pieces at all, so that a folder may skip it. */
type Code =
  | "empty"
  | "no-pieces"
  | "not-text"
  | "own-report"
  | "archive"
  | "broken-syntax"
  | "unclear";

interface Details {
  /** The line that shows the cause, and what it says. */
  readonly line?: number;
  readonly text?: string;
  /** Whether a text that holds no pieces has lines that look like some all the same. */
  readonly hasData?: boolean;
  /** Any one of them would do. */
  readonly remedies?: readonly Remedy[];
}

export class Refusal extends Error {
  constructor(readonly code: Code, readonly why: string, readonly details: Details = {}) {
    const { line, text } = details;
    super(line ? `line ${line}${text ? ` reads "${excerpt(text)}"` : ""}: ${why}` : why);
  }
}

export function isRefusal(error: unknown, ...codes: Code[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}

export function holdsNoPieces(error: unknown): error is Refusal {
  return isRefusal(error, "empty", "no-pieces", "not-text", "own-report");
}

/** Whether a file was read to its end, and nothing in it could be a piece. */
export function isBare(error: unknown): boolean {
  return isRefusal(error, "empty", "own-report", "no-pieces") && !error.details.hasData;
}

export function remediesOf(error: unknown): readonly Remedy[] {
  return error instanceof Refusal ? error.details.remedies ?? [] : [];
}
