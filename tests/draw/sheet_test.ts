import assert from "node:assert/strict";
import { PAPERS, sheetPages, sheetSvg } from "../../src/draw/sheet.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { decode, idOf } from "../../src/piece/notation.ts";
import { canonical } from "../../src/piece/orientation.ts";
import type { Equivalence } from "../../src/piece/rules.ts";
import type { Piece } from "../../src/piece/piece.ts";
import { facesOf } from "../../src/piece/nets.ts";

Deno.test("a sheet of size 7 fits one page, with every piece inside it and none overlapping", () => {
  const set = [...pieces(7)];
  const svg = sheetSvg(set.map((piece, index) => ({ piece, label: String(index + 1) })));
  const [, columns, rows, millimetres] = /viewBox="0 0 (\S+) (\S+)".* height="(\S+)mm"/.exec(svg)!
    .map(Number);
  assert.ok(millimetres <= 250);
  const boxes = [...svg.matchAll(/translate\((\S+) (\S+)\)/g)].map(([, x, y], index) => (
    { left: +x, top: +y, right: +x + set[index].width, bottom: +y + set[index].height + 1 }
  ));
  assert.equal(boxes.length, set.length);
  for (const a of boxes) {
    assert.ok(a.left > 0 && a.top > 0 && a.right < columns && a.bottom < rows);
    const met = boxes.filter((b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
    );
    assert.deepEqual(met, [a]);
  }
});

const A4 = PAPERS.get("a4")!;
const NETS = [...pieces(6)].filter(facesOf);

function pagesFor(set: Piece[], square: number, equivalence?: Equivalence, paper = A4) {
  const entries = set.map((piece, index) => ({ piece, label: String(index) }));
  return sheetPages(entries, { square, paper, equivalence });
}

Deno.test("at true scale, pieces turn only where that saves a page, and never if fixed", () => {
  assert.deepEqual([20, 30, 40].map((square) => pagesFor(NETS, square).length), [3, 5, 10]);
  for (const pages of [pagesFor(NETS, 40, "fixed"), pagesFor(NETS, 10)]) {
    assert.deepEqual(pages.flat().map(({ piece }) => piece), NETS);
  }
  assert.equal(pagesFor([decode("11111")], 50).length, 1);
  assert.throws(() => pagesFor([decode("11111")], 50, "fixed"), /larger than the page/);
  assert.deepEqual(pagesFor([], 20), [[]]);
});

Deno.test("pages hold every piece in order, within the margins and with room to cut", () => {
  const set = [1, 2, 3, 4, 5, 6].flatMap((size) => [...pieces(size)]);
  for (const paper of PAPERS.values()) {
    for (const square of [5, 12.5, 20, 31, 41]) {
      const pages = pagesFor(set, square, "one-sided", paper);
      assert.deepEqual(pages.flat().map(({ piece }) => idOf(canonical(piece))), set.map(idOf));
      for (const page of pages) {
        // In millimetres, with the label's line.
        const boxes = page.map(({ piece, x, y }) => ({
          left: x * square,
          top: y * square,
          right: (x + piece.width) * square,
          bottom: (y + piece.height) * square + 6,
        }));
        for (const a of boxes) {
          assert.ok(a.left > 0 && a.top > 0 && a.right < 190 && a.bottom < paper.height);
          const near = boxes.filter((b) =>
            a.left < b.right + 3 && b.left < a.right + 3 && a.top < b.bottom + 3 &&
            b.top < a.bottom + 3
          );
          assert.deepEqual(near, [a]);
        }
      }
    }
  }
});
