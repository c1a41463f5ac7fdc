/** Making an item of a shape and the fields beside it, whatever layout they came from. */

import colourString from "color-string";
import { nameOf } from "../../piece/names.ts";
import type { Cell } from "../../piece/piece.ts";
import { type Field, isNumberOfCopies, type Item, pivotAmong } from "../../sets/item.ts";
import type { ValidEntry } from "../reader/entry.ts";
import { shapeOf } from "../reader/literal_shapes.ts";
import { cellsWritten, oriented, type Pairs, placeOf } from "./pairs.ts";

/** All that a table says of one item. */
export interface Said {
  readonly shape: ValidEntry;
  readonly states?: readonly ValidEntry[];
  /** The side of the matrix that it is drawn in, if that is square. */
  readonly side?: number;
  /** Its key, or the words that stand above or before it. */
  readonly key?: string;
  /** The fields of its record or row, but for those that spell its shape and states. */
  readonly fields?: readonly Field[];
}

/** The fields that an item has its own place for, and what each must be. */
const FACTS = [
  { names: /^colou?r$/i, must: "a name of CSS, #rgb, #rrggbb, rgb() or [r, g, b]" },
  { names: /^copies$/i, must: "a whole number from 1" },
  { names: /^pivot$/i, must: "a pair of numbers, both whole or both halves" },
] as const;
const [COLOUR, COPIES, PIVOT] = FACTS;
const LABEL_FIELDS = [/^label$/i, /^name$/i, /^id$/i];
/** Beyond this, turning about a pivot would overflow. */
const FARTHEST_PIVOT = 1e8;

/**
 * The shape's entry with its item. The entry's own `label` is the one for `pieces-N.json`, which
 * ignores a `name` that is just the piece's common one, such as T.
 */
export function withItem(said: Said, pairs?: Pairs): ValidEntry {
  const shape = oriented(said.shape, pairs);
  const fields = [...said.fields ?? []];
  /** Takes the first field of some name out of the rest, if it can be used. */
  const take = <Fact>(
    names: RegExp,
    read: (value: unknown) => Fact | undefined,
  ): Fact | undefined => {
    const at = fields.findIndex(([name]) => names.test(name));
    const fact = at < 0 ? undefined : read(JSON.parse(fields[at][1]));
    if (fact !== undefined) fields.splice(at, 1);
    return fact;
  };
  const label = take(LABEL_FIELDS[0], wordIn);
  const name = label ? undefined : take(LABEL_FIELDS[1], wordIn);
  const id = label ?? name ? undefined : take(LABEL_FIELDS[2], idIn);
  const cells = cellsWritten(shape);
  // A matrix runs downwards whatever the pairs do, so its pivot can only be swapped.
  const pivotPairs = shape.pairs || pairs === "row,column" ? pairs : undefined;
  const pivot = take(PIVOT.names, (value) => pivotIn(value, pivotPairs));
  const centre = said.side ? (said.side - 1) / 2 : undefined;
  const item: Item = {
    label: label ?? name ?? id ?? said.key,
    colour: take(COLOUR.names, colourIn),
    copies: take(COPIES.names, copiesIn) ?? 1,
    cells,
    pivot: pivot ?? (centre === undefined ? pivotAmong(cells) : [centre, centre]),
    hasOwnPivot: pivot && true,
    states: said.states?.map((state) => cellsWritten(oriented(state, pairs))),
    fields,
  };
  const isCommon = name !== undefined && name === nameOf(shape.piece);
  return { ...shape, item, label: isCommon ? said.key : item.label };
}

/** Whether some fields name or describe an item, which shows that they are those of a record. */
export function hasFacts(fields: readonly Field[]): boolean {
  return hasLabel(fields) || fields.some(([name]) => FACTS.some(({ names }) => names.test(name)));
}

export function hasLabel(fields: readonly Field[]): boolean {
  return fields.some(([name, json]) =>
    LABEL_FIELDS.some((names) => names.test(name)) && idIn(JSON.parse(json))
  );
}

/** Each colour, number of copies or pivot that stayed among an item's fields, with what it must be. */
export function unusableFacts({ fields }: Item): { field: Field; must: string }[] {
  return fields.flatMap((field) =>
    FACTS.filter(({ names }) => names.test(field[0]) && field[1] !== "null")
      .map(({ must }) => ({ field, must }))
  );
}

function wordIn(value: unknown): string | undefined {
  return typeof value === "string" && !/^\s*\d*\s*$/.test(value) ? value.trim() : undefined;
}

function idIn(value: unknown): string | undefined {
  const text = wordIn(value);
  if (!text || /^\p{L}+$/u.test(text)) return text;
  const spelt = shapeOf({ kind: "string", line: 1, text, members: [] }, "cells");
  return spelt?.entry.kind === "valid" ? undefined : text;
}

/** A colour as `#rrggbb`. One that lets the page show through has no such form. */
export function colourIn(value: unknown): string | undefined {
  const channels = typeof value === "string" ? channelsIn(value.trim()) : value;
  if (!Array.isArray(channels) || channels.length !== 3) return undefined;
  if (!channels.every((n) => Number.isInteger(n) && n >= 0 && n <= 255)) return undefined;
  // On a scale to 1, `[1, 0, 0]` is red. Nobody means it as a shade of black.
  if (typeof value !== "string" && Math.max(...channels) === 1) return undefined;
  return `#${channels.map((n) => n.toString(16).padStart(2, "0")).join("")}`;
}

function channelsIn(text: string): number[] | undefined {
  // Three bare digits, such as `120`, are more likely a colour's number.
  const isBareHex = /^(?:[\da-f]{6}|(?!\d+$)[\da-f]{3})$/i.test(text);
  const css = isBareHex ? `#${text}` : text.replace(/^\[(.*)\]$/, "rgb($1)").toLowerCase();
  const [red, green, blue, alpha] = colourString.get.rgb(css) ?? [];
  return alpha === 1 ? [red, green, blue] : undefined;
}

function copiesIn(value: unknown): number | undefined {
  const copies = typeof value === "string" || typeof value === "number" ? Number(value) : 0;
  return isNumberOfCopies(copies) ? copies : undefined;
}

function pivotIn(value: unknown, pairs?: Pairs): Cell | undefined {
  const given = typeof value === "string" ? value.match(/-?[\d.]+/g)?.map(Number) : value;
  if (typeof given !== "object" || given === null) return undefined;
  const keys = Object.keys(given).join().toLowerCase();
  const numbers = Object.values(given).map((n) => typeof n === "string" ? parseFloat(n) : n);
  const isOnGrid = (n: unknown): boolean =>
    typeof n === "number" && Math.abs(n) < FARTHEST_PIVOT && Number.isInteger(2 * n);
  const [a, b] = numbers;
  if (numbers.length !== 2 || !numbers.every(isOnGrid) || !Number.isInteger(a - b)) {
    return undefined;
  }
  if (keys === "0,1") return placeOf([a, b], "bare", pairs);
  if (/^(?:x,y|y,x)$/.test(keys)) return placeOf(keys === "x,y" ? [a, b] : [b, a], "named", pairs);
  if (/^(?:r,c|row,col(?:umn)?)$/.test(keys)) return [b, a];
  return /^(?:c,r|col(?:umn)?,row)$/.test(keys) ? [a, b] : undefined;
}
