/** Everything worth knowing about one piece, as the JSON export gives it. */

import { nameOf } from "./names.ts";
import { idOf } from "./notation.ts";
import { canonical, countRotations, mirror } from "./orientation.ts";
import { type Cell, cellsOf, identical, type Piece } from "./piece.ts";
import { pivotOf, turnAbout } from "./pivot.ts";
import type { Equivalence } from "./rules.ts";
import { isChiral, type Symmetry, symmetryOf } from "./symmetry.ts";
import { countHoles, perimeterOf } from "./topology.ts";

/** A piece as plain data, ready for a game. */
export interface PieceFacts {
  /** The rows of the bounding box, joined by `-`. */
  readonly id: string;
  /** The number of squares. */
  readonly size: number;
  /** The common name, such as `T`, or `null` above five squares. */
  readonly name: string | null;
  /** Columns of the bounding box. */
  readonly width: number;
  /** Rows of the bounding box. */
  readonly height: number;
  /** The squares in reading order. */
  readonly cells: readonly Cell[];
  /** The point it turns about: the middle of a cell, or with halves a corner. */
  readonly pivot: Cell;
  /** `cells`, then each distinct clockwise quarter-turn about `pivot`: 1, 2 or 4 lists. */
  readonly rotations: readonly (readonly Cell[])[];
  /** Which reflections and turns leave it as it was. */
  readonly symmetry: Symmetry;
  /** The id that its mirror image has in the same set, which may be its own. */
  readonly mirror: string;
  /** The number of holes. */
  readonly holes: number;
  /** The length of its outline, around holes too. */
  readonly perimeter: number;
}

/** Describes a piece as it stands. The equivalence decides its `name` and `mirror`. */
export function factsOf(piece: Piece, equivalence: Equivalence = "one-sided"): PieceFacts {
  const cells = cellsOf(piece);
  const pivot = pivotOf(piece);
  const symmetry = symmetryOf(piece);
  const isOwnMirror = equivalence === "free" ||
    equivalence === "one-sided" && !isChiral(symmetry);
  return {
    id: idOf(piece),
    size: piece.size,
    name: nameOf(piece, equivalence) ?? null,
    width: piece.width,
    height: piece.height,
    cells,
    pivot,
    rotations: turnsOf(cells, pivot, countRotations(piece)),
    symmetry,
    mirror: idOf(isOwnMirror ? piece : canonical(mirror(piece), equivalence)),
    holes: countHoles(piece),
    perimeter: perimeterOf(piece),
  };
}

/** The rotations of a piece's mirror image, about its own pivot. None if they are its own. */
export function flipsOf(piece: Piece): Cell[][] {
  if (identical(canonical(mirror(piece)), canonical(piece))) return [];
  const pivot = pivotOf(piece);
  const flipped = cellsOf(piece).map(([x, y]): Cell => [2 * pivot[0] - x, y]);
  return turnsOf(flipped, pivot, countRotations(piece));
}

function turnsOf(cells: Cell[], pivot: Cell, count: number): Cell[][] {
  const turns = [cells];
  while (turns.length < count) turns.push(turnAbout(turns[turns.length - 1], pivot));
  return turns;
}
