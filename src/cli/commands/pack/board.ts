/** The files that draw a board: its cells or their labels, and the pieces already placed on it. */

import { boardText, isLabelTable, readBoard } from "../../../formats/board.ts";
import { readLabelTable, refuseTitles } from "../../../formats/label_table.ts";
import { type Board, boardOf, withLabels } from "../../../pack/board.ts";
import { piecesDrawn, withPlaced } from "../../../pack/placed.ts";
import type { Puzzle } from "../../../pack/puzzle.ts";
import { plural } from "../../../util/words.ts";
import { chunksAt } from "../../io/disk.ts";
import { explain, note } from "../../io/terminal.ts";

export interface BoardFile {
  readonly board: Board;
  /** For a table of labels, `refuseTitles`, which can run only once the pieces are known. */
  checkTitles?(excess: number, named: readonly string[]): void;
}

/** With items for `--open`, the file may be a table of labels. */
export function boardIn(path: string, open: readonly string[]): BoardFile {
  return readingBoard(path, () => {
    const text = boardText(chunksAt(path));
    if (!isLabelTable(text, open[0]?.split("..")[0])) return { board: boardDrawn(path, text) };
    const table = readLabelTable(text);
    return {
      board: withLabels(boardOf(table.cells), table.labels),
      checkTitles: (excess, named) => readingBoard(path, () => refuseTitles(table, excess, named)),
    };
  });
}

function readingBoard<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const isMissing = (error as Error).cause instanceof Deno.errors.NotFound;
    const why = isMissing ? "it is neither a file nor a size such as 6x10" : explain(error);
    throw new Error(`cannot read the board ${path}: ${why}`, { cause: error });
  }
}

function boardDrawn(path: string, text: string): Board {
  const { cells, frame, guess } = readBoard(text);
  const board = boardOf(cells, frame);
  if (guess) {
    const taken = `the ${plural(cells.length, "cell")} marked ${guess.square}`;
    note(
      `${path}: took ${taken} as the board, and not those marked ${guess.empty}; ` +
        "exchange the two symbols for the opposite.",
    );
  }
  return board;
}

/** The puzzle with the pieces that a file shows. The `open` cells may show their labels. */
export function withPlacedIn(path: string, puzzle: Puzzle, open: readonly string[]): Puzzle {
  try {
    return withPlaced(
      puzzle,
      piecesDrawn(puzzle.wholeBoard, boardText(chunksAt(path)).split("\n"), open),
    );
  } catch (error) {
    throw new Error(`cannot use --placed ${path}: ${explain(error)}`, { cause: error });
  }
}
