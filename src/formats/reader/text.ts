/** From bytes to text, and from text to numbered lines. */

import { filetypename } from "magic-bytes.js";
import { decoderFor } from "../encoding.ts";
import { Refusal } from "../refusal.ts";

/** Room for the export of size 16, which has 5.8 GB. */
const MAX_FILE_BYTES = 8 * 2 ** 30;
/** For a line of text. In JSON, whose lines may be any length, it is for one string or comment. */
export const MAX_LINE_LENGTH = 65_536;
/** How far into a file its first pieces are sought, in characters. */
const MAX_LOOKAHEAD = 64e6;
/** How much of a file's start shows its encoding and its type. */
const START_BYTES = 1024;

const ARCHIVE = /^(?:zip|gz|7z|rar|tar|bz2|xz)$/;
const ESCAPE = "\x1b";
/** A terminal's code for the colour or weight of text. One for a background may be a square. */
const COLOUR = new RegExp(String.raw`${ESCAPE}\[(?!4\d|10\d|7m)[\d;]{0,20}m`, "g");
/** The start of a line end or of a colour code, which the next chunk may finish. */
const UNFINISHED = new RegExp(String.raw`(?:\r\r?|${ESCAPE}(?:\[[\d;]*)?)$`);
const LONGEST_UNFINISHED = 22;

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** False for a last line with no line end, which may have been cut short. */
  readonly ended: boolean;
}

/** Throws if a file of this length is too long to read. */
export function checkFileLength(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new RangeError(`the file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 30} GiB`);
  }
}

/** The text of a file in parts, with `\n` for every kind of line end and no colour codes. */
export function* decodeText(bytes: Iterable<Uint8Array>): Generator<string> {
  let decoder: TextDecoder | undefined;
  let [length, held] = [0, ""];
  for (const chunk of withWholeStart(bytes)) {
    decoder ??= textDecoderFor(chunk.subarray(0, START_BYTES));
    checkFileLength(length += chunk.length);
    const text = held + decoder.decode(chunk, { stream: true });
    held = UNFINISHED.exec(text.slice(-LONGEST_UNFINISHED))?.[0] ?? "";
    yield plain(text.slice(0, text.length - held.length));
  }
  yield plain(held + decoder!.decode());
}

/** Joins a pipe's first short reads, so that the first chunk holds the whole start. */
function* withWholeStart(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  let start: Uint8Array | undefined = new Uint8Array();
  for (const chunk of chunks) {
    const joined: Uint8Array = start?.length ? Uint8Array.from([...start, ...chunk]) : chunk;
    start = start && joined.length < START_BYTES ? joined : undefined;
    if (start === undefined) yield joined;
  }
  if (start) yield start;
}

/**
 * Throws if the file is not text, which control characters show. A PDF, an archive and a few other
 * types may start without any, so those are known by their signatures.
 */
function textDecoderFor(start: Uint8Array): TextDecoder {
  const controls = decoderFor(start).decode(start).replaceAll(ESCAPE, "").match(/(?!\s)\p{Cc}/gu);
  const type = filetypename(start).find((name) => name !== "txt" && name !== "Json") ?? "binary";
  const isText = (controls?.length ?? 0) < 2 + start.length / 100;
  if (isText && !ARCHIVE.test(type) && !/^(?:pdf|rtf|webp)$/.test(type)) return decoderFor(start);
  const why = `the file is not plain text but ${type}; save the pieces as UTF-8 text`;
  throw new Refusal(ARCHIVE.test(type) ? "archive" : "not-text", why);
}

/** Python's CSV writer on Windows ends a line in CR CR LF, which is one line end and not two. */
function plain(text: string): string {
  if (text.includes("\0") && /(?:\0[^\0]){8}/.test(text)) {
    throw new Error("the file turns into UTF-16 part of the way through; save it in one encoding");
  }
  const bare = text.includes(ESCAPE) ? text.replace(COLOUR, "") : text;
  return bare.includes("\r") ? bare.replace(/\r\r?\n|\r/g, "\n") : bare;
}

export function* splitLines(parts: Iterable<string>): Generator<Line> {
  let [number, begun] = [1, ""];
  const withinLimit = (text: string): string => {
    if (text.length <= MAX_LINE_LENGTH) return text;
    throw new RangeError(
      `line ${number} is longer than the limit of ${MAX_LINE_LENGTH} characters; ` +
        "write one piece to a line",
    );
  };
  for (const part of parts) {
    let start = 0;
    for (let end; (end = part.indexOf("\n", start)) >= 0; start = end + 1, number++) {
      yield { number, text: withinLimit(begun + part.slice(start, end)), ended: true };
      begun = "";
    }
    begun = withinLimit(begun + part.slice(start));
  }
  if (begun !== "") yield { number, text: begun, ended: false };
}

/** A text that can be looked through for its first pieces, and then still be read from its start. */
export class Lookahead {
  #held = "";

  constructor(private readonly rest: Generator<string>) {}

  slice(start: number, end: number): string {
    for (let next; this.#held.length < end && !(next = this.rest.next()).done;) {
      this.#held += next.value;
    }
    return this.#held.slice(start, end);
  }

  /** Where the first line after `from` that passes a test begins, or -1. */
  findLine(from: number, test: (line: string) => boolean): number {
    const text = this.slice(0, MAX_LOOKAHEAD);
    for (const { 0: line, index } of text.slice(from).matchAll(/(?<=\n).+/g)) {
      if (test(line)) return from + index;
    }
    if (text.length < MAX_LOOKAHEAD) return -1;
    const limit = `${MAX_LOOKAHEAD / 1e6} million characters`;
    throw new RangeError(`no piece comes within the limit of ${limit} from the file's start`);
  }

  *whole(): Generator<string> {
    yield this.#held;
    yield* this.rest;
  }
}
