/** The rules that say which pieces make up a set. */

/** Which orientations are the same piece: rotations (`one-sided`), mirror images too, or none. */
export type Equivalence = "one-sided" | "free" | "fixed";

/** Whether pieces with a hole are left out of a set, let in, or all that it holds. */
export type Holes = "exclude" | "include" | "only";

/** Which pieces make up a set. */
export interface Rules {
  /** Which orientations are the same piece. The default is `one-sided`. */
  readonly equivalence: Equivalence;
  /** What happens to pieces with a hole. The default is `exclude`. */
  readonly holes: Holes;
}

export const EQUIVALENCES: readonly Equivalence[] = ["one-sided", "free", "fixed"];
export const HOLES: readonly Holes[] = ["exclude", "include", "only"];
export const DEFAULT_RULES: Rules = { equivalence: "one-sided", holes: "exclude" };

/** All nine combinations, the default first. */
export function allRules(): Rules[] {
  return EQUIVALENCES.flatMap((equivalence) => HOLES.map((holes) => ({ equivalence, holes })));
}

/** All nine combinations, from `given` itself to those that differ from it in both rules. */
export function nearestRules(given: Rules): Rules[] {
  const distance = ({ equivalence, holes }: Rules): number =>
    Number(equivalence !== given.equivalence) + Number(holes !== given.holes);
  return allRules().sort((a, b) => distance(a) - distance(b));
}

/**
 * Fills in the defaults, and refuses what an untyped caller may have misspelt. If the rules come
 * among the options of a function, `options` names the others.
 */
export function completeRules(given: Partial<Rules> = {}, options: readonly string[] = []): Rules {
  if (typeof given !== "object" || given === null) {
    throw new RangeError(
      `rules must be an object such as { equivalence: "free" }; got ${JSON.stringify(given)}`,
    );
  }
  const keys = [...Object.keys(DEFAULT_RULES), ...options];
  for (const key of Object.keys(given)) checkChoice(options[0] ? "an option" : "a rule", key, keys);
  const { equivalence = DEFAULT_RULES.equivalence, holes = DEFAULT_RULES.holes } = given;
  checkChoice("equivalence", equivalence, EQUIVALENCES);
  checkChoice("holes", holes, HOLES);
  return { equivalence, holes };
}

/** Refuses a number of things that is neither whole and from 1, nor left out. */
export function checkWhole(name: string, value: number | undefined): void {
  if (value === undefined || Number.isInteger(value) && value >= 1) return;
  throw new RangeError(`${name} must be a whole number from 1, got ${value}`);
}

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) {
    throw new RangeError(
      `${name} must be one of ${choices.join(", ")}; got ${JSON.stringify(value)}`,
    );
  }
}

/** Whether a piece with, or without, a hole belongs in the set. */
export function admits(holes: Holes, holed: boolean): boolean {
  return holes === "include" || holed === (holes === "only");
}

/** Why a rule about holes leaves out a piece with, or without, a hole, if it does. */
export function whyExcluded(holes: Holes, holed: boolean): string | undefined {
  if (admits(holes, holed)) return undefined;
  return holed ? "it has a hole" : "it has no hole";
}

/** The rules as a sentence. */
export function describeRules({ equivalence, holes }: Rules): string {
  const sameness = {
    "one-sided": "Rotations count once, mirror images separately",
    free: "Rotations and mirror images count once",
    fixed: "Every rotation and mirror image counts separately",
  };
  const holed = { exclude: "no holes", include: "holes allowed", only: "only pieces with holes" };
  return `${sameness[equivalence]}, ${holed[holes]}.`;
}
