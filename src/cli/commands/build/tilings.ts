/** Finding a build's tilings, on every core if there are many. */

import type { Equivalence } from "../../../piece/rules.ts";
import type { CatalogueTiling } from "../../../sets/catalogue.ts";
import { type Alike, tilingsOfAlike } from "../../../site/cataloguing.ts";
import { answersTo, batchesOf } from "../../process/pool.ts";
import { Stopwatch } from "../../process/stopwatch.ts";
import type { AlikeBatch } from "./build_worker.ts";

/** With fewer groups than this, the main thread is done before a worker could start. */
const FEWEST_THREADED = 400;

/**
 * The tilings of the last build, which the next build of a watch reuses. Older ones are dropped.
 */
let known = new Map<string, CatalogueTiling[]>();

/** Gives `tilingsOfAlike` for each group, in order. */
export async function findTilings(
  groups: readonly Alike[],
  equivalence: Equivalence,
): Promise<CatalogueTiling[][]> {
  const keys = groups.map((alike) => `${equivalence} ${alike.map(({ rows }) => rows).join(" ")}`);
  const unknown = groups.filter((_, i) => !known.has(keys[i]));
  const answers: CatalogueTiling[][] = [];
  using stopwatch = new Stopwatch("Tiling");
  const batches = unknown.length < FEWEST_THREADED
    ? unknown.values().map((alike) => [tilingsOfAlike(alike, equivalence)])
    : answersTo<CatalogueTiling[][]>(
      batchesOf(unknown).map((groups): AlikeBatch => ({ groups, equivalence })),
      new URL("./build_worker.ts", import.meta.url),
      navigator.hardwareConcurrency,
    );
  for await (const batch of batches) stopwatch.pause(answers.push(...batch) / unknown.length);
  const fresh = answers.values();
  known = new Map(keys.map((key) => [key, known.get(key) ?? fresh.next().value!]));
  return [...known.values()];
}
