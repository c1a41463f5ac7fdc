import assert from "node:assert/strict";
import { decode } from "../../src/piece/notation.ts";
import { DEFAULT_RULES } from "../../src/piece/rules.ts";
import { describeCondition, describeFailure, parseCondition } from "../../src/sets/conditions.ts";
import { PROPERTIES } from "../../src/sets/properties.ts";
import { exclusionTest } from "../../src/sets/set.ts";

Deno.test("a condition is put into a child's words", () => {
  for (
    const [condition, words] of [
      ["net=cube", "folds into a cube"],
      ["net", "folds into a cube, or folds into an open box"],
      ["width=1", "is 1 square wide"],
      ["height=2,3,5-8", "is 2, 3 or 5 to 8 squares high"],
      ["perimeter=14-999", "has a perimeter of 14 or more"],
      ["holes=0", "has no hole"],
      ["imbalance=0", "covers both colours of a checkerboard equally"],
      ["tiles", "can cover a floor with copies of itself"],
      ["tiles=no", "cannot cover a floor with copies of itself"],
    ]
  ) assert.equal(describeCondition(parseCondition(condition)), words);
});

Deno.test("a piece outside a set is told what is wrong with it", () => {
  for (
    const [id, condition, why] of [
      ["111111", "net=cube", "it does not fold into a cube"],
      ["010-111-010", "net=cube", "it does not fold into a cube"],
      ["11-11", "net", "it does not fold into a cube or an open box"],
      ["010-111-010", "net=no", "it folds into an open box"],
      ["101-111", "convex", "it has a gap in a row or a column"],
      ["11-11", "perimeter=10,12", "it has a perimeter of 8, not 10 or 12"],
      ["11-11", "holes=1", "it has no hole"],
      ["11-11", "symmetry=none", "it has the wrong symmetry: it has four mirror lines"],
      ["1-1-1", "width=2", "it is 1 square wide, not 2"],
      ["111", "width=3", "it is 1 square wide, not 3, when it stands upright"],
    ]
  ) {
    const whyOutside = exclusionTest({ rules: DEFAULT_RULES, where: [parseCondition(condition)] });
    assert.equal(whyOutside(decode(id))?.detail, why);
  }
  assert.equal(
    exclusionTest({ rules: DEFAULT_RULES, fits: { width: 2, height: 3 } })(decode("1111"))?.detail,
    "it does not fit in a frame 2 squares wide and 3 high",
  );
});

Deno.test("every value of every property has words of its own", () => {
  for (const [property, { words }] of Object.entries(PROPERTIES)) {
    const values = words ? Object.keys(words) : [0, 1, 2];
    const asked = values.map((value) => describeCondition({ property, values: [value] }));
    assert.equal(new Set(asked).size, values.length, property);
    const failures = values.flatMap((wanted) =>
      values.filter((value) => value !== wanted)
        .map((value) => describeFailure({ property, values: [wanted] }, value))
    );
    for (const text of [...asked, ...failures]) assert.doesNotMatch(text, /undefined|=/);
  }
});
