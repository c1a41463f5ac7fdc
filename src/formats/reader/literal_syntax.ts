/** Parsing JSON, and the literals that programs print or are written in, a part at a time. */

import type { Field } from "../../sets/item.ts";
import { Refusal } from "../refusal.ts";
import { MAX_LINE_LENGTH } from "./text.ts";

/** A `word` is a name or an operator, and `text` is a line outside brackets. */
type Atom = "number" | "string" | "word" | "text" | "comment";

/** A value and the line where it began. An object is a list whose members have keys. */
export interface Value {
  /** A token of kind `end` closes a list, and a `broken` one is a bad line of JSON Lines. */
  readonly kind: Atom | "file" | "list" | "end" | "broken";
  readonly line: number;
  readonly key?: string;
  /** The value as it reads, or a list's opening bracket. */
  readonly text: string;
  /** A number, string or word as it is written, such as `true` for 1, or the call around a list. */
  readonly raw?: string;
  readonly members: Value[];
}

const MAX_BRACKET_DEPTH = 64;
/** No single piece takes this many tokens, so a list that does can be handed over in parts. */
const MOST_TOKENS_IN_A_PIECE = 6000;

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "{": "}", "(": ")" };

/** A bracket that starts data wherever it stands: before two numbers, or before more brackets. */
const DATA = String.raw`[[{(](?=[[{( ]{0,20}-?\d{1,9}[, ] ?-?\d|[[{(]{1,20}["'\d\n-])`;
/** A bracket that starts data only at the start of a line, or after a label or a declaration. */
const LIST = String.raw`[[{(](?=\s{0,200}(?:[[{("'\]]|\/[/*]|#\s|[\w.!]{1,80} ?[:=([,\]\n]|$))`;
const LABEL = String
  .raw`(?:\d{1,9}[.)]?[ \t]|export default|return|[^\n"'=:[{(]{0,200}:|[^\n"'={(]{0,200}=>?(?: new \S{1,40})?)?`;
/** Matches the text on a line before its first literal. */
export const LEAD = new RegExp(
  String.raw`(?!#|//)(?:${LABEL}[ \t]{0,99}[\w.!]{0,80}(?=${LIST})|[^\n"']{0,200}?(?=${DATA}))`,
  "y",
);
/** Separators, and names of types that say nothing about a piece, as in `Point(0, 1)`. */
const SPACE = /(?:[ \t,;\ufeff\xa0]|new (?:[\w.<>]+(?:\[\])+)?)*/y;
const TYPE_NAME = /(?!np\.\w+\(-?\d)[a-z](?:[\w.]|::){1,80}(?:<[\w:<>, ]{1,80}>)?!?(?=[[{(])/iy;
const COMMENT = /--\[\[[^]*?\]\]|(?:\/\/|#[ \t]|--[ \t])[^\n]*|\/\*[^]*?\*\/|("""|''')[^]*?\1/y;
const ATOM =
  /(?:np\.\w+\((-?[\d.]+)\)|("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\w.+-]+(?:::\w+)*|[^"']))([ \t]*(?:=>|[:=]))?/y;
/** Most of a large file is such pairs, which are far quicker to take whole. */
const PAIR = /\[(-?\d), ?(-?\d)\]/y;
/** What a program puts before a name, as in `Kind::Tack` or `Kind.TACK`. */
const QUALIFIER = /^.*(?:::|\.)(?=[a-z])/i;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi;
const ESCAPED: Readonly<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const REST_OF_LINE = /[^\n]*/y;

/** The tokens of a text. Commas are optional, and any kind of bracket makes a list. */
export function* tokensOf(parts: Iterable<string>, line = 1): Generator<Value> {
  const source = parts[Symbol.iterator]();
  const open: Value[] = [];
  let [text, at, hasMore] = ["", 0, true];
  let key: string | undefined;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    if (!match || match[0].length <= MAX_LINE_LENGTH) return match;
    throw new RangeError(`line ${line} has text longer than the limit of ${MAX_LINE_LENGTH}`);
  };
  const token = (kind: Value["kind"], text: string, raw?: string): Value => {
    const value = { kind, line, key, text, raw, members: [] };
    key = undefined;
    return value;
  };
  for (;;) {
    let match: RegExpExecArray | null = null;
    while (hasMore && text.length - at <= 2 * MAX_LINE_LENGTH) {
      const next = source.next();
      [text, at, hasMore] = [text.slice(at) + (next.value ?? ""), 0, !next.done];
    }
    if (text[at] === ",") at++;
    if (open.length > 0 && text[at] === "[" && (match = take(PAIR))) {
      const pair = token("list", "[");
      yield { ...pair, members: [token("number", match[1]), token("number", match[2])] };
      continue;
    }
    take(SPACE);
    if (at === text.length) break;
    if (text[at] === "\n") [at, line] = [at + 1, line + 1];
    else if (`/#-"'`.includes(text[at]) && (match = take(COMMENT))) {
      yield { ...token("comment", match[0]), key: undefined };
      line += match[0].split("\n").length - 1;
    } else if (open.length === 0 && (key = take(LEAD)?.[0].trim()) === undefined) {
      yield token("text", take(REST_OF_LINE)![0]);
    } else if (text[at] in CLOSERS || (text[at] > "@" && (match = take(TYPE_NAME)))) {
      if (open.push(token("list", text[at++], match?.[0])) > MAX_BRACKET_DEPTH) {
        throw new RangeError(
          `line ${line} nests deeper than the limit of ${MAX_BRACKET_DEPTH} levels`,
        );
      }
      yield open.at(-1)!;
    } else if ("]})".includes(text[at])) {
      const [expected, found] = [CLOSERS[open.pop()!.text], text[at++]];
      if (found !== expected) throw broken(line, `it has "${found}" for "${expected}"`);
      yield token("end", found);
    } else if ((match = take(ATOM))) {
      const [kind, value] = atomOf(match[1] ?? match[2]);
      if (match[3]) key = kind === "word" ? value.replace(QUALIFIER, "") : value;
      else yield token(kind, value, match[1] ?? match[2]);
    } else throw take(REST_OF_LINE) && broken(line, "a string is never closed");
  }
  if (open[0]) throw broken(open.at(-1)!.line, "a bracket never closes, so it may be cut short");
}

function broken(line: number, why: string): Error {
  const cause = `the JSON is broken, as ${why}; mend it or write it again`;
  return new Refusal("broken-syntax", cause, { line });
}

function atomOf(word: string): [kind: Atom, text: string] {
  if (/^-?(?:0|[1-9]\d{0,7})(?:\.\d*)?$/.test(word)) return ["number", String(Number(word))];
  if (/^(?:true|false)$/i.test(word)) return ["number", word.length === 4 ? "1" : "0"];
  // A long run of digits is a grid line that lacks its quotes.
  if (!/^["']/.test(word)) return [/^\d/.test(word) ? "string" : "word", word];
  const unescape = (_: string, long: string, short: string, letter: string): string =>
    letter ? ESCAPED[letter] ?? letter : String.fromCharCode(parseInt(long ?? short, 16));
  return ["string", word.slice(1, -1).replace(ESCAPE, unescape)];
}

/**
 * The values that tokens make, as the members of one `file`. A long text gives several
 * of those, each with the next members of the lists that are open, so that any length streams.
 */
export function* parse(tokens: Iterable<Value>): Generator<Value> {
  const open = [{ list: { kind: "file", line: 1, text: "", members: [] } as Value, start: 0 }];
  let seen = 0;
  for (const token of tokens) {
    if (token.kind === "end") open.pop();
    else open.at(token.kind === "comment" ? 0 : -1)!.list.members.push(token);
    if (token.kind === "list" && !token.members[0]) open.push({ list: token, start: seen });
    if (++seen - open.at(-1)!.start < MOST_TOKENS_IN_A_PIECE) continue;
    yield handOver(open.map(({ list }) => list));
    for (const frame of open) frame.start = seen;
  }
  yield open[0].list;
}

/**
 * Takes the finished members out of open lists. The innermost list keeps half of its members, so
 * that its last few are not later taken for the squares or rows of one piece.
 */
function handOver([list, ...inner]: readonly Value[]): Value {
  const { members } = list;
  if (inner.length === 0) return { ...list, members: members.splice(0, members.length >> 1) };
  const finished = members.splice(0, Infinity, inner[0]).filter((member) => member !== inner[0]);
  return { ...list, members: [...finished, handOver(inner)] };
}

/** A value as a short text. */
export function describe({ kind, key, text, raw = "", members }: Value): string {
  const list = (): string =>
    raw + text + members.slice(0, 8).map(describe).join(", ") + CLOSERS[text];
  return `${key ? key.replace(/[^:=]$/, "$&:") : ""} ${kind === "list" ? list() : text}`.trim();
}

/** The members of an object that have keys. */
export function fieldsOf({ members }: Value): Field[] {
  return members.flatMap(({ key }, i): Field[] => {
    if (key === undefined) return [];
    let end = i + 1;
    while (end < members.length && members[end].key === undefined) end++;
    if (end === i + 1) return [[key, jsonOf(members[i])]];
    // A program's expression, such as `2 * 3`, is several values. It is kept as text.
    const parts = members.slice(i, end).map((part) =>
      part.kind === "list" ? jsonOf(part) : part.raw ?? part.text
    );
    return [[key, JSON.stringify(parts.join(" "))]];
  });
}

/** A value as JSON. A number keeps its digits, and a program's name becomes text. */
export function jsonOf(value: Value): string {
  const { kind, text, raw = text, members } = value;
  if (kind === "list") {
    const isObject = members[0] ? members[0].key !== undefined : text === "{";
    if (!isObject) return `[${members.map(jsonOf)}]`;
    return `{${fieldsOf(value).map(([key, json]) => `${JSON.stringify(key)}:${json}`)}}`;
  }
  if (JSON_NUMBER.test(raw)) return raw;
  if (/^(?:true|false|null|none|nil)$/i.test(raw)) {
    return /^n/i.test(raw) ? "null" : raw.toLowerCase();
  }
  return kind === "number" ? text : JSON.stringify(text);
}
