/** The gate: of all readings of a file's start, it lets through the one that explains the text. */

import { identical } from "../../piece/piece.ts";
import { commonest, most, sum } from "../../util/collections.ts";
import { describeLayout, isGridLines, isJson, type Layout, type ReadFormat } from "../layout.ts";
import { isRefusal, Refusal, type Remedy } from "../refusal.ts";
import { OTHER_LAYOUTS, refuseIfAny, SPREADSHEET_DAMAGE } from "./diagnose.ts";
import { type Entry, type Finding, type Grammar, isStraight, type ValidEntry } from "./entry.ts";
import { looksLikeData, SET_WORD, wordsOf } from "./symbols.ts";

/** What one grammar makes of the start of a file. */
export interface Trial extends Grammar {
  readonly findings: readonly Finding[];
  readonly entries: readonly Entry[];
  readonly valid: readonly ValidEntry[];
  /** What stopped it: broken syntax, a limit, or data that it cannot explain. */
  readonly failure?: Error;
}

/** Fields whose name says that they list a piece's squares. */
const CELLS_KEY = /^(?:cells|coords|coordinates|points|squares)$/;
const NUMBER_ROW = /^\W*\d+(?:\W+\d+){2}\W*$/;
const JSON_START = /^\s*[[{]\s*(?:[[{"\d]|$)/;

/** Whether a reading ran to the end, and over two in three of its entries are pieces. */
export function stands(trial: Trial): boolean {
  // Any lone `1` or `x` reads as one square, so only the first counts as a piece here.
  const ones = trial.valid.filter(({ piece }) => piece.size === 1).length;
  const pieces = trial.valid.length - Math.max(0, ones - 1);
  return 3 * pieces > 2 * trial.entries.length && !trial.failure && !isProse(trial) &&
    !areFragments(trial);
}

/**
 * Whether the pieces are only fragments of a table: the rows of matrices with brackets to spare, or
 * those few lines of numbers that happen to be all 0 and 1.
 */
function areFragments({ layout, findings, valid }: Trial): boolean {
  if (layout.format === "art") {
    const numbers = findings.filter((finding) =>
      finding.kind === "skipped" && NUMBER_ROW.test(finding.text)
    );
    return isInDigits(layout) && numbers.length > 3 * valid.length;
  }
  const sizes = new Set(valid.map(({ piece }) => piece.size));
  return isJson(layout) && valid.length > Math.max(8, 2 * sizes.size) &&
    most(valid, ({ piece, shapeKey, gridSize }) => piece.height === 1 && !shapeKey && !gridSize);
}

/** Whether the entries are only stray symbols, or a few examples, in some other text. */
function isProse({ findings, entries, valid }: Trial): boolean {
  const texts = findings.flatMap((finding) => finding.kind === "skipped" ? finding.text : []);
  const words = sum(texts, (text) => wordsOf(text).length);
  // `----` and `xxx` occur in ordinary text, so straight pieces need a label such as "Size 4".
  const label = texts.join(" ");
  const isLabelled = SET_WORD.test(label) && !/[.,!?]/.test(label);
  if (entries.every(isBar) && !isLabelled) return texts.length > 0;
  const isSet = entries.length >= 10 || valid.filter(({ piece }) => piece.size === 4).length >= 5;
  return !isSet && words > 2 + 3 * entries.length;
}

/** Whether an entry is a straight piece without a grid around it. */
function isBar({ piece, gridSize = 1 }: Entry): boolean {
  return piece !== undefined && gridSize === 1 && isStraight(piece);
}

/** Short runs of digits, such as `11` and `1100`, are pieces by chance in many a layout. */
function isChance(entry: Entry): boolean {
  return isBar(entry) || entry.gridSize === 2;
}

function isInDigits(layout: Layout): boolean {
  return layout.format === "grid" || (layout.format === "art" && layout.square === "1");
}

/**
 * Whether a reading is sure however many faults it has. That holds for grid lines, whose length
 * shows what they are, and for records that name their cells. In any other layout, many faults more
 * likely mean that the file is misread.
 */
function isPlainButFaulty(trial: Trial): boolean {
  const { layout, entries, valid } = trial;
  if (trial.failure || isProse(trial)) return false;
  if (isGridLines(layout)) return !valid.every(isChance) || most(entries, (e) => e.gridSize! > 2);
  // Among other columns or in JSON, a run of digits is a grid line only if it has its N squares.
  const isGridLine = ({ gridSize = 0, piece }: Entry): boolean =>
    gridSize > 2 && gridSize === piece?.size;
  const namesCells = ({ shapeKey = "" }: Entry): boolean => CELLS_KEY.test(shapeKey);
  return valid.length > 0 && most(entries, (entry) => isGridLine(entry) || namesCells(entry));
}

/**
 * The one reading that stands. If the user forced a format, its best reading does.
 *
 * @throws {Error} With the cause, if none stands or two disagree.
 */
export function bestTrial(
  all: readonly Trial[],
  lines: readonly string[],
  isForced: boolean,
): Trial {
  // Brackets outrank lines: a row of a JSON document is no drawing, even if the document is broken.
  const json = all.filter(({ layout }) => isJson(layout));
  const areRows = all.some((t) => t.layout.format === "art" && t.valid.length > 4 && stands(t));
  const isInJson = json.some(({ failure, entries, valid }) =>
    failure ? isBroken(failure) : areRows ? !valid.every(isChance) : entries.length > 0
  );
  if (!isInJson && !isForced) refuseIfAny(SPREADSHEET_DAMAGE, lines);
  const trials = isInJson ? json : all;
  const [first, ...others] = trials.filter(stands);
  const rival = (isInJson || !isForced) && others.find((other) => !agree(first, other));
  if (rival) throw ambiguous([first, rival], lines);
  if (first) return first;

  if (!isForced) refuseIfAny(OTHER_LAYOUTS, lines);
  const ranked = trials.toSorted((a, b) => nearness(b) - nearness(a));
  const faulty = ranked.find(isForced ? (t) => t.entries[0] && !t.failure : isPlainButFaulty);
  if (faulty) return faulty;
  throw whyNoneStands(ranked[0], lines);
}

function ambiguous(rivals: readonly Trial[], lines: readonly string[]): Refusal {
  const isInJson = isJson(rivals[0].layout);
  const [{ line }] = rivals[0].entries;
  const readings = isInJson
    ? '[x, y] squares or rows of a matrix; write {"cells": …} or {"matrix": …} around each'
    : rivals.map(({ layout }) => describeLayout(layout)).join(" or ");
  const remedies = isInJson
    ? []
    : rivals.map(({ layout }) => ({ from: layout.format as ReadFormat }));
  const why = `the file is ambiguous, and could hold ${readings}`;
  return new Refusal("unclear", why, { line, text: lines[line - 1], remedies });
}

/** How near a reading came: by its pieces, then by its other shapes, then by finding anything. */
function nearness({ layout, entries, valid, failure }: Trial): number {
  const drawn = entries.filter(({ piece }) => piece).length;
  const found = entries[0] || failure
    ? (layout.format === "art" && !isInDigits(layout) ? 2 : 1)
    : 0;
  const share = valid.length / (entries.length || 1);
  return 100 * share * sum(valid, ({ piece }) => piece.size ** 2) + 3 * drawn + found;
}

function agree(a: Trial, b: Trial): boolean {
  return a.valid.length === b.valid.length &&
    a.valid.every(({ piece }, i) => identical(piece, b.valid[i].piece));
}

/** The cause of a refusal, in the terms of the reading that came nearest. */
function whyNoneStands(best: Trial | undefined, lines: readonly string[]): Error {
  const first = lines.findIndex((text) => /[^\s,;"[\]]/.test(text));
  if (first < 0 && !best?.failure && !best?.valid[0]) {
    return new Refusal("empty", "the file is empty; check that the program closed it");
  }
  const { failure, entries = [], valid = [] } = best ?? {};
  if (failure && !(failure instanceof Refusal)) return failure;
  const data = lines.filter(looksLikeData);
  const isText = valid.length > 0 && !failure && isProse(best!);
  const isAllData = valid.length > 4 || isBroken(failure) || !lines.some((t) => wordsOf(t)[0]);
  const startsAsJson = JSON_START.test(lines.join("\n"));
  const hasPiece = (!failure || startsAsJson) &&
    valid.some((entry) => isInDigits(best!.layout) ? !isChance(entry) : entry.piece.size > 1);
  const isPieceFile = !isText && (hasPiece || data.length >= (isAllData ? 1 : 10));
  // In a folder, other text is only skipped, whereas a piece file that is refused stops the grading.
  const code = isPieceFile ? "unclear" : "no-pieces";
  const hasData = data.length > 0;
  const refusal = (line: number, why: string, remedies?: Remedy[]): Refusal =>
    new Refusal(code, why, { line, text: lines[line - 1], remedies, hasData });
  // A link in Markdown may leave a bracket open too, and is no broken JSON.
  const isBrokenData = isBroken(failure) && (data[0] || startsAsJson);
  if (failure && (isBrokenData || data[1] || valid[0])) {
    return refusal(failure.details.line!, failure.why);
  }
  const remedies = best && isWorthForcing(best) ? [{ from: best.layout.format as ReadFormat }] : [];
  const invalid = entries.find((entry) => entry.kind === "invalid");
  if (invalid && !isText && (isPieceFile || valid[0])) {
    const why = `as ${describeLayout(best!.layout)}, too many entries are no piece`;
    return refusal(invalid.line, `${why} (${invalid.detail})`, remedies);
  }
  const why = isText
    ? "is other text with a few squares in it"
    : valid[0]
    ? "reads only as fragments of pieces"
    : "holds no pieces that are read";
  const quoted = isPieceFile && data[0] ? lines.indexOf(data[0]) : Math.max(0, first);
  return refusal(1 + quoted, `the file ${why}`, remedies);
}

/**
 * Whether `--from` would give what the writer meant. In a misreading, the entries that are no piece
 * have no squares, or not as many as the pieces have. A program's stray lists pass for JSON pieces.
 */
function isWorthForcing(trial: Trial): boolean {
  const { layout, entries, valid, failure } = trial;
  if (failure || areFragments(trial) || (isJson(layout) && isProse(trial))) return false;
  const size = commonest(valid.filter((e) => !isChance(e)).map(({ piece }) => piece.size));
  const ofSize = entries.filter(({ piece, gridSize = size }) =>
    size && piece?.size === size && gridSize === size
  );
  return 3 * ofSize.length > 2 * entries.length;
}

function isBroken(failure: Error | undefined): boolean {
  return isRefusal(failure, "broken-syntax") || failure instanceof RangeError;
}
