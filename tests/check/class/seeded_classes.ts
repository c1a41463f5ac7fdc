/** Classes whose true marks are known, in each shape of download, with or without clutter. */

import { pieces } from "../../../src/enumerate/pieces.ts";
import type { Random } from "../../../src/games/random.ts";
import { within } from "../../support/classes.ts";
import { type Files, zipOf } from "../../support/downloads.ts";
import { gridOf } from "../grading.ts";

const FOUR = gridOf(pieces(4));
const PDF = "%PDF-1.4\n";

/** Names that a rule about the look of a name would merge, or take for words about the work. */
const NAMES = (
  "j.kim j.lee a.roy pieces-01 pieces-02 old new test-a test-b s1001 s1002 ann anna lee_ann " +
  "main final zoë mark marks section v2 hw7"
).split(" ");

/** The path of a student's file in each shape of download. */
export const SHAPES: Record<string, (name: string, id: number, file: string, n: number) => string> =
  {
    "Moodle's folders": (name, id, file) => `${name}_${id}_assignsubmission_file/${file}`,
    "Moodle's flat files": (name, id, file) => `${name}_${id}_assignsubmission_file_${file}`,
    "Canvas": (name, id, file, n) => `${name}_${id % 2 ? "LATE_" : ""}${id}_${100 + n}_${file}`,
    "Blackboard": (name, _, file) => `Task_1_${name}_Versuch_2026-10-01-10-00-00_${file}`,
    "folders": (name, _, file) => `${name}/${file}`,
    "loose files": (name, _, file) => `${name}${file.endsWith(".zip") ? ".zip" : ".txt"}`,
  };

const HARMLESS = { "main.py": "print(1)", "notes.txt": "It was fun.", "log.txt": "" };
const HARMFUL = {
  "pieces-old.txt": gridOf(pieces(5).drop(4)),
  "preview.txt": gridOf(pieces(4).take(3)),
  "debug.txt": FOUR + "1010000000000011\n",
  "src.zip": "PK\x03\x04 and no more",
  "essay.pdf": PDF,
};

/** One student's files, and the mark that a teacher who opened them all would give. */
function workOf(isClean: boolean, random: Random): [Files, number] {
  const lost = random.pick([0, 0, 0, 1, 3]);
  const five = gridOf(random.shuffled([...pieces(5)]).slice(lost));
  const whole: Files[] = [{ "pieces.txt": FOUR + five }, {
    "pieces4.txt": FOUR,
    "pieces5.txt": five,
  }];
  const astray = Object.entries({
    "five.txt": five,
    "five.md": five,
    "five.pdf": PDF,
    "five.bak": five,
  })
    .map(([name, data]): Files => ({ "pieces4.txt": FOUR, [name]: data }));
  const oneIn = (n: number) => random.pick([...Array(n).keys()]) === 0;
  const clutter = Object.fromEntries([
    ...Object.entries(HARMLESS).filter(() => oneIn(3)),
    ...Object.entries(isClean ? {} : HARMFUL).filter(() => oneIn(15)),
  ]);
  // Whoever truly lacks size 4 loses seven marks, and has no leftovers that would say otherwise.
  if (oneIn(10)) {
    return [{ "pieces5.txt": five, "notes.txt": "No time." }, Math.max(0, 3 - lost) / 10];
  }
  const files = !isClean && oneIn(6) ? random.pick(astray) : { ...random.pick(whole), ...clutter };
  return [files, (10 - lost) / 10];
}

export function seededClass(shape: string, isClean: boolean, random: Random) {
  const [files, scores, paths] = [{} as Files, new Map<string, number>(), [] as string[]];
  random.shuffled(NAMES).slice(0, 6).forEach((name, i) => {
    const [own, score] = workOf(isClean, random);
    const isZipped = shape === "loose files"
      ? Object.keys(own).length > 1
      : random.pick([true, false, false]);
    for (const [file, data] of Object.entries(isZipped ? { "hw.zip": zipOf(own) } : own)) {
      const path = SHAPES[shape](name, i + 1, file, Object.keys(files).length);
      files[path] = data;
      paths.push(...isZipped ? Object.keys(own).map((inner) => `${path}/${inner}`) : [path]);
    }
    scores.set(name, score);
  });
  const wrapper = random.pick(["", "download/", "download.zip/"]);
  const wrapped = wrapper === "download.zip/"
    ? { "download.zip": zipOf(files) }
    : wrapper
    ? within("download", files)
    : files;
  const beside = isClean
    ? {}
    : random.pick<Files>([{}, { "README.md": "Hello", "grades.csv": "a,b" }]);
  const all = [...paths.map((path) => wrapper + path), ...Object.keys(beside)];
  const rows = random.shuffled([...scores.keys(), "absent"]).map((name) => `${name};9b;\r\n`);
  return {
    files: { ...wrapped, ...beside },
    scores,
    paths: all.map((path) => `all.zip/${path}`),
    roster: `Name;Set;Grade\r\n${rows.join("")}`,
  };
}
