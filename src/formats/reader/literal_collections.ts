/** Finding the pieces in a value by its structure: which parts are records, collections or settings. */

import { idOf } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import { groupBy, most, sum } from "../../util/collections.ts";
import type { TableForm } from "../layout.ts";
import { isEntry, isStraight, malformed, passOver } from "./entry.ts";
import { unexplained } from "./entry.ts";
import type { Finding } from "./entry.ts";
import { isColoured, type Shape, shapeOf } from "./literal_shapes.ts";
import { describe, fieldsOf, type Value } from "./literal_syntax.ts";
import { holdsPiece, ID, isDrawn } from "./symbols.ts";

/** What a value holds: one piece, a collection of pieces, or neither. The pieces need not be valid. */
interface Found {
  readonly value: Value;
  readonly role: "piece" | "collection" | "other";
  readonly shapes: readonly Shape[];
  readonly findings: readonly Finding[];
}

/** The keys under which a record holds its piece, the most telling first. */
export const SHAPE_KEYS =
  `cells coords coordinates points squares blocks matrix rows grid shape pattern art
  line rotations orientations id`.split(/\s+/);
/** Under these, a list of lists of numbers is rows, and never pairs. */
export const MATRIX_KEY = /^(?:matrix|rows|grid)$/i;
/** A key that only numbers a piece or says that pieces follow, such as `7:` or `"pieces"`. */
export const PLAIN_KEY = /^(?:pieces?|shapes?|size)?[\s\d#.:)]*$/i;
/** Keys of tables that are no pieces. A table of offsets has the structure of broken pieces. */
const NOT_PIECES =
  /kick|offset|dirs?\b|direction|neighbo|delta|moves|colou?r|rgb|palette|board|corner|empty|^for\b/i;

/** Whether a key says that its value is no piece, however much that looks like one. */
export function isSettingKey(key: string): boolean {
  return NOT_PIECES.test(key) || /version|format/i.test(key);
}

/** The findings of a file, or of a part of one. `tables` says how to read a list of lists of numbers. */
export function findingsIn(file: Value, tables: TableForm): readonly Finding[] {
  return collect(file, classifyMembers(file, tables)).findings;
}

function classifyMembers({ members }: Value, tables: TableForm): Found[] {
  const keysOf = (value: Value): string => value.members.map(({ key }) => key).join("");
  const byKeys = groupBy(members, keysOf);
  return members.map((member) => classify(member, tables, byKeys.get(keysOf(member))!.length > 2));
}

/** What a value holds. `isRepeated` says that others beside it have the same keys, as records do. */
function classify(value: Value, tables: TableForm, isRepeated: boolean): Found {
  const { kind, line, text, members } = value;
  const other = (finding: Finding): Found => ({
    value,
    role: "other",
    shapes: [],
    findings: [{ ...finding, value }],
  });
  const piece = (shape: Shape, spelling = value): Found => {
    const hasColour = shape.form !== "cells" && isColoured(spelling);
    const remarks = hasColour ? [{ ...passOver("remark", line, describe(spelling)), value }] : [];
    return {
      value,
      role: "piece",
      shapes: [shape],
      findings: [{ ...shape.entry, value }, ...remarks],
    };
  };
  if (kind === "comment") return other(passOver("remark", line, text));
  if (kind === "broken") {
    return other({ ...malformed(line, "a bracket or quote is missing", text), isUnclosed: true });
  }
  if (kind === "text" && (holdsPiece(text) || isDrawn(text))) return other(unexplained(line, text));
  // A name such as `Ox` would pass for a row.
  const isName = kind === "string" && /^(?:label|name)$/i.test(value.key ?? "") &&
    /^\p{L}+$/u.test(text);
  const shape = isName ? undefined : shapeOf(value, tables);
  if (shape) return piece(shape);

  const record = recordShape(value, tables);
  const found = record && isRepeated ? [] : classifyMembers(value, tables);
  // A named object on its own whose field is empty, such as a game's player, is no damaged piece.
  const isRecord = record && (isRepeated || !value.key || record.entry.piece) &&
    !areSeveralPieces(found);
  if (isRecord) {
    const { entry } = record;
    if (entry.kind === "invalid") return piece(record);
    const spelling = members.find(({ key }) => key?.toLowerCase() === entry.shapeKey);
    const whole = { ...entry, fields: () => fieldsOf(value) };
    return piece({ ...record, entry: whole }, spelling);
  }
  const whole = collect(value, found);
  return whole.role === "other" ? other(passOver("skipped", line, describe(value))) : whole;
}

/** Decides which members of a list or an object are entries, and which only stand beside them. */
function collect(value: Value, members: readonly Found[]): Found {
  const known = certain(members);
  const kept = entrySources(members);
  const pieces = [...kept].filter(({ role }) => role === "piece").length;
  const findings = members.flatMap((member): readonly Finding[] => {
    const { line, key, members: [first] } = member.value;
    const instead = (finding: Finding): Finding[] => [{ ...finding, value: member.value }];
    if (kept.has(member)) {
      const isOfNoPieces = member.role === "collection" && key && !certain([member])[0] && known[0];
      if (isOfNoPieces) return instead(unexplained(line, describe(member.value)));
      const remarks = PLAIN_KEY.test(key ?? "") ? [] : [passOver("remark", line, key!)];
      return [...remarks, ...member.findings];
    }
    const isAmongNamed = key !== undefined && pieces >= Math.max(2, members.length / 2);
    const mayBePiece = key !== undefined && !isSettingKey(key);
    if (member.role !== "other") {
      const [shape] = certain([member]);
      const isData = mayBePiece && (isAmongNamed || shape !== undefined);
      const piece = holdsOnePiece(member) ? shape?.entry.piece : undefined;
      return instead({ ...passOver("skipped", line, describe(member.value)), isData, piece });
    }
    if (isAmongNamed && mayBePiece && member.value.text === "[" && first?.kind !== "string") {
      const isData = first?.kind === "list" || first?.text === "null" || isHollow(member.value);
      return member.findings.map((finding) =>
        finding.kind === "skipped" ? { ...finding, isData } : finding
      );
    }
    // In a list of pieces, what is no piece is a damaged one.
    const isListed = value.kind === "file" ? !key && first?.kind === "list" : key === undefined;
    const standsAmongPieces =
      pieces >= (isHollow(member.value) ? 1 : Math.max(2, members.length / 2));
    const why = "it is no list of squares, matrix or drawing";
    return isListed && standsAmongPieces
      ? instead(malformed(line, why, describe(member.value)))
      : member.findings;
  });
  const isOne = pieces === 1 && findings.filter(isEntry).length === 1;
  const isRecord = isOne && (value.text !== "[" || members.length > 1);
  const role = isRecord ? "piece" : kept.size > 0 ? "collection" : "other";
  return { value, role, shapes: [...kept].flatMap(({ shapes }) => shapes), findings };
}

function holdsOnePiece({ shapes }: Found): boolean {
  return new Set(shapes.map(({ entry: { piece } }) => piece && idOf(canonical(piece, "free"))))
    .size === 1;
}

/** The members that give entries. One with a name may instead be a setting that looks like pieces. */
function entrySources(members: readonly Found[]): Set<Found> {
  const known = certain(members);
  const forms = new Set(known.map(({ form }) => form));
  const sizes = groupBy(known.map(({ entry }) => entry.piece!), ({ size }) => size);
  const areRows = ({ shapes }: Found): boolean => shapes.every(({ entry }) => entry.isLoneRow);
  const areAllRows = members.every(areRows);
  const isLookalike = (member: Found): boolean => {
    const { value: { key }, role, shapes } = member;
    if (key === undefined || areAllRows) return false;
    if (/^assert |^expect\b|==/.test(key)) return true;
    const [{ form }] = shapes;
    if (areRows(member)) {
      return role === "collection" || !forms.has(form) || !isBarAmong(shapes[0], sizes);
    }
    const arePieces = most(shapes, ({ entry }) => entry.kind === "valid" && entry.piece.size > 1);
    const isOtherForm = role === "piece" && known.length > 1 && !forms.has(form);
    return !arePieces && (NOT_PIECES.test(key) || isOtherForm);
  };
  const candidates = members.filter((member) => member.role !== "other" && !isLookalike(member));
  const singles = candidates.filter(({ role }) => role === "piece");
  const collections = candidates.filter(({ role }) => role === "collection");
  // A named value or two beside the one collection are settings, such as the piece to start with.
  const areSettings = collections.length === 1 && certain(singles).length < 3;
  const form = certain(collections)[0]?.form;
  const isEntry = ({ value, shapes: [shape] }: Found): boolean =>
    !value.key || !collections[0] ||
    (!areSettings && shape.entry.kind === "valid" && shape.form === form);
  return new Set([...singles.filter(isEntry), ...collections]);
}

/**
 * Whether a named row is a straight piece, given the pieces beside it by size. `"1"` may be a version,
 * and `[1, 1, 1]` a colour or weights, so those count only in an assortment or a set that lacks them.
 */
function isBarAmong({ form, entry }: Shape, sizes: ReadonlyMap<number, Piece[]>): boolean {
  const size = entry.piece?.size ?? 0;
  if (form === "text" && size > 2 && entry.kind === "valid") return true;
  const isAssortment = 2 * sizes.size > sum(sizes.values(), ({ length }) => length);
  const peers = sizes.get(Math.max(3, size));
  return peers ? !peers.some((peer) => peer.size === size && isStraight(peer)) : isAssortment;
}

/** The shapes that are pieces beyond doubt. */
function certain(found: readonly Found[]): Shape[] {
  return found.flatMap(({ shapes }) => shapes)
    .filter(({ entry }) => entry.kind === "valid" && !entry.isLoneRow);
}

function isHollow({ kind, text, members }: Value): boolean {
  return kind === "list" ? members.length === 0 : kind === "word" && /^(?:null|none)$/i.test(text);
}

/** The piece of an object that has one under a key such as `cells`, if that agrees with its id. */
function recordShape({ line, members }: Value, tables: TableForm): Shape | undefined {
  if (members[0]?.key === undefined && members.at(-1)?.key === undefined) return undefined;
  const fields = new Map(members.map((member) => [member.key?.toLowerCase(), member]));
  const id = ID.test(fields.get("id")?.text ?? "") &&
    shapeOf(fields.get("id")!, tables)!.entry.piece;
  // An id such as "11" beside a list is a serial number.
  if (!id && members.some(({ kind }) => kind === "list")) fields.delete("id");
  for (const key of SHAPE_KEYS) {
    const shape = fields.has(key) && fieldShape(key, fields.get(key)!, tables, line);
    if (!shape) continue;
    if (isCutOtherwise(fields.get(key)!, fields, shape)) {
      return { ...shape, entry: unexplained(line, describe(fields.get(key)!)) };
    }
    // A packing turns and flips a piece, and still gives its id in the export.
    const contradicts = id && shape.entry.kind === "valid" &&
      freeId(id) !== freeId(shape.entry.piece);
    const entry = contradicts
      ? malformed(line, `its id is ${idOf(id)}, but its ${key} make ${idOf(shape.entry.piece!)}`)
      : shape.entry;
    return { ...shape, entry: { ...entry, shapeKey: key, isLoneRow: false } };
  }
}

/** Whether a record gives its flat run of digits another width than they were read with. */
function isCutOtherwise(field: Value, fields: Map<unknown, Value>, { entry }: Shape): boolean {
  const digits = field.kind === "list"
    ? field.members.map(({ text }) => text).join("")
    : field.text;
  const [width] = ["width", "w", "cols", "columns"].flatMap((key) =>
    Number(fields.get(key)?.text) || []
  );
  const isAsRead = entry.gridSize === width ||
    (entry.kind === "valid" && entry.piece.width === width);
  return /^[01]+$/.test(digits) && digits.length % width === 0 && !isAsRead;
}

/** The piece in a record's field. Of a list of rotations it is the first, if the others agree. */
function fieldShape(key: string, field: Value, tables: TableForm, line: number): Shape | undefined {
  const form = MATRIX_KEY.test(key) ? "matrix" : tables;
  const damaged = (why: string): Shape => ({ form, entry: malformed(line, why, describe(field)) });
  if (isHollow(field) && key !== "id") return damaged("it has no squares");
  const shape = shapeOf(field, form, line);
  if (shape || !/^(?:rotations|orientations)$/.test(key)) return shape;
  const turns = field.members.map((turn) => shapeOf(turn, tables, line));
  if (turns[0] === undefined || turns.length > 8) return undefined;
  const ids = turns.map((turn) => turn?.entry.kind === "valid" && freeId(turn.entry.piece));
  return new Set(ids).size === 1 ? turns[0] : damaged("its rotations differ in shape");
}

/** Whether an object's values are several pieces, so that a key such as `Line` is just a name. */
function areSeveralPieces(members: readonly Found[]): boolean {
  const shapes = members.flatMap(({ shapes }) => shapes)
    .filter(({ entry }) => !entry.isLoneRow || (entry.piece?.size ?? 0) > 4);
  const pieces = shapes.flatMap((s) => s.entry.kind === "valid" ? s.entry.piece : s.asOther ?? []);
  const areAll = members.every(({ role }) => role === "piece") && pieces.length === members.length;
  const isUniform = areAll && pieces.length > 1 &&
    shapes.every(({ form }) => form === shapes[0].form);
  return isUniform || new Set(pieces.map(freeId)).size > 2;
}

export function freeId(piece: Piece): string {
  return idOf(canonical(piece, "free"));
}
