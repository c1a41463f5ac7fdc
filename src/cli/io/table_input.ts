/** Reading an author's table from a file, folder or zip. It gives every item, or stops. */

import { basename } from "node:path";
import { describeUnreadable } from "../../check/report/view.ts";
import { unreadable } from "../../check/verdict.ts";
import { type Finding, isEntry, type SkippedText } from "../../formats/read.ts";
import { holdsNoPieces, isBare, isRefusal, Refusal } from "../../formats/refusal.ts";
import { unusableFacts } from "../../formats/table/facts.ts";
import type { Pairs } from "../../formats/table/pairs.ts";
import { MAX_TABLE_BYTES, readTable, TABLE_EXAMPLE } from "../../formats/table/table.ts";
import { cellsOf } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";
import { type Item, itemsUnder, shapeIdOf } from "../../sets/item.ts";
import { type Given, swappedMirrorImages } from "../../sets/own.ts";
import { withItemsOnce } from "../../submission/exports_folder.ts";
import { gather, type Gathered } from "../../submission/gather.ts";
import { failureOf } from "../../submission/pool.ts";
import type { Submission } from "../../submission/submission.ts";
import { isHidden, isToolsOwn, type Node, ownName } from "../../submission/tree.ts";
import { groupBy } from "../../util/collections.ts";
import { excerpt } from "../../util/text.ts";
import { numeral } from "../../util/words.ts";
import { rulesOf } from "../args/options.ts";
import { nodeAt, pathsBelow } from "./disk.ts";
import { poolTables } from "./table_pool.ts";
import { Failure, note } from "./terminal.ts";
import { UnkeptText } from "./unkept_text.ts";

/** Room for every orientation of as many pieces as a build can hold. */
const MAX_ENTRIES = 480_000;
const ADVICE = ["A table in this form is always read whole:", ...TABLE_EXAMPLE.split("\n")];

export interface TableOptions extends Rules {
  readonly pairs?: Pairs;
  /** Whether a file in a folder is known to be no table, as a project's settings are. */
  readonly isLeftOut?: (path: string) => boolean;
  /** Whether a folder's file is skipped if it only repeats the shapes of another. */
  readonly skipsCopies?: boolean;
}

export interface Table {
  readonly given: readonly Given[];
  /** The paths of the files that were read. */
  readonly files: readonly string[];
}

/** Text that goes with an item and is not kept is named on standard error. */
export async function tableAt(path: string, options: TableOptions): Promise<Table> {
  const findings = new Map<string, Finding[]>();
  let entries = 0;
  const onFinding = (finding: Finding, file: string): void => {
    if (isEntry(finding) && ++entries > MAX_ENTRIES) {
      throw new RangeError(`it has more than the limit of ${numeral(MAX_ENTRIES)} entries`);
    }
    // The value is a whole tree, which need not be held once it has been read.
    const kept = { ...finding, value: undefined, fields: undefined };
    if (!findings.get(file)?.push(kept)) findings.set(file, [kept]);
  };
  const gathered = withItemsOnce(
    await gather(without(nodeAt(path), options.isLeftOut), {
      read: (chunks, format) => readTable(chunks, format, options.pairs),
      onFinding,
    }),
  );
  const itemsIn = (file: string): Item[] =>
    findings.get(file)?.flatMap((found) => found.kind === "valid" && found.item || []) ?? [];
  const submission = options.skipsCopies
    ? poolTables(gathered, itemsIn, rulesOf(options))
    : gathered;
  await refuseUnread(submission, gathered);
  const given = submission.files.flatMap(({ path }) => givenIn(path, findings.get(path)!, options));
  for (const { path, reason } of submission.skipped) {
    // A file such as `.gitignore` is no news, and nor is a folder that holds only a build's output.
    if (isToolsOwn(basename(path)) || pathsBelow(path).some((p) => options.isLeftOut?.(p))) {
      continue;
    }
    note(`Skipped ${path}: ${reason}.`);
  }
  return { given, files: submission.files.map(({ path }) => path) };
}

function without(node: Node, isLeftOut: TableOptions["isLeftOut"]): Node {
  if (!isLeftOut || !("list" in node)) return node;
  const list = async (): Promise<Node[]> =>
    (await node.list()).filter(({ path }) => !isLeftOut(path)).map((child) =>
      without(child, isLeftOut)
    );
  return { ...node, list };
}

/** Why the pairs of some items seem to be meant otherwise, unless the author has said how. */
export function doubtOfPairs(given: readonly Given[], options: TableOptions): string | undefined {
  const pair = !options.pairs && options.equivalence !== "free" && swappedMirrorImages(given);
  if (!pair) return undefined;
  const [one, other] = pair.map(({ item, source }) => `${item.label} (${source})`);
  return `${one} and ${other} come out as each other if a pair of numbers is x,y with y downwards`;
}

/** Stops at a file that may hold pieces and was not read. Pictures, PDFs and backups hold none. */
async function refuseUnread(
  submission: Submission,
  { unopened }: Gathered,
): Promise<void> {
  for (const file of unopened) {
    if (file.name.split("/").some(isHidden) || /^readme/i.test(ownName(file.name))) continue;
    const { files, skipped } = await gather({ ...file, whyIgnored: undefined }, {
      read: readTable,
    });
    if (!files[0] && !skipped.some(({ error }) => isRefusal(error, "unclear"))) continue;
    throw new Error(
      `${file.path} has pieces in it, but a folder's programs and documents are not read; ` +
        "name the file itself, or move it out of the folder",
    );
  }
  const failure = failureOf(submission);
  if (failure) {
    const why = describeUnreadable({ ...unreadable(submission, failure), remedies: [] });
    const isOfLayout = failure instanceof Refusal && !isRefusal(failure, "archive");
    throw new Failure(`cannot read ${submission.path}: ${why}`, isOfLayout ? ADVICE : []);
  }
  for (const { path, reason, kind, error } of submission.skipped) {
    const hasData = holdsNoPieces(error) && !isBare(error) && !isRefusal(error, "not-text");
    if (kind === "archive") throw new Error(`cannot read ${path}: ${reason}`);
    if (hasData) throw new Failure(`cannot read ${path}: ${reason}`, ADVICE);
  }
}

function givenIn(file: string, findings: readonly Finding[], { equivalence }: Rules): Given[] {
  const sourceOf = ({ line }: Finding): string => `${file} line ${line}`;
  const mirrored: string[] = [];
  const given = findings.flatMap((entry): Given[] => {
    if (entry.kind !== "valid" || !entry.item) return [];
    const [source, isFromPairs] = [sourceOf(entry), entry.pairs !== undefined];
    const items = itemsUnder(entry.item, equivalence);
    if (items[1] && equivalence === "one-sided") mirrored.push(source);
    return items.map((item) => ({ item, exportLabel: entry.label, source, isFromPairs }));
  });
  // A setting such as the piece to start with repeats one of the set, so nothing is lost with it.
  const isRepeat = ({ piece }: SkippedText): boolean => {
    const id = piece && shapeIdOf(cellsOf(piece), equivalence);
    return given.some(({ item }) => id && shapeIdOf(item.cells, equivalence) === id);
  };
  const unkept = new UnkeptText(true);
  for (const finding of findings.toSorted((a, b) => a.line - b.line)) {
    if (finding.kind === "invalid") {
      throw new Error(`${sourceOf(finding)} is not a piece: ${finding.detail}`);
    }
    if (finding.kind === "valid") continue;
    if (finding.isData && !isRepeat(finding)) {
      throw new Failure(
        `${sourceOf(finding)} may be a piece, but cannot be read as one of the set ` +
          `("${finding.text}"); write it as the others are written, or remove it`,
        ADVICE,
      );
    }
    unkept.add(finding);
  }
  if (given.length === 0) {
    throw new Error(`${file} is larger than the limit of ${MAX_TABLE_BYTES / 2 ** 20} MiB`);
  }
  for (const text of unkept.notes()) note(`${file}: ${text}`);
  if (mirrored[0]) {
    note(
      `${mirrored[0]}: a state is the mirror image, which is another item unless the equivalence ` +
        `is free.${mirrored[1] ? ` So it is in ${numeral(mirrored.length - 1)} more.` : ""}`,
    );
  }
  noteUnusable(given);
  return given;
}

function noteUnusable(given: readonly Given[]): void {
  const unusable = given.flatMap(({ item, source }) =>
    unusableFacts(item).map((fact) => ({ ...fact, source }))
  );
  for (const [first, ...rest] of groupBy(unusable, ({ must }) => must).values()) {
    const { source, must, field: [name, json] } = first;
    const more = rest.length > 0 ? ` So do ${numeral(rest.length)} more.` : "";
    note(
      `${source}: "${name}" is ${
        excerpt(json)
      }, and not ${must}, so it stays a plain field.${more}`,
    );
  }
}
