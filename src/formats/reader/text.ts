/** From bytes to text: finds the encoding, refuses what is not text, and evens out line ends. */

import { NoPiecesError } from "./entry.ts";
import { checkFileLength } from "./limits.ts";
import { peek } from "./peek.ts";

const SNIFFED_BYTES = 1024;

const ESCAPE = "\x1b";
/** A terminal's code for the colour or weight of text. One for a background may be a square. */
const COLOUR = new RegExp(String.raw`${ESCAPE}\[(?!4\d|10\d|7m)[\d;]{0,20}m`, "g");
/** The start of a line end or of such a code, which the next chunk may finish. */
const UNFINISHED = new RegExp(String.raw`(?:\r\r?|${ESCAPE}(?:\[[\d;]*)?)$`);
const LONGEST_UNFINISHED = 22;

/** Files that people hand in instead of text, by how they begin. */
const SIGNATURES: readonly (readonly [start: string, name: string])[] = [
  ["PK\x03\x04", "a zip archive or an Office document; unpack it, or save it as text or CSV"],
  ["\xd0\xcf\x11\xe0", "an Office document; save it as text or CSV"],
  ["{\\rtf", "rich text; save it as plain text"],
  ["%PDF", "a PDF; save the pieces as plain text"],
  ["\x1f\x8b", "compressed with gzip; unpack it first"],
  ["\xff\xfe\0\0", "UTF-32 text; save it as UTF-8"],
  ["\0\0\xfe\xff", "UTF-32 text; save it as UTF-8"],
];

/** The text of a file in parts, with `\n` for every kind of line end and no colours. */
export function* decodeText(bytes: Iterable<Uint8Array>): Generator<string> {
  const [head, chunks] = peek(bytes, SNIFFED_BYTES, (chunk) => chunk.length);
  const start = head.flatMap((chunk) => [...chunk.subarray(0, SNIFFED_BYTES)]);
  const decoder = new TextDecoder(encodingOf(start.slice(0, SNIFFED_BYTES)));
  let length = 0;
  let held = "";
  for (const chunk of chunks) {
    checkFileLength(length += chunk.length);
    const text = held + decoder.decode(chunk, { stream: true });
    held = UNFINISHED.exec(text.slice(-LONGEST_UNFINISHED))?.[0] ?? "";
    yield plain(text.slice(0, text.length - held.length));
  }
  yield plain(held + decoder.decode());
}

/** Python's CSV writer on Windows ends a line in CR CR LF, which is one line end and not two. */
function plain(text: string): string {
  if (text.includes("\0") && /(?:\0[^\0]){8}/.test(text)) {
    throw new Error(
      "the file turns into UTF-16 part of the way through; write it again in one encoding",
    );
  }
  const bare = text.includes(ESCAPE) ? text.replace(COLOUR, "") : text;
  return bare.includes("\r") ? bare.replace(/\r\r?\n|\r/g, "\n") : bare;
}

function encodingOf(start: readonly number[]): string {
  const text = String.fromCharCode(...start);
  const signature = SIGNATURES.find(([bytes]) => text.startsWith(bytes));
  if (signature) throw new NoPiecesError(`the file is ${signature[1]}`);
  if (text.startsWith("\xff\xfe")) return "utf-16le";
  if (text.startsWith("\xfe\xff")) return "utf-16be";

  // Without its mark, UTF-16 shows as a zero in every other byte.
  const [even, odd] = [0, 1].map((side) =>
    start.filter((b, i) => b === 0 && i % 2 === side).length
  );
  if (even === 0 && odd > start.length / 4) return "utf-16le";
  if (odd === 0 && even > start.length / 4) return "utf-16be";

  const controls = start.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length;
  if (controls > 1 + start.length / 100) {
    throw new NoPiecesError(
      "the file is binary, or has stray control bytes; write only the characters 0 and 1",
    );
  }
  return "utf-8";
}
