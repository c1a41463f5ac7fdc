/** `piecework tile`: whether pieces tile the plane, with proof. */

import { type Command, Option } from "commander";
import type { Piece } from "../../piece/piece.ts";
import { hasSlowCondition, type Member, membersOf } from "../../sets/set.ts";
import { countOf } from "../../sets/tally.ts";
import { tilingSvg } from "../../tiling/show/svg.ts";
import type { Tiling } from "../../tiling/tiling.ts";
import { sum } from "../../util/collections.ts";
import { numeral, plural } from "../../util/words.ts";
import { addConfigOptions, outputOption, parsePositive, PROJECT_HELP } from "../args/options.ts";
import { sizesOption } from "../args/options.ts";
import { piecesGiven } from "../args/piece_operand.ts";
import { addWhereOption, type SetFlags } from "../args/set_options.ts";
import { isTerminal, withOutput } from "../io/output.ts";
import { note } from "../io/terminal.ts";
import { answersTo, batchesOf } from "../process/pool.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { noneLeft, subjectOf } from "../project/subject.ts";
import { sentencesFor, type TileAnswer, tilingTexts } from "./tile_text.ts";
import type { TilingBatch } from "./tile_worker.ts";

const FORMATS = ["text", "json", "svg"] as const;

interface Options extends SetFlags {
  readonly sizes?: readonly number[];
  readonly format: typeof FORMATS[number];
  readonly timeout?: number;
  readonly output?: string;
}

export function define(command: Command): void {
  command.description("Say whether pieces tile the plane, and show the proof")
    .argument("[PIECE|FILE...]", "a piece such as 5:F, 7:150 or 11-10-10, or a file of pieces")
    .addOption(sizesOption("take every piece of these sizes: 7, 4-10 or 4,6-7"))
    .addOption(new Option("--format <FORMAT>", "how to answer").choices(FORMATS).default("text"))
    .option("--timeout <SECONDS>", "leave a piece undecided after this long on it", parsePositive)
    .addOption(outputOption())
    .addHelpText("after", HELP)
    .action(run);
  addWhereOption(command);
  addConfigOptions(command);
}

const HELP = `
Copies turn; they also flip with --equivalence free, and only slide with fixed. The
proof is a period with the fewest copies, or a distance around one copy that cannot
be covered. In text, --sizes gives totals; JSON has a line for every piece.
${PROJECT_HELP}

Exit status: 0 all tile, 1 some do not, 2 some are undecided or could not do it.

  piecework tile 7:150
  piecework tile --sizes 4-10
  piecework tile --sizes 8 --equivalence free --format json
  piecework tile 5:F --format svg -o f.svg`;

async function run(operands: string[], flags: Options, command: Command): Promise<void> {
  const subject = await subjectOf(
    command,
    { sizes: flags.sizes, pieces: operands },
    "name some pieces, as in 5:F 7:150 or --sizes 4-7",
  );
  const { set } = subject;
  const options = { ...flags, ...set.rules, where: set.where, fits: set.fits };
  const [{ sizes }, { format, timeout, output, equivalence }] = [set, options];
  const named = await piecesGiven(operands, options);
  const stopwatch = new Stopwatch("Tiling");
  // Counting under a slow condition would do all the work twice, so then the total is not known.
  const counted = hasSlowCondition(set) && format !== "svg"
    ? [Infinity]
    : sizes.map((size) => stopwatch.run(countOf(set, size)));
  const total = sum(counted, (pieces) => pieces) + named.length;
  if (format === "svg" && total !== 1) {
    throw new Error(`an svg image shows one piece, and there are ${numeral(total)}`);
  }
  if (total === 0 && (sizes.length === 0 || set.own)) throw noneLeft(subject);

  let [answered, undecided] = [0, 0];
  async function* answers(): AsyncGenerator<TileAnswer> {
    const asked: Member[] = [];
    function* pieces(): Generator<Piece> {
      for (const member of membersOf(set, { onPause: stopwatch.pause })) {
        asked.push(member);
        yield member.piece;
      }
      yield* named;
    }
    for await (const tiling of tilingsOf(pieces(), { equivalence, timeout })) {
      answered++;
      if (tiling.tiles === null) undecided++;
      if (!tiling.tiles) Deno.exitCode = undecided > 0 ? 2 : 1;
      yield { tiling, member: asked.shift() };
    }
  }
  // Lines of JSON come so fast that making room for each would hide the progress.
  const needsRoom = format !== "json" || isTerminal(output);
  const writing = withOutput(output, async (write) => {
    const texts = format === "text"
      ? tilingTexts(answers(), sizes, options)
      : format === "json"
      ? jsonOf(answers())
      : svgOf(answers(), options, stopwatch);
    for await (const text of texts) {
      if (needsRoom) stopwatch.clear();
      write(text);
    }
  });
  await stopwatch.waitFor(writing, () => answered / total);
  if (undecided > 0) {
    note(`${plural(undecided, "piece is", "pieces are")} undecided; try a longer --timeout.`);
  }
}

async function* jsonOf(answers: AsyncIterable<TileAnswer>): AsyncGenerator<string> {
  for await (const { tiling, member } of answers) {
    yield `${JSON.stringify(member?.label ? { ...tiling, label: member.label } : tiling)}\n`;
  }
}

async function* svgOf(
  answers: AsyncIterable<TileAnswer>,
  options: Options,
  stopwatch: Stopwatch,
): AsyncGenerator<string> {
  for await (const { tiling } of answers) {
    // Throwing leaves an existing file as it is.
    if (tiling.tiles === null) throw new Error("the piece is undecided; try a longer --timeout");
    stopwatch.clear();
    sentencesFor(tiling, options).forEach(note);
    yield tilingSvg(tiling);
  }
}

/** Has worker threads decide the pieces, and gives the answers in order. */
export async function* tilingsOf(
  pieces: Iterable<Piece>,
  settings: Omit<TilingBatch, "pieces">,
  threads: number = navigator.hardwareConcurrency,
): AsyncGenerator<Tiling> {
  const batches = batchesOf(pieces).map((pieces): TilingBatch => ({ ...settings, pieces }));
  const tiler = new URL("./tile_worker.ts", import.meta.url);
  for await (const tilings of answersTo<Tiling[]>(batches, tiler, threads)) yield* tilings;
}
