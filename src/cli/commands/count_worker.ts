/** A worker thread of `count`: runs each sweep, or tallies each range of paths, that it is sent. */

import { sweep } from "../../enumerate/counting/sweep.ts";
import type { PathRange } from "../../enumerate/walk.ts";
import type { PieceSet } from "../../sets/set.ts";
import { rangeTallier } from "../../sets/tally.ts";
import { answerEach } from "../process/pool.ts";

export type CountQuestion =
  | { readonly sweep: Parameters<typeof sweep> }
  | { readonly set: PieceSet; readonly by: readonly string[]; readonly range: PathRange };

/** All of a thread's ranges are of one set, so they share its automata. */
let tally: ReturnType<typeof rangeTallier> | undefined;

answerEach((question: CountQuestion) => {
  if ("sweep" in question) return sweep(...question.sweep);
  tally ??= rangeTallier(question.set, question.by);
  return tally(question.range);
});
