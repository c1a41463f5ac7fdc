import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "fflate";
import { pieces } from "../../src/enumerate/pieces.ts";
import { CHUNK_BYTES, chunksOf } from "../../src/formats/chunks.ts";
import { unwrapped } from "../../src/submission/unwrap.ts";
import { gridOf } from "../check/grading.ts";

const [FIRST, SECOND] = [gridOf(pieces(7).take(100)), gridOf(pieces(7).drop(100))];
const gzip = (text: string, filename = "") => gzipSync(Buffer.from(text), { filename });
const textOf = (chunks: Iterable<Uint8Array>) => Buffer.concat([...unwrapped(chunks)]).toString();

Deno.test("every member of a gzip file is read, wherever a chunk ends", () => {
  const padding = new Uint8Array(9);
  const file = Buffer.concat([gzip(FIRST), gzip(""), padding, gzip(SECOND), padding]);
  for (let at = 2; at < file.length; at++) {
    assert.equal(textOf([file.subarray(0, at), file.subarray(at)]), FIRST + SECOND, `at ${at}`);
  }
});

Deno.test("a gzip member may end on a round number of bytes", () => {
  for (const length of [4096, 8192, CHUNK_BYTES]) {
    const first = gzip(FIRST, "n".repeat(length - gzip(FIRST, "n").length + 1));
    assert.equal(first.length, length);
    assert.equal(textOf(chunksOf(Buffer.concat([first, gzip(SECOND)]))), FIRST + SECOND);
  }
});

Deno.test("a gzip file that is cut, damaged or followed by other data is refused", () => {
  const [first, second] = [gzip(FIRST), gzip(SECOND)];
  const files = [
    ...Array.from(second.subarray(1), (_, at) => [first, second.subarray(0, at + 1)]),
    [first, second.with(-6, second.at(-6)! ^ 1)],
    [first, Buffer.from(SECOND)],
  ];
  for (const chunks of files) assert.throws(() => textOf(chunks), /damaged or cut short/);
});

Deno.test("a gzip file is unpacked a chunk at a time, however much it expands", () => {
  const chunks = [...unwrapped([gzip(FIRST.repeat(400))])];
  assert.ok(chunks.every(({ length }) => length <= CHUNK_BYTES));
  assert.equal(Buffer.concat(chunks).toString(), FIRST.repeat(400));
});
