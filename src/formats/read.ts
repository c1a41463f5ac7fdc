/**
 * The one reader of piece files. Each step is lazy, so a file of any length streams through:
 * bytes to text, text to lines or JSON values, and those to entries in the layout that fits.
 */

import {
  EmptyFileError,
  type FlawedEntry,
  type Item,
  NoPiecesError,
  type Title,
} from "./reader/entry.ts";
import { readJson, readJsonLines } from "./reader/json.ts";
import { jsonFormatOf } from "./reader/json_format.ts";
import { layoutOf } from "./reader/layout.ts";
import { splitLines } from "./reader/lines.ts";
import { peek } from "./reader/peek.ts";
import { decodeText } from "./reader/text.ts";
import type { TextFormat } from "./write.ts";

export const READ_FORMATS: readonly TextFormat[] = ["grid", "art", "json", "jsonl"];

/** How much of a file's start decides its layout. */
const SAMPLE_CHARACTERS = 32_768;
/** Added to the length of each line, so that short lines make no longer a trial than long ones. */
const LINE_WEIGHT = 32;

export interface Reading {
  /** What the file was taken to be, such as "grid lines". */
  readonly layout: string;
  /** Everything in the file, in order. It can be walked once, and may throw on the way. */
  readonly items: Iterable<Item>;
}

/**
 * Starts to read a file, given in chunks of any length. `format` overrides detection.
 *
 * @throws {Error} If the file is binary, ambiguous, past a limit or holds no entry.
 */
export function readFile(chunks: Iterable<Uint8Array>, format?: TextFormat): Reading {
  const [head, text] = peek(decodeText(chunks), SAMPLE_CHARACTERS, (part) => part.length);
  const start = head.join("").slice(0, SAMPLE_CHARACTERS);
  if (/^\s*<(?:svg|\?xml|!doctype|html)/i.test(start)) {
    throw new NoPiecesError("the file is SVG, HTML or XML; use grid lines, art or JSON");
  }
  const chosen = format ?? jsonFormatOf(start);
  if (chosen === "json") return reading("JSON", readJson(text));
  if (chosen === "jsonl") return reading("JSON Lines", readJsonLines(splitLines(text)));
  const [sample, lines] = peek(
    splitLines(text),
    SAMPLE_CHARACTERS,
    (line) => line.text.length + LINE_WEIGHT,
  );
  const layout = layoutOf(sample, chosen);
  return reading(layout.description, layout.read(lines));
}

function reading(layout: string, items: Iterable<Item>): Reading {
  return { layout, items: withAnEntry(items) };
}

function* withAnEntry(items: Iterable<Item>): Generator<Item> {
  let firstTitle: Title | undefined;
  let hasEntry = false;
  for (const item of items) {
    if (item.kind === "title") firstTitle ??= item;
    else hasEntry = true;
    yield item;
  }
  if (hasEntry) return;
  if (firstTitle === undefined) {
    throw new EmptyFileError("the file is empty; check that the program wrote and closed it");
  }
  if (firstTitle.text.includes("\ufffd")) {
    throw new NoPiecesError(
      `line ${firstTitle.line} is not UTF-8, and no piece can be read; save the file as UTF-8`,
    );
  }
  throw new NoPiecesError(
    `the file holds no grid lines, drawings or JSON pieces; line ${firstTitle.line} reads: ${firstTitle.text}`,
  );
}

/** A flawed entry as a sentence that names its line. */
export function describeFlaw({ line, detail }: FlawedEntry): string {
  return `line ${line} is not a piece: ${detail}`;
}
