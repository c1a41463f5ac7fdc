import assert from "node:assert/strict";
import { Automata, type State } from "../../src/enumerate/automaton.ts";
import { boxesOf } from "../../src/piece/fits.ts";
import { boxCountsOf, count } from "../../src/enumerate/count.ts";
import { linesIn } from "../../src/enumerate/position.ts";
import { Walker, wholeBox } from "../../src/enumerate/walk.ts";
import { allRules, HOLES } from "../../src/piece/rules.ts";
import { COUNTS, DIGESTS } from "../support/reference.ts";

Deno.test("counts match the published ones up to size 20", () => {
  for (const { size, rules, pieces } of [...DIGESTS, ...COUNTS.filter(({ size }) => size <= 20)]) {
    assert.equal(count(size, rules), Number(pieces), JSON.stringify({ size, rules }));
  }
});

Deno.test("the sweep and the automaton agree on every box of size 17", () => {
  for (const holes of ["exclude", "include", "only"] as const) {
    const automata = new Automata(holes);
    for (const box of boxCountsOf(17, { equivalence: "fixed", holes })) {
      assert.equal(box.pieces, automata.start(box).paths * (box.width < box.height ? 2 : 1));
    }
  }
});

Deno.test("the library refuses a count that a number cannot hold", () => {
  assert.throws(() => count(30, { equivalence: "fixed" }), /from 1 to 29/);
  assert.throws(() => count(31), /from 1 to 30/);
});

Deno.test("counting and walking agree up to size 14, where unsound pruning shows", () => {
  for (const rules of allRules()) {
    const walker = new Walker(rules);
    for (let size = 1; size <= 14; size++) {
      const walked = boxesOf(size).reduce(
        (lines, box) => lines + linesIn(wholeBox(box), walker),
        0,
      );
      assert.equal(walked, count(size, rules), JSON.stringify({ size, rules }));
    }
  }
});

Deno.test("lazy states have the rows and paths of those that are built at once", () => {
  for (const holes of HOLES) {
    const [lazy, eager] = [new Automata(holes, "on first use"), new Automata(holes)];
    const compared = new Set<State>();
    const compare = (actual: State, expected: State): void => {
      if (compared.has(actual)) return;
      compared.add(actual);
      const outline = ({ paths, next }: State) => [paths, next.map(({ row }) => row)];
      assert.deepEqual(outline(actual), outline(expected));
      actual.next.forEach((state, i) => compare(state, expected.next[i]));
    };
    for (const box of boxesOf(13)) compare(lazy.start(box), eager.start(box));
  }
});
