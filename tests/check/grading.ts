/** Grading a text in memory. */

import assert from "node:assert/strict";
import { grade } from "../../src/check/grade.ts";
import { readContents } from "../../src/submission/contents.ts";
import { submissionOf } from "../../src/submission/submission.ts";
import { runToEnd } from "../../src/util/task.ts";
import { encode } from "../../src/piece/notation.ts";
import type { Piece } from "../../src/piece/piece.ts";
import { completeRules, type Rules } from "../../src/piece/rules.ts";

export const SAMPLES = new URL("../fixtures/samples/", import.meta.url);

export function outcomeOf(file: string | Uint8Array, rules?: Partial<Rules>, sizes?: number[]) {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  const gathered = {
    ...submissionOf("file"),
    stated: new Set<string>(),
    unopened: [],
    mayHide: [],
    unpacked: { entries: 0, bytes: 0 },
  };
  const skipped = [], files = [];
  try {
    files.push(runToEnd(readContents({ path: "file", chunks: [bytes] }, {})));
  } catch (error) {
    skipped.push({ path: "file", reason: error.message, kind: "unread", error });
  }
  return runToEnd(grade({ ...gathered, files, skipped }, completeRules(rules), { sizes }));
}

export function verdictOf(...args: Parameters<typeof outcomeOf>) {
  const outcome = outcomeOf(...args);
  if ("error" in outcome) assert.fail(outcome.error);
  return outcome;
}

export function countsOf(...args: Parameters<typeof outcomeOf>) {
  const { valid, missing, incorrect, duplicate } = verdictOf(...args);
  return [valid, missing, incorrect, duplicate];
}

export function gridOf(pieces: Iterable<Piece>) {
  return Array.from(pieces, (piece) => `${encode(piece)}\n`).join("");
}
