import assert from "node:assert/strict";
import plugin from "./lint_plugin.ts";

const faultsIn = (code: string) => Deno.lint.runPlugin(plugin, "tests/a_test.ts", code).length;

Deno.test("the linter names a check that is not awaited, and no other call", () => {
  for (
    const call of [
      "forAll(anyPiece, check)",
      "fc.assert(property)",
      "assert.rejects(work)",
      'piecework(["list", "4"])',
      'page.locator("a").click()',
      "declaredBelow()",
    ]
  ) {
    const faults = [call, `await ${call}`, `const kept = ${call}`]
      .map((line) => faultsIn(`${line}; async function declaredBelow() {}`));
    assert.deepEqual(faults, [1, 0, 0], call);
  }
  assert.equal(faultsIn('assert.throws(work); page.on("console", hear);'), 0);
});
