/** `piecework list`: streams every piece of the given sizes. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_SHEET_PIECES } from "../../draw/sheet.ts";
import { numberedPieces } from "../../enumerate/position.ts";
import { MAX_SAMPLE, randomPieces } from "../../enumerate/sample.ts";
import { planShard, type Shard } from "../../enumerate/shard.ts";
import { parseSizes } from "../../formats/sizes.ts";
import {
  type Format,
  type NumberedPiece,
  type TextFormat,
  WRITERS,
  type WriteSettings,
} from "../../formats/write.ts";
import { fittingBoxes, type Frame } from "../../piece/fits.ts";
import { MAX_SIZE } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";
import { addFormatOptions, pieceFormatOption, writeSettingsOf } from "../args/format_options.ts";
import { fitsOption, jobsOption, outputOption, rulesOf, wholeNumber } from "../args/options.ts";
import { descriptorOf, isPipe, withOutput } from "../io/output.ts";
import { writePieceFile } from "../io/piece_file.ts";
import { note } from "../io/terminal.ts";
import { writeEntries } from "./list/stream.ts";

const MAX_SHARDS = 1_000_000;

interface Options extends Rules, WriteSettings {
  readonly format: Format;
  readonly output?: string;
  readonly shard?: Shard;
  readonly jobs?: number;
  readonly fits?: Frame;
  readonly random?: number;
  readonly seed?: string;
}

export function define(command: Command): void {
  const formatHelp = `how to write them; svg takes at most ${MAX_SHEET_PIECES} pieces`;
  command.description("Stream every piece of the given sizes")
    .argument("<SIZES>", `7, 4-7 or 4,6-7, from 1 to ${MAX_SIZE}`)
    .addOption(pieceFormatOption(formatHelp).default("grid"))
    .addOption(outputOption())
    .addOption(fitsOption())
    .addOption(
      new Option("--random <K>", "choose K different pieces of one size")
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
}

const HELP = `
Output grows about fourfold with each size: piecework count tells how many pieces
to expect.

  piecework list 5 --format art
  piecework list 15 --equivalence free -o free-15.txt
  piecework list 20 --random 50 --fits 6x6 --seed level-1
  piecework list 17 --shard 3/8 -o part-3.txt`;

async function run(text: string, options: Options): Promise<void> {
  const { format, output, shard, fits, random, seed } = options;
  const [sizes, settings] = [parseSizes(text), writeSettingsOf(options)];
  if (random !== undefined) {
    if (sizes.length > 1) throw new Error("--random takes one size");
    return writePieceFile(output, await randomEntries(sizes[0], random, options), format, settings);
  }
  if (seed !== undefined) throw new Error("--seed needs --random");
  if (format !== "svg") return stream(sizes, format, settings, options);
  if (shard && shard.total > 1) {
    throw new Error("an svg sheet is one image, so it cannot be cut with --shard");
  }
  const entries = sizes.values().flatMap((size) => numberedPieces(size, rulesOf(options), fits));
  return writePieceFile(output, entries, format, settings);
}

/** Without a seed, it chooses one and says which. */
async function randomEntries(
  size: number,
  howMany: number,
  options: Options,
): Promise<NumberedPiece[]> {
  const { numbering } = await import("../../check/export_order.ts");
  const rules = rulesOf(options);
  const seed = options.seed ?? crypto.randomUUID().replaceAll("-", "").slice(0, 12);
  const sample = randomPieces(size, howMany, seed, rules, options.fits);
  if (options.seed === undefined) note(`To get these pieces again, add --seed ${seed}`);
  const numberOf = numbering(options.format, rules, howMany);
  return sample.map((piece) => ({ piece, number: numberOf(piece) }));
}

function stream(
  sizes: readonly number[],
  format: TextFormat,
  settings: WriteSettings,
  options: Options,
): Promise<void> {
  const { output, shard = { index: 1, total: 1 } } = options;
  const jobs = options.jobs ?? usefulJobs(Math.max(...sizes), format);
  const { head, separator, tail } = WRITERS[format];
  const rules = rulesOf(options);
  const listsToTerminal = Deno.stdout.isTerminal() && descriptorOf(output) === 1;
  return withOutput(output, async (write) => {
    const boxes = sizes.flatMap((size) => fittingBoxes(size, options.fits));
    const { ranges, follows } = planShard(boxes, rules.holes, shard);
    const listing = { ranges, rules, format, settings, fits: options.fits };
    let written = 0;
    using stopwatch = Deno.stderr.isTerminal() && !listsToTerminal
      ? (await import("./list/progress.ts")).listingStopwatch(listing, () => written)
      : undefined;
    // Every entry comes after a separator, which the very first must not have.
    let unwanted = follows ? 0 : new TextEncoder().encode(separator).length;
    if (shard.index === 1) write(head);
    await writeEntries(listing, { jobs, isPipe: isPipe(output) }, (chunk) => {
      write(chunk.subarray(unwanted));
      unwanted = 0;
      written += chunk.length;
      stopwatch?.pause();
    });
    if (shard.index === shard.total) write(tail);
  });
}

/** A thread takes time to start, which only a listing of at least this size repays. */
const SMALLEST_THREADED: Readonly<Record<string, number>> = { grid: 16, art: 15, other: 11 };

function usefulJobs(size: number, format: TextFormat): number {
  if (size < (SMALLEST_THREADED[format] ?? SMALLEST_THREADED.other)) return 1;
  // Two threads already make grid lines faster than a disk or a pipe takes them.
  return Math.min(navigator.hardwareConcurrency, format === "grid" ? 2 : 4);
}

function parseShard(text: string): Shard {
  const [, index, total] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= total && total <= MAX_SHARDS) return { index, total };
  throw new InvalidArgumentError(`I must be from 1 to K, and K at most ${MAX_SHARDS}.`);
}
