/** The JSON layouts, and what only a whole file can settle: whether pairs are squares or rows. */

import { type Entry, type Item, malformed } from "./entry.ts";
import { type Found, isEntry, resolve, search } from "./json_search.ts";
import type { Table } from "./json_shapes.ts";
import { JsonSyntaxError, tokenise } from "./json_tokens.ts";
import { parseValues } from "./json_tree.ts";
import type { Line } from "./lines.ts";
import { peek } from "./peek.ts";

const SAMPLE_ENTRIES = 1000;
/** Squares with no brackets around them all, such as `(0,0) (0,1)`, and the label before them. */
const LOOSE_PAIRS =
  /^([^([{]*)((?:\([^(),]*,[^(),]*\)[\s,;]*)+|(?:[[{]-?\d+, ?-?\d+[\]}][\s,;]*){2,})$/;

/** The items of one or more JSON documents. */
export function readJson(parts: Iterable<string>): Iterable<Item> {
  return settle(parseValues(tokenise(parts, 1)).flatMap(search));
}

/** The items of a file with one document to a line, where a broken line spoils only itself. */
export function readJsonLines(lines: Iterable<Line>): Iterable<Item> {
  return settle(Iterator.from(lines).flatMap(searchLine));
}

function searchLine({ number, text }: Line): Found[] {
  try {
    return [...parseValues(tokenise([text.replace(LOOSE_PAIRS, "$1[$2]")], number))].flatMap(
      search,
    );
  } catch (error) {
    if (error instanceof JsonSyntaxError) return [malformed(number, error.why, text)];
    throw error;
  }
}

/** Decides what is still open, by what the file's first entries are. */
function* settle(found: Iterable<Found>): Generator<Item> {
  const [sample, all] = peek(found, SAMPLE_ENTRIES);
  const forCells = sample.reduce(
    (votes, item) => votes + (item.kind === "table" ? voteOf(item) : 0),
    0,
  );
  const holdsPieces = sample.some(isEntry);
  for (const item of all) {
    if (item.kind === "doubt" && !holdsPieces && item.text === "[]") continue;
    if (item.kind === "table") yield settleTable(item, forCells);
    else yield item.kind === "doubt" ? resolve(item, holdsPieces && !item.named) : item;
  }
}

/** 1 if a table is a piece only as a list of squares, -1 if only as a matrix, and otherwise 0. */
function voteOf({ cells, matrix, isBinary }: Table): number {
  const isMatrix = matrix?.kind === "sound" && (isBinary || cells === undefined);
  return Number(cells?.kind === "sound") - Number(isMatrix);
}

function settleTable(table: Table, forCells: number): Entry {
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
