/** Counting a set, in all or by the values of some properties. */

import { Automata } from "../enumerate/automaton.ts";
import { type BoxCount, countWidths } from "../enumerate/count.ts";
import { countClassesByWidth } from "../enumerate/counting/classes.ts";
import type { sweep } from "../enumerate/counting/sweep.ts";
import { PATHS_PER_WALK } from "../enumerate/pieces.ts";
import { type PathRange, Walker } from "../enumerate/walk.ts";
import type { Frame } from "../piece/fits.ts";
import { countRotations } from "../piece/orientation.ts";
import type { Symmetry } from "../piece/symmetry.ts";
import { sum } from "../util/collections.ts";
import { PAUSE, type Task } from "../util/task.ts";
import { failureTest } from "./conditions.ts";
import { PROPERTIES, type PropertyValue } from "./properties.ts";
import { admitsBox, boxesIn, hasSlowCondition, membersOf, type PieceSet } from "./set.ts";
import { exportFramesOf, shapeConditionsOf, widestOf } from "./set.ts";

/** How many pieces of a size have these `values`, one for each property that is counted by. */
export interface TallyRow {
  readonly size: number;
  readonly values: readonly PropertyValue[];
  readonly pieces: number;
}

/**
 * How many paths make one part of a tally: enough to be worth sending to a thread, or only a few if
 * each piece needs a slow search.
 */
const [PATHS_PER_TALLY, PATHS_PER_SLOW_TALLY] = [2 ** 18, 64];

/**
 * Whether counting needs a list of the pieces. Only box and symmetry can be counted without one.
 */
export function needsListing({ where = [] }: PieceSet, by: readonly string[]): boolean {
  return [...by, ...where.map(({ property }) => property)]
    .some((name) => !PROPERTIES[name].ofBox && !PROPERTIES[name].ofSymmetry);
}

/**
 * Counts a set without listing it, and yields the rows for each width of box in turn. `sweepOf`
 * stands in for `sweep`, so that the caller can use results from threads.
 */
export function* countedRows(
  set: PieceSet,
  by: readonly string[],
  sweepOf?: typeof sweep,
): Generator<TallyRow[]> {
  const { sizes, rules } = set;
  const conditions = shapeConditionsOf(set);
  const needsClasses = conditions.length > 0 || by.some((name) => PROPERTIES[name].ofSymmetry);
  const counter = needsClasses ? countClassesByWidth : countWidths;
  let widthsLeft = widestOf(set);
  if (widthsLeft === 0) return;
  for (const boxes of counter(Math.max(...sizes), rules, undefined, sweepOf)) {
    const wanted: readonly (BoxCount & { symmetry?: Symmetry })[] = boxes;
    yield wanted.filter(({ size, pieces }) => pieces > 0 && sizes.includes(size)).flatMap((box) => {
      const valueOf = (name: string, frame: Frame): PropertyValue =>
        PROPERTIES[name].ofBox?.(frame) ?? PROPERTIES[name].ofSymmetry!(box.symmetry!);
      if (!conditions.every(({ property, values }) => values.includes(valueOf(property, box)))) {
        return [];
      }
      const frames = exportFramesOf(box, rules);
      return frames.filter((frame) => admitsBox(set, frame)).map((frame) => ({
        size: box.size,
        values: by.map((name) => valueOf(name, frame)),
        pieces: box.pieces / frames.length,
      }));
    });
    if (--widthsLeft === 0) return;
  }
}

/** Whether a slow property, such as `tiles`, must be worked out for each piece. */
export function needsSearch(set: PieceSet, by: readonly string[]): boolean {
  return hasSlowCondition(set) || by.some((name) => PROPERTIES[name].isSlow);
}

/** Cuts the walk of a set into ranges that any thread can tally. `parts` is how many there are. */
export function planTally(
  set: PieceSet,
  by: readonly string[],
): { parts: number; ranges: Iterable<PathRange> } {
  const length = needsSearch(set, by) ? PATHS_PER_SLOW_TALLY : PATHS_PER_TALLY;
  const automata = new Automata(set.rules.holes, "on first use");
  const boxes = boxesIn(set).map((box) => ({ box, paths: automata.start(box).paths }));
  function* ranges(): Generator<PathRange> {
    for (const { box, paths } of boxes) {
      for (let from = 0; from < paths; from += length) yield { box, from, to: from + length };
    }
  }
  return { parts: sum(boxes, ({ paths }) => Math.ceil(paths / length)), ranges: ranges() };
}

/** Gives a function that tallies one range of paths. It counts by two properties at most. */
export function rangeTallier(
  set: PieceSet,
  by: readonly string[],
): (range: PathRange) => TallyRow[] {
  const { equivalence } = set.rules;
  const walker = new Walker(set.rules);
  const fails = failureTest(shapeConditionsOf(set), equivalence);
  // The properties of the box are the same for a whole range, so they are left out of the loop.
  const ofShape = by.filter((name) => !PROPERTIES[name].ofBox);
  const [first, second] = ofShape.map((name) => PROPERTIES[name].of);
  return (range) => {
    const counts = new Map<PropertyValue, Map<PropertyValue, { pieces: number }>>();
    for (const part of walker.split(range, PATHS_PER_WALK)) {
      for (const batch = walker.walk(part); batch.length > 0; batch.next()) {
        for (let i = 0; i < batch.length; i++) {
          const piece = batch.glance(i);
          if (fails(piece)) continue;
          // With fewer than two such properties, every piece shares the key 0 in the unused place.
          const a = first ? first(piece, equivalence) : 0;
          const b = second ? second(piece, equivalence) : 0;
          const row = counts.get(a) ?? counts.set(a, new Map()).get(a)!;
          const cell = row.get(b) ?? row.set(b, { pieces: 0 }).get(b)!;
          cell.pieces += equivalence === "fixed" ? countRotations(piece) : 1;
        }
      }
    }
    const frames = exportFramesOf(range.box, set.rules);
    return frames.filter((frame) => admitsBox(set, frame)).flatMap((frame) =>
      [...counts].flatMap(([a, row]) =>
        Array.from(row, ([b, { pieces }]) => ({
          size: range.box.size,
          values: by.map((name) =>
            PROPERTIES[name].ofBox?.(frame) ?? [a, b][ofShape.indexOf(name)]
          ),
          pieces: pieces / frames.length,
        }))
      )
    );
  };
}

const knownTotals = new Map<string, number>();

/** How many pieces of one size a set has. It is cached, as grading a class asks for it often. */
export function* countOf(whole: PieceSet, size: number): Task<number> {
  const set = { ...whole, sizes: [size] };
  if (set.own) return [...membersOf(set)].length;
  const key = JSON.stringify([size, set.rules, set.fits, set.where]);
  if (knownTotals.has(key)) return knownTotals.get(key)!;
  let total = 0;
  if (needsListing(set, [])) {
    const tally = rangeTallier(set, []);
    for (const range of planTally(set, []).ranges) {
      total += sum(tally(range), ({ pieces }) => pieces);
      yield PAUSE;
    }
  } else total = sum([...countedRows(set, [])].flat(), ({ pieces }) => pieces);
  knownTotals.set(key, total);
  return total;
}
