/** A worker thread of `tile`: answers each batch of pieces that it is sent. */

import type { Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { tiling } from "../../tiling/search.ts";
import { answerEach } from "../process/pool.ts";
import { within } from "../process/stopwatch.ts";

export interface TilingBatch {
  readonly pieces: readonly Piece[];
  readonly equivalence: Equivalence;
  /** The seconds that each piece may take. */
  readonly timeout?: number;
}

answerEach(({ pieces, equivalence, timeout }: TilingBatch) =>
  pieces.map((piece) => tiling(piece, { equivalence }, within(timeout)))
);
