/** Choosing some of a set's pieces by chance, so that each is equally likely. */

import { MAX_SAMPLE, randomPieces } from "../enumerate/sample.ts";
import { idOf } from "../piece/notation.ts";
import type { Piece } from "../piece/piece.ts";
import { runToEnd } from "../util/task.ts";
import { shuffle, uniformFrom } from "../util/uniform.ts";
import { numeral, plural } from "../util/words.ts";
import { admitsBox, countCandidates, exclusionTest, hasSlowCondition } from "./set.ts";
import { type PieceSet, piecesIn, shapeConditionsOf, sizeTooLongToWalk } from "./set.ts";
import { PROPERTIES } from "./properties.ts";
import { countOf } from "./tally.ts";

/** With at most this many candidates, a sample is taken by listing and shuffling them. */
const FEW_CANDIDATES = 200_000;
/** How many pieces to draw at first, to learn how rare the matches are, and at most in all. */
const DRAWS = { first: 20_000, most: 1_000_000 };
const SLOW_DRAWS = { first: 1000, most: 50_000 };

/**
 * Different members of a set of one size, in random order. The same seed gives the same ones.
 *
 * @throws {RangeError} If the set has too few, or they are too rare among all pieces to be found.
 */
export function randomMembers(set: PieceSet, howMany: number, seed: string): Piece[] {
  const { sizes: [size], rules, fits } = set;
  if (!Number.isInteger(howMany) || howMany < 0 || howMany > MAX_SAMPLE) {
    throw new RangeError(`a sample has from 0 to ${MAX_SAMPLE} pieces, got ${howMany}`);
  }
  if (shapeConditionsOf(set).length === 0) {
    return randomPieces(size, howMany, seed, rules, fits, (box) => admitsBox(set, box));
  }
  const sample = countCandidates(set, size) > FEW_CANDIDATES
    ? sampleMatches(set, howMany, seed)
    : undefined;
  if (sample?.found.length === howMany) return sample.found;
  if (sample && (hasSlowCondition(set) || sizeTooLongToWalk(set))) {
    throw new RangeError(
      `matches are too rare to choose ${numeral(howMany)} by chance: ` +
        `${numeral(sample.found.length)} among ${numeral(sample.tried)} pieces that were tried; ` +
        "narrow the set by its width and height, or ask for less",
    );
  }
  return byShuffling(set, howMany, seed);
}

/**
 * A random sample from a list that is already in memory, such as an author's own pieces.
 *
 * @throws {RangeError} If there are too few.
 */
export function randomAmong<One>(all: readonly One[], howMany: number, seed: string): One[] {
  if (all.length < howMany) throw tooFew(all.length, howMany);
  return shuffle([...all], uniformFrom(seed)).slice(0, howMany);
}

/**
 * Draws random pieces from the set's boxes, and keeps those that meet its conditions. It gives up
 * with fewer than `howMany` if they prove too rare.
 */
function sampleMatches(
  set: PieceSet,
  howMany: number,
  seed: string,
): { found: Piece[]; tried: number } {
  const { first, most } = hasSlowCondition(set) ? SLOW_DRAWS : DRAWS;
  const inBoxes = {
    ...set,
    where: set.where!.filter(({ property }) => PROPERTIES[property].ofBox),
  };
  // A draw never repeats a piece, so it gets slow if it asks for most of the pieces there are.
  const largestDraw = Math.min(MAX_SAMPLE, runToEnd(countOf(inBoxes, set.sizes[0])) / 4);
  const whyOutside = exclusionTest(set);
  const found = new Map<string, Piece>();
  let tried = 0;
  for (let wanted = first; found.size < howMany && tried + wanted <= most + 4 * howMany;) {
    const draws = Math.floor(Math.min(wanted, largestDraw));
    for (const piece of randomMembers(inBoxes, draws, `${seed} ${tried}`)) {
      tried++;
      if (!whyOutside(piece) && found.set(idOf(piece), piece).size === howMany) break;
    }
    wanted = Math.max(first, 1.2 * (howMany - found.size) * tried / found.size);
  }
  return { found: [...found.values()], tried };
}

/**
 * Lists and shuffles the candidates, then tests any slow condition only until enough have passed.
 */
function byShuffling(set: PieceSet, howMany: number, seed: string): Piece[] {
  const where = set.where!.filter(({ property }) => !PROPERTIES[property].isSlow);
  const candidates = [...piecesIn({ ...set, where })];
  shuffle(candidates, uniformFrom(seed));
  const whyOutside = exclusionTest(set);
  const chosen: Piece[] = [];
  for (const piece of candidates) {
    if (chosen.length < howMany && !whyOutside(piece)) chosen.push(piece);
  }
  if (chosen.length === howMany) return chosen;
  throw tooFew(chosen.length, howMany);
}

function tooFew(pieces: number, howMany: number): RangeError {
  const has = pieces === 0 ? "no pieces" : `only ${plural(pieces, "piece")}`;
  return new RangeError(`the set has ${has}, too few for a sample of ${numeral(howMany)}`);
}
