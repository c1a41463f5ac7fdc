/** Which files are not lists of pieces, and which of those may still have an answer in them. */

import { filetypename } from "magic-bytes.js";
import { decoderFor } from "../formats/encoding.ts";
import { looksLikeData } from "../formats/reader/symbols.ts";
import { isRefusal } from "../formats/refusal.ts";
import { WRAPPER_SUFFIX } from "./unwrap.ts";

const PROGRAM = [
  /(?:^|[\\/])(?:makefile|(?:pom|build)\.xml|CVSROOT[\\/][\w-]+|CVS[\\/](?:Entries|Root|Repository))$/i,
  /\.(?:bat|c|cc|cmake|cpp|cs|css|go|gradle|h|hpp|iml|jar|java|[cm]?[jt]sx?|kt|m|pyc?|rb|rs|sh|swift)$/i,
];
const README = /(?:^|[\\/])(?:readme|licen[cs]e)[^\\/]*$/i;
const DOCUMENT = /\.(?:docx|ipynb|md|tex|toml|xml|ya?ml)$/i;
/** Kinds of file in which a person may see pieces, though the reader finds none. */
const FOR_THE_EYE = /\.(?:html?|xml|ipynb|tex|pdf|e?ps|docx?|odt|rtf|png|jpe?g|gif|heic|p[bgp]m)$/i;
/** The names that magic-bytes.js has for compiled code. It calls a macOS program `class` too. */
const COMPILED = /^(?:elf|exe|class)$/i;

/** A text looks like a list if this many of its lines look like pieces, or are rows of numbers. */
const [MANY_PIECE_LINES, MANY_NUMBER_ROWS] = [4, 20];

/** Whether a file's name is that of source code, a build file or a CVS record. */
export function isProgram(name: string): boolean {
  return PROGRAM.some((names) => names.test(name.replace(WRAPPER_SUFFIX, "")));
}

/** Whether a few pieces in a file of this name are examples, rather than part of an answer. */
export function quotesPieces(name: string): boolean {
  return isProgram(name) || README.test(name);
}

/** Programs and documents often quote a few pieces, or seem to, so by default they do not count. */
export function isProgramOrDocument(name: string): boolean {
  return quotesPieces(name) || DOCUMENT.test(name.replace(WRAPPER_SUFFIX, ""));
}

/**
 * Whether a file that gave `error`, and begins with the bytes `start`, may hold pieces that a person
 * could read: it is a document, a web page, a picture, an archive or a refused piece file.
 */
export function mayHidePieces(name: string, error: Error, start: Uint8Array): boolean {
  if (isProgram(name) || isRefusal(error, "empty", "own-report")) return false;
  if (isRefusal(error, "not-text")) return !filetypename(start).some((type) => COMPILED.test(type));
  return !isRefusal(error, "no-pieces") || FOR_THE_EYE.test(name) || looksLikeList(start);
}

/** Whether a text has a list in it, such as the answer that Blackboard puts in a receipt as HTML. */
function looksLikeList(start: Uint8Array): boolean {
  const lines = decoderFor(start).decode(start).replaceAll("&nbsp;", " ")
    .split(/<[^<>]*>|[\r\n]|(?<=[01]{9})[^01]/);
  return lines.filter(looksLikeData).length >= MANY_PIECE_LINES ||
    lines.filter((line) => /^\W*\d+(?:\W+\d+){1,2}\W*$/.test(line)).length >= MANY_NUMBER_ROWS;
}
