/** The JSON layouts: finding the pieces in a value, however they are nested or named. */

import { identical } from "../../piece/piece.ts";
import { type Entry, type Item, malformed, title } from "./entry.ts";
import { type Shape, shapeOf, type Table } from "./json_shapes.ts";
import { JsonSyntaxError, tokenise } from "./json_tokens.ts";
import { type Node, parseValues } from "./json_tree.ts";
import type { Line } from "./lines.ts";
import { isDrawn } from "./marks.ts";
import { ID, resemblesDigits } from "./one_line.ts";
import { peek } from "./peek.ts";

/** The keys under which an object holds its one piece, the most telling first. */
const CELLS_KEYS = ["cells", "coords", "coordinates", "points", "squares", "blocks"];
const MATRIX_KEYS = ["matrix", "rows", "grid"];
const SHAPE_KEYS = [...CELLS_KEYS, ...MATRIX_KEYS, "shape", "pattern", "art", "line", "id"];
/** Keys whose numbers can look like a piece, and never are one. */
const OTHER_KEYS =
  /colou?r|rgb|pivot|origin|cent(?:er|re)|kick|spawn|^(?:position|name|sizes?|counts?|version|id)$/i;

/** How many entries settle whether a file's pairs are squares or rows. */
const SAMPLE_ENTRIES = 1000;

/** The items of one or more JSON documents. */
export function readJson(parts: Iterable<string>): Iterable<Item> {
  return settleTables(itemsOfText(parts, 1));
}

/** The items of a file with one document to a line, where a broken line spoils only itself. */
export function readJsonLines(lines: Iterable<Line>): Iterable<Item> {
  return settleTables(
    Iterator.from(lines).flatMap(({ number, text }) => {
      // Squares that are listed with no brackets around them all, like `(0,0) (0,1)`.
      const listed = text.replace(/^([^([{]*)((?:\(-?\d+, ?-?\d+\)[\s,;]*)+)$/, "$1[$2]");
      try {
        return [...itemsOfText([listed], number)];
      } catch (error) {
        if (error instanceof JsonSyntaxError) return [malformed(number, error.why, text)];
        throw error;
      }
    }),
  );
}

function itemsOfText(parts: Iterable<string>, firstLine: number): Iterable<Item | Table> {
  return parseValues(tokenise(parts, firstLine)).flatMap(itemsOf);
}

function itemsOf(node: Node): (Item | Table)[] {
  const { line, key, value } = node;
  if (node.outside) return [outsideItem(line, String(value))];
  if (key !== undefined && OTHER_KEYS.test(key)) return [title(line, describe(node))];
  const shape = shapeOf(node) ?? recordShape(node);
  if (shape) return [shape];
  if (!Array.isArray(value)) {
    return [
      value === null && key === undefined
        ? malformed(line, "it is null")
        : title(line, describe(node)),
    ];
  }
  const items = (value as readonly Node[]).flatMap((member) =>
    isEmptyList(member) && member.key === undefined
      ? [malformed(member.line, "it has no squares")]
      : itemsOf(member)
  );
  const holdsPieces = items.length === 0 || items.some(({ kind }) => kind !== "title");
  return holdsPieces ? items : [title(line, describe(node))];
}

function isEmptyList({ value }: Node): boolean {
  return Array.isArray(value) && value.length === 0;
}

function outsideItem(line: number, text: string): Item | Table {
  const quoted = /^"(.*)"[\s,]*$/.exec(text)?.[1].replaceAll("\\n", "\n");
  const shape = quoted === undefined ? undefined : shapeOf({ line, key: undefined, value: quoted });
  const isData = resemblesDigits(text) || isDrawn(text) || /\d\s*,\s*-?\d+\s*[\])}]/.test(text);
  return shape ?? (isData ? malformed(line, "it is not JSON", text) : title(line, text));
}

/** The piece of an object that describes one, such as those of our own JSON. */
function recordShape({ line, value }: Node): Shape | undefined {
  if (!Array.isArray(value)) return undefined;
  const member = (key: string): Node | undefined =>
    (value as readonly Node[]).find((node) => node.key?.toLowerCase() === key);
  const id = member("id");
  const turns = (member("rotations") ?? member("orientations"))?.value;
  const first: Node | undefined = Array.isArray(turns) ? turns[0] : undefined;
  for (const key of SHAPE_KEYS) {
    const node = key === "id" ? first ?? id : member(key);
    // An id such as "11" beside other lists is a serial number.
    if (node === undefined || (node === id && !ID.test(String(id.value)) && value.some(isList))) {
      continue;
    }
    const shape = isEmptyList(node)
      ? malformed(line, "it has no squares")
      : shapeOf({ ...node, line });
    if (shape) return agreeingWith(id, byKey(key, shape));
  }
}

function isList({ value }: Node): boolean {
  return Array.isArray(value);
}

/** Lets the name of a member say what its pairs are, where that reading gives a piece. */
function byKey(key: string, shape: Shape): Shape {
  if (shape.kind !== "table") return shape;
  if (MATRIX_KEYS.includes(key)) return shape.matrix ?? shape;
  return CELLS_KEYS.includes(key) && shape.cells?.kind === "sound" ? shape.cells : shape;
}

function agreeingWith(id: Node | undefined, shape: Shape): Shape {
  const named = typeof id?.value === "string" && ID.test(id.value) ? shapeOf(id) : undefined;
  if (named?.kind !== "sound" || shape.kind !== "sound" || identical(named.piece, shape.piece)) {
    return shape;
  }
  return malformed(shape.line, "its squares do not match its id", String(id?.value));
}

function describe({ key, value }: Node): string {
  const text = Array.isArray(value) ? `[${value.slice(0, 8).map(describe).join(", ")}]` : value;
  return key === undefined ? String(text) : `${key}: ${text}`;
}

/** Reads every list of pairs the way that the file's other entries do. */
function* settleTables(items: Iterable<Item | Table>): Generator<Item> {
  const [sample, all] = peek(items, SAMPLE_ENTRIES);
  const forCells = sample.reduce((votes, item) => votes + voteOf(item), 0);
  for (const item of all) yield item.kind === "table" ? settle(item, forCells) : item;
}

/** 1 if an entry is a piece only as a list of squares, -1 if only as a matrix, and otherwise 0. */
function voteOf(item: Item | Table): number {
  if (item.kind !== "table") return 0;
  return Number(item.cells?.kind === "sound") - Number(item.matrix?.kind === "sound");
}

function settle(table: Table, forCells: number): Entry {
  const { line, cells, matrix } = table;
  if (cells === undefined || matrix === undefined) return (cells ?? matrix)!;
  const vote = forCells || voteOf(table);
  if (vote === 0 && cells.kind === "sound") {
    throw new Error(
      `line ${line} is ambiguous: its pairs could be [x, y] squares or the rows of a matrix. ` +
        'Write {"cells": …} or {"matrix": …} around them',
    );
  }
  return vote < 0 ? matrix : cells;
}
