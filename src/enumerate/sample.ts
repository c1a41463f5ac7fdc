/** Random pieces of a set, without listing it. */

import { type Box, fitsIn, type Frame } from "../piece/fits.ts";
import { idOf } from "../piece/notation.ts";
import { canonical, turn } from "../piece/orientation.ts";
import { checkSize, identical, type Piece } from "../piece/piece.ts";
import { completeRules, type Equivalence, type Rules } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import { type Draw, uniformFrom } from "../util/uniform.ts";
import { numeral, plural } from "../util/words.ts";
import { Automata, type State } from "./automaton.ts";
import { boxCountsOf } from "./count.ts";

/** A whole sample is held in memory, so that no piece comes twice. */
export const MAX_SAMPLE = 1_000_000;

/**
 * Different pieces in random order, each as the export writes it. Every choice is equally likely,
 * and a seed gives the same pieces in every release.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const chosen = randomPieces(12, 3, "level 1", { equivalence: "free" }, { width: 4, height: 4 });
 * assert.equal(chosen.length, 3);
 * assert.ok(chosen.every(({ height }) => height <= 4));
 * ```
 *
 * @param size The number of squares, from 1 to 24.
 * @param howMany At most a million, and no more than the set has.
 * @param seed Any text.
 * @param rules By default rotations are one piece, mirror images are two, and none has a hole.
 * @param fits Chooses among the pieces that fit this frame: in some rotation, unless they are fixed.
 * @throws {RangeError} If an argument is not supported, or the set has too few pieces.
 */
export function randomPieces(
  size: number,
  howMany: number,
  seed: string,
  rules?: Partial<Rules>,
  fits?: Frame,
): Piece[] {
  checkSize(size);
  const complete = completeRules(rules);
  if (!Number.isInteger(howMany) || howMany < 0 || howMany > MAX_SAMPLE) {
    throw new RangeError(`a sample has from 0 to ${MAX_SAMPLE} pieces, got ${howMany}`);
  }
  if (typeof seed !== "string") throw new RangeError(`a seed must be text, got ${seed}`);
  if (fits !== undefined && !(fits.width >= 1 && fits.height >= 1)) {
    throw new RangeError(`a frame needs a width and a height, got ${JSON.stringify(fits)}`);
  }
  const boxes = boxCountsOf(size, complete, fits);
  let left = sum(boxes, ({ pieces }) => pieces);
  if (howMany > left) {
    const has = left === 0 ? "no pieces" : `only ${plural(left, "piece")}`;
    throw new RangeError(`the set has ${has}, too few for a sample of ${numeral(howMany)}`);
  }

  // Each place in the sample first draws its box, so that only one automaton is needed at a time.
  const draw = uniformFrom(seed);
  const places = boxes.map((): number[] => []);
  for (let place = 0; place < howMany; place++) {
    let rank = draw(left--);
    places[boxes.findIndex(({ pieces }, i) => (rank -= pieces - places[i].length) < 0)].push(place);
  }

  const sample = Array<Piece>(howMany);
  const automata = new Automata(complete.holes, "on first use");
  boxes.forEach((box, i) => {
    for (const taken = new Set<string>(); taken.size < places[i].length;) {
      const piece = drawPiece(box, automata.start(box), complete.equivalence, draw);
      if (!piece || !fitsIn(fits, piece, complete.equivalence) || taken.has(idOf(piece))) continue;
      sample[places[i][taken.size]] = piece;
      taken.add(idOf(piece));
    }
  });
  return sample;
}

/** A path that is not canonical gives nothing: turning it would make asymmetric pieces likelier. */
function drawPiece(
  { size, width, height }: Box,
  start: State,
  equivalence: Equivalence,
  draw: Draw,
): Piece | undefined {
  const rows: number[] = [];
  let path = draw(start.paths);
  for (let state = start; rows.length < height; rows.push(state.row)) {
    state = state.next.find(({ paths }) => (path -= paths) < 0)!;
    path += state.paths;
  }
  const piece = { size, width, height, rows };
  if (equivalence === "fixed") return width < height && draw(2) === 1 ? turn(piece) : piece;
  return identical(canonical(piece, equivalence), piece) ? piece : undefined;
}
