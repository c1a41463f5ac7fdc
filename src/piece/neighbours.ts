/** The pieces that differ from a piece by one square. */

import { canonical } from "./orientation.ts";
import {
  type Cell,
  cellsOf,
  comparePieces,
  fromCells,
  hasSquare,
  identical,
  neighboursOf,
  type Piece,
} from "./piece.ts";
import { admits, type Rules } from "./rules.ts";
import { isConnected, isHoled } from "./topology.ts";

/** The pieces that taking one square away can leave, each once, as their export writes them. */
export function smallerPieces(piece: Piece, rules: Rules): Piece[] {
  const cells = cellsOf(piece);
  return piece.size === 1
    ? []
    : distinct(cells.map((_, index) => cells.toSpliced(index, 1)), rules);
}

/** The pieces that adding one square can make, each once, as their export writes them. */
export function largerPieces(piece: Piece, rules: Rules): Piece[] {
  const cells = cellsOf(piece);
  const empty = cells.flatMap(neighboursOf).filter((cell) => !hasSquare(piece, ...cell));
  return distinct(empty.map((cell) => [...cells, cell]), rules);
}

function distinct(shapes: readonly Cell[][], { equivalence, holes }: Rules): Piece[] {
  return shapes.map(fromCells)
    .filter((piece) => isConnected(piece) && admits(holes, isHoled(piece)))
    .map((piece) => canonical(piece, equivalence))
    .sort(comparePieces)
    .filter((piece, index, sorted) => index === 0 || !identical(piece, sorted[index - 1]));
}
