/** The globs by which a teacher says which files count, and whose they are. */

import picomatch from "picomatch";

const NAME = "{name}";
/** Stands for `{name}` while the library turns the rest of a pattern into a regular expression. */
const PLACEHOLDER = "STUDENT0NAME";

/** The library takes `(`, `)` and `|` for parts of a regular expression. In a name they are text. */
function asGlob(pattern: string): string {
  return pattern.replace(/\\?([()|])/g, "\\$1");
}

/** Whether a pattern is this very name, which then needs no escapes. */
export function namesInFull(pattern: string, name: string): boolean {
  return pattern.toLowerCase() === name.toLowerCase();
}

/** Gives a test for whether one of the patterns matches a file's own name, in either letter case. */
export function fileMatcher(patterns: readonly string[]): (name: string) => boolean {
  const matches = picomatch(patterns.map(asGlob), { nocase: true });
  return (name) => matches(name) || patterns.some((pattern) => namesInFull(pattern, name));
}

/**
 * Gives a function from a path to what `{name}` may stand for in it: the shortest text, then the
 * longest. Under `{name}_*`, the path `ann_lee_4.txt` gives `ann` and `ann_lee`.
 */
export function studentMatcher(pattern: string): (path: string) => string[] {
  if (!pattern.includes(NAME)) {
    throw new Error(`the pattern for students must hold ${NAME}, as '${NAME} - *' does`);
  }
  const glob = asGlob(pattern.replace(/\/$/, "").replaceAll(NAME, PLACEHOLDER));
  const { source } = picomatch.makeRe(glob, { dot: true });
  const readings = ["+?", "+"].map((repeat) =>
    new RegExp(
      source.replace(PLACEHOLDER, `(?<name>[^/]${repeat})`).replaceAll(PLACEHOLDER, "\\k<name>"),
      "i",
    )
  );
  return (path) => readings.flatMap((reading) => reading.exec(path)?.groups?.name.trim() || []);
}
