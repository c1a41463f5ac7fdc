/** A worker thread of `build`: finds the tilings of each batch that it is sent. */

import type { Equivalence } from "../../../piece/rules.ts";
import { type Alike, tilingsOfAlike } from "../../../site/cataloguing.ts";
import { answerEach } from "../../process/pool.ts";

export interface AlikeBatch {
  readonly groups: readonly Alike[];
  readonly equivalence: Equivalence;
}

answerEach(({ groups, equivalence }: AlikeBatch) =>
  groups.map((alike) => tilingsOfAlike(alike, equivalence))
);
