/** Why something cannot be read or graded. Code decides by the fields, and never by the message. */

import type { Rules } from "../piece/rules.ts";
import { excerpt } from "../util/text.ts";
import type { ReadFormat } from "./layout.ts";

/** Settings that would help. A command names them as flags, and a page as its controls. */
export interface Remedy extends Partial<Rules> {
  readonly from?: ReadFormat;
  readonly sizes?: readonly number[];
  readonly files?: readonly string[];
}

/** The first three mean that a file is not about pieces at all, so that a folder may skip it. */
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

export function remediesOf(error: unknown): readonly Remedy[] {
  return error instanceof Refusal ? error.details.remedies ?? [] : [];
}
