/** Choosing some of a set's pieces by chance, so that each is equally likely. */

import { MAX_SAMPLE, randomPieces } from "../enumerate/sample.ts";
import { idOf } from "../piece/notation.ts";
import type { Piece } from "../piece/piece.ts";
import { runToEnd } from "../util/task.ts";
import { shuffle, uniformFrom } from "../util/uniform.ts";
import { numeral, plural } from "../util/words.ts";
import { admitsBox, candidatesOf, exclusionTest, hasSlowCondition } from "./set.ts";
import { type PieceSet, piecesIn, shapeConditionsOf, sizeTooLongToWalk } from "./set.ts";
import { PROPERTIES } from "./properties.ts";
import { countOf } from "./tally.ts";

/** Up to so many candidates are simply listed and shuffled. */
const FEW_CANDIDATES = 200_000;
/** The first draw, which shows how rare the matches are, and the most that are made in all. */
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
  const drawn = candidatesOf(set, size) > FEW_CANDIDATES ? drawing(set, howMany, seed) : undefined;
  if (drawn?.found.length === howMany) return drawn.found;
  if (drawn && (hasSlowCondition(set) || sizeTooLongToWalk(set))) {
    throw new RangeError(
      `matches are too rare to choose ${numeral(howMany)} by chance: ` +
        `${numeral(drawn.found.length)} among ${numeral(drawn.tried)} pieces that were tried; ` +
        "narrow the set by its width and height, or ask for less",
    );
  }
  return byShuffling(set, howMany, seed);
}

/**
 * Some of the pieces that are at hand, as an author's own are, in random order.
 *
 * @throws {RangeError} If there are too few.
 */
export function randomAmong<One>(all: readonly One[], howMany: number, seed: string): One[] {
  if (all.length < howMany) throw tooFew(all.length, howMany);
  return shuffle([...all], uniformFrom(seed)).slice(0, howMany);
}

/** Draws from all the pieces of the set's boxes, and keeps the matches. It stops if they are rare. */
function drawing(set: PieceSet, howMany: number, seed: string): { found: Piece[]; tried: number } {
  const { first, most } = hasSlowCondition(set) ? SLOW_DRAWS : DRAWS;
  const inBoxes = {
    ...set,
    where: set.where!.filter(({ property }) => PROPERTIES[property].ofBox),
  };
  // A draw has no piece twice, which grows slow as it nears the whole.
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

/** Lists the candidates and shuffles them. A slow condition is asked only of those that come first. */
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
