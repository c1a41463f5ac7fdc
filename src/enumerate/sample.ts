/** Random pieces of a set, without listing it. */

import { type Box, fitsIn, type Frame } from "../piece/fits.ts";
import { idOf } from "../piece/notation.ts";
import { canonical, turn } from "../piece/orientation.ts";
import { identical, type Piece } from "../piece/piece.ts";
import { completeRules, type Equivalence, type Rules } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import { type Draw, uniformFrom } from "../util/uniform.ts";
import { numeral, plural } from "../util/words.ts";
import { Automata, type State } from "./automaton.ts";
import { boxCountsOf } from "./count.ts";

/** A whole sample is held in memory, so that no piece comes twice. */
export const MAX_SAMPLE = 1_000_000;

/**
 * Different pieces in random order, each equally likely. A seed gives the same ones in every
 * release. They fit the frame, and stand in a box that `admits` takes.
 */
export function randomPieces(
  size: number,
  howMany: number,
  seed: string,
  rules?: Partial<Rules>,
  fits?: Frame,
  admits: (box: Frame) => boolean = () => true,
): Piece[] {
  const complete = completeRules(rules);
  const isFixed = complete.equivalence === "fixed";
  const boxes = boxCountsOf(size, complete, fits).map((box) => {
    const stances = [box, isFixed ? { width: box.height, height: box.width } : box]
      .filter((stance) => fitsIn(fits, stance, complete.equivalence));
    return { ...box, pieces: box.pieces / (stances.length || 1) * stances.filter(admits).length };
  });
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
      const isWanted = piece && fitsIn(fits, piece, complete.equivalence) && admits(piece);
      if (!isWanted || taken.has(idOf(piece))) continue;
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
