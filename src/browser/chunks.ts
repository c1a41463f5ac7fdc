/** Feeding the reader a file that the browser gave in one block. */

const CHUNK_BYTES = 2 ** 16;

export function* chunksOf(buffer: ArrayBuffer): Generator<Uint8Array> {
  const bytes = new Uint8Array(buffer);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}
