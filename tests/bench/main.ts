/** `deno task bench [NAME…]`: prints each benchmark's results beside their targets, as Markdown. */

import { cpus } from "node:os";
import type { Row } from "./timing.ts";

const BENCHMARKS = [
  "list",
  "where",
  "build",
  "watch",
  "report",
  "check",
  "class",
  "pack",
  "puzzle",
  "tile",
  "bot",
  "gems",
  "release",
];

const unknown = Deno.args.find((name) => !BENCHMARKS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}"; choose from ${BENCHMARKS.join(", ")}.`);
  Deno.exit(2);
}

console.log(`Deno ${Deno.version.deno}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of Deno.args.length > 0 ? Deno.args : BENCHMARKS) {
  console.log(`\n## ${name}\n`);
  const rows: Row[] = await (await import(`./${name}.ts`)).measure();
  const table = [
    ["Work", "Result", "Target"],
    ...rows.map(({ work, result, target }) => [work, result, target]),
  ];
  const widths = table[0].map((_, column) =>
    Math.max(...table.map((cells) => cells[column].length))
  );
  for (const cells of table.toSpliced(1, 0, widths.map((width) => "-".repeat(width)))) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
