/** `piecework pack`: fits pieces into a board. */

import { type Command, Option } from "commander";
import type { SheetSettings } from "../../draw/sheet.ts";
import { MAX_BOARD_CELLS } from "../../pack/board.ts";
import { mayStayOpen, withOpen } from "../../pack/open.ts";
import type { Packing } from "../../pack/packing.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import { packingArt } from "../../pack/show/art.ts";
import { boardSvg } from "../../pack/show/svg.ts";
import { isSolvedByFlipping, numberOfPackings, packings, whyNone } from "../../pack/solve.ts";
import type { SolveSettings } from "../../pack/solve.ts";
import { MAX_KINDS } from "../../pack/statement.ts";
import { MAX_SIZE } from "../../piece/piece.ts";
import { asShare, resultsOf, runToEnd } from "../../util/task.ts";
import { toText } from "../../util/text.ts";
import { listed } from "../../util/words.ts";
import { addSvgOptions, checkSvgOptions } from "../args/format_options.ts";
import { outputOption, parseText, PROJECT_HELP } from "../args/options.ts";
import { addWhereOption } from "../args/set_options.ts";
import { isTerminal, withOutput } from "../io/output.ts";
import { note } from "../io/terminal.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { addPuzzleFlags, announcePuzzle, puzzleFrom } from "./pack/operands.ts";
import type { PuzzleFlags, StatedPuzzle } from "./pack/operands.ts";

const FORMATS = ["art", "json", "svg"] as const;

interface Options extends PuzzleFlags, SolveSettings, SheetSettings {
  readonly format: typeof FORMATS[number];
  readonly count?: boolean;
  readonly all?: boolean;
}

/** Thrown from inside `withOutput` when there is no packing, so that an existing file is kept. */
class NoPacking extends Error {}

export function define(command: Command): void {
  addPuzzleFlags(command.description("Fit pieces into a board, or count the ways"))
    .addOption(
      new Option("--count", "print only the number of packings").conflicts([
        "all",
        "seed",
        "format",
      ]),
    )
    .option("--all", "print every packing")
    .option("--distinct", "take packings as one if turning or mirroring the board makes them alike")
    .option("--seed <TEXT>", "choose a packing by chance, the same for the same TEXT", parseText)
    .addOption(new Option("--format <FORMAT>", "how to write them").choices(FORMATS).default("art"))
    .addOption(outputOption())
    .addHelpText("after", HELP)
    .action(run);
  addWhereOption(command);
  addSvgOptions(command);
}

const HELP = `
Pieces turn; they also flip with --equivalence free, and do neither with fixed. If
they have at least the board's area, every cell is covered and spare pieces stay
out. Otherwise all are placed. A board has up to ${MAX_BOARD_CELLS} cells, and a puzzle up to
${MAX_KINDS} different pieces of up to ${MAX_SIZE} squares.

The pieces of a file keep their labels, colours and copies. Those of one shape
are interchangeable in a count.

With --open, the board may be a table of labels, with . where there is no cell.
Ranges give an answer for each choice of cells, and --count then prints CSV.
${PROJECT_HELP}

Exit status: 0 found, 1 there is none, 2 gave up or could not do it.

  piecework pack 6x10 --sizes 5 --equivalence free --count --distinct
  piecework pack 11x5
  piecework pack board.txt 4:Tx2 4:L 4:Z
  piecework pack 8x8 --sizes 5 --equivalence free --open D4,E4,D5,E5
  piecework pack 8x8 --sizes 4 --copies any --seed level-3 --format json
  piecework pack 15x91 --sizes 7 --format svg -o all-195.svg`;

async function run(
  board: string,
  pieces: string[],
  options: Options,
  command: Command,
): Promise<void> {
  checkSvgOptions(options);
  if (options.all && options.format === "svg") {
    throw new Error("an svg image holds one packing, so --all needs --format art or json");
  }
  const stated = await puzzleFrom(board, pieces, command);
  if (stated.ranges && options.format === "svg" && !options.count) {
    throw new Error("an svg image holds one packing, so a range needs --format art or json");
  }
  const [first] = announcePuzzle(stated);
  const { count, all, timeout } = options;
  const state = count || all || stated.ranges ? "before the end" : "and there may yet be a packing";
  using stopwatch = new Stopwatch(count ? "Counting" : "Searching", timeout, `, ${state}`);
  try {
    await (count ? writeCount : writePackings)(stated, stopwatch, options);
  } catch (error) {
    if (!(error instanceof NoPacking)) throw error;
    stopwatch.clear();
    Deno.exitCode = 1;
    if (stated.ranges) note("There is no packing, whichever of those cells stay open.");
    else explainNone(withOpen(stated.puzzle, first));
  }
}

async function writeCount(
  { puzzle, choices, ranges }: StatedPuzzle,
  stopwatch: Stopwatch,
  { output, distinct = false }: Options,
): Promise<void> {
  const csv = ranges && await import("../../formats/csv.ts");
  let [hasAny, isOver] = [false, false];
  await withOutput(output, (write) => {
    if (csv) write(csv.toCsv([[...ranges, "packings"]]));
    for (const [i, open] of choices.entries()) {
      stopwatch.pause(i / choices.length);
      const task = mayStayOpen(puzzle, open) && numberOfPackings(withOpen(puzzle, open), distinct);
      const [from, to] = [i / choices.length, (i + 1) / choices.length];
      const total = task ? stopwatch.run(asShare(task, from, to)) : 0n;
      [hasAny, isOver] = [hasAny || total > 0n, i === choices.length - 1];
      stopwatch.clear();
      write(csv?.toCsv([[...open.map(({ label }) => label), `${total}`]]) ?? `${total}\n`);
    }
  });
  // A reader that stops early leaves the other choices uncounted.
  if (isOver && !hasAny) throw new NoPacking();
}

function writePackings(
  { puzzle, dealer, choices, ranges }: StatedPuzzle,
  stopwatch: Stopwatch,
  options: Options,
): Promise<void> {
  const textOf = writerOf(puzzle, options);
  return withOutput(options.output, (write) => {
    let written = 0;
    for (const open of choices) {
      stopwatch.pause();
      const before = written;
      const finds = mayStayOpen(puzzle, open) && packings(withOpen(puzzle, open), options);
      for (const found of finds ? resultsOf(finds, stopwatch.pause) : []) {
        stopwatch.clear();
        const gap = written++ > 0 && options.format === "art" ? "\n" : "";
        write(gap + textOf(dealer.show(puzzle, found)));
        if (!options.all) break;
      }
      if (!ranges || written > before) continue;
      stopwatch.clear();
      note(`No packing leaves ${listed(open.map(({ label }) => label))} open.`);
    }
    if (written === 0) throw new NoPacking();
  });
}

function writerOf(puzzle: Puzzle, options: Options): (packing: Packing) => string {
  if (options.format === "json") return (packing) => toText([JSON.stringify(packing)]);
  if (options.format === "svg") return (packing) => boardSvg(puzzle.wholeBoard, packing, options);
  const isColoured = isTerminal(options.output) && !Deno.noColor;
  return (packing) => packingArt(puzzle, packing, isColoured);
}

/** The answer is known by now, so the time limit no longer applies. */
function explainNone(puzzle: Puzzle): void {
  note(`There is no packing. ${runToEnd(whyNone(puzzle))}`);
  if (runToEnd(isSolvedByFlipping(puzzle))) {
    note("These same pieces do fit if they may turn and flip, as under --equivalence free.");
  }
}
