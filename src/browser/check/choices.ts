/** The rules, layout, sizes and files that are chosen on the page. */

import type { ClassSettings } from "../../check/class/class.ts";
import type { ReadFormat } from "../../formats/layout.ts";
import { Refusal, type Remedy } from "../../formats/refusal.ts";
import { describeSizes } from "../../formats/sizes.ts";
import { type Frame, frameIn } from "../../piece/fits.ts";
import type { Equivalence, Holes, Rules } from "../../piece/rules.ts";
import { type Condition, parseCondition, whyNoneMeets } from "../../sets/conditions.ts";
import type { PieceSet } from "../../sets/set.ts";
import { pageCatalogue } from "../catalogue.ts";
import { find, findAll, setVisible } from "../dom.ts";

const main = find("#main", HTMLElement);
const SELECTS = {
  equivalence: find("#equivalence", HTMLSelectElement),
  holes: find("#holes", HTMLSelectElement),
  from: find("#from", HTMLSelectElement),
};
const firstSize = find("#first-size", HTMLSelectElement);
const lastSize = find("#last-size", HTMLSelectElement);
const student = find("#student", HTMLInputElement);
const partial = find("#partial", HTMLInputElement);
const pooled = find("#pooled", HTMLInputElement);

/** The files that were ticked on or off, by path. */
export const ticks = new Map<string, boolean>();

/** The pieces that the site was built with. */
export const SITE_SET = pageCatalogue().set;

/** The site's set, if that is what files are graded against. */
export function chosenSet(): PieceSet | undefined {
  return find("#this-set", HTMLInputElement).checked ? SITE_SET : undefined;
}

export function chosenRules(): Rules {
  if (chosenSet()) return SITE_SET.rules;
  const { equivalence, holes } = SELECTS;
  return { equivalence: equivalence.value as Equivalence, holes: holes.value as Holes };
}

export function isPooled(): boolean {
  return pooled.checked;
}

export function chosenSettings(): ClassSettings {
  const layout = SELECTS.from.value;
  // A comma within braces, as in `{a,b}.txt`, or that of `a.txt,v`, is part of a pattern.
  const files = find("#patterns", HTMLInputElement).value.normalize().split(/,(?![^{]*\}|v\b)/)
    .map((pattern) => pattern.trim()).filter(Boolean);
  return {
    ...chosenSet() ?? { sizes: chosenSizes(), fits: chosenFrame(), where: chosenConditions() },
    strict: layout === "strict",
    from: layout === "any" || layout === "strict" ? undefined : layout as ReadFormat,
    partial: partial.checked,
    files: files[0] ? files : undefined,
    student: student.value.normalize().trim() || undefined,
    ticks: new Map(ticks),
  };
}

/** The sizes to grade, or undefined for those that a file holds. */
function chosenSizes(): number[] | undefined {
  if (firstSize.value === "") return undefined;
  const first = Number(firstSize.value);
  return Array.from({ length: Number(lastSize.value) - first + 1 }, (_, i) => first + i);
}

/** Conditions are parted by spaces or `&`, since their values are parted by commas. */
function chosenConditions(): Condition[] {
  const text = find("#where", HTMLInputElement).value.replace(/\s*([=,-])\s*/g, "$1");
  const where = text.split(/[\s&;]+/).filter(Boolean).map(parseCondition);
  const none = whyNoneMeets(where, chosenRules());
  if (none) throw new Refusal("unclear", none.why, { remedies: none.rules ? [none.rules] : [] });
  return where;
}

function chosenFrame(): Frame | undefined {
  const text = find("#fits", HTMLInputElement).value.replaceAll(" ", "");
  const frame = frameIn(text);
  if (text === "" || (frame?.width && frame.height)) return frame;
  throw new Error("“Fitting a frame” must be columns by rows, such as 4x6");
}

/** Whether the controls can be set so. They offer one range of sizes, and files have their ticks. */
export function canChoose({ sizes, include, exclude }: Remedy): boolean {
  return !include && !exclude &&
    (!sizes || sizes.at(-1)! <= lastSize.length && sizes.at(-1)! - sizes[0] < sizes.length);
}

/** Such as `“Layout: Drawings”`, in the words that the controls show. */
export function asControls(remedy: Remedy): string {
  const { include, exclude, ...others } = remedy;
  if (include || exclude) {
    const first = Object.keys(others)[0] ? `${asControls(others)} and ` : "";
    return `${first}the ticks to say which files count`;
  }
  if (remedy.student) return `“${student.labels![0].textContent}: ${remedy.student}”`;
  if (remedy.match) return `“Column of names: ${remedy.match}”`;
  if (remedy.points) return "“Points for a full score”";
  if (remedy.overwrite) return "“Replace other marks”";
  if (!canChoose(remedy)) return "the command piecework check";
  if (remedy.sizes) return `“Sizes to grade” to choose ${describeSizes(remedy.sizes)}`;
  return changesOf(remedy).map(([select, value]) => {
    const option = [...select.options].find((option) => option.value === value)!;
    return `“${select.labels[0].textContent}: ${option.text}”`;
  }).join(" and ");
}

export function applyRemedy(remedy: Remedy): void {
  if (remedy.student) student.value = remedy.student;
  else for (const [select, value] of changesOf(remedy)) select.value = value;
  firstSize.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Says of some files whether they count. */
export function tick(files: Iterable<[path: string, counts: boolean]>): void {
  for (const [path, counts] of files) ticks.set(path, counts);
  applyRemedy({});
}

function changesOf({ sizes, ...choices }: Remedy): [HTMLSelectElement, string][] {
  const changes = Object.entries(choices)
    .map((
      [name, value],
    ): [HTMLSelectElement, string] => [SELECTS[name as keyof typeof SELECTS], `${value}`]);
  if (sizes) changes.push([firstSize, `${sizes[0]}`], [lastSize, `${sizes.at(-1)}`]);
  return changes.filter(([select, value]) => select.value !== value);
}

/** Undoes the choices that suit only the files that they were made for. */
export function forgetChoicesForFiles(): void {
  [SELECTS.from.value, student.value] = ["any", ""];
  [pooled.checked, partial.checked] = [false, false];
  ticks.clear();
}

/** Every choice, as plain data. */
export interface Choices {
  /** By the id of each control. */
  readonly values: Readonly<Record<string, string | boolean>>;
  readonly ticks: ReadonlyMap<string, boolean>;
}

const controls = findAll<HTMLInputElement>(".choices :is(select, input:not([type=file]))");

export function allChoices(): Choices {
  return {
    values: Object.fromEntries(
      controls.map((one) => [one.id, one.type === "checkbox" ? one.checked : one.value]),
    ),
    ticks,
  };
}

export function restoreChoices(choices: Choices): void {
  for (const control of controls.filter(({ id }) => id in choices.values)) {
    const value = choices.values[control.id];
    Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
  }
  for (const [path, counts] of choices.ticks) ticks.set(path, counts);
  keepRangeAscending();
}

export function onChoice(listener: () => void): void {
  main.addEventListener("change", ({ target }) => {
    if (!controls.includes(target as HTMLInputElement)) return;
    keepRangeAscending();
    listener();
  });
}

function keepRangeAscending(): void {
  const first = Number(firstSize.value);
  setVisible("#up-to", first > 0);
  for (const option of lastSize.options) option.disabled = Number(option.value) < first;
  if (Number(lastSize.value) < first) lastSize.value = firstSize.value;
}
