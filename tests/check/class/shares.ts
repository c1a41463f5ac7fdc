/** Prints how the marks of the seeded classes turn out. */

import { classOf } from "../../support/classes.ts";
import { seededClasses, SHAPES } from "./seeded_classes.ts";

const CLASSES_OF_A_SHAPE = 160;

const none = () => ({ "right": 0, "withheld": 0, "wrong": 0, "no row": 0 });
const counts = { clean: none(), cluttered: none() };
for (const shape of Object.keys(SHAPES)) {
  for (const { files, truth, settings, isClean } of seededClasses(shape, CLASSES_OF_A_SHAPE)) {
    const { marks } = await classOf(files, settings);
    const markOf = (name: string) => marks.find(({ student }) => student === name);
    for (const [name, { score }] of truth) {
      const mark = markOf(name);
      // Work that is marked as a classmate's is a wrong mark.
      const result = mark === undefined
        ? (name.endsWith("_hw3") && markOf("absent")?.score >= 0 ? "wrong" : "no row")
        : "error" in mark
        ? "withheld"
        : mark.score === score
        ? "right"
        : "wrong";
      counts[isClean ? "clean" : "cluttered"][result]++;
    }
  }
}
console.table(counts);
