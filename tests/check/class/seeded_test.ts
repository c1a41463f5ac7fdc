import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fillRoster } from "../../../src/check/class/roster.ts";
import { enrolledIn } from "../../../src/check/class/rows.ts";
import { readGradeBook } from "../../../src/formats/grade_book.ts";
import { seeded } from "../../../src/games/random.ts";
import { classOf } from "../../support/classes.ts";
import { seededClass, SHAPES } from "./seeded_classes.ts";

for (const shape of Object.keys(SHAPES)) {
  Deno.test(`in ${shape}, each mark is right or withheld, and each file is in one place`, async () => {
    const random = seeded(shape);
    let withheld = 0;
    for (let trial = 0; trial < 16; trial++) {
      const [isClean, hasRoster, hasFiles] = [1, 2, 4].map((bit) => (trial & bit) > 0);
      const { files, scores, paths, roster } = seededClass(shape, isClean, random);
      const book = readGradeBook(Buffer.from(roster), "Grade");
      const { marks, leftOut } = await classOf(files, {
        sizes: [4, 5],
        isEnrolled: hasRoster ? enrolledIn(book) : undefined,
        // A loose file bears its student's name, so a pattern for the work's names cannot match it.
        files: hasFiles ? [shape === "loose files" ? "*.txt" : "pieces*.txt"] : undefined,
      });
      const context = paths.join("\n");
      assert.deepEqual(
        marks.map(({ student }) => student).sort(),
        [...scores.keys()].sort(),
        context,
      );
      for (const mark of marks) {
        if ("error" in mark && !isClean) withheld++;
        else assert.equal(mark.score, scores.get(mark.student), `${mark.student}\n${context}`);
      }
      const placed = [...marks.flatMap(({ files, skipped }) => [...files, ...skipped]), ...leftOut];
      assert.deepEqual(placed.map(({ path }) => path).sort(), paths.sort());

      const cellOf = (name: string) => marks.find((mark) => mark.student === name)?.score ?? "";
      assert.equal(
        Buffer.from(fillRoster(book, marks, {}).bytes).toString(),
        roster.replace(/^(.*);9b;/gm, (row, name) => row + cellOf(name)),
      );
    }
    assert.ok(withheld > 0);
  });
}
