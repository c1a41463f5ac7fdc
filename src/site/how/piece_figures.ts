/** The figures about single pieces: sameness, holes, the export line and the choice of rotation. */

import { colourOf } from "../../draw/colour.ts";
import { pieces } from "../../enumerate/pieces.ts";
import { countBits } from "../../piece/bits.ts";
import { nameOf } from "../../piece/names.ts";
import { decode, digitRows, encode, idOf } from "../../piece/notation.ts";
import { canonical, mirror, rotationsOf, turn } from "../../piece/orientation.ts";
import { identical, type Piece } from "../../piece/piece.ts";
import { countHoles, holeRows } from "../../piece/topology.ts";
import { sum } from "../../util/collections.ts";
import { type Figure, labelled, type Panel } from "./figure.ts";

export function samePiece(): Figure {
  const s = decode("011-110");
  const panel = (shape: Piece, title: string): Panel => ({
    shape,
    title,
    note: identical(canonical(shape), canonical(s))
      ? `still ${nameOf(s)}`
      : `another piece, ${nameOf(shape)}`,
  });
  return {
    panels: [
      { shape: s, title: `${nameOf(s)}` },
      panel(turn(s), "Turned"),
      panel(mirror(s), "Mirrored"),
    ],
    caption: "No turn takes a piece like this to its mirror image.",
  };
}

export function holes(): Figure {
  const enclosed = (piece: Piece): number => sum(holeRows(piece), countBits);
  const panel = (title: string, wanted: (piece: Piece) => boolean): Panel => {
    for (let size = 1;; size++) {
      const shape = pieces(size, { holes: "only" }).find(wanted);
      if (shape === undefined) continue;
      const labels = labelled({ ...shape, rows: holeRows(shape) }, "o");
      return { shape, labels, title, note: `${size} squares` };
    }
  };
  return {
    panels: [
      panel("The first hole", () => true),
      panel("The first two-cell hole", (piece) => countHoles(piece) === 1 && enclosed(piece) === 2),
    ],
    caption: "The smallest pieces with such holes. A gap that is open only at a corner is closed.",
  };
}

export function line(): Figure {
  const piece = decode("10-11-10");
  const { size, width } = piece;
  const rows = Array.from({ length: size }, (_, y) => (piece.rows[y] ?? 0) << (size - width));
  const grid = { size, width: size, height: size, rows };
  const labels = digitRows(grid).flatMap((row, y) => [...row].map((text, x) => ({ x, y, text })));
  return {
    panels: [
      { shape: piece, title: "Its id", note: idOf(piece) },
      { shape: grid, colour: colourOf(piece), labels, title: "Its line", note: encode(piece) },
    ],
    caption: `The ${nameOf(piece)} in its own box, and on the ${size}×${size} grid.`,
  };
}

export function rotations(): Figure {
  const piece = decode("011-110-010");
  return {
    panels: rotationsOf(piece).map((shape) => {
      const kept = identical(shape, canonical(piece));
      return {
        shape,
        verdict: kept ? "kept" : "rejected",
        title: kept ? "Greatest" : "Smaller",
        note: idOf(shape),
      };
    }),
    caption: `The ${
      nameOf(piece)
    } has a square box, so the walk meets all its rotations and keeps one.`,
  };
}
