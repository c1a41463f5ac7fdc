/** Everything that one file holds, gathered compactly so that it can be gone through again. */

import { GRID_LINES, type Layout, type ReadFormat } from "../formats/layout.ts";
import { isEntry, isStraight, readExportLines, readFile } from "../formats/read.ts";
import type { Entry, Finding, InvalidEntry, Reading, SkippedText } from "../formats/read.ts";
import { holdsNoPieces } from "../formats/refusal.ts";
import { idOf } from "../piece/notation.ts";
import { PackedList } from "../piece/packed.ts";
import { each, type Task } from "../util/task.ts";
import { digesting } from "./digest.ts";

/** The most entries in one file: room for all of size 16, with holes. */
const MAX_ENTRIES = 30_000_000;
/** The most faults of one kind that are kept to be listed. All of them are counted. */
export const MAX_LISTED = 10_000;
const MAX_TITLES = 100;
/** The most records whose fields are kept to be compared: room for all of size 12. */
const MAX_RECORDS = 200_000;

/** An open file. Its chunks can be iterated only once. */
export interface Source {
  readonly path: string;
  readonly chunks: Iterable<Uint8Array>;
}

export interface ReadSettings {
  /** The format to read, in place of detection. */
  readonly from?: ReadFormat;
  /** Another reader to use in place of `readFile`, such as `readTable` for authors' tables. */
  readonly read?: typeof readFile;
  /** Whether only the export format is accepted. */
  readonly strict?: boolean;
  readonly withDigest?: boolean;
  readonly withFields?: boolean;
  /** Called with each entry and each other text as it is read, and the path of its file. */
  readonly onFinding?: (finding: Finding, path: string) => void;
}

/** The entries of one size, going by the length of a grid line or else by the number of squares. */
export interface SizeEntries {
  entries: number;
  /** Whether a grid line of this size has the right number of squares. */
  hasGridLine: boolean;
  invalid: number;
  /** The invalid entries, up to `MAX_LISTED` of them. */
  readonly invalids: InvalidEntry[];
}

/** Stands for the size of an entry that is too damaged to have one. */
export const NO_SIZE = 0;

export interface Contents {
  readonly path: string;
  /** Unknown only for a file that breaks the strict format. */
  readonly layout: Layout | undefined;
  /** The valid entries in order, each tagged with its line. */
  readonly pieces: PackedList;
  /** The label of each valid entry that has one, by its index in `pieces`. */
  readonly labels: ReadonlyMap<number, string>;
  readonly bySize: ReadonlyMap<number, SizeEntries>;
  readonly entries: number;
  readonly lastEntry: Entry;
  /** How many lines or values were skipped, such as titles. */
  readonly passedOver: number;
  /** The skipped lines or values, up to `MAX_TITLES` of them. */
  readonly titles: readonly SkippedText[];
  /** The first text of any kind that is no entry, a comment or another column included. */
  readonly firstOtherText: SkippedText | undefined;
  /** If asked for, the fields of each record, by the id of its piece as it stands. */
  readonly fields: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** If asked for, the digest of the file's bytes. */
  readonly digest?: string;
  /** For a file that breaks the strict format, what it holds when any layout is accepted. */
  readonly unrestricted?: Contents;
}

export function* readContents({ path, chunks }: Source, settings: ReadSettings): Task<Contents> {
  const hashed = settings.withDigest ? digesting(chunks) : undefined;
  const bytes = hashed?.chunks ?? chunks;
  const contents = settings.strict
    ? yield* readStrictly(path, [...bytes])
    : yield* contentsOf(path, (settings.read ?? readFile)(bytes, settings.from), settings);
  return { ...contents, digest: hashed?.digest() };
}

/**
 * Reads a file in the export format only. If any line is invalid, the file is also read with its
 * layout detected, to learn what it was meant to be.
 */
function* readStrictly(path: string, chunks: readonly Uint8Array[]): Task<Contents> {
  const exact = yield* contentsOf(path, { layout: GRID_LINES, findings: readExportLines(chunks) });
  if (exact.entries > 0 && exact.entries === exact.pieces.length) return exact;
  let unrestricted: Contents;
  try {
    unrestricted = yield* contentsOf(path, readFile(chunks));
  } catch (error) {
    if (holdsNoPieces(error)) throw error;
    return { ...exact, layout: undefined };
  }
  const layout = unrestricted.layout!;
  const findings = readExportLines(chunks, layout.format === "art");
  return { ...yield* contentsOf(path, { layout, findings }), unrestricted };
}

function* contentsOf(
  path: string,
  { layout, findings }: Reading,
  { withFields, onFinding }: ReadSettings = {},
): Task<Contents> {
  const fields = new Map<string, Map<string, string>>();
  const pieces = new PackedList();
  const labels = new Map<number, string>();
  const bySize = new Map<number, SizeEntries>();
  const titles: SkippedText[] = [];
  let [entries, passedOver] = [0, 0];
  let lastEntry: Entry | undefined;
  let firstOtherText: SkippedText | undefined;
  yield* each(findings, (finding) => {
    onFinding?.(finding, path);
    if (!isEntry(finding)) {
      firstOtherText ??= finding;
      if (finding.kind === "skipped" && passedOver++ < MAX_TITLES) titles.push(finding);
      return;
    }
    if (++entries > MAX_ENTRIES) {
      throw new RangeError(`the file has more than the limit of ${MAX_ENTRIES} entries`);
    }
    lastEntry = finding;
    if (withFields && finding.kind === "valid" && finding.fields && fields.size < MAX_RECORDS) {
      fields.set(idOf(finding.piece), new Map(finding.fields()));
    }
    const size = finding.gridSize ?? finding.piece?.size ?? NO_SIZE;
    if (!bySize.has(size)) {
      bySize.set(size, { entries: 0, hasGridLine: false, invalid: 0, invalids: [] });
    }
    const ofSize = bySize.get(size)!;
    ofSize.entries++;
    ofSize.hasGridLine ||= finding.gridSize === size && finding.piece?.size === size;
    // Text from a file is cloned, since it is a slice that would keep a whole chunk of the file alive.
    if (finding.kind === "valid" && finding.label) {
      labels.set(pieces.length, structuredClone(finding.label));
    }
    if (finding.kind === "valid") pieces.push(finding.piece, finding.line);
    else if (ofSize.invalid++ < MAX_LISTED) ofSize.invalids.push(structuredClone(finding));
  });
  return {
    path,
    layout,
    pieces,
    labels,
    bySize,
    entries,
    lastEntry: lastEntry!,
    passedOver,
    titles,
    firstOtherText,
    fields,
  };
}

/** What a file holds if any layout is accepted. */
export function inAnyLayout(file: Contents): Contents {
  return file.unrestricted ?? file;
}

/**
 * Whether a file is just one run of symbols, such as `x`, `xxx` or `["x"]`. That reads as a
 * straight piece, but is as likely a placeholder. Our own exports of the smallest sizes, such as
 * `#`, are never taken for placeholders.
 */
export function isLoneMark({ layout, entries, passedOver, lastEntry }: Contents): boolean {
  if (entries > 1 || lastEntry.kind === "invalid" || !isStraight(lastEntry.piece)) return false;
  return layout?.format === "art"
    ? layout.square !== "#" && passedOver === 0
    : !!lastEntry.isLoneRow;
}

/** The invalid entries that were kept, in the file's order. */
export function invalidEntriesOf({ bySize }: Contents): InvalidEntry[] {
  return [...bySize.values()].flatMap(({ invalids }) => invalids).sort((a, b) => a.line - b.line);
}
