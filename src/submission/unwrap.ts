/** Files that hold one other file: a gzipped one, and a file's history in a CVS repository. */

import { Z_NO_FLUSH, Z_OK, Z_STREAM_END, ZStream } from "pako";
import { zlibInflate, zlibInflateInit2, zlibInflateReset } from "pako";
import { CHUNK_BYTES, chunksOf, joined, peek } from "../formats/chunks.ts";
import { Refusal } from "../formats/refusal.ts";

/** The endings that the wrappers add to a file's name. */
export const WRAPPER_SUFFIX = /(?:\.gz|,v)$/i;

/** zlib's setting for gzip: the largest window, of 15 bits, plus 16. */
const GZIP_WINDOW_BITS = 15 + 16;
const MAX_HISTORY_BYTES = 256 * 2 ** 20;
/** A revision's number, log and text. A string stands between two `@`, and doubles any within. */
const REVISION = /\s([\d.]+)\s+log\s*@[^@]*(?:@@[^@]*)*@\s[^@]*@([^@]*(?:@@[^@]*)*)@\s/;

/** The kind of wrapper that a file with this first chunk is, if it is one. */
export function wrapperOf(first: Uint8Array): "gzip" | "CVS" | undefined {
  const start = String.fromCharCode(...first.subarray(0, 100));
  if (start.startsWith("\x1f\x8b")) return "gzip";
  if (/^head\s+[\d.]+;\s+(?:branch|access)\b/.test(start)) return "CVS";
}

/** The bytes of the file inside, or of the file itself if it is no wrapper. */
export function unwrapped(file: Iterable<Uint8Array>): Iterable<Uint8Array> {
  const [first, chunks] = peek(file);
  const wrapper = wrapperOf(first);
  if (wrapper === undefined) return chunks;
  if (wrapper === "gzip") return gunzip(chunks);
  return headRevision(new TextDecoder().decode(joined(chunks, MAX_HISTORY_BYTES)));
}

/**
 * A gzip file is a series of members, perhaps padded with zeros. This uses pako's zlib interface,
 * since its `Inflate` class stops for good at a member that ends where a chunk does.
 */
function* gunzip(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  const damaged = new Error("the gzip file is damaged or cut short; make it again");
  const stream = new ZStream();
  let status = zlibInflateInit2(stream, GZIP_WINDOW_BITS);
  for (let input of chunks) {
    while (input.length > 0) {
      if (status === Z_STREAM_END) {
        const member = input.findIndex((byte) => byte !== 0);
        if (member < 0) break;
        input = input.subarray(member);
        zlibInflateReset(stream);
      }
      const output = new Uint8Array(CHUNK_BYTES);
      Object.assign(stream, { input, next_in: 0, avail_in: input.length });
      Object.assign(stream, { output, next_out: 0, avail_out: output.length });
      status = zlibInflate(stream, Z_NO_FLUSH);
      if (status !== Z_OK && status !== Z_STREAM_END) throw damaged;
      if (stream.next_out > 0) yield output.subarray(0, stream.next_out);
      input = input.subarray(stream.next_in);
    }
  }
  if (status !== Z_STREAM_END) throw damaged;
}

/** The head revision comes first, and is the only one that is stored whole. */
function headRevision(history: string): Iterable<Uint8Array> {
  const [, head, branch] = /^head\s+([\d.]+);(?:\s+branch\s+([\d.]+))?/.exec(history)!;
  const [, number, text] = REVISION.exec(history) ?? [];
  if (number !== head) throw new Error("the CVS file is damaged or cut short; copy it again");
  const stateOf = (revision: string): string | undefined =>
    new RegExp(`\\n${revision}\\s+date[^;]*;\\s*author[^;]*;\\s*state (\\w+)`).exec(history)?.[1];
  if (stateOf(head) === "dead") throw new Refusal("no-pieces", "the file was removed from CVS");
  // After a second `cvs import`, the newest text is on a branch, as changes to the head.
  if (branch && stateOf(`${branch}.2`)) {
    throw new Error("its newest revision is on a CVS branch, which is not read; check it out");
  }
  return chunksOf(new TextEncoder().encode(text.replaceAll("@@", "@")));
}
