import assert from "node:assert/strict";
import type { State } from "../../src/enumerate/automaton.ts";
import { LineWriter } from "../../src/enumerate/lines.ts";
import { piecesOfRange } from "../../src/enumerate/pieces.ts";
import { Walker } from "../../src/enumerate/walk.ts";
import { encode } from "../../src/piece/notation.ts";
import { canonical, rotationsOf } from "../../src/piece/orientation.ts";
import { identical } from "../../src/piece/piece.ts";
import { EQUIVALENCES } from "../../src/piece/rules.ts";

function rowsOfPath(state: State, path: number): number[] {
  for (const next of state.next) {
    if (path < next.paths) return [next.row, ...rowsOfPath(next, path)];
    path -= next.paths;
  }
  return [];
}

// No digest reaches these: rows wider than one store, the largest lines, and path numbers past 2³¹.
const BOXES = [[17, 9, 9], [19, 9, 10], [21, 11, 11], [24, 2, 20], [24, 6, 12]];

Deno.test("the tuned loop matches the plain definition in large boxes", () => {
  for (const equivalence of EQUIVALENCES) {
    const walker = new Walker({ equivalence, holes: "exclude" });
    let written = "";
    // So small a buffer splits most batches.
    const writer = new LineWriter(
      4096,
      equivalence === "fixed",
      (bytes) => written += new TextDecoder().decode(bytes),
    );
    for (const [size, width, height] of BOXES) {
      const box = { size, width, height };
      const start = walker.automata.start(box);
      // Later paths lose to their own turned images, so each box is sampled until it shows pieces.
      let compared = 0;
      for (let step = 0; compared < 4; step++) {
        assert.ok(step < 60, `too few pieces were compared in ${width}×${height}`);
        const fraction = step * 0.618 % 1;
        const from = Math.floor(start.paths * fraction);
        const range = { box, from, to: from + 200 };
        const expected = Array.from(
          { length: 200 },
          (_, i) => ({ ...box, rows: rowsOfPath(start, from + i) }),
        )
          .filter((piece) =>
            identical(piece, canonical(piece, equivalence === "free" ? "free" : "one-sided"))
          )
          .flatMap((piece) => equivalence === "fixed" ? rotationsOf(piece) : [piece]);
        assert.deepEqual(piecesOfRange(range, walker), expected);
        if (expected.length > 0) compared++;

        written = "";
        writer.write(walker.walk(range));
        assert.equal(written, expected.map((piece) => `${encode(piece)}\n`).join(""));
      }
    }
  }
});
