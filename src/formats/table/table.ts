/**
 * The one way in to the reader of authors' tables. The grader's reader finds the layout and the
 * shapes, so both read a file alike. This one adds what was said of each shape, and marks as
 * `isData` whatever stands among them and is neither a comment nor a plain title.
 */

import { most } from "../../util/collections.ts";
import { chunksOf, joined } from "../chunks.ts";
import { encodingOf } from "../encoding.ts";
import type { ReadFormat } from "../layout.ts";
import { type Finding, findingsRead, isEntry, readFile, type Reading } from "../read.ts";
import { valuesIn } from "../reader/literals.ts";
import { decodeText } from "../reader/text.ts";
import { isRefusal, Refusal } from "../refusal.ts";
import { columnFindings } from "./columns.ts";
import { drawingFindings } from "./drawings.ts";
import { lineFindings } from "./lines.ts";
import { oriented, type Pairs } from "./pairs.ts";
import { recordFindings } from "./records.ts";

/** Twice the JSON export of as many pieces as a build holds. A longer file is no table. */
export const MAX_TABLE_BYTES = 64 * 2 ** 20;
/** Drawings and lines are labelled so many at a time, so that a long file is never held as objects. */
const BATCH_ENTRIES = 5000;
/** A file that the grader refuses is tried in each format only if it has at most so many characters. */
const MAX_RETRIED = 2 ** 20;

/** Two records in the plain form, to show with a refusal. */
export const TABLE_EXAMPLE = `[
  {"name": "Cup", "color": "teal", "shape": ["#.#", "###"]},
  {"name": "Step", "color": "#f80", "shape": [".##", "##."]}
]`;

/**
 * Reads a file as `readFile` does, and gives its entries their labels and items. Those of a file
 * that is longer than `MAX_TABLE_BYTES` have neither.
 */
export function readTable(
  chunks: Iterable<Uint8Array>,
  format?: ReadFormat,
  pairs?: Pairs,
): Reading {
  const [whole, all] = held(chunks);
  if (whole === undefined) return withPairs(readFile(all, format), pairs);
  const bytes = withoutWindows1252(whole);
  const text = [...decodeText(chunksOf(bytes))].join("");
  const columns = format === undefined || format === "grid" ? columnFindings(text, pairs) : [];
  if (columns[0]) return { layout: { format: "csv" }, findings: columns };

  try {
    return readAs(bytes, text, format, pairs);
  } catch (error) {
    if (format || text.length > MAX_RETRIED || !isRefusal(error, "unclear", "no-pieces")) {
      throw error;
    }
    for (const format of ["json", "jsonl", "grid", "art"] as const) {
      const reading = ifLabelled(() => readAs(bytes, text, format, pairs));
      if (reading) return reading;
    }
    throw error;
  }
}

function readAs(bytes: Uint8Array, text: string, format?: ReadFormat, pairs?: Pairs): Reading {
  const { layout, tables, findings } = readFile(chunksOf(bytes), format);
  function* read(): Generator<Finding> {
    if (layout.format === "json" || layout.format === "jsonl") {
      for (const file of valuesIn([text], layout.format)) {
        yield* recordFindings(file, tables!, pairs);
      }
    } else {
      for (const batch of batchesOf(findings)) {
        yield* layout.format === "art" ? drawingFindings(batch) : lineFindings(batch, pairs);
      }
    }
  }
  return { layout, findings: findingsRead({ layout, read }, [], format) };
}

/**
 * A reading, if most of its entries are pieces with labels. The grader refuses a file of many single
 * squares or many words, lest it be prose. Labels show that it is a table after all.
 */
function ifLabelled(read: () => Reading): Reading | undefined {
  try {
    const { layout, findings: lazy } = read();
    const findings = [...lazy];
    const entries = findings.filter(isEntry);
    const isLabelled = most(entries, (entry) => entry.kind === "valid" && !!entry.item?.label);
    return entries[1] && isLabelled ? { layout, findings } : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A file's bytes, unless it is too long to be a table, and its chunks from the start. */
function held(chunks: Iterable<Uint8Array>): [Uint8Array | undefined, Iterable<Uint8Array>] {
  const [first, rest] = [[] as Uint8Array[], chunks[Symbol.iterator]()];
  let length = 0;
  for (let next; length <= MAX_TABLE_BYTES && !(next = rest.next()).done;) {
    length += next.value.length;
    first.push(next.value);
  }
  function* all(): Generator<Uint8Array> {
    yield* first.splice(0);
    yield* { [Symbol.iterator]: () => rest };
  }
  return [length <= MAX_TABLE_BYTES ? joined(first, MAX_TABLE_BYTES) : undefined, all()];
}

/** A file that Excel or Notepad saved in Windows-1252 becomes UTF-8, which the grammars read. */
function withoutWindows1252(bytes: Uint8Array): Uint8Array {
  if (encodingOf(bytes) !== "windows-1252") return bytes;
  // This refuses a picture or a document by its own first bytes, which the change would hide.
  decodeText(chunksOf(bytes)).next();
  return new TextEncoder().encode(new TextDecoder("windows-1252").decode(bytes));
}

function withPairs(reading: Reading, pairs?: Pairs): Reading {
  function* findings(): Generator<Finding> {
    for (const finding of reading.findings) {
      yield finding.kind === "valid" ? oriented(finding, pairs) : finding;
    }
  }
  return { ...reading, findings: findings() };
}

/** Each batch but the last ends with an entry, and any remark on that. */
function* batchesOf(findings: Iterable<Finding>): Generator<Finding[]> {
  let [batch, entries]: [Finding[], number] = [[], 0];
  for (const finding of findings) {
    if (entries >= BATCH_ENTRIES && finding.kind !== "remark") {
      yield batch;
      [batch, entries] = [[], 0];
    }
    batch.push(finding);
    if (isEntry(finding)) entries++;
  }
  yield batch;
}
