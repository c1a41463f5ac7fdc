/** The values of a collection that the grader's reader passes over, and that an author may have meant. */

import type { TableForm } from "../layout.ts";
import type { ValidEntry } from "../reader/entry.ts";
import { isNumberOrTitle, isPlainText } from "../reader/labels.ts";
import { isSettingKey } from "../reader/literal_collections.ts";
import { shapeOf } from "../reader/literal_shapes.ts";
import type { Value } from "../reader/literal_syntax.ts";
import { isDrawn } from "../reader/symbols.ts";

/**
 * The piece of a named value that is written just as the items beside it are, as `"Dot": "1"` is
 * among ids. The grader takes it for a setting, since a stray piece would cost a student a mark.
 */
export function overlookedShape(
  value: Value,
  items: readonly Value[],
  tables: TableForm,
): ValidEntry | undefined {
  const { key } = value;
  if (key === undefined || isSettingKey(key) || isNumberOrTitle(key) && /\p{L}/u.test(key)) return;
  const entry = items.some((item) => item.key !== undefined && isLike(value, item)) &&
    shapeOf(value, tables)?.entry;
  return entry && entry.kind === "valid" ? { ...entry, value } : undefined;
}

/** Whether a value that is no piece stands among some items as an entry would. */
export function mayBeEntry(value: Value, collection: Value, items: readonly Value[]): boolean {
  const { kind, key, text, members } = value;
  if (kind === "comment") return /^("""|''')/.test(text) && text.split("\n").some(isDrawn);
  if (items.length === 0 || (key !== undefined && isSettingKey(key))) return false;
  if (members[0]?.key !== undefined) {
    return isListed(value, collection) || isLikeRecords(value, items);
  }
  if (collection.kind === "file") return isComputed(value, collection, items);
  if (kind === "number") return /^1+$/.test(value.raw ?? "") && items[0].kind === "string";
  if (kind === "string") {
    const isBetween = key !== undefined && items[0].line < value.line &&
      value.line < items.at(-1)!.line;
    return key === undefined
      ? !isPlainText(text)
      : isLike(value, items[0]) && (isBetween || !isPlainText(text));
  }
  if (kind === "word" || key === undefined) return true;
  const areWords = members.every(({ kind, text }) => kind === "string" && isPlainText(text));
  return members.some(({ kind }) => kind === "word") || (isLike(value, items[0]) && !areWords);
}

/** Whether two values are of one kind, such as strings or lists of lists. */
export function isLike(a: Value, b: Value): boolean {
  return a.kind === b.kind && a.members[0]?.kind === b.members[0]?.kind &&
    (a.members[0]?.key === undefined) === (b.members[0]?.key === undefined);
}

function isListed({ key }: Value, collection: Value): boolean {
  return key === undefined && collection.kind !== "file";
}

/** Whether most of an object's keys are those of the records beside it. */
function isLikeRecords({ members }: Value, items: readonly Value[]): boolean {
  const keys = new Set(items.slice(0, 10).flatMap(({ members }) => members.map(({ key }) => key)));
  return 2 * members.filter(({ key }) => keys.has(key)).length > members.length;
}

/** Whether a line such as `const J = mirror(L);` stands among a program's pieces, or right after. */
function isComputed(value: Value, file: Value, items: readonly Value[]): boolean {
  const [, argument] = /= *[\w.]+\( *(\w+)/.exec(value.text) ?? [];
  if (!argument || !items.some(({ key }) => key?.split(/\W+/).includes(argument))) return false;
  const others = file.members.filter(({ kind }) => kind !== "comment");
  return items.length > 1 && others.indexOf(value) <= others.indexOf(items.at(-1)!) + 1;
}
