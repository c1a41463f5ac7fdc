/** The peer of `pack`: counts the packings of the 12 pentominoes in 6×10 with dancing links. */

import { DancingLinks } from "dancing-links";
import { pieces } from "../../src/enumerate/pieces.ts";
import { orientationsOf } from "../../src/piece/orientation.ts";
import { cellsOf } from "../../src/piece/piece.ts";

const [WIDTH, HEIGHT] = [6, 10];

const set = [...pieces(5, { equivalence: "free" })];
const solver = new DancingLinks<number>().createSolver({ columns: set.length + WIDTH * HEIGHT });
set.forEach((piece, kind) => {
  for (const turned of orientationsOf(piece, "free")) {
    for (let y = 0; y + turned.height <= HEIGHT; y++) {
      for (let x = 0; x + turned.width <= WIDTH; x++) {
        const cells = cellsOf(turned).map(([dx, dy]) => set.length + (y + dy) * WIDTH + x + dx);
        solver.addSparseConstraint(kind, [kind, ...cells]);
      }
    }
  }
});
const { length } = solver.findAll();
if (length !== 9356) Deno.exit(2);
