/** The tokens of JSON, and of the literals that programs print or are written in. */

import { MAX_LINE_LENGTH } from "./limits.ts";

export type Token =
  | {
    readonly kind: "open" | "close" | "key" | "outside";
    readonly line: number;
    readonly text: string;
  }
  | { readonly kind: "pair"; readonly line: number; readonly x: number; readonly y: number }
  | { readonly kind: "scalar"; readonly line: number; readonly value: string | number | null };

/** The text is not well formed, as opposed to being past a limit. */
export class JsonSyntaxError extends Error {
  constructor(readonly line: number, readonly why: string) {
    super(`the JSON on line ${line} cannot be read: ${why}`);
  }
}

/** What may come before a literal: a number, a label or a declaration, and the name of a type. */
const LEAD = [
  String.raw`\d+[.)]?[ \t]`,
  String.raw`[^\n"'=:[{(]{0,200}:`,
  String.raw`[^\n"'=:{(]{0,200}(?::[^\n=]{0,80})?=(?: new [\w[\]]{1,40})?`,
  "",
].join("|");
/** A bracket followed by what no title in brackets has, such as another bracket or two numbers. */
const START = String
  .raw`[[{(]\s{0,200}(?:[[{("'\n]|/[/*]|#\s|[\w.]{1,80} ?[:=([]|-?\d+\s{0,200}(?:[, ]\s*-?\d|,?\s*\])|$)`;
const BEFORE_OPENING = new RegExp(String.raw`(?:${LEAD})[ \t]{0,200}[\w.]{0,80}(?=${START})`, "y");
/** Matches a line on which a literal starts. */
export const OPENING = new RegExp(String.raw`^\s*(?!\s|#|//)${BEFORE_OPENING.source}`);

const SKIPPED = /(?:[ \t,;\ufeff\xa0]|(?:\/\/|#\s)[^\n]*)*/y;
const SCALAR = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\w.+-]+)([ \t]*[:=])?/y;
/** Most of a large file is such pairs, and one token for each is far quicker than four. */
const PAIR = /\[(-?\d), ?(-?\d)\]/y;
/** A number as NumPy prints it within a list. */
const TYPED_NUMBER = /np\.\w+\((-?\d+)(?:\.0)?\)/y;
const REST_OF_LINE = /[^\n]*/y;
const CONSTANTS = new Map([["true", 1], ["false", 0], ["null", null], ["none", null]]);

/**
 * The tokens of a text. Commas are optional, any kind of bracket makes a list, and text outside all
 * brackets comes a line at a time.
 */
export function* tokenise(parts: Iterable<string>, line: number): Generator<Token> {
  const source = Iterator.from(parts);
  let [text, at, depth, hasMore] = ["", 0, 0, true];
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match === null) return null;
    if (match[0].length > MAX_LINE_LENGTH) {
      throw new RangeError(`line ${line} has text longer than the limit of ${MAX_LINE_LENGTH}`);
    }
    at = pattern.lastIndex;
    return match;
  };

  for (;;) {
    while (hasMore && text.length - at <= 2 * MAX_LINE_LENGTH) {
      const next = source.next();
      hasMore = !next.done;
      [text, at] = [text.slice(at) + (next.value ?? ""), 0];
    }
    if (text[at] === ",") at++;
    const pair = depth > 0 && take(PAIR);
    if (pair) {
      yield { kind: "pair", line, x: Number(pair[1]), y: Number(pair[2]) };
      continue;
    }
    take(SKIPPED);
    const character = text[at];
    if (character === undefined) return;
    if (character === "\n") {
      at++;
      line++;
    } else if (text.startsWith("/*", at)) {
      const comment = take(/\/\*[^]*?\*\//y);
      if (comment === null) throw new JsonSyntaxError(line, "a comment is never closed");
      line += comment[0].split("\n").length - 1;
    } else if (depth === 0 && !take(BEFORE_OPENING)) {
      yield { kind: "outside", line, text: take(REST_OF_LINE)![0] };
    } else if (depth === 0 || "[{(".includes(character)) {
      depth++;
      yield { kind: "open", line, text: text[at++] };
    } else if ("]})".includes(character)) {
      depth--;
      yield { kind: "close", line, text: text[at++] };
    } else {
      const [, word, colon] = take(TYPED_NUMBER) ?? take(SCALAR) ?? [];
      if (word === undefined) throw new JsonSyntaxError(line, unexpected(character));
      if (colon) yield { kind: "key", line, text: String(valueOf(word)) };
      // A name before a bracket, as in `Point(0, 1)`, says nothing about the piece.
      else if (!(/^[a-z]/i.test(word) && /[[{(]/.test(text[at] ?? ""))) {
        yield { kind: "scalar", line, value: valueOf(word) };
      }
    }
  }
}

function unexpected(character: string): string {
  return `"'`.includes(character) ? "a string is never closed" : `"${character}" is out of place`;
}

function valueOf(word: string): string | number | null {
  if (word[0] === '"' || word[0] === "'") return unescape(word.slice(1, -1));
  // A long run of digits is a grid line that lacks its quotes, and as a number it would be rounded.
  if (/^-?(?:0|[1-9]\d{0,7})(?:\.\d*)?$/.test(word)) return Number(word);
  const constant = CONSTANTS.get(word.toLowerCase());
  return constant === undefined ? word : constant;
}

function unescape(text: string): string {
  return text.replace(/\\(u[\da-f]{4}|.)/gi, (_, code: string) => {
    if (code.length > 1) return String.fromCharCode(parseInt(code.slice(1), 16));
    return { n: "\n", r: "", t: "\t" }[code] ?? code;
  });
}
