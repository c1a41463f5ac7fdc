/** A worker thread of `tile` and `build`: answers each batch of pieces that it is sent. */

import type { Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { catalogueTilingOf } from "../../site/catalogue.ts";
import { tiling } from "../../tiling/search.ts";
import { answerEach } from "../process/pool.ts";
import { within } from "../process/stopwatch.ts";

export interface TilingBatch {
  readonly pieces: readonly Piece[];
  readonly equivalence: Equivalence;
  /** The seconds that each piece may take. */
  readonly timeout?: number;
  /** Whether to answer as a build does, within a number of steps and with a looser rule. */
  readonly isForCatalogue?: boolean;
}

answerEach(({ pieces, equivalence, timeout, isForCatalogue }: TilingBatch) =>
  pieces.map((piece) =>
    isForCatalogue
      ? catalogueTilingOf(piece, equivalence)
      : tiling(piece, { equivalence }, within(timeout))
  )
);
