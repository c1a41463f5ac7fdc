/**
 * The one way in to the reader of piece files. Each step is lazy, so a file of any length streams
 * through: bytes become text, the start of the text chooses a grammar, and that gives the entries.
 */

import { describeLayout, type ReadFormat } from "./layout.ts";
import { drawingGrammars } from "./reader/drawings.ts";
import { gridEntry, isEntry, malformed } from "./reader/entry.ts";
import type { Finding, Grammar, InvalidEntry } from "./reader/entry.ts";
import { bestTrial, stands, type Trial } from "./reader/gate.ts";
import { literalGrammars } from "./reader/literals.ts";
import { oneLineGrammars } from "./reader/one_line.ts";
import { looksLikeData } from "./reader/symbols.ts";
import { decodeText, Lookahead, MAX_LINE_LENGTH, splitLines } from "./reader/text.ts";
import { holdsNoPieces, isRefusal, Refusal } from "./refusal.ts";

export { cellsEntry, isEntry, isStraight } from "./reader/entry.ts";
export type { Entry, Finding, InvalidEntry, SkippedText, ValidEntry } from "./reader/entry.ts";
export { checkFileLength } from "./reader/text.ts";

/** The shortest and longest sample, in characters. It grows until it has enough entries. */
const [FIRST_SAMPLE, LAST_SAMPLE] = [2 ** 16, 2 ** 22];
const ENOUGH_ENTRIES = 50;
const AFTER_LOG = "the data that follows a long stretch of other text cannot be read";
const IS_MARKUP = "the file is SVG, HTML or XML";
const NONE_IN_SAMPLE = "the file's data is too long to search, and has no piece near its start";

export interface Reading extends Pick<Grammar, "layout" | "tables"> {
  /** Everything in the file, in order. It can be walked once, and may throw on the way. */
  readonly findings: Iterable<Finding>;
}

/**
 * Starts to read a file, given in chunks of any length. `format` forces a grammar.
 *
 * @throws {Error} If the file is not text, is past a limit, or has no one reading that explains it.
 */
export function readFile(chunks: Iterable<Uint8Array>, format?: ReadFormat): Reading {
  const text = new Lookahead(decodeText(chunks));
  const [, firstTag = ""] = /^\s*<([!?a-z][\w-]*)/i.exec(text.slice(0, FIRST_SAMPLE)) ?? [];
  if (!format && /^(?:svg|\?xml|!doctype|html)$/i.test(firstTag)) {
    throw new Refusal("not-text", IS_MARKUP);
  }
  let firstRefusal: unknown;
  for (let [start, length] = [0, FIRST_SAMPLE];; length = Math.min(8 * length, LAST_SAMPLE)) {
    const ahead = text.slice(start, start + length + 1);
    const { sample, lines } = sampleOf(ahead, length);
    const isLast = sample === ahead;
    const trials: Trial[] = [];
    for (const grammar of grammarsFor(lines, format)) {
      trials.push(trialOf(grammar, sample, isLast, format));
      if (isPlainGrid(trials.at(-1)!)) break;
    }
    const isSettled = trials.some((t) => t.entries.length >= ENOUGH_ENTRIES && stands(t));
    if (!isLast && !isSettled && length < LAST_SAMPLE) continue;
    try {
      const trial = bestTrial(trials, lines, format !== undefined);
      const findings = isLast && start === 0
        ? trial.findings
        : findingsRead(trial, text.whole(), format);
      return { layout: trial.layout, tables: trial.tables, findings };
    } catch (error) {
      // The lines of a later sample are not numbered as in the file, so its refusal cannot be quoted.
      if (!holdsNoPieces(error)) throw start ? new Refusal("unclear", AFTER_LOG) : error;
      // A sample that ends inside a line or a value says nothing about the rest of that.
      const isUnfinished = !isLast && (lines.at(-1) !== "" || trials.some((t) => t.failure));
      const unread = firstTag ? IS_MARKUP : isUnfinished && NONE_IN_SAMPLE;
      firstRefusal ??= unread ? new Refusal("not-text", unread) : error;
    }
    // A log may fill the sample. The next sample starts at a later line that looks like data.
    start = isLast ? -1 : text.findLine(start + (sample.length >> 1), looksLikeData);
    if (start < 0) throw firstRefusal;
  }
}

/** The first lines of a text, within `length` characters. A very long line is cut. */
function sampleOf(head: string, length: number): { sample: string; lines: string[] } {
  const lines = head.slice(0, length).split("\n", Math.max(2 ** 13, length / 64));
  if (lines.join("\n") !== head && lines.at(-1)!.length < length / 2) lines[lines.length - 1] = "";
  return { sample: lines.join("\n"), lines };
}

function* grammarsFor(sample: readonly string[], format?: ReadFormat): Generator<Grammar> {
  const lines = sample.filter(({ length }) => length <= MAX_LINE_LENGTH);
  if (format !== "grid" && format !== "art") yield* literalGrammars(sample, format);
  if (!format || format === "grid") yield* oneLineGrammars(lines);
  if (!format || format === "art") yield* drawingGrammars(lines);
}

/** Whether a sample is just many long grid lines, so that the slow grammars of drawings are spared. */
function isPlainGrid({ findings, valid, failure }: Trial): boolean {
  return !failure && findings.every(isEntry) && valid.length >= 0.9 * findings.length &&
    valid.filter(({ gridSize = 0 }) => gridSize > 4).length >= ENOUGH_ENTRIES;
}

/** The findings of a text. Data that the grammar cannot explain stops it, unless it was forced. */
export function* findingsRead(
  grammar: Grammar,
  text: Iterable<string>,
  forced?: ReadFormat,
): Generator<Finding> {
  for (const finding of grammar.read(text)) {
    if (finding.kind === "invalid" && finding.unexplained !== undefined && !forced) {
      const wayOut = "keep to one layout, with each label on a line of its own";
      const why = `it has no place in a file of ${describeLayout(grammar.layout)}; ${wayOut}`;
      throw new Refusal("unclear", why, { line: finding.line, text: finding.unexplained });
    }
    yield finding;
  }
}

function trialOf(grammar: Grammar, sample: string, isWhole: boolean, forced?: ReadFormat): Trial {
  const findings: Finding[] = [];
  let failure: Error | undefined;
  try {
    for (const finding of findingsRead(grammar, [sample], forced)) findings.push(finding);
  } catch (error) {
    // A sample may end anywhere. If the syntax is really broken, reading the rest will show it.
    if (isWhole || !isRefusal(error, "broken-syntax") || !findings[0]) failure = error as Error;
  }
  const entries = findings.filter(isEntry);
  return {
    ...grammar,
    findings,
    entries,
    valid: entries.filter((e) => e.kind === "valid"),
    failure,
  };
}

/**
 * Reads the export format and nothing else, so that every line is an entry. In a file of `drawings`,
 * a row that is as long as a grid is still no piece.
 */
export function* readExportLines(
  chunks: Iterable<Uint8Array>,
  drawings = false,
): Generator<Finding> {
  for (const { number, text } of splitLines(decodeText(chunks))) {
    const line = text.trimEnd();
    if (!drawings && /^[01]+$/.test(line)) yield gridEntry(number, line);
    else if (line !== "") yield malformed(number, "it is not a line of the export format", line);
  }
}

/** An invalid entry as a sentence that names its line. */
export function describeInvalid({ line, detail }: InvalidEntry): string {
  return `line ${line} is not a piece: ${detail}`;
}
