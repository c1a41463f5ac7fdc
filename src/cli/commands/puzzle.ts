/** `piecework puzzle`: makes puzzles that have exactly one answer. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { type MadePuzzle, madePuzzleOf } from "../../pack/address.ts";
import { MAX_BOARD_CELLS } from "../../pack/board.ts";
import { type Challenge, makeChallenges, type MakeSettings } from "../../pack/make.ts";
import { packingOf, placementsAdded } from "../../pack/packing.ts";
import { withPlaced } from "../../pack/placed.ts";
import { challengeArt } from "../../pack/show/art.ts";
import type { Dealer } from "../../pack/show/dealer.ts";
import { parseRanges } from "../../util/ranges.ts";
import { toText } from "../../util/text.ts";
import { parseLength } from "../args/format_options.ts";
import { outputOption, parseText, PROJECT_HELP, wholeNumber } from "../args/options.ts";
import { addWhereOption } from "../args/set_options.ts";
import { withOutput } from "../io/output.ts";
import { note } from "../io/terminal.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { addPuzzleFlags, announcePuzzle, type PuzzleFlags, puzzleFrom } from "./pack/operands.ts";

const FORMATS = ["art", "json", "html"] as const;
const MAX_PUZZLES = 1000;

interface Options extends PuzzleFlags, MakeSettings {
  readonly format: typeof FORMATS[number];
  readonly left?: readonly number[];
  readonly square?: number;
  readonly title?: string;
}

export function define(command: Command): void {
  addPuzzleFlags(command.description("Make puzzles that have exactly one answer"))
    .option(
      "--number <K>",
      "make K different puzzles (default: 1 for each --left)",
      wholeNumber(MAX_PUZZLES),
    )
    .option("--left <N>", "leave exactly N pieces to place; 2-7 makes levels", parseLeft)
    .option("--seed <TEXT>", "make the same puzzles for the same TEXT", parseText)
    .addOption(new Option("--format <FORMAT>", "how to write them").choices(FORMATS).default("art"))
    .option("--square <LENGTH>", "in html, the side of a square: 15mm, 2cm or 0.5in", parseLength)
    .option("--title <TEXT>", "in html, the booklet's name (default: the project's)", parseText)
    .addOption(outputOption())
    .addHelpText("after", HELP)
    .action(run);
  addWhereOption(command);
}

const HELP = `
A puzzle is a board with some pieces given, and one way to add the others. Without
--left, taking away any given piece would allow a second answer. A range in --left
shares the puzzles evenly among its numbers, easiest first. html is a booklet to
print, with pieces to cut out and the answers.
${PROJECT_HELP}

Exit status: 0 made them all, 2 could not. Then nothing is written.

  piecework puzzle 10x6 --sizes 5 --equivalence free --left 4
  piecework puzzle 10x6 --sizes 5 --equivalence free --number 20 --format html -o booklet.html
  piecework puzzle 11x5 --left 2-7 --number 24 --title "Week 1" -o booklet.html`;

async function run(
  board: string,
  pieces: string[],
  options: Options,
  command: Command,
): Promise<void> {
  const { format, square, left = [] } = options;
  const ofBooklet = (["square", "title"] as const).find((name) => options[name]);
  if (ofBooklet && format !== "html") throw new Error(`--${ofBooklet} needs --format html`);
  const stated = await puzzleFrom(board, pieces, command);
  const { puzzle, dealer } = stated;
  const [title, hasLevels] = [options.title ?? stated.title, left.length > 1];
  const booklet = format === "html" ? await import("../../site/booklet.ts") : undefined;
  const scale = booklet?.scaleFor(puzzle, dealer, { square, hasLevels });
  const choices = announcePuzzle(stated);
  const seed = options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  if (options.seed === undefined) note(`To make the same again, add --seed ${seed}`);

  const advice = "; a small --left is quicker";
  const made = new Stopwatch("Making puzzles", options.timeout, advice)
    .run(makeChallenges(puzzle, { ...options, seed }, choices));
  await withOutput(options.output, (write) => {
    if (booklet) return write(booklet.renderBooklet(made, dealer, scale!, { title, hasLevels }));
    if (format === "art") {
      return write(made.map((one, i) => challengeArt(one, dealer, i + 1)).join("\n"));
    }
    for (const one of made) write(toText([JSON.stringify(withItems(one, dealer))]));
  });
}

function parseLeft(text: string): number[] {
  const left = parseRanges("--left", text, 1, MAX_BOARD_CELLS);
  if (left.length <= MAX_PUZZLES) return left;
  throw new InvalidArgumentError(`It must have at most ${MAX_PUZZLES} numbers.`);
}

/** A puzzle as data, with the labels and colours of its pieces. */
function withItems({ puzzle, answer }: Challenge, dealer: Dealer): MadePuzzle {
  const packing = dealer.show(puzzle, packingOf(withPlaced(puzzle, answer)));
  const { placements: given } = dealer.show(puzzle, packingOf(puzzle));
  return { ...madePuzzleOf(puzzle, placementsAdded(puzzle, packing)), given };
}
