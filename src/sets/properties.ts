/**
 * What can be asked of a piece. `--where`, `count --by`, their help, `show`, the JSON and the
 * report's filters all follow from this one table, so a quick property is just a row and its function.
 */

import { countBits, countRuns } from "../piece/bits.ts";
import type { Frame } from "../piece/fits.ts";
import { facesOf } from "../piece/nets.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence, Rules } from "../piece/rules.ts";
import { isChiral, type Symmetry, SYMMETRY_LABELS, symmetryOf } from "../piece/symmetry.ts";
import { countHoles, perimeterOf } from "../piece/topology.ts";
import { AMPLE_STEPS, tiling } from "../tiling/search.ts";
import type { Tiling } from "../tiling/tiling.ts";

export type PropertyValue = number | string;

export interface Property {
  readonly label: string;
  /** One sentence that a pupil could follow. */
  readonly meaning: string;
  /** The property's values in order, each with its words. If absent, they are whole numbers. */
  readonly words?: Readonly<Record<string, string>>;
  /**
   * What a child is told of a piece with a value, to follow "it" or "a shape that". For a number,
   * `value` may be a choice, such as "2 or 3".
   */
  phrase(value: string): string;
  /** One phrase for all the values but `no`, where joining their phrases would be clumsy. */
  readonly barePhrase?: string;
  /** A phrase for a value that is not `wanted`, where `phrase` would not say what is wrong. */
  whyNot?(value: string, wanted: readonly PropertyValue[]): string;
  /** The value of a piece as the export writes it. The caller may reuse `piece` afterwards. */
  of(piece: Piece, equivalence: Equivalence): PropertyValue;
  /** Set if the box alone decides it. Any other property is the same in every rotation. */
  ofBox?(box: Frame): PropertyValue;
  /** Set if the class of symmetry decides it, so that it can be counted without a listing. */
  ofSymmetry?(symmetry: Symmetry): PropertyValue;
  /** Set if it takes a search, and so is asked last and only when it is wanted. */
  readonly isSlow?: boolean;
  /** False if no piece can have a value under some rules. */
  isPossible?(value: PropertyValue, rules: Rules): boolean;
}

/** The value of `tiles` for a piece whose search was stopped. */
export const UNDECIDED = "undecided";

const YES_NO = { yes: "yes", no: "no" };

const SYMMETRY_PHRASES: Readonly<Record<string, string>> = {
  "none": "has no symmetry",
  "mirror": "has just one mirror line, along a row or a column",
  "diagonal": "has just one mirror line, along a diagonal",
  "half-turn": "looks the same after a half turn but not a quarter turn, and has no mirror line",
  "two-mirrors": "has just two mirror lines, along a row and a column",
  "two-diagonals": "has just two mirror lines, along the diagonals",
  "quarter-turn": "looks the same after a quarter turn, and has no mirror line",
  "full": "has four mirror lines",
} satisfies Record<Symmetry, string>;

const SOLIDS: Readonly<Record<string, string>> = { cube: "a cube", box: "an open box" };

export const PROPERTIES: Readonly<Record<string, Property>> = {
  width: {
    label: "Width",
    meaning: "The width is the number of columns that a piece takes up as it is drawn.",
    phrase: (width) => `is ${counted(width, "square")} wide`,
    ...byBox(({ width }) => width),
  },
  height: {
    label: "Height",
    meaning: "The height is the number of rows that a piece takes up as it is drawn.",
    phrase: (height) => `is ${counted(height, "square")} high`,
    ...byBox(({ height }) => height),
  },
  perimeter: {
    label: "Perimeter",
    meaning: "The perimeter is the length of the outline, around any hole too.",
    phrase: (length) => `has a perimeter of ${length}`,
    of: perimeterOf,
  },
  holes: {
    label: "Holes",
    meaning: "A hole is an empty space that a piece shuts in.",
    phrase: (holes) => holes === "0" ? "has no hole" : `has ${counted(holes, "hole")}`,
    of: countHoles,
    isPossible: (holes, rules) => rules.holes !== (holes === 0 ? "only" : "exclude"),
  },
  symmetry: {
    label: "Symmetry",
    meaning: "A symmetry is a turn or a mirror that leaves a piece looking the same.",
    words: SYMMETRY_LABELS,
    phrase: (symmetry) => SYMMETRY_PHRASES[symmetry],
    whyNot: (symmetry) => `has the wrong symmetry: it ${SYMMETRY_PHRASES[symmetry]}`,
    ...bySymmetry((symmetry) => symmetry),
  },
  chiral: {
    label: "Chiral",
    meaning: "A chiral piece, like a hand, cannot be turned into its mirror image.",
    ...yesOrNoWords(
      "is different from its mirror image, however you turn it",
      "is the same shape as its mirror image",
    ),
    ...bySymmetry((symmetry) => yesOrNo(isChiral(symmetry))),
  },
  convex: {
    label: "Convex",
    meaning: "A convex piece has no gap within any of its rows or columns.",
    ...yesOrNoWords("has no gap in any row or column", "has a gap in a row or a column"),
    of: (piece) => yesOrNo(isConvex(piece)),
    isPossible: needsNoHole,
  },
  tree: {
    label: "Tree",
    meaning: "A tree has no ring of squares, not even a block of two by two.",
    ...yesOrNoWords(
      "has no ring of squares and no block of two by two",
      "has a ring of squares or a block of two by two",
    ),
    of: (piece) => yesOrNo(isTree(piece)),
  },
  snake: {
    label: "Snake",
    meaning: "A snake is one line of squares, which may bend but never branches.",
    ...yesOrNoWords(
      "is a snake (one line of squares, with two ends and no branch)",
      "is not a snake (one line of squares, with two ends and no branch)",
    ),
    of: (piece) => yesOrNo(isTree(piece) && !hasBranch(piece)),
  },
  imbalance: {
    label: "Imbalance",
    meaning: "On a checkerboard, a piece covers this many more squares of one colour.",
    phrase: (more) =>
      more === "0"
        ? "covers both colours of a checkerboard equally"
        : `covers one colour of a checkerboard more than the other by ${counted(more, "square")}`,
    of: imbalanceOf,
  },
  net: {
    label: "Net",
    meaning: "A net folds up: six squares into a cube, or five into an open box.",
    words: { cube: "of a cube", box: "of an open box", no: "no" },
    phrase: (net) =>
      net === "no" ? "folds into neither a cube nor an open box" : `folds into ${SOLIDS[net]}`,
    whyNot: (net, wanted) =>
      wanted.includes("no")
        ? `folds into ${SOLIDS[net]}`
        : `does not fold into ${wanted.map((solid) => SOLIDS[solid]).join(" or ")}`,
    of: (piece) => piece.size < 5 || !facesOf(piece) ? "no" : piece.size === 6 ? "cube" : "box",
    isPossible: needsNoHole,
  },
  tiles: {
    label: "Tiles",
    meaning: "A piece tiles if copies of it can cover an endless floor without gaps.",
    words: {
      slide: "by sliding alone",
      turn: "with turns",
      no: "no",
      undecided: UNDECIDED,
    },
    of: (piece, equivalence) => tilesValueOf(tiling(piece, { equivalence, steps: AMPLE_STEPS })),
    phrase: (tiles) =>
      ({
        slide: "can cover a floor with copies of itself that all face the same way",
        turn: "can cover a floor with copies of itself, but not if they all face the same way",
        no: "cannot cover a floor with copies of itself",
      })[tiles] ?? "may or may not cover a floor with copies of itself",
    barePhrase: "can cover a floor with copies of itself",
    isSlow: true,
    isPossible: (value, rules) =>
      value === UNDECIDED ||
      needsNoHole(value, rules) && (value !== "turn" || rules.equivalence !== "fixed"),
  },
};

function byBox(ofBox: (box: Frame) => PropertyValue): Pick<Property, "of" | "ofBox"> {
  return { of: ofBox, ofBox };
}

function bySymmetry(
  ofSymmetry: (symmetry: Symmetry) => PropertyValue,
): Pick<Property, "of" | "ofSymmetry"> {
  return { of: (piece) => ofSymmetry(symmetryOf(piece)), ofSymmetry };
}

function yesOrNoWords(yes: string, no: string): Pick<Property, "words" | "phrase"> {
  return { words: YES_NO, phrase: (value) => value === "yes" ? yes : no };
}

/** Such as "1 hole", or "1 or 2 holes". */
function counted(amount: string, thing: string): string {
  return `${amount} ${thing}${amount === "1" ? "" : "s"}`;
}

function yesOrNo(holds: boolean): string {
  return holds ? "yes" : "no";
}

function needsNoHole(value: PropertyValue, { holes }: Rules): boolean {
  return value === "no" || holes !== "only";
}

function isConvex({ rows }: Piece): boolean {
  // Once a column's run of squares has ended, that column must stay empty.
  let ended = 0;
  for (let y = 0; y < rows.length; y++) {
    if ((rows[y] & ended) !== 0 || countRuns(rows[y]) > 1) return false;
    if (y > 0) ended |= rows[y - 1] & ~rows[y];
  }
  return true;
}

/** A tree has N − 1 pairs of neighbours, and each pair takes two sides off the perimeter of 4N. */
function isTree(piece: Piece): boolean {
  return perimeterOf(piece) === 2 * piece.size + 2;
}

/** Whether some square has three neighbours or more. */
function hasBranch({ rows }: Piece): boolean {
  return rows.some((row, y) => {
    const [left, right, up, down] = [row >> 1, row << 1, rows[y - 1] ?? 0, rows[y + 1] ?? 0];
    return (row & (left & right & (up | down) | up & down & (left | right))) !== 0;
  });
}

const EVERY_OTHER_CELL = 0x55555555;

function imbalanceOf({ size, rows }: Piece): number {
  let black = 0;
  for (let y = 0; y < rows.length; y++) black += countBits(rows[y] >> (y & 1) & EVERY_OTHER_CELL);
  return Math.abs(size - 2 * black);
}

export function tilesValueOf(answer: Tiling): string {
  if (answer.tiles === null) return UNDECIDED;
  return !answer.tiles ? "no" : answer.placements.length === 1 ? "slide" : "turn";
}

/** A value in words, such as "of a cube". Flips are named only where the rules allow them. */
export function describeValue(
  name: string,
  value: PropertyValue,
  equivalence?: Equivalence,
): string {
  const words = PROPERTIES[name].words?.[value] ?? String(value);
  return value === "turn" && equivalence === "free" ? `${words} or flips` : words;
}

/** The values of a piece as JSON has them, in which a plain `yes` or `no` is true or false. */
export function propertyFieldsOf(
  given: Piece,
  equivalence: Equivalence,
  isWanted: (name: string, property: Property) => boolean = () => true,
): Record<string, PropertyValue | boolean> {
  const piece = canonical(given, equivalence);
  const wanted = Object.entries(PROPERTIES).filter(([name, property]) => isWanted(name, property));
  return Object.fromEntries(wanted.map(([name, { of, words = {} }]) => {
    const value = of(piece, equivalence);
    return [name, Object.keys(words).join() === "yes,no" ? value === "yes" : value];
  }));
}
