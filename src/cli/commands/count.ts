/** `piecework count`: how many pieces there are. */

import type { Command } from "commander";
import { countWidths, MAX_COUNTED_SIZE, widthsOf } from "../../enumerate/count.ts";
import type { sweep, Swept } from "../../enumerate/counting/sweep.ts";
import { parseSizes } from "../../formats/sizes.ts";
import type { Frame } from "../../piece/fits.ts";
import type { Holes, Rules } from "../../piece/rules.ts";
import { fitsOption, jobsOption, rulesOf } from "../args/options.ts";
import { print } from "../io/terminal.ts";
import { answersTo } from "../process/pool.ts";
import { Stopwatch } from "../process/stopwatch.ts";

interface Options extends Rules {
  readonly fits?: Frame;
  readonly jobs?: number;
}

/** Smaller sizes take about a second at most, and would not repay starting threads. */
const SMALLEST_SLOW_SIZE = 26;
/** A few widths are nearly all of the work, so more threads would only take memory. */
const USEFUL_JOBS = Math.min(navigator.hardwareConcurrency, 4);

export function define(command: Command): void {
  command.description("Count the pieces of the given sizes, without listing them")
    .argument("<SIZES>", `7, 4-7 or 4,6-7, from 1 to ${MAX_COUNTED_SIZE}`)
    .addOption(fitsOption())
    .addOption(jobsOption())
    .addHelpText("after", HELP)
    .action(run);
}

const HELP = `
Each line is a size, a tab and its count.

  piecework count 1-20 --equivalence free --holes include
  piecework count 1-25 --fits 5x5`;

async function run(text: string, options: Options): Promise<void> {
  const sizes = parseSizes(text, MAX_COUNTED_SIZE);
  const largest = Math.max(...sizes);
  using stopwatch = new Stopwatch("Counting");
  const { holes, fits, jobs = largest >= SMALLEST_SLOW_SIZE ? USEFUL_JOBS : 1 } = options;
  const widths = widthsOf(largest, fits);
  const sweep = jobs > 1
    ? await stopwatch.waitFor(sweepOnThreads(widths, largest, holes, jobs))
    : undefined;
  const totals = Array<bigint>(largest + 1).fill(0n);
  for (const boxes of countWidths(largest, rulesOf(options), fits, sweep)) {
    for (const { size, pieces } of boxes) totals[size] += BigInt(pieces);
    stopwatch.pause();
  }
  stopwatch.clear();
  print(sizes.map((size) => `${size}\t${totals[size]}\n`).join(""));
}

/** Runs every sweep of a count, and gives a stand-in for `sweep` that looks up their results. */
async function sweepOnThreads(
  widths: readonly number[],
  largest: number,
  holes: Holes,
  threads: number,
): Promise<typeof sweep> {
  const withHoles = holes === "only" ? [true, false] : [holes === "include"];
  // The widest are the slowest, so they start first.
  const calls = widths.toReversed().flatMap((width) => withHoles.map((is) => [width, largest, is]));
  const sweeper = new URL("./count_worker.ts", import.meta.url);
  const swept = await Array.fromAsync(answersTo<Swept>(calls.values(), sweeper, threads));
  return (...wanted) => swept[calls.findIndex((call) => call.join() === wanted.join())];
}
