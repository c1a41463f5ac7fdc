/** The figures about tilings: both searches on a small piece, and the counts of a build. */

import { colourOf, PALETTE } from "../../draw/colour.ts";
import type { Frame } from "../../piece/fits.ts";
import { decode, idOf } from "../../piece/notation.ts";
import { boundsOf, type Cell, cellsOf, type Piece } from "../../piece/piece.ts";
import { describeRules } from "../../piece/rules.ts";
import { bySize, type Catalogue } from "../../sets/catalogue.ts";
import { isNarrowed } from "../../sets/set.ts";
import { type Copy, moved, ringsAround } from "../../tiling/copy.ts";
import { Cover } from "../../tiling/cover.ts";
import { surround, tiling } from "../../tiling/search.ts";
import { Stencils } from "../../tiling/stencils.ts";
import { type PeriodicTiling, Totals } from "../../tiling/tiling.ts";
import { wrap } from "../../tiling/torus.ts";
import { runToEnd } from "../../util/task.ts";
import { numeral, plural } from "../../util/words.ts";
import { type Figure, labelled, type Panel } from "./figure.ts";

/** A piece whose 4×3 tori show all three outcomes: covered, overlapping itself, and no room. */
const TILER = decode("100-111-100-100");
const NON_TILER = decode("0100-1111-0100-0100");

export function tori(): Figure {
  const cover = new Cover(new Stencils(TILER, "one-sided"));
  const [width, height] = [4, 3];
  const cells = [...Array(width * height).keys()];
  const panels = Array.from({ length: width }, (_, shift): Panel => {
    const torus = { width, height, shift };
    const found = runToEnd(cover.solve(torus, cells));
    const copies = (found ?? [cellsOf(TILER)]).map((copy) =>
      copy.map(([x, y]) => wrap(torus, x, y)).map((
        at,
      ): Cell => [at % width, Math.floor(at / width)])
    );
    const drawing = letteredCopies(TILER, copies, torus);
    const failure = drawing.labels.length < TILER.size ? "a overlaps itself" : "b fits nowhere";
    return {
      ...drawing,
      verdict: found ? "kept" : "rejected",
      title: `Shift ${shift}`,
      note: found ? "covered" : failure,
    };
  });
  return {
    panels,
    caption: `The ${width}×${height} tori, which have the area of two copies of ${idOf(TILER)}.`,
  };
}

export function unrolled(): Figure {
  return {
    tiling: tiling(TILER) as PeriodicTiling,
    caption: "That cover, unrolled. The outlined period repeats in two directions.",
  };
}

export function rings(): Figure {
  const cover = new Cover(new Stencils(NON_TILER, "one-sided"));
  const panels = [1, 2].map((distance): Panel => {
    const title = `Distance ${distance}`;
    const found = runToEnd(surround(cover, distance));
    const [own, ...around] = ringsAround(NON_TILER, distance);
    const { left, top, right, bottom } = boundsOf((found ?? around).flat());
    const frame = { width: right - left + 1, height: bottom - top + 1 };
    const drawing = letteredCopies(
      NON_TILER,
      (found ?? [own]).map((copy) => moved(copy, -left, -top)),
      frame,
    );
    if (found) return { ...drawing, verdict: "kept", title, note: "covered" };
    const numbers = around.flatMap((ring, i) => ring.map(([x, y]) => ({ x, y, text: `${i + 1}` })));
    const labels = [...drawing.labels, ...numbers];
    return { ...drawing, labels, verdict: "rejected", title, note: "every way fails" };
  });
  return { panels, caption: "This piece can be surrounded, and still it does not tile." };
}

export function tilingCounts(catalogue: Catalogue): Figure {
  const { set } = catalogue;
  // The entries of one shape share its tiling, and count once.
  const tilings = bySize(catalogue)
    .map(({ entries }) => [...new Set(entries.map(({ tiling }) => tiling!))]);
  const undecided = tilings.flat().filter(({ tiles }) => tiles === null).length;
  const rows = set.sizes.map((size, i) => {
    const totals = tilings[i].reduce((totals, found) => totals.add(found), new Totals());
    const { pieces, tile, slide, fail, mostCopies } = totals;
    return [size, pieces, tile, slide, fail, mostCopies].map(numeral);
  });
  return {
    table: { head: ["Squares", "Pieces", "Tile", "By sliding", "Do not", "Most copies"], rows },
    caption: "The pieces that tile, and the most copies that one of them needs in a period.",
    notes: [
      describeRules(set.rules),
      ...isNarrowed(set) ? ["Only the pieces of this site's set are counted."] : [],
      ...undecided ? [`The search left ${plural(undecided, "piece")} undecided.`] : [],
    ],
  };
}

/** Copies on one grid, lettered from a, and with the hues that they have in a patch. */
function letteredCopies(
  piece: Piece,
  copies: readonly Copy[],
  { width, height }: Frame,
): Required<Pick<Panel, "shape" | "parts" | "labels">> {
  const shapeOf = (cells: Copy): Piece => {
    const rows = Array<number>(height).fill(0);
    for (const [x, y] of cells) rows[y] |= 1 << (width - 1 - x);
    return { size: cells.length, width, height, rows };
  };
  const hue = PALETTE.indexOf(colourOf(piece));
  const shapes = copies.map(shapeOf);
  return {
    shape: shapeOf(copies.flat()),
    parts: shapes.map((shape, i) => ({
      shape,
      colour: PALETTE[(hue + Math.floor(2.2 * i)) % PALETTE.length],
    })),
    labels: shapes.flatMap((shape, i) => labelled(shape, (10 + i).toString(36))),
  };
}
