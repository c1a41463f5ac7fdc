/** The items of a file with one piece to a line and no headings, as in `Stairs: 100-110-011`. */

import { most } from "../../util/collections.ts";
import { type Finding, gridEntry, idEntry, isEntry, type ValidEntry } from "../reader/entry.ts";
import type { Entry, SkippedText } from "../reader/entry.ts";
import { hasWord, isPlainText, labelIn } from "../reader/labels.ts";
import { isSettingKey } from "../reader/literal_collections.ts";
import { TRAILING_COMMENT } from "../reader/one_line.ts";
import { colourIn, withItem } from "./facts.ts";
import type { Pairs } from "./pairs.ts";

/** A line as its name and the rest. */
interface Named {
  readonly label: string;
  /** What follows the name, such as `:` or a space. */
  readonly sign: string;
  readonly rest: string;
  /** Whether other words stand before the piece too. */
  readonly hasMore: boolean;
}

/** A line's number, its columns of words, and then what has a digit but no letter, if anything. */
const NUMBER_FIRST = /^\s*#?\d{1,8}(?:[.)]\s|\s*[,;:\t|])\s*(?="?\p{L})/u;
const WORDS = /^\s*("[^"]*"|[^,;:=\t|]*\p{L}[^,;:=\t|]*)([,;:=\t|])/u;
const WORDS_AND_SPACE = /^\s*(.*?\p{L}\S*)( ) *(?=[01][01/ -]*$)/u;

export function lineFindings(findings: readonly Finding[], pairs?: Pairs): Finding[] {
  const remarks = findings.filter((finding): finding is SkippedText => finding.kind === "remark");
  const named = new Map(remarks.map(({ line, whole }) => [line, nameIn(whole)]));
  const entries = findings.filter(isEntry);
  const names = entries.flatMap(({ line }) => named.get(line) ?? []);
  // A word that is on every line, as in `shape=111-010`, is the name of a field.
  if (names[1] && names.every(({ label }) => label === names[0].label)) named.clear();
  const isUsual = ({ sign }: Named): boolean =>
    most(entries, ({ line }) => named.get(line)?.sign === sign);
  const entryAt = new Map(entries.map((entry) => [entry.line, entry]));

  return findings.flatMap((finding): Finding[] => {
    const { line } = finding;
    if (finding.kind === "invalid") return [finding];
    if (finding.kind === "valid") {
      return [withItem({ shape: finding, key: named.get(line)?.label }, pairs)];
    }
    if (finding.kind === "remark") {
      const [name, entry] = [named.get(line), entryAt.get(line)];
      return [{ ...finding, isLabel: name && entry?.kind === "valid" && isAllOf(name, entry) }];
    }
    const name = named.size > 0 ? nameIn(finding.whole) : undefined;
    const isBetween = entries[0].line < line && line < entries.at(-1)!.line;
    if (
      !name || !isUsual(name) || isSettingKey(name.label) || /^(?:total|count)$/i.test(name.label)
    ) {
      return [{ ...finding, isData: finding.isData || (isBetween && isStrayRow(finding.whole)) }];
    }
    // The grader takes `Dot: 1` for a count, and `Slab: BB-BB` for a title.
    const entry = shortEntry(line, name.rest);
    if (entry?.kind !== "valid") {
      const isSetting = isPlainText(name.rest) || /^\s*[\d.]+\s*$/.test(name.rest);
      return [entry ?? { ...finding, isData: isBetween || !isSetting }];
    }
    const remark: SkippedText = { ...finding, kind: "remark", isLabel: isAllOf(name, entry) };
    return [withItem({ shape: entry, key: name.label }), remark];
  });
}

/** The words before a line's piece. Of several columns of them, it is the first that is no colour. */
function nameIn(line: string): Named | undefined {
  let rest = line.replace(NUMBER_FIRST, "");
  const columns: [words: string, sign: string][] = [];
  const isData = (): boolean => !/^[^,;:=\t|]*\p{L}/u.test(rest.replace(TRAILING_COMMENT, ""));
  for (let match; !isData() && (match = WORDS.exec(rest) ?? WORDS_AND_SPACE.exec(rest));) {
    columns.push([match[1].trim(), match[2]]);
    rest = rest.slice(match[0].length);
  }
  const [words, sign] = columns.find(([words]) => !colourIn(words)) ?? columns[0] ?? [];
  const label = words && (/^".+"$/.test(words) ? words.slice(1, -1).trim() : labelIn(words));
  if (!label || /^\s*(?:#|\/\/)/.test(line)) return undefined;
  return { label, sign: sign!, rest, hasMore: columns.length > 1 };
}

/** Whether a line has nothing but a name and its piece. */
function isAllOf({ rest, hasMore }: Named, { piece, gridSize, pairs }: ValidEntry): boolean {
  const expected = pairs ? 2 * piece.size : gridSize ? gridSize ** 2 : piece.width * piece.height;
  return !hasMore && !/\p{L}/u.test(rest) &&
    rest.match(pairs ? /\d+/g : /\d/g)?.length === expected;
}

/** The entry of the digits that follow a name, if they are all `0` and `1`. */
function shortEntry(line: number, rest: string): Entry | undefined {
  const [, digits] = /^[\s"]*([01]+(?:[-/][01]+)*)[\s"]*(?:$|[,;\t|]|\s(?:#|\/\/))/.exec(rest) ??
    [];
  return digits ? (/^1+$|[-/]/.test(digits) ? idEntry : gridEntry)(line, digits) : undefined;
}

/** Whether a line is rows joined as those of an id are, such as `BB-BB` or `##/#.`. */
function isStrayRow(text: string): boolean {
  return !hasWord(text) && /^\s*[^\s/-]+(?:[-/][^\s/-]+)+\s*$/.test(text) &&
    !/^\W*\d+-\d+\W*$/.test(text);
}
