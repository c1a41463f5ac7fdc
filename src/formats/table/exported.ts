/** Piecework's own records, read back as a table. Most of their fields only follow from the shape. */

import { factsOf, flipsOf } from "../../piece/facts.ts";
import type { Cell, Piece } from "../../piece/piece.ts";
import { type Equivalence, EQUIVALENCES } from "../../piece/rules.ts";
import { type Field, turnsOf } from "../../sets/item.ts";
import { fieldsOf, type Value } from "../reader/literal_syntax.ts";
import { ID } from "../reader/symbols.ts";

/** Gives a test of whether a field says of a piece only what an export, under some rules, would. */
export function exportedFieldTest(piece: Piece): (field: Field) => boolean {
  const facts = new Map<Equivalence, Record<string, unknown>>();
  const factsUnder = (equivalence: Equivalence): Record<string, unknown> => {
    if (!facts.has(equivalence)) facts.set(equivalence, { ...factsOf(piece, equivalence) });
    return facts.get(equivalence)!;
  };
  return ([name, json]) => {
    if (name === "number") return /^(?:\d+|null)$/.test(json);
    if (name === "flips") return json === JSON.stringify(flipsOf(piece));
    return EQUIVALENCES.some((equivalence) =>
      json === JSON.stringify(factsUnder(equivalence)[name])
    );
  };
}

/** Whether a record is one of `pieces-N.json` or `set.json`, perhaps with more fields. */
export function isExported({ members }: Value): boolean {
  const id = members.find(({ key }) => key === "id");
  return id?.kind === "string" && (ID.test(id.text) || /^1+$/.test(id.text)) &&
    ["size", "cells", "pivot", "rotations"].every((name) =>
      members.some(({ key }) => key === name)
    );
}

/** The fields of an exported record that are its author's, so that it reads back as the same item. */
export function authorsFields(record: Value, piece: Piece): Field[] {
  const all = fieldsOf(record).filter(([name]) => name !== "cells" && name !== "rotations");
  const own = record.members.find(({ key, text }) => key === "fields" && text === "{");
  if (own === undefined) {
    const isExported = exportedFieldTest(piece);
    return all.filter((field) => !isExported(field));
  }
  const isGiven = ([name, json]: Field): boolean =>
    json !== "null" && !/^(?:fields|id|size|flips)$/.test(name);
  return [...all.filter(isGiven), ...fieldsOf(own)];
}

/** Whether an exported record's `rotations` are only its cells turned about its pivot. */
export function areOnlyTurns(record: Value, states: readonly (readonly Cell[])[]): boolean {
  const pivot = record.members.find(({ key }) => key === "pivot")!.members.map(({ text }) => +text);
  const turns = turnsOf(states[0], [pivot[0], pivot[1]]);
  // In `set.json`, which has all four turns, two states are the author's own.
  const areAll = states.length !== 2 || !record.members.some(({ key }) => key === "fields");
  return areAll && String(states) === String(turns.slice(0, states.length));
}
