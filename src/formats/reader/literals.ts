/** The grammars of JSON, JSON Lines and the tables of programs. */

import { isRefusal } from "../refusal.ts";
import type { Finding, Grammar } from "./entry.ts";
import { findingsIn } from "./literal_collections.ts";
import { LEAD, parse, tokensOf, type Value } from "./literal_syntax.ts";
import { splitLines } from "./text.ts";

/** One row in brackets, as Python or Java prints it, or art in which `[]` is a square. */
const PRINTED_ROW = /^[^[{(]*(?:\[(?:[^[\]{("']|["'].["'])+\]|(?:\[.?\] *)+)[\s,:]*$/;
/** Squares with no brackets around them all, such as `(0,0) (0,1)`, after their label. */
const LOOSE_PAIRS =
  /^([^([{]{0,80})((?:[([{][^()[\]{},]*,[^()[\]{},]*[)\]}][\s,;]*){2,})(?=$|#|\/\/)|^([\d\s.:)]*|piece \d+:? )([([{]-?\d, ?-?\d[)\]}])\s*$/i;
/** A table whose key says what it is, and which so says nothing about the others. */
const NAMED_MATRIX = /"matrix":\[(?:\[[\d,]*\],?)*\]/g;
const STRING_LINE = /^\s*".*"[\s,]*$/;

/** The grammars that may fit. Unless `format` says, the sample shows whether it is JSON Lines. */
export function literalGrammars(sample: readonly string[], format?: "json" | "jsonl"): Grammar[] {
  const lines = sample.filter((text) => text.trim() !== "");
  const openings = lines.filter((text) => {
    LEAD.lastIndex = 0;
    return (LEAD.test(text.trimStart()) && !PRINTED_ROW.test(text)) || /^".*\\n.*"$/.test(text);
  });
  if (format === undefined && openings.length === 0) return [];
  const isLone = openings.length === 1 && !STRING_LINE.test(openings[0]) &&
    !LOOSE_PAIRS.test(openings[0]);
  const chosen = format ?? (isLone || spansLines(lines) ? "json" : "jsonl");
  // Lists that are all pairs are squares, and no matrix, if one has a number above 1 or is `"cells"`.
  const unsettled = lines.join("").replace(/\s/g, "").replace(NAMED_MATRIX, "");
  const areCells = /[[({](?:[2-9],\d|\d,[2-9])[\])}]|"cells"/.test(unsettled) &&
    !/[[({]\w+(?:,\w+,|[\])}])/.test(unsettled);
  return (["cells", "matrix"] as const).slice(0, areCells ? 1 : 2).map((tables) => ({
    layout: { format: chosen },
    tables,
    *read(text): Generator<Finding> {
      for (const part of valuesIn(text, chosen)) yield* findingsIn(part, tables);
    },
  }));
}

/** The values of a text, as one `file` or, if it is long, as several. */
export function valuesIn(text: Iterable<string>, format: "json" | "jsonl"): Generator<Value> {
  return parse(format === "json" ? tokensOf(text) : tokensByLine(text));
}

/** Whether a value or a comment goes on to the next line, as opposed to a line being cut short. */
function spansLines(lines: readonly string[]): boolean {
  const open = lines.map((text) => text.split(/[[{(]/).length - text.split(/[\]})]/).length);
  const lastToClose = open.findLastIndex((brackets) => brackets < 0);
  const goesOn = (text: string, i: number): boolean =>
    i < lastToClose || /^\D*[[{(]$|= ?[[{(]/.test(text.trim().slice(-200)) ||
    (open[i + 1] === 0 ? /^\s|,\s*$/ : /^\s/).test(lines[i + 1] ?? "");
  return lines.some((text, i) => open[i] > 0 ? goesOn(text, i) : /^\s*(?:"""|\/\*)/.test(text));
}

/** With one document to a line, a broken line spoils only itself. */
function* tokensByLine(parts: Iterable<string>): Generator<Value> {
  for (const { number: line, text } of splitLines(parts)) {
    const read = (text: string): Value[] => [...tokensOf([text], line)];
    let tokens: Value[] | undefined;
    try {
      tokens = STRING_LINE.test(text)
        ? read(`[${text}]`).slice(1, -1)
        : read(text.replace(LOOSE_PAIRS, "$1$3[$2$4]"));
    } catch (error) {
      if (!isRefusal(error, "broken-syntax")) throw error;
    }
    const isWhole = tokens?.every(({ kind, text }) =>
      kind !== "text" || !/\d, ?-?\d[\])}]/.test(text)
    );
    yield* isWhole ? tokens! : [{ kind: "broken", line, text, members: [] } satisfies Value];
  }
}
