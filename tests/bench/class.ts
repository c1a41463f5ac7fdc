/** Grading a class of 300 from one zip, with a feedback page for each student. */

import { pieces } from "../../src/enumerate/pieces.ts";
import { seeded } from "../../src/games/random.ts";
import { rotationsOf } from "../../src/piece/orientation.ts";
import { gridOf } from "../check/grading.ts";
import { scratchFolder } from "../support/cli.ts";
import { zipOf } from "../support/downloads.ts";
import { compared, piecework, race, type Row, weigh } from "./timing.ts";

/** A third of the students are right, and the others lack up to 40 pieces and repeat a few. */
export function download() {
  const random = seeded("class");
  const all = [4, 5, 6, 7].flatMap((size) => [...pieces(size)]);
  return zipOf(Object.fromEntries(Array.from({ length: 300 }, (_, i) => {
    const set = random.shuffled(all).map((piece) => random.pick(rotationsOf(piece)));
    const handed = i % 3 === 0 ? set : [...set.slice(i % 40), ...set.slice(-(1 + i % 5))];
    return [`Student ${i}_${1000 + i}_assignsubmission_file_/pieces.txt`, gridOf(handed)];
  })));
}

export async function measure(): Promise<Row[]> {
  using folder = scratchFolder();
  const [zip, marks, feedback] = ["class.zip", "marks.csv", "feedback"].map((name) =>
    `${folder.path}/${name}`
  );
  Deno.writeFileSync(zip, download());
  const grade = piecework(
    "check --class --sizes 4-7 --report csv",
    zip,
    "-o",
    marks,
    "--feedback",
    feedback,
  );
  const [grading, starting] = await race(5, grade, piecework("list 7"));
  return [{
    work: "300 students of sizes 4–7 in one zip, with feedback: time over `list 7`'s",
    result: compared(grading / starting, grading, starting),
    target: "≤ 3 s",
  }, { work: "Its peak memory", result: await weigh(grade), target: "≤ 300 MB" }];
}
