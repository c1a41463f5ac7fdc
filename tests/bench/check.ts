/** Checking a shuffled size-14 file, against the time that `sort` takes over it. */

import { pieces } from "../../src/enumerate/pieces.ts";
import { seeded } from "../../src/games/random.ts";
import { encode } from "../../src/piece/notation.ts";
import { rotationsOf } from "../../src/piece/orientation.ts";
import { scratchFolder } from "../support/cli.ts";
import { compared, piecework, race, type Row, weigh } from "./timing.ts";

function writeShuffled(path: string) {
  const random = seeded("check");
  const set = random.shuffled([...pieces(14)]);
  for (let at = 0; at < set.length; at += 10_000) {
    const lines = set.slice(at, at + 10_000).map((piece) =>
      encode(random.pick(rotationsOf(piece)))
    );
    Deno.writeTextFileSync(path, `${lines.join("\n")}\n`, { append: true });
  }
}

export async function measure(): Promise<Row[]> {
  using folder = scratchFolder();
  const path = `${folder.path}/shuffled.txt`;
  writeShuffled(path);
  const [checking, sorting] = await race(3, piecework("check", path), ["sort", path]);
  return [{
    work: "`check` of size 14, turned and shuffled: time over `LC_ALL=C sort`'s",
    result: compared(checking / sorting, checking, sorting),
    target: "≤ 4×",
  }, {
    work: "Its peak memory",
    result: await weigh(piecework("check", path)),
    target: "≤ 600 MB",
  }];
}
