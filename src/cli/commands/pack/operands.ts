/** The operands and flags that spell a puzzle's statement. File readers are loaded on demand. */

import { type Command, InvalidArgumentError } from "commander";
import { MAX_COPIES } from "../../../enumerate/piece_text.ts";
import type { Pairs } from "../../../formats/table/pairs.ts";
import { rectangle } from "../../../pack/board.ts";
import { cellsNamed, choicesOf, mayStayOpen, withOpen } from "../../../pack/open.ts";
import { areaOf, realKinds } from "../../../pack/puzzle.ts";
import type { OpenCell, Puzzle, StockPiece } from "../../../pack/puzzle.ts";
import { Dealer, lyingFlat } from "../../../pack/show/dealer.ts";
import { describePuzzle } from "../../../pack/show/words.ts";
import { oneOfEach, puzzleOf, stockOf } from "../../../pack/statement.ts";
import { frameIn } from "../../../piece/fits.ts";
import { canonical } from "../../../piece/orientation.ts";
import { fromCells } from "../../../piece/piece.ts";
import type { Rules } from "../../../piece/rules.ts";
import { entriesOf } from "../../../sets/catalogue.ts";
import { type Item, plainItem } from "../../../sets/item.ts";
import { membersOf } from "../../../sets/set.ts";
import { addConfigOptions, parsePositive, parseText, sizesOption } from "../../args/options.ts";
import { checkOperands, conditionsTest, isPiece, parseItem } from "../../args/piece_operand.ts";
import { pairsOption, type SetFlags } from "../../args/set_options.ts";
import { note } from "../../io/terminal.ts";
import { noneLeft, type Subject, subjectOf } from "../../project/subject.ts";

export interface PuzzleFlags extends SetFlags {
  readonly sizes?: readonly number[];
  readonly copies?: number;
  readonly pairs?: Pairs;
  readonly useAll?: boolean;
  readonly placed?: string;
  readonly open?: readonly string[];
  readonly timeout?: number;
  readonly output?: string;
}

export interface StatedPuzzle {
  /** With its placed pieces, and no cell open yet. */
  readonly puzzle: Puzzle;
  readonly dealer: Dealer;
  /** Each way to choose the open cells, which is one way unless there are ranges. */
  readonly choices: readonly (readonly OpenCell[])[];
  /** What `--open` lists, if there is a range in it. */
  readonly ranges?: readonly string[];
  /** The title of the project whose settings were taken. */
  readonly title?: string;
}

export function addPuzzleFlags(command: Command): Command {
  command
    .argument("<BOARD>", "columns by rows, as in 6x10, or a file with # for each cell to fill")
    .argument("[PIECE|FILE...]", "4:T, 7:150 or 11-10-10, 4:Tx3 for three, or a file of pieces")
    .addOption(sizesOption("add every piece of these sizes: 5, 4-7 or 4,6-7"))
    .option("--copies <N|any>", "have every piece N times, or without end", parseCopies)
    .addOption(pairsOption())
    .option("--use-all", "every piece must go in, so none may be spare")
    .option("--placed <FILE>", "the board with letters for pieces already placed", parseText)
    .option("--open <CELLS>", "leave cells uncovered: B3, Dec,25 or Jan..Dec,1..31", parseCells)
    .option("--timeout <SECONDS>", "give up after this long", parsePositive);
  return addConfigOptions(command);
}

export async function puzzleFrom(
  boardOperand: string,
  pieceOperands: readonly string[],
  command: Command,
): Promise<StatedPuzzle> {
  const options = command.opts<PuzzleFlags>();
  const { sizes, copies = 1, useAll: usesAll = false, placed, open = [] } = options;
  const subject = await subjectOf(
    command,
    { sizes, pieces: pieceOperands },
    "name some pieces, as in --sizes 5 or 4:T 4:L",
  );
  const { set, set: { rules, rules: { equivalence } }, project } = subject;
  const frame = frameIn(boardOperand);
  const drawings = [...frame ? [] : [boardOperand], ...placed ? [placed] : []];
  await checkOperands(pieceOperands, options.output, drawings);
  const given = await itemsFrom(pieceOperands, rules, (project?.settings ?? options).pairs);
  const reader = drawings.length > 0 ? await import("./board.ts") : undefined;
  const file = frame ? undefined : reader!.boardIn(boardOperand, open);
  const board = file?.board ?? rectangle(frame!);
  const meets = conditionsTest({ ...set, ...rules });
  const items = set.own
    ? itemsOfProject(subject)
    : given.filter(({ cells }) => meets(fromCells(cells)));
  function* stockPieces(): Generator<StockPiece> {
    if (!set.own) yield* oneOfEach(set);
    for (const { cells, copies } of items) yield { piece: fromCells(cells), copies };
  }
  const stock = stockOf(stockPieces(), equivalence);
  if (stock.size === 0 && (set.where || project)) throw noneLeft(subject);
  // The placed pieces come from a file, which their errors must name, and the open cells may vary.
  const bare = puzzleOf({ board, stock, copies, equivalence, usesAll, placed: [], open: [] });

  const named = open.map((text) => cellsNamed(board, text));
  const labels = named.flat().map(({ label }) => label);
  file?.checkTitles?.(board.cells.length - open.length - areaOf(realKinds(bare)), labels);
  const puzzle = placed ? reader!.withPlacedIn(placed, bare, labels) : bare;
  const ranges = open.some((text) => text.includes("..")) ? open : undefined;
  const dealer = new Dealer(puzzle, items, copies);
  return { puzzle, dealer, choices: choicesOf(named), ranges, title: project?.settings.title };
}

/** The items in a project's set. An entry that a build merges with another is one more copy. */
function itemsOfProject({ set, items, merged }: Subject): Item[] {
  const repeats = merged.flatMap((group) => group.slice(1)).map(({ item }) => item);
  return entriesOf([...items, ...repeats], [...membersOf(set)], set.rules.equivalence)
    .map(({ item }) => item!);
}

/** The operands' items, in their order. Entries that agree stay apart, since each is a copy. */
async function itemsFrom(
  operands: readonly string[],
  rules: Rules,
  pairs?: Pairs,
): Promise<Item[]> {
  const { equivalence } = rules;
  const groups: Item[][] = [];
  for (const operand of operands) {
    if (isPiece(operand)) {
      const { cells, copies } = parseItem(operand, rules);
      const piece = canonical(fromCells(cells), equivalence);
      groups.push([plainItem(lyingFlat(piece, equivalence), copies)]);
    } else {
      const { itemsInFile } = await import("../../io/piece_input.ts");
      groups.push(await itemsInFile(operand, { ...rules, pairs }));
    }
  }
  return groups.flat();
}

/** Prints the rules, and gives the choices of open cells that no placed piece rules out. */
export function announcePuzzle({ puzzle, choices, ranges }: StatedPuzzle): StatedPuzzle["choices"] {
  const possible = choices.filter((choice) => mayStayOpen(puzzle, choice));
  // With no possible choice, this throws and names the cell.
  describePuzzle(withOpen(puzzle, possible[0] ?? choices[0]), ranges).forEach(note);
  return possible;
}

function parseCells(text: string, earlier: readonly string[] = []): string[] {
  const names = parseText(text).split(",").map((name) => name.trim());
  if (names.includes("")) throw new InvalidArgumentError("It must be cells with commas between.");
  return [...earlier, ...names];
}

function parseCopies(text: string): number {
  if (text === "any") return Infinity;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_COPIES) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_COPIES}, or any.`);
}
