/** The report's filters: a checkbox for each value of each property, and a class on its cards. */

import type { Equivalence } from "../../piece/rules.ts";
import { symmetryOf } from "../../piece/symmetry.ts";
import type { CatalogueEntry } from "../../sets/catalogue.ts";
import { describeValue, PROPERTIES, tilesValueOf } from "../../sets/properties.ts";
import type { PropertyValue } from "../../sets/properties.ts";

/** A piece's value of each property, in the order of the table. */
export type Values = readonly PropertyValue[];

export interface Filter {
  readonly name: string;
  readonly label: string;
  readonly meaning: string;
  /** The views (a size, or `all`) whose pieces differ in this property. */
  readonly views: readonly string[];
  /** Each value that some piece has, with the views in which one has it. */
  readonly choices: readonly {
    value: PropertyValue;
    key: string;
    words: string;
    views: string[];
  }[];
}

const ROWS = Object.entries(PROPERTIES);

export function valuesOf(
  { member: { piece }, drawn, tiling }: CatalogueEntry,
  equivalence: Equivalence,
): Values {
  const symmetry = symmetryOf(piece);
  return ROWS.map(([name, { of, ofBox, ofSymmetry }]) =>
    name === "tiles"
      ? tilesValueOf(tiling!)
      : ofBox?.(drawn) ?? ofSymmetry?.(symmetry) ?? of(piece, equivalence)
  );
}

/** The class of the cards with a value. It is short, such as `c14`, as each card has a dozen. */
export function keyOf(value: PropertyValue, row: number): string {
  const { words } = ROWS[row][1];
  return (10 + row).toString(36) + (words ? Object.keys(words).indexOf(String(value)) : value);
}

/** The filters, given the values of all the pieces of each view. */
export function filtersOf(
  views: readonly { view: string; values: Values[] }[],
  equivalence: Equivalence,
): Filter[] {
  return ROWS.map(([name, { label, meaning, words }], row) => {
    const found = views.map(({ values }) => new Set(values.map((own) => own[row])));
    const viewsWhere = (test: (values: Set<PropertyValue>) => boolean): string[] =>
      views.filter((_, i) => test(found[i])).map(({ view }) => view);
    const values = words
      ? Object.keys(words)
      : [...new Set(found.flatMap((values) => [...values]))].sort((a, b) => +a - +b);
    const choices = values.map((value) => ({
      value,
      key: keyOf(value, row),
      words: describeValue(name, value, equivalence),
      views: viewsWhere((values) => values.has(value)),
    })).filter(({ views }) => views.length > 0);
    return { name, label, meaning, choices, views: viewsWhere(({ size }) => size > 1) };
  });
}
