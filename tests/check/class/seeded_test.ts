import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fillRoster } from "../../../src/check/class/roster.ts";
import { adviceIn, classOf } from "../../support/classes.ts";
import { seededClasses, SHAPES } from "./seeded_classes.ts";

const COUNT = 16;

for (const shape of Object.keys(SHAPES)) {
  Deno.test(`in ${shape}, each mark is right or withheld, and the advice settles it`, async () => {
    let settled = 0;
    for (const one of seededClasses(shape, COUNT)) {
      const { files, truth, paths, roster, book, settings, isClean } = one;
      const { marks, leftOut } = await classOf(files, settings);
      const context = paths.join("\n");
      assert.deepEqual(
        marks.map(({ student }) => student).sort(),
        [...truth.keys()].sort(),
        context,
      );
      for (const mark of marks.filter((mark) => isClean || "score" in mark)) {
        assert.equal(mark.score, truth.get(mark.student).score, `${mark.student}\n${context}`);
      }
      const placed = [...marks.flatMap(({ files, skipped }) => [...files, ...skipped]), ...leftOut];
      assert.deepEqual(placed.map(({ path }) => path).sort(), paths.sort());

      const cellOf = (name: string) => marks.find((mark) => mark.student === name)?.score ?? "";
      assert.equal(
        Buffer.from(fillRoster(book, marks, {}).bytes).toString(),
        roster.replace(/^(.*);9b;/gm, (row, name) => row + cellOf(name)),
      );

      if (isClean) continue;
      const advice = adviceIn(marks);
      const after = (await classOf(files, { ...settings, ...advice })).marks;
      assert.equal(after.length, marks.length, context);
      marks.forEach(({ student, score: before }, i) => {
        const { score, needsEyes } = truth.get(student);
        const what = `${student} after ${JSON.stringify(advice)}\n${context}`;
        if (before !== undefined) return assert.equal(after[i].score, before, what);
        assert.equal("score" in after[i], score !== undefined, what);
        if (!needsEyes) assert.equal(after[i].score, score, what);
        settled++;
      });
    }
    assert.ok(settled > 0);
  });
}
