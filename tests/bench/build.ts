/** How long a build takes once Deno's caches are warm. */

import { scratchFolder, shell } from "../support/cli.ts";
import { compared, intoNewFolder, piecework, race, type Row } from "./timing.ts";

export async function measure(): Promise<Row[]> {
  using folder = scratchFolder();
  await shell("for n in 100 1000; do pw list 24 --random $n --seed 1 -o $n.txt; done", folder.path);
  const build = (...flags: string[]) =>
    intoNewFolder(folder.path, piecework("build", ...flags, "--out"));
  const own = (n: number) => build("--pieces", `${folder.path}/${n}.txt`);
  const [usual, hundred, thousand] = await race(7, build(), own(100), own(1000));
  return [{
    work: "100 own pieces of size 24: time over the default build's",
    result: compared(hundred / usual, hundred, usual),
    target: "≤ 2×",
  }, {
    work: "1,000 of them: time over that of 100",
    result: compared(thousand / hundred, thousand, hundred),
    target: "≤ 10×",
  }];
}
