/** Checking a shuffled size-14 file, against the time that `sort` takes over it. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { pieces } from "../../src/enumerate/pieces.ts";
import { seeded } from "../../src/games/random.ts";
import { encode } from "../../src/piece/notation.ts";
import { rotationsOf } from "../../src/piece/orientation.ts";
import { DENO_ARGS, scratchFolder } from "../support/cli.ts";

const SIZE = 14;
const RUNS = 3;

/** Makes the command's own process report its peak memory, in kilobytes, as it exits. */
const REPORT_PEAK = "data:text/javascript," + encodeURIComponent(`
  import process from "node:process";
  addEventListener("unload", () => console.error(process.resourceUsage().maxRSS));`);

function writeShuffled(path: string) {
  const random = seeded("check");
  const set = random.shuffled([...pieces(SIZE)]);
  for (let at = 0; at < set.length; at += 10_000) {
    const lines = set.slice(at, at + 10_000).map((piece) =>
      encode(random.pick(rotationsOf(piece)))
    );
    Deno.writeTextFileSync(path, `${lines.join("\n")}\n`, { append: true });
  }
  return set.length;
}

async function timed(command: string, args: string[]) {
  const start = performance.now();
  // Through a shell, since a direct child would inherit this process's peak memory as its own.
  const output = await new Deno.Command("sh", {
    args: ["-c", '"$@"; exit', "sh", command, ...args],
    env: { LC_ALL: "C" },
  }).output();
  const stderr = new TextDecoder().decode(output.stderr);
  assert.equal(output.code, 0, stderr);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

export async function measure(): Promise<{ work: string; result: string; target: string }[]> {
  using folder = scratchFolder();
  const path = join(folder.path, "shuffled.txt");
  const lines = writeShuffled(path);
  const checkArgs = [...DENO_ARGS.toSpliced(1, 0, "--preload", REPORT_PEAK), "check", path];
  let [sort, check, peak] = [Infinity, Infinity, 0];
  for (let run = 0; run < RUNS; run++) {
    sort = Math.min(sort, (await timed("sort", ["-o", "/dev/null", path])).seconds);
    const { seconds, stderr } = await timed(Deno.execPath(), checkArgs);
    check = Math.min(check, seconds);
    peak = Math.max(peak, parseInt(stderr) * 1024);
  }
  const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
  const file = `${lines.toLocaleString("en")} lines, ${megabytes(Deno.statSync(path).size)}`;
  return [{
    work: `\`check\` of size ${SIZE}, turned and shuffled (${file})`,
    result: `${check.toFixed(2)} s, ${(check / sort).toFixed(1)}× the ${
      sort.toFixed(2)
    } s of \`LC_ALL=C sort\``,
    target: "≤ 4×",
  }, { work: "Its peak memory", result: megabytes(peak), target: "≤ 600 MB" }];
}

if (import.meta.main) console.table(await measure());
