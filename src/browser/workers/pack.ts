/** The worker of `pack.html`, which solves and counts while the page stays awake. */

import { PAGE_SEED } from "../../pack/address.ts";
import { hintFor } from "../../pack/hint.ts";
import { makeChallenges, type MakeSettings } from "../../pack/make.ts";
import type { Packing } from "../../pack/packing.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import { firstPacking, isSolvedByFlipping, numberOfPackings, packings } from "../../pack/solve.ts";
import { whyNone } from "../../pack/solve.ts";
import { forSteps, resultsOf, runToEnd, type Task } from "../../util/task.ts";
import type { Answer, NumberedPacking, Progress, Question } from "../pack/messages.ts";

const PROGRESS_INTERVAL_MS = 250;
/** A check is not asked for by the player, so it gives up after some seconds. */
const CHECK_STEPS = 5000;

let search: Iterator<Packing> | undefined;
let last: NumberedPacking | undefined;
let progressDue = 0;

onmessage = ({ data }: MessageEvent<Question>): void => {
  progressDue = performance.now() + PROGRESS_INTERVAL_MS;
  answer(answerTo(data));
};

function answerTo(question: Question): Answer {
  const { kind, puzzle } = question;
  if (kind === "hint") {
    const hint = runReporting(hintFor(puzzle, question.laid));
    return hint ? { kind: "hint", hint } : none(puzzle);
  }
  if (kind === "find") return findPacking(puzzle, question.number);
  if (kind === "count") return countBothWays(puzzle);
  if (kind === "make") return make(puzzle, question.settings);
  return runToEnd(forSteps(CHECK_STEPS, checkPuzzle(puzzle))) ?? { kind: "checked" };
}

function* checkPuzzle(puzzle: Puzzle): Task<Answer | undefined> {
  return (yield* firstPacking(puzzle, "")) ? undefined : none(puzzle);
}

function answer(message: Answer | Progress): void {
  postMessage(message);
}

function runReporting<Result>(task: Task<Result>): Result {
  return runToEnd(task, pause);
}

/** The page stops the work by ending this worker, so a pause only has to report the progress. */
function pause(share: number): void {
  if (performance.now() < progressDue) return;
  progressDue = performance.now() + PROGRESS_INTERVAL_MS;
  answer({ kind: "progress", share });
}

function findPacking(puzzle: Puzzle, number: number): Answer {
  search ??= resultsOf(packings(puzzle, { seed: PAGE_SEED }), pause);
  for (;;) {
    const { done, value } = search.next();
    if (done) return last ? { ...last, kind: "no more" } : none(puzzle);
    last = { kind: "found", packing: value, number: (last?.number ?? 0) + 1 };
    if (last.number === number) return last;
  }
}

function countBothWays(puzzle: Puzzle): Answer {
  const total = runReporting(numberOfPackings(puzzle, false));
  if (total === 0n) return none(puzzle);
  answer({ kind: "counted", total });
  return { kind: "merged", total, distinct: runReporting(numberOfPackings(puzzle, true)) };
}

function make(puzzle: Puzzle, settings: MakeSettings): Answer {
  try {
    const [made] = runReporting(makeChallenges(puzzle, settings));
    return { kind: "made", given: made.puzzle.placed };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { kind: "failed", reason: error.message };
  }
}

function none(puzzle: Puzzle): Answer {
  const reason = runReporting(whyNone(puzzle));
  return { kind: "none", reason, isSolvedByFlipping: runReporting(isSolvedByFlipping(puzzle)) };
}
