/** Conditions on the properties of a piece, such as `perimeter=10-12,16`, `net=cube` or `convex`. */

import { closestMatch } from "leven";
import type { Frame } from "../piece/fits.ts";
import { idOf } from "../piece/notation.ts";
import type { Piece } from "../piece/piece.ts";
import { type Equivalence, nearestRules, type Rules } from "../piece/rules.ts";
import { formatRanges, parseRanges } from "../util/ranges.ts";
import { excerpt } from "../util/text.ts";
import { PROPERTIES, type PropertyValue, UNDECIDED } from "./properties.ts";

/** A property, and the values that it may have. It is plain data, to be sent to a thread or a page. */
export interface Condition {
  readonly property: string;
  readonly values: readonly PropertyValue[];
}

/** The largest number in a condition. No property comes near it, so `10-999` means "10 or more". */
const LARGEST_VALUE = 999;

/** The message for a word that is not among the choices, with a guess at the one that was meant. */
export function unknownChoice(what: string, word: string, choices: readonly string[]): string {
  const nearest =
    choices.find((choice) => word && (choice.startsWith(word) || word.startsWith(choice))) ??
      closestMatch(word, choices, { maxDistance: Math.ceil(word.length / 2) });
  const guess = nearest ? ` (did you mean ${nearest}?)` : "";
  return `"${excerpt(word)}" is no ${what}${guess}; the choices are ${choices.join(", ")}`;
}

/** @throws {RangeError} If there is no such property. The message suggests the nearest name. */
export function parseProperty(text: string): string {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(PROPERTIES, name)) return name;
  throw new RangeError(unknownChoice("property", name, Object.keys(PROPERTIES)));
}

/**
 * Reads a condition such as `perimeter=10-12`. A property that can be `no` may be named alone, and
 * then means every value but `no` and `undecided`: `net` is `net=cube,box`.
 *
 * @throws {RangeError} If the property or a value is unknown. The message suggests a known one.
 */
export function parseCondition(text: string): Condition {
  const [, name, sign, given] = /^([^=<>!]*)([=<>!]*)(.*)$/s.exec(text)!;
  const property = parseProperty(name);
  const words = Object.keys(PROPERTIES[property].words ?? {});
  if (sign === "" && words.includes("no")) return { property, values: bareValuesOf(property) };
  if (sign !== "=" || given.trim() === "") {
    const example = words[0] ? words.slice(0, words[2] ? 2 : 1).join() : "2-4,6";
    throw new RangeError(`${property} needs = and its values, as in ${property}=${example}`);
  }
  if (words.length === 0) {
    return { property, values: parseRanges(property, given, 0, LARGEST_VALUE) };
  }
  const values = given.split(",").map((value) => value.trim().toLowerCase());
  const unknown = values.find((value) => !words.includes(value));
  if (unknown === undefined) {
    return {
      property,
      values: words.filter((word) => values.includes(word)),
    };
  }
  throw new RangeError(unknownChoice(`value of ${property}`, unknown, words));
}

function bareValuesOf(property: string): string[] {
  return Object.keys(PROPERTIES[property].words ?? {})
    .filter((word) => word !== "no" && word !== UNDECIDED);
}

/** A condition as `--where` takes it. */
export function formatCondition({ property, values }: Condition): string {
  return `${property}=${PROPERTIES[property].words ? values : formatRanges(values as number[])}`;
}

/** What a condition asks, in words that follow "a shape that", such as "folds into a cube". */
export function describeCondition({ property, values }: Condition): string {
  const { words, phrase, barePhrase } = PROPERTIES[property];
  if (barePhrase && values.join() === bareValuesOf(property).join()) return barePhrase;
  return words
    ? values.map((value) => phrase(`${value}`)).join(", or ")
    : phrase(describeNumbers(values as number[]));
}

/** Why a piece with some value fails a condition, such as "it does not fold into a cube". */
export function describeFailure({ property, values }: Condition, value: PropertyValue): string {
  const { words, phrase, whyNot = phrase } = PROPERTIES[property];
  // "It has no hole" names no number, so ", not 2" cannot follow it.
  const wanted = words || value === 0 ? "" : `, not ${describeNumbers(values as number[])}`;
  return `it ${whyNot(`${value}`, values)}${wanted}`;
}

/** Ascending numbers as a choice, such as "4, 5 or 7 to 9". */
export function describeNumbers(numbers: readonly number[]): string {
  const choices = formatRanges(numbers).split(",").flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    if (last === LARGEST_VALUE) return [`${first}`, "more"];
    return last - first > 1 ? `${first} to ${last}` : range.split("-");
  });
  return [choices.slice(0, -1).join(", "), choices.at(-1)].filter(Boolean).join(" or ");
}

/**
 * Why no piece can meet the conditions under these rules, if that is plain without a search. The
 * result also has the nearest rules that lift the obstacle, if any do.
 */
export function whyNoneMeets(
  where: readonly Condition[],
  rules: Rules,
): { why: string; rules?: Rules } | undefined {
  const bounds = (name: string): number[][] =>
    where.filter(({ property }) => property === name).map(({ values }) => values as number[]);
  const leastWidth = Math.max(...bounds("width").map((values) => values[0]));
  const mostHeight = Math.min(...bounds("height").map((values) => values.at(-1)!));
  const whyUnder = (rules: Rules): string | undefined => {
    const impossible = where.find(({ property, values }) =>
      values.every((value) => PROPERTIES[property].isPossible?.(value, rules) === false)
    );
    if (impossible) return `no piece has ${formatCondition(impossible)} under these rules`;
    if (leastWidth <= mostHeight || rules.equivalence === "fixed") return undefined;
    return "pieces stand upright under these rules, so none is wider than it is high";
  };
  const why = whyUnder(rules);
  return why ? { why, rules: nearestRules(rules).find((other) => !whyUnder(other)) } : undefined;
}

/** Whether a box meets the conditions on width and height. */
export function boxMeets(where: readonly Condition[], box: Frame): boolean {
  return where.every(({ property, values }) => {
    const value = PROPERTIES[property].ofBox?.(box);
    return value === undefined || values.includes(value);
  });
}

/**
 * Gives a function that finds the first condition that a canonical piece fails, if any. Slow
 * conditions are tested last. If a piece's value is `undecided` and the condition does not accept
 * that value, the function throws.
 */
export function failureTest(
  where: readonly Condition[],
  equivalence: Equivalence,
): (piece: Piece) => Condition | undefined {
  const isSlow = ({ property }: Condition): number => Number(PROPERTIES[property].isSlow ?? 0);
  const conditions = where.toSorted((a, b) => isSlow(a) - isSlow(b));
  const readers = conditions.map(({ property }) => PROPERTIES[property].of);
  return (piece) => {
    for (let i = 0; i < conditions.length; i++) {
      const value = readers[i](piece, equivalence);
      if (conditions[i].values.includes(value)) continue;
      if (value !== UNDECIDED) return conditions[i];
      throw new RangeError(
        `whether ${idOf(piece)} tiles is undecided, so it can be neither taken nor left out; ` +
          `to take such pieces, ask for ${formatCondition(conditions[i])},${UNDECIDED}`,
      );
    }
  };
}
