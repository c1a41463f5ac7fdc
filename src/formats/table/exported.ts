/** Piecework's own records, read back as a table. Most of their fields only follow from the shape. */

import { factsOf, flipsOf } from "../../piece/facts.ts";
import type { Piece } from "../../piece/piece.ts";
import { type Equivalence, EQUIVALENCES } from "../../piece/rules.ts";
import type { Field } from "../../sets/item.ts";
import { fieldsOf, type Value } from "../reader/literal_syntax.ts";
import { ID } from "../reader/symbols.ts";
import { areOnlyTurns } from "../set_json.ts";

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

/** Whether an exported record is one of `set.json`. The others say nothing of colours or of a drawing. */
export function isItemRecord({ members }: Value): boolean {
  return members.some(({ key, text }) => key === "fields" && text === "{");
}

/** The fields of an exported record that are its author's, so that it reads back as the same item. */
export function authorsFields(record: Value, piece: Piece): Field[] {
  const all = fieldsOf(record).filter(([name]) => name !== "cells" && name !== "rotations");
  if (!isItemRecord(record)) {
    const isExported = exportedFieldTest(piece);
    return all.filter((field) => !isExported(field));
  }
  const isGiven = ([name, json]: Field): boolean =>
    json !== "null" && !/^(?:fields|id|size|flips)$/.test(name);
  return [...all.filter(isGiven), ...fieldsOf(record.members.find(({ key }) => key === "fields")!)];
}

/** Whether an exported record's `rotations` are its author's, and do not just follow from its cells. */
export function hasOwnStates(record: Value, piece: Piece): boolean {
  const fields = new Map(fieldsOf(record));
  if (!isItemRecord(record)) {
    return !exportedFieldTest(piece)(["rotations", fields.get("rotations")!]);
  }
  const [rotations, cells, pivot] = ["rotations", "cells", "pivot"]
    .map((name) => JSON.parse(fields.get(name)!));
  return !Array.isArray(pivot) || !areOnlyTurns(rotations, cells, [pivot[0], pivot[1]]);
}
