/** From tokens to values, without ever holding more of a large file than a few pieces. */

import { JsonSyntaxError, type Token } from "./json_tokens.ts";
import { MAX_JSON_DEPTH } from "./limits.ts";

/** A value and where it began. An object is a list whose members have keys. */
export interface Node {
  readonly line: number;
  readonly key?: string;
  readonly value: string | number | null | readonly Node[];
  /** Whether it is text from outside all brackets. */
  readonly outside?: boolean;
}

export function isList({ value }: Node): boolean {
  return Array.isArray(value);
}

/** The members of a list or object, and none for any other value. */
export function membersOf({ value }: Node): readonly Node[] {
  return Array.isArray(value) ? value : [];
}

/** A list that has not been closed yet. */
interface Frame extends Node {
  readonly value: Node[];
  readonly closer: string;
  /** How many tokens came before it. */
  readonly start: number;
  isCollection: boolean;
}

/** No single piece takes this many tokens, so a list that does is a collection of them. */
const MOST_TOKENS_IN_A_PIECE = 20_000;
const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}", "(": ")" };

/** Each top-level value, except that a very long one is given member by member. */
export function* parseValues(tokens: Iterable<Token>): Generator<Node> {
  const open: Frame[] = [];
  let key: string | undefined;
  let seen = 0;
  for (const token of tokens) {
    const finished = step(open, token, key, ++seen);
    key = token.kind === "key" ? token.text : undefined;
    if (finished === undefined) continue;

    const parent = open.at(-1);
    if (parent === undefined || parent.isCollection) {
      yield finished;
      continue;
    }
    parent.value.push(finished);
    if (seen - parent.start <= MOST_TOKENS_IN_A_PIECE) continue;
    for (const frame of open) {
      frame.isCollection = true;
      yield* frame.value.splice(0);
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) {
    const why = `its "${unclosed.closer}" never comes, as if it was cut short`;
    throw new JsonSyntaxError(unclosed.line, why);
  }
}

/** Applies a token to the open lists, and gives the value that it finishes, if any. */
function step(
  open: Frame[],
  token: Token,
  key: string | undefined,
  start: number,
): Node | undefined {
  const { line } = token;
  switch (token.kind) {
    case "open":
      if (open.length === MAX_JSON_DEPTH) {
        throw new RangeError(
          `line ${line} nests deeper than the limit of ${MAX_JSON_DEPTH} levels`,
        );
      }
      open.push({ line, key, value: [], closer: CLOSERS[token.text], start, isCollection: false });
      return undefined;
    case "close": {
      const frame = open.pop()!;
      if (frame.closer === token.text) return frame.isCollection ? undefined : frame;
      throw new JsonSyntaxError(line, `expected "${frame.closer}" and found "${token.text}"`);
    }
    case "pair":
      return { line, key, value: [{ line, value: token.x }, { line, value: token.y }] };
    case "scalar":
      return { line, key, value: token.value };
    case "outside":
      return { line, value: token.text, outside: true };
  }
}
