/** How soon `build --watch` shows an edit, and whether its memory keeps growing. */

import { pieces } from "../../src/enumerate/pieces.ts";
import { idOf } from "../../src/piece/notation.ts";
import { project } from "../support/project.ts";
import { watching } from "../support/watching.ts";
import { compared, intoNewFolder, piecework, race, type Row } from "./timing.ts";

const EDITS = 600;
const SHAPES = [5, 6, 7].flatMap((size) => [...pieces(size)]).map(idOf);

/** Twenty pieces. From one edit to the next, one changes its colour and another its shape. */
function tableAt(edit: number) {
  return JSON.stringify(Array.from({ length: 20 }, (_, i) => ({
    name: `Cargo ${i}`,
    color: [i === 0 ? edit % 256 : 10 * i, 90, 160],
    shape: SHAPES[(13 * i + (i === 1 ? edit : 0)) % SHAPES.length],
  })));
}

function residentMegabytes(pid: number) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "rss=", "-p", String(pid)] })
    .outputSync();
  return Math.round(Number(new TextDecoder().decode(stdout)) * 1024 / 1e6);
}

export async function measure(): Promise<Row[]> {
  using folder = project({
    "table.json": tableAt(0),
    "piecework.json": '{"pieces": "table.json"}',
  });
  const build = piecework("build --config", `${folder.path}/piecework.json`, "--out");
  const [fresh] = await race(7, intoNewFolder(folder.path, build));
  await using watch = watching(folder.path);
  await watch.until(/Ctrl-C.*\n/);
  const [seconds, memory] = [[] as number[], [] as number[]];
  for (let edit = 1; edit <= EDITS; edit++) {
    const start = performance.now();
    folder.write("table.json", tableAt(edit));
    await watch.until(/Open .*\n/);
    seconds.push((performance.now() - start) / 1000);
    if (edit % 200 === 0) memory.push(residentMegabytes(watch.process.pid));
  }
  const median = seconds.slice(0, 21).sort((a, b) => a - b)[10];
  return [{
    work: "20 own pieces, every page: from an edit to the site, over a fresh build",
    result: compared(median / fresh, median, fresh),
    target: "≤ 0.4×, goal 0.2×",
  }, {
    work: "Memory after 200, 400 and 600 edits",
    result: `${memory.join(", ")} MB`,
    target: "no growth",
  }];
}
