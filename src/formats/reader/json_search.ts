/** Finding the pieces in a JSON value, however they are nested or named. */

import { identical } from "../../piece/piece.ts";
import { type Item, malformed, title } from "./entry.ts";
import { type Shape, shapeOf, type Table } from "./json_shapes.ts";
import { isList, membersOf, type Node } from "./json_tree.ts";
import { most } from "./lines.ts";
import { isDrawn, resemblesDigits } from "./marks.ts";
import { ID } from "./one_line.ts";

/** A value that is no piece: a damaged entry if it stands among pieces, and otherwise a title. */
export interface Doubt {
  readonly kind: "doubt";
  readonly line: number;
  readonly text: string;
  /** Whether it has a key, or is an object. */
  readonly named: boolean;
}

export type Found = Item | Table | Doubt;

/** The keys under which an object holds its one piece, the most telling first. */
const CELLS_KEYS = ["cells", "coords", "coordinates", "points", "squares", "blocks"];
const MATRIX_KEYS = ["matrix", "rows", "grid"];
const SHAPE_KEYS = [...CELLS_KEYS, ...MATRIX_KEYS, "shape", "pattern", "art", "line"];
/** Keys whose values can look like a straight piece, as the colour `[1, 1, 1]` does. */
const OTHER_KEYS =
  /colou?r|rgb|pivot|origin|cent[er]|spawn|position|^(?:name|sizes?|counts?|version|id)$/i;

export function search(node: Node): Found[] {
  const { line, key = "" } = node;
  const members = membersOf(node);
  if (node.outside) return [outsideText(line, String(node.value))];
  const isPalette = isColour(node) || (members.length > 0 && members.every(isColour));
  if (isPalette || /kick/i.test(key) || (OTHER_KEYS.test(key) && !members.some(isList))) {
    return [title(line, describe(node))];
  }
  const shape = shapeOf(node) ?? recordShape(node);
  if (shape) return [shape];

  const found = members.map(search);
  if (!found.some((items) => items.some(isEntry))) return [passOver(node)];
  const isListOfPieces = most(found, (items) => items.filter(isEntry).length === 1);
  return found.flat().map((item) => item.kind === "doubt" ? resolve(item, isListOfPieces) : item);
}

/** Black, `#000000`, would otherwise be a drawing of one square. */
function isColour({ value }: Node): boolean {
  return typeof value === "string" && /^#[\da-f]{6}$/i.test(value);
}

export function isEntry({ kind }: Found): boolean {
  return kind !== "title" && kind !== "doubt";
}

export function resolve({ line, text }: Doubt, isAmongPieces: boolean): Item {
  return isAmongPieces
    ? malformed(line, "it is no list of squares, matrix or drawing", text)
    : title(line, text);
}

/** A number, string or object with a key tells about the pieces. Anything else may be one, damaged. */
function passOver(node: Node): Found {
  const { line, key } = node;
  const text = describe(node);
  const isObject = membersOf(node).some((member) => member.key !== undefined);
  if (key !== undefined && (isObject || !isList(node))) return title(line, text);
  return { kind: "doubt", line, text, named: key !== undefined || isObject };
}

function describe(node: Node): string {
  const text = isList(node)
    ? `[${membersOf(node).slice(0, 8).map(describe).join(", ")}]`
    : node.value;
  return node.key === undefined ? String(text) : `${node.key}: ${text}`;
}

function outsideText(line: number, text: string): Found {
  const value = /^"(.*)"[\s,]*$/.exec(text)?.[1].replaceAll("\\n", "\n");
  if (value !== undefined) return search({ line, value })[0];
  const isData = resemblesDigits(text) || isDrawn(text) || /\d, ?-?\d+[\])}]/.test(text);
  return isData ? malformed(line, "it is not JSON", text) : title(line, text);
}

/** The piece of an object that describes one, such as those of our own JSON. */
function recordShape(record: Node): Shape | undefined {
  const members = membersOf(record);
  const member = (key: string): Node | undefined =>
    members.find((node) => node.key?.toLowerCase() === key);
  const shapeIn = (node?: Node): Shape | undefined =>
    node && shapeOf({ ...node, line: record.line });
  const id = member("id");
  const isPieceId = typeof id?.value === "string" && ID.test(id.value);

  for (const key of SHAPE_KEYS) {
    const shape = byKey(key, shapeIn(member(key)));
    if (shape === undefined) continue;
    const named = isPieceId ? shapeIn(id) : undefined;
    const disagrees = named?.kind === "sound" && shape.kind === "sound" &&
      !identical(named.piece, shape.piece);
    return disagrees
      ? malformed(record.line, "its squares do not match its id", String(id?.value))
      : shape;
  }
  const turns = member("rotations") ?? member("orientations");
  // An id such as "11" beside a list is a serial number.
  return shapeIn(turns && membersOf(turns)[0]) ??
    (isPieceId || !members.some(isList) ? shapeIn(id) : undefined);
}

/** Lets the key of a table say what its pairs are. */
function byKey(key: string, shape: Shape | undefined): Shape | undefined {
  if (shape?.kind !== "table") return shape;
  if (MATRIX_KEYS.includes(key)) return shape.matrix ?? shape;
  return CELLS_KEYS.includes(key) && shape.cells?.kind === "sound" ? shape.cells : shape;
}
