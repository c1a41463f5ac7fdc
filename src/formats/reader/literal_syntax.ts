/** Parsing JSON, and the literals that programs print or are written in, a part at a time. */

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
  const token = (kind: Value["kind"], text: string): Value => {
    const value = { kind, line, key, text, members: [] };
    key = undefined;
    return value;
  };
  for (let match;;) {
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
    } else if (text[at] in CLOSERS || (text[at] > "@" && take(TYPE_NAME))) {
      if (open.push(token("list", text[at++])) > MAX_BRACKET_DEPTH) {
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
      if (match[3]) key = value;
      else yield token(kind, value);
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
  const unescape = (_: string, hex: string, letter: string): string =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : { n: "\n", r: "" }[letter] ?? letter;
  return ["string", word.slice(1, -1).replace(/\\(?:u([\da-f]{4})|(.))/gi, unescape)];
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
export function describe({ kind, key, text, members }: Value): string {
  const list = (): string => text + members.slice(0, 8).map(describe).join(", ") + CLOSERS[text];
  return `${key ? key.replace(/[^:=]$/, "$&:") : ""} ${kind === "list" ? list() : text}`.trim();
}

/** The members of an object, each with its value as JSON would write it. */
export function fieldsOf({ members }: Value): [name: string, value: string][] {
  return members.map(({ key = "", ...value }) => [key, valueJson(value)]);
}

function valueJson(value: Value): string {
  if (value.kind !== "list") {
    return value.kind === "string" ? JSON.stringify(value.text) : value.text;
  }
  const members = fieldsOf(value).map(([key, json]) =>
    key ? `${JSON.stringify(key)}:${json}` : json
  );
  return value.members[0]?.key ? `{${members}}` : `[${members}]`;
}
