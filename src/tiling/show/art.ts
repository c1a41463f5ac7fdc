/** An answer drawn in text, with two columns to a cell so that it looks square. */

import { decode } from "../../piece/notation.ts";
import { ringsAround } from "../copy.ts";
import type { NoTiling, PeriodicTiling } from "../tiling.ts";
import { boxOf, type PatchCopy, patchOf } from "./patch.ts";

/** Cells shown around the period. */
const [MARGIN_ACROSS, MARGIN_DOWN] = [8, 4];

const [NONE, LIGHT, HEAVY] = [0, 1, 2];
/** Indexed by the lines that go up, down, left and right, as four digits in base 3. */
const JUNCTIONS = " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳" + "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈" +
  "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";

/** The outlines of the copies in a patch, heavy for those of one period. */
export function patchArt(tiling: PeriodicTiling): string[] {
  const box = boxOf(tiling);
  const [width, height] = [box.width + 2 * MARGIN_ACROSS, box.height + 2 * MARGIN_DOWN];
  const owners = new Map<string, PatchCopy>();
  for (const tile of patchOf(tiling, { width, height })) {
    for (const [x, y] of tile.cells) owners.set(`${x} ${y}`, tile);
  }
  const lineBetween = (a: PatchCopy, b: PatchCopy): number =>
    a === b ? NONE : a.isInPeriod || b.isInPeriod ? HEAVY : LIGHT;
  return Array.from({ length: height - 1 }, (_, y) => {
    let row = "";
    for (let x = 0; x < width - 1; x++) {
      const [nw, ne, sw, se] = [0, 1, 2, 3].map((i) => owners.get(`${x + i % 2} ${y + (i >> 1)}`)!);
      const [left, right] = [lineBetween(nw, sw), lineBetween(ne, se)];
      row += JUNCTIONS[27 * lineBetween(nw, ne) + 9 * lineBetween(sw, se) + 3 * left + right];
      if (x < width - 2) row += JUNCTIONS[3 * right + right];
    }
    return row.trimEnd();
  });
}

/** The piece as `#`, and each cell that would have to be covered as its distance. */
export function neighbourhoodArt({ id, distance }: NoTiling): string[] {
  const rows: string[][] = [];
  ringsAround(decode(id), distance).forEach((ring, moves) => {
    for (const [x, y] of ring) (rows[y] ??= [])[x] = moves === 0 ? "#" : String(moves % 10);
  });
  return rows.map((row) => Array.from(row, (symbol) => symbol ?? " ").join(" "));
}
