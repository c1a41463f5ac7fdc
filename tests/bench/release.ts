/** The checkout against the last release, which is taken from git. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { pieces } from "../../src/enumerate/pieces.ts";
import { artRows } from "../../src/formats/write.ts";
import { ROOT, scratchFolder, shell } from "../support/cli.ts";
import { download } from "./class.ts";
import { compared, intoNewFolder, piecework, race, type Row } from "./timing.ts";

/** Release 1.3. */
const COMMIT = "85d97b9";

const WORK: [line: string, rounds: number, target?: string][] = [
  ["list 7", 31],
  ["list 16", 7],
  ["list 15 --format art", 7],
  ["list 13 --format jsonl", 5],
  ["list 20 --random 1000", 7],
  ["count 24", 7],
  ["count 30 --equivalence fixed --holes include", 3],
  ["check 13.txt", 7, "≤ 1×"],
  ["check --class --sizes 4-7 --report csv class.zip --feedback", 5, "≤ 1.1×"],
  ["pack 10x6 --sizes 5 --equivalence free --count", 15],
  ["puzzle 10x6 --sizes 5 --equivalence free --seed 1", 15],
  ["tile --sizes 10", 3],
  ["build --out", 15, "≤ 1.1×"],
  ["build --pieces 1000.json --out", 7, "≤ 1.1×"],
  ["build --sizes 1-10 --out", 3],
];

export async function measure(): Promise<Row[]> {
  using folder = scratchFolder();
  const { code, stderr } = await shell(
    `git -C '${ROOT}' archive --prefix old/ ${COMMIT} | tar -x && pw list 13 -o 13.txt`,
    folder.path,
  );
  assert.equal(code, 0, stderr);
  Deno.writeFileSync(join(folder.path, "class.zip"), download());
  const table = Array.from(pieces(9).take(1000), (piece, i) => (
    { name: `Cargo ${i}`, color: [i % 256, 90, 160], cost: i, shape: artRows(piece) }
  ));
  Deno.writeTextFileSync(join(folder.path, "1000.json"), JSON.stringify(table, null, 1));
  const rows: Row[] = [];
  for (const [line, rounds, target = "≤ 1.05×"] of WORK) {
    const ours = piecework(line).map((word) =>
      /\.(txt|zip|json)$/.test(word) ? join(folder.path, word) : word
    );
    const theirs = ours.map((word) => word.replace(ROOT, join(folder.path, "old/")));
    const both = [ours, theirs]
      .map((command) =>
        /--(out|feedback)$/.test(line) ? intoNewFolder(folder.path, command) : command
      );
    // The first run fills Deno's caches.
    await race(1, both[1]);
    const [now, before] = await race(rounds, ...both);
    rows.push({ work: `\`${line}\``, result: compared(now / before, now, before), target });
  }
  return rows;
}
