import assert from "node:assert/strict";
import { fileMatcher, studentMatcher } from "../../src/submission/patterns.ts";

Deno.test("brackets and ranges mean what they do in a shell", () => {
  const names = ["p1", "p2", "p8", "p9", "p09", "p10", "p11", "pb", "p!"];
  const cases = {
    "p[!1]": "p2 p8 p9 pb p!",
    "p[^1-8]": "p9 pb p!",
    "p{8..10}": "p8 p9 p10",
    "p{10..8}": "p8 p9 p10",
    "p{08..10}": "p09 p10",
    "P{a..c}": "pb",
    "p{1,9..10}": "",
    "p{1..99999999999}": "",
  };
  for (const [pattern, matched] of Object.entries(cases)) {
    assert.equal(names.filter(fileMatcher([pattern])).join(" "), matched, pattern);
  }
  assert.deepEqual(["ann_9", "ann_1"].map(studentMatcher("{name}_{8..10}")), [["ann", "ann"], []]);
  assert.deepEqual(["ann_9", "ann_1"].map(studentMatcher("{name}_[!1]")), [["ann", "ann"], []]);
});

Deno.test("a backslash in a pattern for students parts folders, or escapes a bracket", () => {
  const cases = [
    ["*\\{name}", "9b/ann"],
    ["late\\{name}\\", "late/ann"],
    ["*\\*\\{name}\\.txt", "a/b/ann.txt"],
    ["{name}\\data\\*", "ann/data/p.txt"],
    ["hw \\[{name}\\]", "hw [ann]"],
  ];
  for (const [pattern, path] of cases) {
    assert.equal(studentMatcher(pattern)(path)[0], "ann", pattern);
  }
  assert.throws(
    () => studentMatcher("hw [{name}]"),
    /^Error: the pattern .* cannot be read; write/,
  );
});

Deno.test("a folder that a pattern spells out is no student", () => {
  const match = studentMatcher("{,late/}{name}");
  assert.deepEqual(["ann", "Late", "late/cy"].map((path) => match(path)[0]), [
    "ann",
    undefined,
    "cy",
  ]);
});
