/** The choices of the Check page as plain data, and the settings that they stand for. */

import type { ClassSettings } from "../../check/class/class.ts";
import type { ReadFormat } from "../../formats/layout.ts";
import { Refusal, type Remedy } from "../../formats/refusal.ts";
import { MAX_ASSUMED_SIZE } from "../../formats/sizes.ts";
import { type Frame, frameIn } from "../../piece/fits.ts";
import type { Rules } from "../../piece/rules.ts";
import { type Condition, parseCondition, whyNoneMeets } from "../../sets/conditions.ts";
import { isNarrowed, type PieceSet } from "../../sets/set.ts";

/** The texts are as they were typed, so they may be faulty. */
export interface Choices extends Rules {
  /** Whether the site's own set takes the place of the rules, sizes, frame and conditions. */
  readonly usesSiteSet: boolean;
  /** One range, or none for the sizes that a file holds. */
  readonly sizes: readonly number[];
  readonly from: ReadFormat | "any" | "strict";
  readonly fits: string;
  readonly where: string;
  readonly patterns: string;
  readonly student: string;
  readonly partial: boolean;
}

export type ChoiceName = keyof Choices;

const OF_SET: readonly ChoiceName[] = ["equivalence", "holes", "sizes", "fits", "where"];

export function defaultChoices(site: PieceSet): Choices {
  return {
    usesSiteSet: isNarrowed(site),
    ...site.rules,
    sizes: [],
    from: "any",
    fits: "",
    where: "",
    patterns: "",
    student: "",
    partial: false,
  };
}

/** The choices that are in force and are not the site's defaults. */
export function changedChoices(choices: Choices, site: PieceSet): ChoiceName[] {
  const defaults = defaultChoices(site);
  return (Object.keys(defaults) as ChoiceName[]).filter((name) =>
    `${choices[name]}`.trim() !== `${defaults[name]}` &&
    !(choices.usesSiteSet && OF_SET.includes(name))
  );
}

/** The choices that make up a remedy, unless it needs ticks, or sizes that are not one range. */
export function choicesFor(remedy: Remedy): Partial<Choices> | undefined {
  const { include, exclude, equivalence, holes, sizes, from, student } = remedy;
  if (include || exclude) return undefined;
  if (sizes && (sizes.at(-1)! > MAX_ASSUMED_SIZE || sizes.at(-1)! - sizes[0] >= sizes.length)) {
    return undefined;
  }
  const choices = Object.entries({ equivalence, holes, sizes, from, student });
  return Object.fromEntries(choices.filter(([, value]) => value !== undefined));
}

export function rulesOf({ usesSiteSet, equivalence, holes }: Choices, site: PieceSet): Rules {
  return usesSiteSet ? site.rules : { equivalence, holes };
}

/** @throws {Error} If the frame or a condition is faulty. */
export function settingsOf(choices: Choices, site: PieceSet): ClassSettings {
  const { usesSiteSet, sizes, from, partial } = choices;
  // A comma within braces, as in `{a,b}.txt`, or that of `a.txt,v`, is part of a pattern.
  const files = choices.patterns.normalize().split(/,(?![^{]*\}|v\b)/)
    .map((pattern) => pattern.trim()).filter(Boolean);
  return {
    ...usesSiteSet ? { ...site, rejectsOtherSizes: true } : {
      sizes: sizes[0] ? sizes : undefined,
      fits: frameOf(choices),
      where: conditionsOf(choices),
    },
    strict: from === "strict",
    from: from === "any" || from === "strict" ? undefined : from,
    partial,
    files: files[0] ? files : undefined,
    student: choices.student.normalize().trim() || undefined,
  };
}

/** Conditions are parted by spaces or `&`, since their values are parted by commas. */
function conditionsOf({ where: text, equivalence, holes }: Choices): Condition[] {
  const where = text.replace(/\s*([=,-])\s*/g, "$1").split(/[\s&;]+/).filter(Boolean)
    .map(parseCondition);
  const none = whyNoneMeets(where, { equivalence, holes });
  if (none) throw new Refusal("unclear", none.why, { remedies: none.rules ? [none.rules] : [] });
  return where;
}

function frameOf({ fits }: Choices): Frame | undefined {
  const text = fits.replaceAll(" ", "");
  const frame = frameIn(text);
  if (text === "" || (frame?.width && frame.height)) return frame;
  throw new Error("“Fitting a frame” must be columns by rows, such as 4x6");
}
