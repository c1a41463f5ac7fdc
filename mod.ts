/**
 * Generate, count, identify, pack and draw polyominoes. Everything here runs in Deno, in Node and in
 * a browser.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { canonical, count, decode, factsOf, idOf, pieces } from "piecework";
 *
 * const names = [...pieces(4)].map((piece) => factsOf(piece).name);
 * assert.deepEqual(names, ["I", "O", "J", "L", "T", "S", "Z"]);
 * assert.equal(count(5, { equivalence: "free" }), 12);
 * assert.equal(idOf(canonical(decode("111-010"))), "10-11-10");
 * ```
 *
 * @module
 */

export { pieceSvg } from "./src/draw/svg.ts";
export { count } from "./src/enumerate/count.ts";
export { pieces } from "./src/enumerate/pieces.ts";
export { randomPieces } from "./src/enumerate/sample.ts";
export type { PuzzleOptions } from "./src/library/options.ts";
export { countPackings, findPacking, makePuzzles, pack, packingSvg } from "./src/library/pack.ts";
export type { DrawOptions, MakeOptions, PackOptions } from "./src/library/pack.ts";
export { OutOfBudget, type Stoppable } from "./src/library/stopping.ts";
export type { Packing } from "./src/pack/packing.ts";
export type { Placement } from "./src/pack/puzzle.ts";
export type { OpenCell } from "./src/pack/puzzle.ts";
export { pieceFrom as decode } from "./src/enumerate/piece_text.ts";
export type { MadePuzzle } from "./src/pack/address.ts";
export { factsOf, type PieceFacts } from "./src/piece/facts.ts";
export type { Frame } from "./src/piece/fits.ts";
export { encode, idOf } from "./src/piece/notation.ts";
export { canonical, mirror, turn } from "./src/piece/orientation.ts";
export { type Cell, fromCells, type Piece } from "./src/piece/piece.ts";
export type { Equivalence, Holes, Rules } from "./src/piece/rules.ts";
export type { Symmetry } from "./src/piece/symmetry.ts";
export { tiling, type TilingOptions } from "./src/tiling/search.ts";
export type { NoTiling, PeriodicTiling, Tiling, Undecided } from "./src/tiling/tiling.ts";
