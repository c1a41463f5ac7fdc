/** `--where` and `count --by`, against the native baseline and the plain count. */

import { scratchFolder } from "../support/cli.ts";
import { compileBaseline } from "./baseline.ts";
import { compared, piecework, race, type Row, weigh } from "./timing.ts";

export async function measure(): Promise<Row[]> {
  using folder = scratchFolder();
  const lines = ["count 16 --by perimeter", "list 16 --where convex"];
  const baseline = [await compileBaseline(folder.path), "17"];
  const [native, ...times] = await race(3, baseline, ...lines.map((line) => piecework(line)));
  const rows = lines.map((line, i) => ({
    work: `\`${line}\`: time over the baseline's size 17`,
    result: compared(times[i] / native, times[i], native),
    target: "≤ 0.5×, goal 0.25×",
  }));
  for (const size of [15, 17]) {
    const line = `list ${size} --where perimeter=${2 * size + 2}`;
    rows.push({
      work: `\`${line}\`: peak memory`,
      result: await weigh(piecework(line)),
      target: "≤ 300 MB",
    });
  }
  const free = "count 28 --equivalence free";
  const [by, plain] = await race(5, piecework(`${free} --by symmetry`), piecework(free));
  return [...rows, {
    work: `\`${free} --by symmetry\`: time over the plain count's`,
    result: compared(by / plain, by, plain),
    target: "≤ 1.5×",
  }];
}
