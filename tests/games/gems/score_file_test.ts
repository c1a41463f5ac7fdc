import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readScoreFile, writeScoreFile } from "../../../src/games/gems/score_file.ts";

const read = (text: string) => readScoreFile(Buffer.from(text));

Deno.test("highscore.txt reads the same however it was saved", () => {
  for (const text of [writeScoreFile(2340), "2340", "2340\r\n", " \t2340 \r\n\r\n", "\n02340\r"]) {
    for (const marked of [text, `\ufeff${text}`]) {
      const utf16 = () => Buffer.from(marked, "utf16le");
      for (const bytes of [Buffer.from(marked), utf16(), utf16().swap16()]) {
        assert.deepEqual(readScoreFile(bytes), { score: 2340 });
      }
    }
  }
  assert.deepEqual(read("0"), { score: 0 });
});

Deno.test("highscore.txt that is empty or not a number holds no score, and says why", () => {
  for (const text of ["", " \r\n", "\ufeff"]) assert.deepEqual(read(text), { problem: "is empty" });
  for (const text of ["none", "12abc", "-5", "1.5", "2,340", "1e3", "0x10", "10\n20", "Infinity"]) {
    assert.deepEqual(read(text), { problem: "should hold one whole number, in digits only" });
  }
  assert.deepEqual(read("9".repeat(16)), { problem: "holds too large a number" });
  assert.deepEqual(read("1".padEnd(1025)), {
    problem: "is over 1024 bytes, too long to be one number",
  });
});
