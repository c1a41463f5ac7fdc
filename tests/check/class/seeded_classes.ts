/** Classes whose true marks are known, in each shape of download, with or without clutter. */

import { pieces } from "../../../src/enumerate/pieces.ts";
import { enrolledIn } from "../../../src/check/class/rows.ts";
import { readGradeBook } from "../../../src/formats/grade_book.ts";
import { type Random, seeded } from "../../../src/games/random.ts";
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
    "Blackboard": (name, _, file) =>
      `Task_1_${name}_Versuch_2026-10-0${file === EARLIER ? 1 : 2}-10-00-00_${file}`,
    "folders": (name, _, file) => `${name}/${file}`,
    "loose files": (name, _, file) => `${name}${file.slice(-4)}`,
  };

const HARMLESS = {
  "main.py": "STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n##########\nprint(1)\n",
  "notes.txt": "It was fun.\nI add a square at (0,1), (1,0), (0,-1) or (-1,0) of each one.\n",
  "counts.csv": "size,count\n3,2\n4,7\n5,18\n",
  "a.out": "\x7fELF\x02\x01\x01\0\0\0",
  "log.txt": "",
};
const HARMFUL = {
  "pieces-old.txt": gridOf(pieces(5).drop(4)),
  "preview.txt": gridOf(pieces(4).take(3)),
  "debug.txt": FOUR + "1010000000000011\n",
  "src.zip": "PK\x03\x04 and no more",
  "essay.pdf": PDF,
};
/** In Blackboard, a file of this name is from an earlier attempt. */
const EARLIER = "pieces-first.txt";

interface Work {
  readonly files: Files;
  /** The mark that a teacher who opened all the files would give, if they hold an answer. */
  readonly score?: number;
  /** Whether the answer is partly in a file that only a person can read. */
  readonly needsEyes?: boolean;
}

function workOf(isClean: boolean, random: Random): Work {
  const oneIn = (n: number) => random.pick([...Array(n).keys()]) === 0;
  const lost = random.pick([0, 0, 0, 1, 3]);
  const listed = random.shuffled([...pieces(5)]).slice(lost);
  const [five, score] = [gridOf(listed), (10 - lost) / 10];
  const some = (files: Files, n: number) =>
    Object.fromEntries(Object.entries(files).filter(() => oneIn(n)));
  const harmless = some(HARMLESS, 4);
  // Whoever truly lacks size 4 loses seven marks, and has no leftovers that would say otherwise.
  if (oneIn(10)) {
    const files = { "pieces5.txt": five, "sorry.txt": "No time.", ...harmless };
    return { files, score: Math.max(0, 3 - lost) / 10 };
  }
  if (!isClean && oneIn(15)) {
    return { files: random.pick<Files>([{ "all.pdf": PDF }, { "all.txt": "I was ill." }]) };
  }
  if (!isClean && oneIn(5)) {
    const [name, data, needsEyes] = random.pick([
      ["five.txt", five],
      ["five.md", `# Size five\n\n${five}`],
      ["five.bak", five],
      [EARLIER, five],
      ["five.pdf", PDF, true],
      ["five.png", "\x89PNG\r\n\x1a\n\0\0\0\r", true],
      ["onlinetext.html", `<p>${five.replaceAll("\n", "<br>")}</p>`, true],
    ]);
    const leftover = some({ "pieces-test.txt": gridOf(listed.slice(0, 3)) }, 2);
    return { files: { "pieces4.txt": FOUR, [name]: data, ...leftover }, score, needsEyes };
  }
  const whole: Files[] = [{ "pieces.txt": FOUR + five }, {
    "pieces4.txt": FOUR,
    "pieces5.txt": five,
  }];
  return {
    files: { ...random.pick(whole), ...harmless, ...isClean ? {} : some(HARMFUL, 15) },
    score,
  };
}

/** A class of six, and a roster that also has a student called `absent`. */
function seededClass(shape: string, isClean: boolean, random: Random) {
  const [files, truth, paths] = [{} as Files, new Map<string, Work>(), [] as string[]];
  const names = random.shuffled(NAMES).slice(0, 6);
  names.forEach((name, i) => {
    const work = workOf(isClean, random);
    let own = work.files;
    // One student's folder is not named as on the roster, and has a file named like a classmate.
    if (!isClean && shape === "folders" && i === 0 && "pieces.txt" in own) {
      [name, own] = [`${name}_hw3`, { "absent.txt": own["pieces.txt"] }];
    }
    const isZipped = shape === "loose files"
      ? Object.keys(own).length > 1
      : random.pick([true, false, false]);
    for (const [file, data] of Object.entries(isZipped ? { "hw.zip": zipOf(own) } : own)) {
      const path = SHAPES[shape](name, i + 1, file, Object.keys(files).length);
      files[path] = data;
      paths.push(...isZipped ? Object.keys(own).map((inner) => `${path}/${inner}`) : [path]);
    }
    truth.set(name, work);
  });
  const wrapper = random.pick(["", "download/", "download.zip/"]);
  const wrapped = wrapper === "download.zip/"
    ? { "download.zip": zipOf(files) }
    : wrapper
    ? within("download", files)
    : files;
  const beside = isClean
    ? {}
    : random.pick<Files>([{}, { "README.md": "Hello", "readme.pdf": PDF }]);
  const all = [...paths.map((path) => wrapper + path), ...Object.keys(beside)];
  const rows = random.shuffled([...names, "absent"]).map((name) => `${name};9b;\r\n`);
  return {
    files: { ...wrapped, ...beside },
    truth,
    paths: all.map((path) => `all.zip/${path}`),
    roster: `Name;Set;Grade\r\n${rows.join("")}`,
  };
}

/** Classes of one shape: in turn clean or not, with a roster or not, and with `--files` or not. */
export function* seededClasses(shape: string, count: number) {
  const random = seeded(shape);
  for (let trial = 0; trial < count; trial++) {
    const [isClean, hasRoster, hasFiles] = [1, 2, 4].map((bit) => (trial & bit) > 0);
    const made = seededClass(shape, isClean, random);
    const book = readGradeBook(new TextEncoder().encode(made.roster), "Grade");
    const settings = {
      sizes: [4, 5],
      isEnrolled: hasRoster ? enrolledIn(book) : undefined,
      // A loose file bears its student's name, so a pattern for the work's names cannot match it.
      files: hasFiles ? [shape === "loose files" ? "*.txt" : "pieces*.txt"] : undefined,
    };
    yield { ...made, isClean, book, settings };
  }
}
