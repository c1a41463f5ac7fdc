/** `piecework list`: streams every piece of the given sizes, or of the project's set. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_SHEET_PIECES } from "../../draw/sheet.ts";
import { MAX_SAMPLE } from "../../enumerate/sample.ts";
import { planShard, type Shard } from "../../enumerate/shard.ts";
import { type PathRange, Walker } from "../../enumerate/walk.ts";
import { parseSizes } from "../../formats/sizes.ts";
import { pictured, showsNumbers, WRITERS } from "../../formats/write.ts";
import type { Format, Pictured, TextFormat, WriteSettings } from "../../formats/write.ts";
import { MAX_SIZE } from "../../piece/piece.ts";
import type { Item } from "../../sets/item.ts";
import { boxesIn, hasSlowCondition, memberFinder, membersOf } from "../../sets/set.ts";
import { shapeConditionsOf } from "../../sets/set.ts";
import type { Member, PieceSet } from "../../sets/set.ts";
import { addFormatOptions, pieceFormatOption, writeSettingsOf } from "../args/format_options.ts";
import {
  addConfigOptions,
  jobsOption,
  outputOption,
  PROJECT_HELP,
  wholeNumber,
} from "../args/options.ts";
import { addWhereOption, fitsOption, type SetFlags } from "../args/set_options.ts";
import { isPipe, isTerminal, withOutput } from "../io/output.ts";
import { writePieceFile } from "../io/piece_file.ts";
import { note } from "../io/terminal.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { subjectOf } from "../project/subject.ts";
import { writeEntries } from "./list/stream.ts";

const MAX_SHARDS = 1_000_000;

interface Options extends SetFlags, WriteSettings {
  readonly format: Format;
  readonly output?: string;
  readonly shard?: Shard;
  readonly jobs?: number;
  readonly random?: number;
  readonly seed?: string;
}

export function define(command: Command): void {
  const formatHelp = `how to write them; svg takes at most ${MAX_SHEET_PIECES} pieces`;
  command.description("Stream every piece of the given sizes, or of the project")
    .argument("[SIZES]", `7, 4-7 or 4,6-7, from 1 to ${MAX_SIZE}`)
    .addOption(pieceFormatOption(formatHelp).default("grid"))
    .addOption(outputOption())
    .addOption(fitsOption())
    .addOption(
      new Option("--random <K>", "choose K different pieces, of one size or of your own")
        .argParser(wholeNumber(MAX_SAMPLE)).conflicts("shard"),
    )
    .option("--seed <TEXT>", "with --random, make the same choice again")
    .option(
      "--shard <I/K>",
      "list only part I of K; joined in order, the parts are the whole",
      parseShard,
    )
    .addOption(jobsOption())
    .addHelpText("after", HELP)
    .action(run);
  addFormatOptions(command);
  addWhereOption(command);
  addConfigOptions(command);
}

const HELP = `
Output grows about fourfold with each size: piecework count tells how many pieces
to expect.
${PROJECT_HELP}

  piecework list 5 --format art
  piecework list 15 --equivalence free -o free-15.txt
  piecework list 6 --equivalence free --where net=cube --square 20mm --monochrome -o nets.svg
  piecework list 20 --random 50 --fits 6x6 --seed level-1
  piecework list 17 --shard 3/8 -o part-3.txt`;

async function run(text: string | undefined, options: Options, command: Command): Promise<void> {
  const { format, output, shard, random, seed } = options;
  const sizes = text === undefined ? undefined : parseSizes(text);
  const { set, items, project } = await subjectOf(
    command,
    { sizes },
    "name the sizes, as in 7 or 4-7",
  );
  const settings = writeSettingsOf({ ...options, ...set.rules });
  if (seed !== undefined && random === undefined) throw new Error("--seed needs --random");
  if (set.own) {
    return writePieceFile(output, await ownListing(set, items, options), format, settings);
  }
  if (random !== undefined) {
    if (set.sizes.length > 1) {
      const advice = project && !sizes ? `; name it, and add --config ${project.file}` : "";
      throw new Error(`--random takes one size${advice}`);
    }
    return writePieceFile(output, await sampleMembers(set, random, options), format, settings);
  }
  if (format !== "svg") return stream(set, format, settings, options);
  if (shard && shard.total > 1) {
    throw new Error("an svg sheet is one image, so it cannot be cut with --shard");
  }
  using stopwatch = new Stopwatch("Listing");
  const members = [...membersOf(set, { onPause: stopwatch.pause }).take(MAX_SHEET_PIECES + 1)];
  stopwatch.clear();
  return await writePieceFile(output, members, format, settings);
}

async function ownListing(
  set: PieceSet,
  items: readonly Item[],
  { format, shard, random, seed }: Options,
): Promise<Pictured[]> {
  if (shard && shard.total > 1) {
    throw new Error("your own pieces are listed at once, so they cannot be cut with --shard");
  }
  const { ownEntriesOf } = await import("../../sets/catalogue.ts");
  const all = format === "svg" ? ownEntriesOf(set, items).map(pictured) : [...membersOf(set)];
  if (random === undefined) return all;
  const { randomAmong } = await import("../../sets/random.ts");
  return withSeed(seed, (seed) => randomAmong<Pictured>(all, random, seed));
}

/** Without a seed, it chooses one and says which. */
function withSeed<Sample>(given: string | undefined, choose: (seed: string) => Sample): Sample {
  const seed = given ?? crypto.randomUUID().replaceAll("-", "").slice(0, 12);
  const sample = choose(seed);
  if (given === undefined) note(`To get these pieces again, add --seed ${seed}`);
  return sample;
}

async function sampleMembers(set: PieceSet, howMany: number, options: Options): Promise<Member[]> {
  const { randomMembers } = await import("../../sets/random.ts");
  const { numbering } = await import("../../sets/export_order.ts");
  const sample = withSeed(options.seed, (seed) => randomMembers(set, howMany, seed));
  const numberOf = showsNumbers(options.format) ? numbering(set.rules, howMany) : () => null;
  return sample.map((piece) => ({ piece, number: numberOf(piece) }));
}

function stream(
  set: PieceSet,
  format: TextFormat,
  settings: WriteSettings,
  options: Options,
): Promise<void> {
  const { output, shard = { index: 1, total: 1 } } = options;
  const jobs = options.jobs ?? usefulJobs(set, format);
  const { head, separator, tail } = WRITERS[format];
  return withOutput(output, async (write) => {
    const { ranges, earlier } = planShard(boxesIn(set), set.rules.holes, shard);
    const listing = { set, ranges, format, settings };
    const listed = { bytes: 0, chunks: 0 };
    using stopwatch = Deno.stderr.isTerminal() && !isTerminal(output)
      ? (await import("./list/progress.ts")).listingStopwatch(listing, listed)
      : undefined;
    // Every entry comes after a separator, which the very first must not have.
    let unwanted = separator && hasMember(set, earlier)
      ? 0
      : new TextEncoder().encode(separator).length;
    if (shard.index === 1) write(head);
    const writeChunk = (chunk: Uint8Array): void => {
      write(chunk.subarray(unwanted));
      unwanted = 0;
      listed.bytes += chunk.length;
    };
    await writeEntries(listing, { jobs, isPipe: isPipe(output) }, writeChunk, () => {
      listed.chunks++;
      stopwatch?.pause();
    });
    if (shard.index === shard.total) write(tail);
  });
}

function hasMember(set: PieceSet, ranges: readonly PathRange[]): boolean {
  // The first path of a box is always canonical.
  if (shapeConditionsOf(set).length === 0) return ranges.length > 0;
  const walker = new Walker(set.rules);
  const membersIn = memberFinder(set, walker);
  return ranges.some((range) => walker.split(range, 256).some((part) => membersIn(part)[0]));
}

/** A thread takes time to start, which only a listing of at least this size repays. */
const SMALLEST_THREADED: Readonly<Record<string, number>> = {
  grid: 16,
  art: 15,
  other: 11,
  slow: 9,
};

function usefulJobs(set: PieceSet, format: TextFormat): number {
  const smallest = SMALLEST_THREADED[hasSlowCondition(set) ? "slow" : format];
  if (Math.max(...set.sizes) < (smallest ?? SMALLEST_THREADED.other)) return 1;
  if (shapeConditionsOf(set).length > 0) return navigator.hardwareConcurrency;
  // Two threads already make grid lines faster than a disk or a pipe takes them.
  return Math.min(navigator.hardwareConcurrency, format === "grid" ? 2 : 4);
}

function parseShard(text: string): Shard {
  const [, index, total] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= total && total <= MAX_SHARDS) return { index, total };
  throw new InvalidArgumentError(`I must be from 1 to K, and K at most ${MAX_SHARDS}.`);
}
