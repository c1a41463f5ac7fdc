/**
 * Withholding a score that rests on a guess at which files count, and suggesting which files to
 * include or exclude.
 */

import { remediesOf, type Remedy } from "../formats/refusal.ts";
import { describeSizes } from "../formats/sizes.ts";
import { NO_TAG } from "../piece/packed.ts";
import type { Rules } from "../piece/rules.ts";
import type { Contents } from "../submission/contents.ts";
import { isProgram, quotesPieces } from "../submission/file_kinds.ts";
import { gather, type Gathered } from "../submission/gather.ts";
import { namesInFull } from "../submission/patterns.ts";
import { failureOf, pool } from "../submission/pool.ts";
import type { Submission } from "../submission/submission.ts";
import { speller } from "../submission/ticks.ts";
import { type FileNode, type Node, ownName } from "../submission/tree.ts";
import { each, type Runner, type Task } from "../util/task.ts";
import { listed, plural } from "../util/words.ts";
import { grade, type GradeSettings } from "./grade.ts";
import { type Candidate, candidatesOf, chooseFiles, roomFor } from "./overlap.ts";
import {
  type Outcome,
  type SizeTally,
  type Unreadable,
  type Verdict,
  withheld,
} from "./verdict.ts";

/** This many missing pieces bring the score down to 0. */
const MANY_MISSING = 10;
/**
 * If only a few pieces are missing, at most this many source files are searched, shallowest first.
 */
const MOST_PROGRAMS = 50;

export interface DoubtSettings extends GradeSettings {
  /** Whether the work is part of a class. Files that clash, as two drafts do, then get no score. */
  readonly isInClass?: boolean;
}

/** A clue to where missing pieces are: a skipped file that has, or may have, pieces of a size. */
interface Lead {
  readonly path: string;
  readonly size: number;
  /** How many right pieces of that size the file has, if it could be read. */
  readonly pieces?: number;
  /** Whether over half of the size would still be missing if the file counted. */
  readonly areFew?: boolean;
}

/** Grades a submission, unless the score is in doubt. */
export async function gradeIfSure(
  gathered: Gathered,
  rules: Rules,
  settings: GradeSettings,
  run: Runner,
): Promise<Outcome> {
  return unlessInDoubt(await run(grade(gathered, rules, settings)), gathered, rules, settings, run);
}

/** The outcome of a grading, or no score if another choice of files may be the right one. */
export async function unlessInDoubt(
  outcome: Outcome,
  gathered: Gathered,
  rules: Rules,
  settings: DoubtSettings,
  run: Runner,
): Promise<Outcome> {
  const hasArchive = outcome.skipped.some(({ kind }) => kind === "archive");
  const isSure = "score" in outcome && outcome.score === 1 && !hasArchive;
  const hasChoice = gathered.names.size > 0 || (settings.isInClass && gathered.unopened[0]);
  if (isSure || !hasChoice) return outcome;
  const unopened = worthOpening(gathered.unopened, outcome);
  const rest = await openRest({ ...gathered, unopened }, settings, run);
  const inquiry = new Inquiry(gathered, rest, rules, settings);
  return run("score" in outcome ? inquiry.reviewScore(outcome) : inquiry.reviewFailure(outcome));
}

/**
 * Which skipped files to search for missing pieces. Reading all of a library would take minutes.
 */
function worthOpening(unopened: readonly FileNode[], outcome: Outcome): readonly FileNode[] {
  if ("error" in outcome || outcome.bySize.some(isLargelyMissing)) return unopened;
  if (outcome.missing === 0) return [];
  const depthOf = ({ name }: FileNode): number => name.split("/").length;
  const programs = unopened.filter(({ name }) => isProgram(name));
  const deepest = new Set(programs.sort((a, b) => depthOf(a) - depthOf(b)).slice(MOST_PROGRAMS));
  return unopened.filter((file) => !deepest.has(file));
}

/** Reads the files of a submission that do not count, to learn what they hold. */
export function openRest(
  { path, unopened }: Gathered,
  { ticks, strict }: GradeSettings,
  run: Runner,
): Promise<Gathered> {
  const nodes = unopened.map((file): Node => ({ ...file, whyIgnored: undefined }));
  const folder = { path, name: "", list: () => Promise.resolve(nodes) };
  return gather(folder, { files: ["*"], ticks, strict }, run);
}

/** Whether so much of a size is missing that it may have been handed in as a file that is not read. */
export function isLargelyMissing({ expected, valid }: SizeTally): boolean {
  return 2 * valid < expected || expected - valid >= MANY_MISSING;
}

/**
 * Rewrites the paths in the outcomes' remedies, so that as a flag each matches only its own file.
 */
export function withPathsSpelt<Result extends Outcome>(
  outcomes: readonly Result[],
  root = "",
  otherPaths: readonly string[] = [],
): Result[] {
  if (outcomes.every((outcome) => "score" in outcome)) return [...outcomes];
  const paths = outcomes.flatMap(({ path, names }) => [path, ...names.keys()]);
  const spell = speller(root, [...paths, ...otherPaths]);
  const spelt = ({ include, exclude, ...others }: Remedy): Remedy => ({
    ...others,
    ...include && { include: include.map(spell) },
    ...exclude && { exclude: exclude.map(spell) },
  });
  return outcomes.map((outcome) =>
    "error" in outcome
      ? {
        ...outcome,
        remedies: outcome.remedies.map(spelt),
        hints: outcome.hints.map((hint) =>
          hint.code === "maybeNobodys" ? { ...hint, remedy: spelt(hint.remedy) } : hint
        ),
      }
      : outcome
  );
}

/**
 * Reviews an outcome against all the files of a submission: the `gathered` ones, which were read
 * for grading, and the `rest`, which were skipped then and have been read since.
 */
class Inquiry {
  constructor(
    private readonly gathered: Gathered,
    private readonly rest: Gathered,
    private readonly rules: Rules,
    private readonly settings: DoubtSettings,
  ) {}

  /**
   * Withholds the score if a skipped file may hold missing pieces. In a class, it also does so if
   * files clash or an archive could not be opened.
   */
  *reviewScore(verdict: Verdict): Task<Outcome> {
    const { gathered, rest, settings: { isInClass } } = this;
    const archive = isInClass && verdict.skipped.find(({ kind }) => kind === "archive");
    const hasOthers = gathered.files.length + rest.files.length > 1 || this.#unreadable()[0];
    if (!archive && !(hasOthers && (isInClass || verdict.missing > 0))) return verdict;

    const all = yield* this.#candidates(verdict);
    const counted = all.filter((one) => isAmong(one, verdict));
    const leads = yield* this.#leads(verdict, counted, all);
    const why = archive
      ? `${this.#nameOf(archive)}: ${archive.reason}`
      : leads[0]
      ? this.#describeLead(leads[0], verdict)
      : isInClass && (yield* this.#describeClash(verdict, all));
    if (!why) return verdict;
    const isUnseen = !archive && leads[0] && !leads[0].pieces;
    const score = `${isUnseen ? "If it holds none," : "As it stands"} the score is ${
      verdict.score.toFixed(1)
    }`;
    return withheld(verdict, `${why}. ${score}`, yield* this.#choice(verdict, all));
  }

  /** Adds, to a grading that failed, the choice of files that would give a score. */
  *reviewFailure(failed: Unreadable): Task<Outcome> {
    const { gathered, rest, rules, settings } = this;
    const readable = { ...gathered, skipped: [] };
    const without = yield* grade(readable, rules, settings);
    if ("score" in without && without.files[0]) {
      const unread = gathered.skipped.filter(({ kind }) => kind === "unread");
      const why = `${failed.error}. Without ${listed(unread.map((file) => this.#nameOf(file)))} ` +
        `the score is ${without.score.toFixed(1)}`;
      const choice = yield* this.#choice(without, yield* this.#candidates(without));
      return withheld(failed, why, [...remediesOf(failureOf(gathered)), ...choice]);
    }
    const whole = yield* grade({ ...readable, files: rest.files }, rules, settings);
    if ("error" in whole) return failed;
    const choice = yield* this.#choice({ ...whole, files: [] }, yield* this.#candidates(whole));
    return choice[0]?.include ? { ...failed, remedies: [...failed.remedies, ...choice] } : failed;
  }

  #candidates(verdict: Verdict): Task<Candidate[]> {
    const { gathered, rest, rules, settings } = this;
    return candidatesOf([...gathered.files, ...rest.files], verdict, { ...settings, rules });
  }

  #unreadable(): string[] {
    const { gathered, rest } = this;
    // If the rest was refused as a whole, for passing a limit, each of its files is unread.
    const isRefused = rest.mayHide.includes(rest.path);
    return [...gathered.mayHide, ...isRefused ? rest.names.keys() : rest.mayHide];
  }

  #nameOf({ path }: { path: string }): string {
    return this.gathered.names.get(path) ?? this.rest.names.get(path)!;
  }

  /** The other files that may hold what the `counted` ones lack, those with most pieces first. */
  *#leads(
    { bySize }: Verdict,
    counted: readonly Candidate[],
    all: readonly Candidate[],
  ): Task<Lead[]> {
    const [found, valid] = [roomFor(counted), new Map<number, number>()];
    const count = (counts: Map<number, number>, size: number): void =>
      void counts.set(size, (counts.get(size) ?? 0) + 1);
    for (const { right } of counted) {
      yield* each(right, ({ piece }) => {
        if (found.add(piece, NO_TAG) === undefined) count(valid, piece.size);
      });
    }
    const short = (this.settings.partial ? [] : bySize)
      .map(({ size, expected }) => ({ size, expected, valid: valid.get(size) ?? 0 }))
      .filter(({ expected, valid }) => valid < expected);

    const leads: Lead[] = [];
    for (const { file, right } of all.filter((one) => !counted.includes(one))) {
      const [held, shared] = [new Map<number, number>(), new Set<number>()];
      yield* each(right, ({ piece }) => {
        count(held, piece.size);
        if (found.has(piece)) shared.add(piece.size);
      });
      // Under `--strict` a file in another layout earns nothing. Like a PDF, it raises a doubt only
      // if much of a size is missing.
      const sizes = file.pieces.length > 0 ? short : short.filter(isLargelyMissing);
      for (const tally of sizes) {
        const { size, valid } = tally;
        const pieces = held.get(size) ?? 0;
        if (pieces <= (shared.has(size) ? valid : 0)) continue;
        const areFew = 2 * (valid + pieces) < tally.expected;
        leads.push({ path: file.path, size, pieces, areFew });
      }
    }
    leads.sort((a, b) => b.pieces! - a.pieces!);
    const gap = short.find(isLargelyMissing);
    return [...leads, ...gap ? this.#unreadable().map((path) => ({ path, size: gap.size })) : []];
  }

  #describeLead({ path, size, pieces }: Lead, { skipped }: Verdict): string {
    // A file in a zip that does not count has the zip's reason.
    const { reason } = skipped.findLast((file) => `${path}/`.startsWith(`${file.path}/`))!;
    const holds = pieces ? `holds ${plural(pieces, "right piece")} of` : "may hold";
    return `${this.#nameOf({ path })} ${holds} ${describeSizes([size])}, but ${reason}`;
  }

  /** Why the files that count may not be the parts of one answer, if there is a sign of that. */
  *#describeClash(verdict: Verdict, all: readonly Candidate[]): Task<string | undefined> {
    const pooled = all.filter((one) => isAmong(one, verdict) || isCopy(one, verdict));
    const { clashes } = yield* chooseFiles(pooled, this.#isStated, (one) => isCopy(one, verdict));
    const clash = clashes.find(({ one, others }) => ![one, ...others].every(this.#isStated));
    if (clash === undefined) return undefined;
    const [one, other] = [clash.one, ...clash.others].map(({ file }) => this.#nameOf(file));
    return other ? `${one} and ${other} hold some of the same pieces` : `${one} brings only faults`;
  }

  /** Whether the teacher ticked a file, or gave `--files` its whole name, which no other file has. */
  readonly #isStated = ({ file }: Candidate): boolean => {
    const { gathered: { files }, settings: { files: patterns = [], ticks } } = this;
    const name = ownName(this.#nameOf(file));
    const isNamesake = (other: Contents): boolean =>
      namesInFull(name, ownName(this.#nameOf(other)));
    return ticks?.get(file.path) ??
      (patterns.some((pattern) => namesInFull(pattern, name)) && files.includes(file) &&
        files.filter(isNamesake).length === 1);
  };

  /** Which files to include and exclude, to get the fullest answer and leave no doubt. */
  *#choice(verdict: Verdict, all: readonly Candidate[]): Task<Remedy[]> {
    const { gathered, rules } = this;
    const counted = all.filter((one) => isAmong(one, verdict));
    const leads = yield* this.#leads(verdict, counted, all);
    // A file that was gathered, and neither counts nor is a copy, was taken for notes.
    const mayQuote = ({ file }: Candidate): boolean =>
      quotesPieces(file.path) || gathered.files.includes(file);
    const entrants = all.filter((one) =>
      counted.includes(one) || isCopy(one, verdict) ||
      leads.some(({ path, areFew }) =>
        path === one.file.path && one.file.pieces.length > 0 && !(areFew && mayQuote(one))
      )
    );
    const { kept, twins, clashes } = yield* chooseFiles(
      entrants,
      this.#isStated,
      (one) => isCopy(one, verdict),
    );
    const overlapping = clashes.filter(({ one }) => kept.includes(one))
      .flatMap(({ one, others }) => [one, ...others]);
    // Beside a longer file that now counts, a short one may be taken for notes.
    const pooled = yield* pool({ ...gathered, files: kept.map(({ file }) => file) }, rules);
    const include = kept.filter((one) =>
      !this.#isStated(one) &&
      (!gathered.files.includes(one.file) || overlapping.includes(one) ||
        !(isCopy(one, verdict) || (isAmong(one, verdict) && isAmong(one, pooled))))
    ).map(({ file }) => file.path);
    const dropped = all.filter((one) =>
      gathered.files.includes(one.file) && !kept.includes(one) && !twins.includes(one)
    );
    const exclude = new Set([
      ...gathered.skipped.filter(({ kind }) => kind === "unread" || kind === "archive"),
      ...dropped.map(({ file }) => file),
      ...yield* this.#leads(verdict, kept, all),
    ].map(({ path }) => path));
    const choice = { ...include[0] && { include }, ...exclude.size && { exclude: [...exclude] } };
    return kept[0] && (include[0] || exclude.size) ? [choice] : [];
  }
}

function isAmong({ file }: Candidate, { files }: Submission | Verdict): boolean {
  return files.some(({ path }) => path === file.path);
}

function isCopy({ file }: Candidate, { skipped }: Verdict): boolean {
  return skipped.some(({ path, kind }) => path === file.path && kind === "copy");
}
