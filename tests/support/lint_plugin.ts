/** A lint rule against checks that nobody waits for, whose failure a test would never see. */

/** Functions of other modules that give a promise. Those of the file itself are found in it. */
const IMPORTED =
  /^(forAll|fc\.assert|assert\.(rejects|doesNotReject)|piecework|shell|assertFinished)$/;

/** A call on Playwright's `page` gives a promise, unless it only listens or sets a limit. */
const ON_PAGE = /^page\.(?!(on|once|off|setDefault\w+)$)/;

const awaitChecks: Deno.lint.Rule = {
  create(context) {
    if (!/(^|[\\/])tests[\\/]/.test(context.filename)) return {};
    const own = new Set<string>();
    const calls: Deno.lint.CallExpression[] = [];
    return {
      FunctionDeclaration({ async, id }) {
        if (async && id) own.add(id.name);
      },
      ExpressionStatement({ expression }) {
        if (expression.type === "CallExpression") calls.push(expression);
      },
      "Program:exit"() {
        for (const node of calls) {
          const name = context.sourceCode.getText(node.callee);
          if (own.has(name) || IMPORTED.test(name) || ON_PAGE.test(name)) {
            context.report({ node, message: `${name} gives a promise, which must be awaited` });
          }
        }
      },
    };
  },
};

export default {
  name: "piecework",
  rules: { "await-checks": awaitChecks },
} satisfies Deno.lint.Plugin;
