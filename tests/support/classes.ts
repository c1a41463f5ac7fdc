/** Grading a download that is given as names and texts. */

import { type ClassSettings, gradeClass, type Mark } from "../../src/check/class/class.ts";
import { completeRules } from "../../src/piece/rules.ts";
import { type ChosenPaths, ticksFor } from "../../src/submission/ticks.ts";
import { asFolder } from "../../src/submission/zip.ts";
import { type Files, zipOf } from "./downloads.ts";

export async function classOf(
  download: Files | Uint8Array,
  settings: ClassSettings & ChosenPaths = {},
) {
  const bytes = download instanceof Uint8Array ? download : zipOf(download);
  const file = { path: "all.zip", name: "all.zip", read: () => Promise.resolve([bytes]) };
  const folder = (await asFolder(file))!;
  const ticks = await ticksFor([folder], settings);
  return await gradeClass(folder, completeRules(), { ticks, ...settings });
}

/** The settings that a teacher has after pasting the advice of every withheld mark. */
export function adviceIn(marks: readonly Mark[]) {
  const remedies = marks.flatMap((mark) => "error" in mark ? mark.remedies : []);
  return {
    ...Object.assign({}, ...remedies),
    include: remedies.flatMap(({ include = [] }) => include),
    exclude: remedies.flatMap(({ exclude = [] }) => exclude),
  };
}

/** Such as `ann 1, bob 0.8, cy -`, where `-` is no score. */
export async function scoresOf(...args: Parameters<typeof classOf>) {
  const { marks } = await classOf(...args);
  return marks.map((mark) => `${mark.student} ${"score" in mark ? mark.score : "-"}`).join(", ");
}

export function within(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]),
  );
}
