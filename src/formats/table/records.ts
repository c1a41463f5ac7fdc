/** The items of JSON and of programs: which value is one item, and which is a collection of them. */

import { canonical } from "../../piece/orientation.ts";
import { identical } from "../../piece/piece.ts";
import { symmetryOf } from "../../piece/symmetry.ts";
import { commonest, groupBy } from "../../util/collections.ts";
import type { TableForm } from "../layout.ts";
import {
  type Entry,
  type Finding,
  isEntry,
  passOver,
  type SkippedText,
  type ValidEntry,
} from "../reader/entry.ts";
import { isNumberOrTitle, labelIn } from "../reader/labels.ts";
import { findingsIn, freeId, PLAIN_KEY } from "../reader/literal_collections.ts";
import { shapeOf } from "../reader/literal_shapes.ts";
import { describe, fieldsOf, type Value } from "../reader/literal_syntax.ts";
import { authorsFields, hasOwnStates, isExported } from "./exported.ts";
import { hasFacts, hasLabel, type Said, withItem } from "./facts.ts";
import { oriented, type Pairs } from "./pairs.ts";
import { isLike, mayBeEntry, overlookedShape } from "./strays.ts";

/** A value, with what the grader's reader found in it. */
interface Branch {
  readonly value: Value;
  /** What was found in the value as a whole. If there is any, it has no `members`. */
  readonly findings: readonly Finding[];
  readonly members: readonly Branch[];
  /** The members that have entries in them. */
  readonly holders: readonly Branch[];
  readonly entries: readonly Entry[];
}

interface Settings {
  readonly tables: TableForm;
  readonly pairs: Pairs | undefined;
}

/** The findings of a file, or of one part of a long one. */
export function recordFindings(file: Value, tables: TableForm, pairs?: Pairs): Finding[] {
  const byValue = groupBy(findingsIn(file, tables), ({ value }) => value);
  const branchOf = (value: Value): Branch => {
    const findings = byValue.get(value) ?? [];
    const members = findings[0] ? [] : value.members.map(branchOf);
    const holders = members.filter(({ entries }) => entries[0]);
    const entries = findings[0] ? findings.filter(isEntry) : holders.flatMap((h) => h.entries);
    return { value, findings, members, holders, entries };
  };
  return collectionFindings(branchOf(file), [], undefined, { tables, pairs });
}

/** `siblings` are the holders beside a collection, and `label` is that of all its items, if any. */
function collectionFindings(
  collection: Branch,
  siblings: readonly Branch[],
  label: string | undefined,
  settings: Settings,
): Finding[] {
  const { members, holders } = collection;
  // One key for several pieces, as in `shape = …` on each line, names none of them.
  const repeated = new Set(
    [...groupBy(holders, ({ value }) => value.key)]
      .filter(([key, group]) => key && group[1] && !areOnePiece(group.flatMap((h) => h.entries)))
      .map(([key]) => key),
  );
  const areKeysNames = !hasFieldsLikeOthers(collection, siblings);
  const items = new Set(holders.filter((holder) => isOneItem(holder, holders)));
  const peers = Array.from(items, ({ value }) => value);
  const usualCall = commonest(peers.map(({ raw }) => raw));
  // Beside `"large": [cup, tee]`, the key of `"small": [dot]` is that of a group too.
  const hasGroups = holders.some((holder) => isNamedList(holder) && !areOnePiece(holder.entries));
  const areKeysSerial = [0, 1].some((first) =>
    holders.every(({ value }, i) => value.key === `${first + i}`)
  );
  return members.flatMap((member): Finding[] => {
    const { value, value: { line, key = "" } } = member;
    const isName = areKeysNames && !repeated.has(key) && !(hasGroups && isNamedList(member));
    const name = isName ? nameIn(key, collection.value) : undefined;
    // Keys such as `"10"` and `"20"` are a game's ids, which the order of the items does not keep.
    const saysNothing = /^\d+$/.test(key) ? areKeysSerial : PLAIN_KEY.test(key);
    const keyFindings = (isLabel: boolean): Finding[] =>
      saysNothing ? [] : [{ ...passOver("remark", line, key), isLabel }];
    const overlooked = member.entries[0]
      ? undefined
      : overlookedShape(value, peers, settings.tables);
    if (overlooked) {
      return [...keyFindings(true), withItem({ shape: overlooked, key: name }, settings.pairs)];
    }
    // A call that the others lack, as in `mirror([[1, 0], [1, 1]])`, makes some other piece.
    if (items.has(member) && value.raw !== usualCall && value.kind === "list" && value.raw) {
      return [{ ...passOver("skipped", line, describe(value)), isData: true }];
    }
    if (items.has(member)) {
      const findings = itemFindings(member, name ?? label, settings);
      const entry = findings.find((finding) => finding.kind === "valid");
      const isKept = [entry?.label, entry?.item?.label]
        .some((kept) => kept && kept.toLowerCase() === name?.toLowerCase());
      return [...keyFindings(isKept), ...findings];
    }
    if (member.entries[0]) {
      // A name over copies of one piece is the name of each.
      const shared = areOnePiece(member.entries) && !isKeyed(member) ? name : undefined;
      // The name of the one table, as in `const CARGO = {`, goes with no piece.
      const isTableName = !holders[1] && !shared && !saysNothing;
      const ofKey = isTableName ? [passOver("skipped", line, key)] : keyFindings(!!shared);
      return [...ofKey, ...collectionFindings(member, holders, shared, settings)];
    }
    const isDoubted = mayBeEntry(value, collection.value, peers);
    const text = passOver("skipped", line, describe(value));
    return isDoubted
      ? [{ ...text, isData: true }]
      : member.findings[0]
      ? [...member.findings]
      : [text];
  });
}

/** Outside any brackets, a key is all the code before its value, such as `Kind::Tack => vec!`. */
function nameIn(key: string, collection: Value): string | undefined {
  if (collection.kind === "file") {
    return labelIn(key.replace(/(?<==>?|:)\s*(?:new )?[\w.![\]]*$/, ""));
  }
  return isNumberOrTitle(key) ? undefined : key.trim();
}

function isKeyed({ holders }: Branch): boolean {
  return holders.some(({ value }) => value.key !== undefined);
}

/** Whether a value is a list of nothing but pieces or states, under a name. */
function isNamedList(branch: Branch): boolean {
  const { value: { key = "" }, members, holders } = branch;
  return !isNumberOrTitle(key) && holders.length === members.length && holders.length > 0 &&
    !isKeyed(branch);
}

function areOnePiece(entries: readonly Entry[]): boolean {
  const idOf = (entry: Entry): string | false => entry.kind === "valid" && freeId(entry.piece);
  const first = idOf(entries[0]);
  return first !== false && entries.every((entry, i) => i === 0 || idOf(entry) === first);
}

/** Whether a value is one item, with any states, as opposed to a collection of items. */
function isOneItem(branch: Branch, siblings: readonly Branch[]): boolean {
  const { value: { key = "" }, findings, members, holders } = branch;
  if (findings[0]) return true;
  if (!areOnePiece(branch.entries) || holders.some(hasOwnLabel)) return false;
  const [isNamed, isAmongOthers] = [!isNumberOrTitle(key), siblings.length > 1];
  if (isKeyed(branch)) {
    const areNumbered = holders.every(({ value }) => /^\d+$/.test(value.key ?? ""));
    return hasFacts(fieldsOf(branch.value)) || hasFieldsLikeOthers(branch, siblings) ||
      (areNumbered && isNamed);
  }
  // Such as `("Tack", [[1, 1, 1], [0, 1, 0]])`.
  if (holders.length === 1) return isAmongOthers || (isNamed && members.length === 1);
  if (holders.length < members.length || /\p{L}/u.test(key) && !isNamed) return false;
  const [first, ...rest] = branch.entries.map(({ piece }) => canonical(piece!));
  return areTurned(branch.entries) &&
    (isNamed || (isAmongOthers && rest.every((piece) => identical(piece, first))));
}

function hasOwnLabel({ value, holders }: Branch): boolean {
  return hasLabel(fieldsOf(value)) || holders.some(hasOwnLabel);
}

/** The same drawing several times over is copies, unless turning leaves it as it was. */
function areTurned([{ piece: first }, ...rest]: readonly Entry[]): boolean {
  return rest.some(({ piece }) => !identical(piece!, first!)) ||
    /^(?:full|quarter-turn)$/.test(symmetryOf(first!));
}

/**
 * Whether an object's keys are the names of fields, and not of pieces. They are if it stands in a
 * list with other fields, or if an object beside it has another piece under the same keys.
 */
function hasFieldsLikeOthers(branch: Branch, siblings: readonly Branch[]): boolean {
  const { value, members, holders, entries } = branch;
  if (!isKeyed(branch) || value.kind === "file") return false;
  const hasOtherFields = value.key === undefined && holders.length < members.length;
  if (hasOtherFields && (siblings.length > 1 || entries.length === 1)) return true;
  const keys = holders.map(({ value }) => value.key);
  const isAlike = (other: Branch): boolean =>
    (areOnePiece(entries) || other.holders.length === keys.length) &&
    keys.every((key) => other.holders.some(({ value }) => value.key === key));
  const pieceOf = ({ entries: [{ piece }] }: Branch): string | undefined => piece && freeId(piece);
  return siblings.some((other) => isAlike(other) && pieceOf(other) !== pieceOf(branch));
}

/** The entries of one item, of which the first has the item, and the text in it that is not kept. */
function itemFindings(branch: Branch, key: string | undefined, settings: Settings): Finding[] {
  const [first] = branch.entries;
  if (first.kind === "invalid") return [first];
  const said = saidIn(branch, settings.tables);
  // Piecework writes `x` and then `y`, whatever the author's other files do.
  const pairs = isExported(branch.value) ? "x,y" : settings.pairs;
  const entry = withItem({ ...said, key }, pairs);
  const { value } = branch;
  const fields = first.fields && branch.findings[0] ? first.fields : () => fieldsOf(value);
  const shapeKey = branch.holders[0]?.value.key?.toLowerCase() ?? first.shapeKey;
  const states = (branch.findings[0] ? [] : branch.entries.filter((other) => other !== said.shape))
    .map((state) => ({ ...oriented(state as ValidEntry, settings.pairs), label: entry.label }));
  return [{ ...entry, fields, shapeKey }, ...states, ...textNotKept(branch)];
}

/** An item keeps its keyed fields. What has no key, or lies deeper beside its shape, it does not. */
function textNotKept({ value, findings, members, holders }: Branch, isTop = true): Finding[] {
  const remarkOn = (value: Value): SkippedText => passOver("remark", value.line, describe(value));
  if (findings[0]) {
    const { shapeKey } = findings.find(isEntry)!;
    const others = !isTop && shapeKey
      ? value.members.filter(({ key }) => key?.toLowerCase() !== shapeKey)
      : [];
    return [...findings.filter(({ kind }) => kind === "remark"), ...others.map(remarkOn)];
  }
  const firstKeyed = isTop ? members.findIndex(({ value }) => value.key !== undefined) : -1;
  return members.flatMap((member, i) =>
    member.entries[0] ? textNotKept(member, false) : firstKeyed >= 0 && i >= firstKeyed
      ? []
      // A row or a state that cannot be read looks like those beside it that can.
      : [{
        ...remarkOn(member.value),
        isData: holders.some(({ value }) => value.key === undefined && isLike(value, member.value)),
      }]
  );
}

function saidIn(branch: Branch, tables: TableForm): Said {
  const { value, findings, holders } = branch;
  const entries = branch.entries as readonly ValidEntry[];
  if (findings[0]) {
    const [shape] = entries;
    return shape.shapeKey ? saidInRecord(value, shape, tables) : { shape, side: sideOf(shape) };
  }
  // A field with the piece alone may stand beside one with its states.
  const listed = holders.length > 1 && isKeyed(branch)
    ? holders.find(({ entries }) => entries[1])
    : undefined;
  const lone = listed && holders.find(({ entries }) => !entries[1]);
  const shape = (lone?.entries[0] ?? entries[0]) as ValidEntry;
  const hasStates = entries[1] && (holders.length === 1 || areTurned(entries));
  const states = (listed?.entries ?? (hasStates ? entries : undefined)) as Said["states"];
  const spelling = holders.filter(({ entries: [first] }) =>
    first === shape || states?.includes(first as ValidEntry)
  ).map(({ value }) => value.key);
  const fields = fieldsOf(value).filter(([name]) => !spelling.includes(name));
  return { shape, states, side: sideOf(shape), fields };
}

/** What a record says that has its piece under a key such as `cells`. */
function saidInRecord(record: Value, shape: ValidEntry, tables: TableForm): Said {
  const turnsIn = ({ members }: Value): ValidEntry[] | undefined => {
    const turns = members.map((value) => {
      const entry = (shapeOf(value, tables) ?? shapeOf(value, "matrix"))?.entry;
      return entry?.kind === "valid" && !entry.isLoneRow && { ...entry, value };
    });
    const areTurns = turns[0] && identical(canonical(turns[0].piece), canonical(shape.piece)) &&
      turns.every((turn) => turn && freeId(turn.piece) === freeId(shape.piece));
    return areTurns ? turns as ValidEntry[] : undefined;
  };
  if (isExported(record)) {
    const rotations = record.members.find(({ key }) => key === "rotations")!;
    const states = hasOwnStates(record, shape.piece) ? turnsIn(rotations) : undefined;
    const fields = authorsFields(record, shape.piece);
    return { shape: { ...shape, pairs: undefined }, states, fields };
  }
  const spelling = spellingOf(shape);
  // The one row of `[["#", "#"]]` would also pass for a state, as a column.
  const isOnePiece = (field: Value): boolean => shapeOf(field, "matrix")?.entry.kind === "valid";
  const list = record.members.find((field) =>
    field.members[0]?.kind !== "number" && turnsIn(field) && !isOnePiece(field)
  );
  const fields = fieldsOf(record).filter(([name]) => name !== spelling.key && name !== list?.key);
  const states = list && turnsIn(list);
  return { shape, states, side: sideOf(list === spelling ? states![0] : shape), fields };
}

/** The value that spells an entry's shape, which in a record is one field. */
function spellingOf({ value, shapeKey }: ValidEntry): Value {
  return value!.members.find(({ key }) => shapeKey && key?.toLowerCase() === shapeKey) ?? value!;
}

/** The side of the matrix that an entry is drawn in, if that is square. */
function sideOf(entry: ValidEntry): number | undefined {
  const { members: rows } = spellingOf(entry);
  if (entry.gridSize) return rows[0] && entry.gridSize;
  const widthOf = ({ kind, text, members }: Value): number =>
    kind === "string" ? [...text].length : members.length;
  const isMatrix = !entry.pairs && rows[0] && rows[0].members[0]?.key === undefined;
  return isMatrix && rows.every((row) => widthOf(row) === rows.length) ? rows.length : undefined;
}
