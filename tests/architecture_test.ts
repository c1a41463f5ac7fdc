import assert from "node:assert/strict";
import { dirname, join, sep } from "node:path";
import { folderWith, ROOT } from "./support/cli.ts";
import { snapshot } from "./support/files.ts";

const PURE = [
  "util",
  "piece",
  "enumerate",
  "sets",
  "draw",
  "formats",
  "submission",
  "check",
  "pack",
  "tiling",
  "games",
  "exercise",
];
/** `..` is the top folder, and `npm` is any package or built-in module. */
const MAY_IMPORT: Record<string, string[]> = {
  util: [],
  piece: [],
  enumerate: ["util", "piece"],
  sets: ["util", "piece", "enumerate", "draw", "tiling", "npm"],
  draw: ["util", "piece"],
  formats: ["util", "piece", "sets", "draw", "npm"],
  submission: ["util", "piece", "enumerate", "formats", "npm"],
  check: ["util", "piece", "enumerate", "sets", "draw", "formats", "submission", "npm"],
  pack: ["util", "piece", "enumerate", "sets", "draw"],
  tiling: ["util", "piece", "draw"],
  games: ["util", "piece", "formats"],
  exercise: ["util", "piece", "sets", "draw", "formats"],
  browser: PURE,
  site: [...PURE, "..", "npm"],
  cli: [...PURE, "site", "..", "npm"],
  release: ["site", "cli", "..", "npm"],
};

const modules = [...snapshot(join(ROOT, "src"))].filter(([path]) => path.endsWith(".ts")).map(
  ([path, text]) => ({
    path,
    text,
    folder: path.split(sep)[0],
    code: text.replace(/\/\*\*.*?\*\/|^\s*\/\/.*?$/gms, ""),
  }),
);

/** What a module imports, types included: paths from `src/`, and the names of packages. */
function importsOf({ path, code }: { path: string; code: string }) {
  return [...code.matchAll(/(?:\bfrom |^import |\bimport\()"([\w.@/:-]+)"/gm)]
    .map(([, target]) =>
      target.startsWith(".") ? join(dirname(path), target) : `npm${sep}${target}`
    );
}

Deno.test("imports run only in the allowed directions", () => {
  for (const module of modules) {
    const { path, folder } = module;
    for (const target of importsOf(module)) {
      const [into] = target.split(sep);
      assert.ok([folder, ...MAY_IMPORT[folder]].includes(into), `${path} imports ${target}`);
    }
  }
});

/** The cycles that a walk through all the imports meets, each as `a → b → a`. */
function cyclesAmong(all: { path: string; code: string }[]) {
  const unvisited = new Map(all.map((module) => [module.path, importsOf(module)]));
  const cyclesFrom = (path: string, trail: string[]): string[] => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" → ")];
    const targets = unvisited.get(path) ?? [];
    unvisited.delete(path);
    return targets.flatMap((target) => cyclesFrom(target, [...trail, path]));
  };
  return all.flatMap(({ path }) => cyclesFrom(path, []));
}

Deno.test("no modules import each other in a cycle, even for types", () => {
  assert.deepEqual(cyclesAmong(modules), []);
  const pair = [
    { path: "a.ts", code: 'import { b } from "./b.ts";' },
    { path: "b.ts", code: 'import type { A } from "./a.ts";' },
  ];
  assert.deepEqual(cyclesAmong(pair), ["a.ts → b.ts → a.ts"]);
});

/** What the type checker says of some code when it knows only the language, and no platform. */
async function impurities(...paths: string[]) {
  const args = ["check", "--quiet", "--config", join("tests", "purity", "config.json"), ...paths];
  const options = { args, cwd: ROOT, env: { NO_COLOR: "1" } };
  return new TextDecoder().decode(
    (await new Deno.Command(Deno.execPath(), options).output()).stderr,
  );
}

Deno.test("the pure folders type-check with no platform and nothing that Safari 17 lacks", async () => {
  const uses = [
    "fetch",
    "localStorage",
    "globalThis.Deno",
    "setTimeout",
    "process",
    "[1].keys().map",
    "Map.groupBy",
    "Object.groupBy",
    "Promise.withResolvers",
    "new Set().union",
  ];
  using folder = folderWith({ "impure.ts": uses.map((use) => `void ${use};\n`).join("") });
  // The checker must find every use in this file, and nothing else.
  const paths = [join(folder.path, "impure.ts"), ...PURE.map((name) => join("src", name))];
  const errors = await impurities(...paths);
  assert.equal(errors.match(/impure\.ts:\d+/g)?.length, uses.length, errors);
  assert.equal(errors.match(/\[ERROR\]/g)?.length, uses.length, errors);
});

Deno.test("the pure folders use neither the clock nor the randomness of the language itself", () => {
  for (const { path, code } of modules.filter(({ folder }) => PURE.includes(folder))) {
    assert.doesNotMatch(code, /\bDate\b|Math\.random/, path);
  }
});

Deno.test("every module opens with its purpose", () => {
  for (const { path, text } of modules) assert.match(text, /^(#!.*\n)?\/\*\*/, path);
});
