/**
 * Which pieces are meant. Every command, the library and the pages describe theirs by a `PieceSet`,
 * and get them from the functions here.
 */

import { boxCountsOf } from "../enumerate/count.ts";
import { PATHS_PER_WALK } from "../enumerate/pieces.ts";
import { LineCounter } from "../enumerate/position.ts";
import { type PathRange, Walker, wholeBox } from "../enumerate/walk.ts";
import { type Box, boxesOf, fitsIn, type Frame, sameBox } from "../piece/fits.ts";
import { idOf } from "../piece/notation.ts";
import { canonical, countRotations, rotationsOf } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import { type Rules, whyExcluded } from "../piece/rules.ts";
import { isHoled } from "../piece/topology.ts";
import { sum } from "../util/collections.ts";
import { type Finds, PAUSE, resultsOf } from "../util/task.ts";
import { listed, plural } from "../util/words.ts";
import { boxMeets, type Condition, describeFailure, failureTest } from "./conditions.ts";
import { formatCondition } from "./conditions.ts";
import { PROPERTIES } from "./properties.ts";

/** What makes a set smaller than all the pieces of its sizes. */
export interface Narrowing {
  readonly fits?: Frame;
  /** A piece must meet every one. */
  readonly where?: readonly Condition[];
  /** The user's own pieces, in place of all there are. They are canonical and in export order. */
  readonly own?: readonly Member[];
}

/** A set is plain data, so that it can be sent to a thread or written into a page. */
export interface PieceSet extends Narrowing {
  /** In ascending order. */
  readonly sizes: readonly number[];
  readonly rules: Rules;
}

export interface Member {
  readonly piece: Piece;
  /** The piece's line in the export of its whole size, or null if that is not worked out. */
  readonly number: number | null;
  /** The user's own name for the piece. */
  readonly label?: string;
}

/** Why a piece is not in a set. */
export interface Exclusion {
  readonly reason: "hole" | "no-hole" | "too-large" | "condition" | "not-in-set";
  /** The reason in words that a child can follow. It always begins with the word "it". */
  readonly detail: string;
}

/**
 * The most pieces of a size to test one by one against conditions. Size 16 has fewer, and takes
 * seconds. Each further size takes four times as long.
 */
const MOST_WALKED = 30_000_000;
const LARGEST_WALKED_SIZE = 16;

export function isNarrowed({ fits, where = [], own }: Narrowing): boolean {
  return fits !== undefined || where.length > 0 || own !== undefined;
}

/** The conditions that depend on a piece's shape, and not just on its width and height. */
export function shapeConditionsOf({ where = [] }: Narrowing): Condition[] {
  return where.filter(({ property }) => !PROPERTIES[property].ofBox);
}

export function hasSlowCondition({ where = [] }: Narrowing): boolean {
  return where.some(({ property }) => PROPERTIES[property].isSlow);
}

/** Whether the set allows pieces of this width and height. */
export function admitsBox({ rules, fits, where = [] }: PieceSet, box: Frame): boolean {
  return fitsIn(fits, box, rules.equivalence) && boxMeets(where, box);
}

/** The frames in which an upright box's pieces are exported: 2×3, and under `fixed` also 3×2. */
export function exportFramesOf({ width, height }: Frame, { equivalence }: Rules): Frame[] {
  const hasBothFrames = equivalence === "fixed" && width < height;
  return [{ width, height }, ...hasBothFrames ? [{ width: height, height: width }] : []];
}

/** The upright boxes that must be walked to find the set's pieces, in export order. */
export function boxesIn(set: PieceSet): Box[] {
  return set.sizes.flatMap(boxesOf)
    .filter((box) => exportFramesOf(box, set.rules).some((frame) => admitsBox(set, frame)));
}

/** The width of the set's widest box. Counting stops there, as wider boxes are the slowest. */
export function widestOf(set: PieceSet): number {
  return Math.max(0, ...boxesIn(set).map(({ width }) => width));
}

/** How many one-sided pieces must be looked at to find the members of one size. */
export function countCandidates(whole: PieceSet, size: number): number {
  const set = { ...whole, sizes: [size] };
  const [boxes, frame] = [boxesIn(set), { width: widestOf(set), height: size }];
  const counts = boxCountsOf(size, { ...set.rules, equivalence: "one-sided" }, frame);
  return sum(counts, (box) => boxes.some((own) => sameBox(own, box)) ? box.pieces : 0);
}

/** The first size, if any, whose members would take more than some seconds to pick out. */
export function sizeTooLongToWalk(set: PieceSet): number | undefined {
  if (set.own || shapeConditionsOf(set).length === 0) return undefined;
  return set.sizes.find((size) =>
    size > LARGEST_WALKED_SIZE && countCandidates(set, size) > MOST_WALKED
  );
}

/** Throws if finding every member would take too long. It is for work that needs them all first. */
export function refuseLongWalk(set: PieceSet): void {
  const size = sizeTooLongToWalk(set);
  if (size === undefined) return;
  throw new RangeError(
    `the conditions would be tried on every piece of size ${size}, and the limit is size ` +
      `${LARGEST_WALKED_SIZE}; piecework list --where can make a file of those that meet them`,
  );
}

/** The members in export order, each found only when it is asked for. */
export function membersOf(
  set: PieceSet,
  { areNumbered = true, onPause }: { areNumbered?: boolean; onPause?: () => void } = {},
): Generator<Member, void> {
  return resultsOf(findMembers(set, areNumbered), onPause);
}

/** The members' pieces. This is quicker than `membersOf`, as their numbers are not worked out. */
export function* piecesIn(set: PieceSet): Generator<Piece, void> {
  for (const { piece } of membersOf(set, { areNumbered: false })) yield piece;
}

function* findMembers(set: PieceSet, areNumbered: boolean): Finds<Member> {
  if (set.own) {
    const whyOutside = exclusionTest({ ...set, own: undefined });
    for (const member of set.own) {
      yield set.sizes.includes(member.piece.size) && !whyOutside(member.piece) ? member : PAUSE;
    }
    return;
  }
  const walker = new Walker(set.rules);
  const membersOfRange = memberFinder(
    set,
    walker,
    areNumbered ? new LineCounter(walker) : undefined,
  );
  // Under a slow condition the ranges are short, so that results and progress come soon.
  const paths = hasSlowCondition(set) ? 16 : PATHS_PER_WALK;
  for (const box of boxesIn(set)) {
    for (const range of walker.split(wholeBox(box), paths)) {
      yield* membersOfRange(range);
      yield PAUSE;
    }
  }
}

/** Gives a function that lists the members in a short range of paths. A `counter` numbers them. */
export function memberFinder(
  set: PieceSet,
  walker: Walker,
  counter?: LineCounter,
): (range: PathRange) => Member[] {
  const isFixed = set.rules.equivalence === "fixed";
  const conditions = shapeConditionsOf(set);
  const fails = failureTest(conditions, set.rules.equivalence);
  return (range) => {
    const members: Member[] = [];
    // Under `fixed`, a piece may fit the set's frame upright but not on its side, or the reverse.
    const testsEachRotation = isFixed && isNarrowed(set);
    let lines = counter?.enter(range) ?? 0;
    for (const batch = walker.walk(range); batch.length > 0; batch.next()) {
      for (let i = 0; i < batch.length; i++) {
        if (conditions.length > 0 && fails(batch.glance(i))) {
          lines += isFixed ? countRotations(batch.glance(i)) : 1;
          continue;
        }
        for (const piece of isFixed ? rotationsOf(batch.piece(i)) : [batch.piece(i)]) {
          lines++;
          if (!testsEachRotation || admitsBox(set, piece)) {
            members.push({ piece, number: counter ? lines : null });
          }
        }
      }
    }
    counter?.reach(lines);
    return members;
  };
}

/** Gives a function that says why a piece of one of the set's sizes is not in it, if it is not. */
export function exclusionTest(
  { rules: { equivalence, holes }, fits, where = [], own }: Omit<PieceSet, "sizes">,
): (piece: Piece) => Exclusion | undefined {
  const fails = failureTest(where, equivalence);
  const ids = own && new Set(own.map(({ piece }) => idOf(piece)));
  return (piece) => {
    const holed = isHoled(piece);
    const detail = whyExcluded(holes, holed);
    if (detail) return { reason: holed ? "hole" : "no-hole", detail };
    if (!fitsIn(fits, piece, equivalence)) {
      return { reason: "too-large", detail: `it does not fit in ${describeFrame(fits!)}` };
    }
    if (where.length === 0 && !ids) return undefined;
    const upright = canonical(piece, equivalence);
    const failed = fails(upright);
    if (failed) {
      const { of, ofBox } = PROPERTIES[failed.property];
      const whenUpright = ofBox && upright.width !== piece.width ? ", when it stands upright" : "";
      const detail = describeFailure(failed, of(upright, equivalence)) + whenUpright;
      return { reason: "condition", detail };
    }
    if (ids?.has(idOf(upright)) !== false) return undefined;
    return { reason: "not-in-set", detail: "it is not one of the set's own pieces" };
  };
}

export function describeFrame({ width, height }: Frame): string {
  return `a frame ${plural(width, "square")} wide and ${height} high`;
}

/** How a set is narrowed, such as "that fit 5×5 and have net=cube", or nothing. */
export function describeNarrowing({ fits, where = [] }: Narrowing): string {
  const parts = [
    ...fits ? [`fit ${fits.width}×${fits.height}`] : [],
    ...where[0] ? [`have ${listed(where.map(formatCondition))}`] : [],
  ];
  return parts[0] ? `that ${parts.join(" and ")}` : "";
}
