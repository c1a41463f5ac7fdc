/** `piecework count`: how many pieces there are. */

import { type Command, InvalidArgumentError } from "commander";
import { MAX_COUNTED_SIZE } from "../../enumerate/count.ts";
import type { sweep, Swept } from "../../enumerate/counting/sweep.ts";
import { parseSizes } from "../../formats/sizes.ts";
import { MAX_SIZE } from "../../piece/piece.ts";
import { parseProperty } from "../../sets/conditions.ts";
import { PROPERTIES, type PropertyValue } from "../../sets/properties.ts";
import { membersOf, type PieceSet, widestOf } from "../../sets/set.ts";
import { countedRows, needsListing, needsSearch, planTally } from "../../sets/tally.ts";
import { rangeTallier, type TallyRow } from "../../sets/tally.ts";
import { addConfigOptions, jobsOption, PROJECT_HELP } from "../args/options.ts";
import { addWhereOption, fitsOption, type SetFlags } from "../args/set_options.ts";
import { print } from "../io/terminal.ts";
import { answersTo } from "../process/pool.ts";
import { Stopwatch, timeLeft } from "../process/stopwatch.ts";
import { subjectOf } from "../project/subject.ts";
import type { CountQuestion } from "./count_worker.ts";

interface Options extends SetFlags {
  readonly by?: readonly string[];
  readonly jobs?: number;
}

/** Smaller sizes take about a second at most, and would not repay starting threads. */
const SMALLEST_THREADED = { sweep: 26, walk: 15, search: 9 };
/** A few widths are nearly all of the sweeps' work, so more threads would only take memory. */
const MOST_SWEEPERS = 4;

export function define(command: Command): void {
  command.description(
    "Count the pieces of the given sizes or of the project, in all or by property",
  )
    .argument("[SIZES]", `7, 4-7 or 4,6-7, from 1 to ${MAX_COUNTED_SIZE}`)
    .option("--by <PROPERTY[,PROPERTY]>", "count each value of one or two properties", parseBy)
    .addOption(fitsOption())
    .addOption(jobsOption())
    .addHelpText("after", HELP)
    .action(run);
  addWhereOption(command);
  addConfigOptions(command);
}

const HELP = `
Each line is a size, its values if there is --by, and a count, parted by tabs.
Width, height, symmetry and chiral need no listing. Any other property goes
through the pieces, up to size ${MAX_SIZE}, and takes four times as long at each size.
${PROJECT_HELP}

  piecework count 1-20 --equivalence free --holes include
  piecework count 1-25 --fits 5x5
  piecework count 4-16 --by perimeter
  piecework count 4-12 --where convex --by width,height`;

function parseBy(text: string, earlier: readonly string[] = []): string[] {
  const names = [...earlier, ...text.split(",").map(parseProperty)];
  if (names.length <= 2 && names[0] !== names[1]) return names;
  throw new InvalidArgumentError("It takes one property, or two different ones.");
}

async function run(text: string | undefined, options: Options, command: Command): Promise<void> {
  const { by = [], jobs } = options;
  const sizes = text === undefined ? undefined : parseSizes(text, MAX_COUNTED_SIZE);
  const { set } = await subjectOf(command, { sizes }, "name the sizes, as in 7 or 4-7");
  // With nothing to count by, a size with no pieces has its line too.
  const lines = new Map(
    by[0] ? [] : set.sizes.map((size) => [`${size}`, { key: [size], pieces: 0n }]),
  );
  const add = (rows: readonly TallyRow[]): void => {
    for (const { size, values, pieces } of rows) {
      const name = [size, ...values].join("\t");
      const key = [size, ...values.map((value, i) => rankOf(by[i], value))];
      lines.set(name, { key, pieces: (lines.get(name)?.pieces ?? 0n) + BigInt(pieces) });
    }
  };
  if (set.own) add(ownRows(set, by));
  else await (needsListing(set, by) ? walk : sweepAll)(set, by, add, jobs);
  const sorted = [...lines].sort(([, a], [, b]) =>
    a.key.map((n, i) => n - b.key[i]).find(Boolean) ?? 0
  );
  print(sorted.map(([name, { pieces }]) => `${name}\t${pieces}\n`).join(""));
}

/** Items of one shape count once, as `list` writes them once. */
function ownRows(set: PieceSet, by: readonly string[]): TallyRow[] {
  return Array.from(membersOf(set), ({ piece }) => ({
    size: piece.size,
    values: by.map((name) => PROPERTIES[name].of(piece, set.rules.equivalence)),
    pieces: 1,
  }));
}

/** Numbers ascend, and words come as the table of properties has them. */
function rankOf(property: string, value: PropertyValue): number {
  return typeof value === "number"
    ? value
    : Object.keys(PROPERTIES[property].words!).indexOf(value);
}

function askThreads<Answer extends object>(
  questions: IteratorObject<CountQuestion, void>,
  threads: number,
): AsyncGenerator<Answer> {
  return answersTo(questions, new URL("./count_worker.ts", import.meta.url), threads);
}

async function sweepAll(
  set: PieceSet,
  by: readonly string[],
  add: (rows: readonly TallyRow[]) => void,
  jobs?: number,
): Promise<void> {
  const largest = Math.max(...set.sizes);
  jobs ??= largest < SMALLEST_THREADED.sweep
    ? 1
    : Math.min(navigator.hardwareConcurrency, MOST_SWEEPERS);
  using stopwatch = new Stopwatch("Counting");
  const sweep = jobs > 1 ? await stopwatch.waitFor(sweepOnThreads(set, largest, jobs)) : undefined;
  for (const rows of countedRows(set, by, sweep)) {
    add(rows);
    stopwatch.pause();
  }
}

/** Runs every sweep of a count, and gives a stand-in for `sweep` that looks up their results. */
async function sweepOnThreads(set: PieceSet, largest: number, jobs: number): Promise<typeof sweep> {
  const { holes } = set.rules;
  const withHoles = holes === "only" ? [true, false] : [holes === "include"];
  // The widest are the slowest, so they start first.
  const widths = Array.from({ length: widestOf(set) }, (_, i) => i + 1).reverse();
  const calls = widths.flatMap((width) =>
    withHoles.map((holed): Parameters<typeof sweep> => [width, largest, holed])
  );
  const swept = await Array.fromAsync(
    askThreads<Swept>(calls.values().map((sweep) => ({ sweep })), jobs),
  );
  return (...wanted) => swept[calls.findIndex((call) => call.join() === wanted.join())];
}

async function walk(
  set: PieceSet,
  by: readonly string[],
  add: (rows: readonly TallyRow[]) => void,
  jobs?: number,
): Promise<void> {
  const largest = Math.max(...set.sizes);
  if (largest > MAX_SIZE) {
    throw new Error(
      `above size ${MAX_SIZE}, only width, height, symmetry and chiral can be counted`,
    );
  }
  const isQuick = largest < SMALLEST_THREADED[needsSearch(set, by) ? "search" : "walk"];
  jobs ??= isQuick ? 1 : navigator.hardwareConcurrency;
  const { parts, ranges } = planTally(set, by);
  let done = 0;
  using stopwatch = new Stopwatch((elapsed) =>
    `Counting: ${Math.floor(100 * done / parts)}%, ${timeLeft(done / parts, elapsed / 1000)}`
  );
  const tallies = jobs > 1
    ? askThreads<TallyRow[]>(Iterator.from(ranges).map((range) => ({ set, by, range })), jobs)
    : Iterator.from(ranges).map(rangeTallier(set, by));
  for await (const rows of tallies) {
    add(rows);
    done++;
    stopwatch.pause();
  }
}
