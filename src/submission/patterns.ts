/** The globs by which a teacher says which files count, and whose they are. */

import picomatch from "picomatch";

const NAME = "{name}";
/** Stands for `{name}` while picomatch turns the rest of a pattern into a regular expression. */
const PLACEHOLDER = "STUDENT0NAME";

/** A longer range, such as `{1..1000000}`, is taken as text. */
const LONGEST_RANGE = 10_000;

/** With these options, picomatch reads `[!1]` and `{8..10}` as a shell does. */
const AS_IN_SHELL = { posix: true, nocase: true, expandRange };

/** The regular expression for a range in braces, such as `{8..10}`, `{01..12}` or `{a..c}`. */
function expandRange(from: string, to: string): string {
  if (/^[a-z]{2}$/i.test(from + to)) return `[${[from, to].sort().join("-")}]`;
  const length = Math.abs(Number(to) - Number(from)) + 1;
  if (!(length <= LONGEST_RANGE)) return `\\{${from}\\.\\.${to}\\}`;
  const first = Math.min(Number(from), Number(to));
  const digits = [from, to].find((end) => /^0\d/.test(end))?.length ?? 0;
  return `(?:${Array.from({ length }, (_, i) => `${first + i}`.padStart(digits, "0")).join("|")})`;
}

/** Escapes `(`, `)` and `|`, which picomatch would take for parts of a regular expression. */
function asGlob(pattern: string): string {
  return pattern.replace(/\\?([()|])/g, "\\$1");
}

/** Whether a pattern is exactly this name. So `a[1].txt` names that file without any escapes. */
export function namesInFull(pattern: string, name: string): boolean {
  return pattern.toLowerCase() === name.toLowerCase();
}

/** Gives a test for whether one of the patterns matches a name, in either letter case. */
export function fileMatcher(patterns: readonly string[]): (name: string) => boolean {
  const matches = picomatch(patterns.map(asGlob), AS_IN_SHELL);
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
  // A backslash separates folders, as on Windows, but before a bracket or a dot it is an escape.
  const slashed = pattern.replace(/\\+(?=\{name\}|[^\\()[\]{}|.]|$)/g, "/").replace(/\/$/, "");
  const glob = asGlob(slashed.replaceAll(NAME, PLACEHOLDER));
  const { source } = picomatch.makeRe(glob, { ...AS_IN_SHELL, dot: true });
  const readings = ["+?", "+"].map((repeat) => {
    const named = source.replace(PLACEHOLDER, `(?<name>[^/]${repeat})`);
    try {
      return new RegExp(named.replaceAll(PLACEHOLDER, "\\k<name>"), "i");
    } catch (cause) {
      const why = `the pattern ${pattern} cannot be read; write a bracket in a name as \\[ or \\]`;
      throw new Error(why, { cause });
    }
  });
  // Under `{,late/}{name}`, the folder `late` holds students, and so is not one itself.
  const isSpeltOut = (path: string): boolean =>
    ["{", ","].some((before) => slashed.toLowerCase().includes(`${before}${path.toLowerCase()}/`));
  return (path) =>
    isSpeltOut(path)
      ? []
      : readings.flatMap((reading) => reading.exec(path)?.groups?.name?.trim() || []);
}
