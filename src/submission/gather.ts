/** Reading the files of one submission. Each file ends up either read, or skipped with a reason. */

import { peek } from "../formats/chunks.ts";
import { holdsNoPieces, isRefusal, Refusal } from "../formats/refusal.ts";
import { type Runner, runToEnd } from "../util/task.ts";
import { type Contents, readContents, type ReadSettings } from "./contents.ts";
import { isProgramOrDocument, mayHidePieces } from "./file_kinds.ts";
import { asOwnReport } from "./own_reports.ts";
import { fileMatcher } from "./patterns.ts";
import type { Skipped, Submission } from "./submission.ts";
import { holdsTick, type Ticks } from "./ticks.ts";
import { type FileNode, HIDDEN_REASON, isHidden, isToolsOwn, isZipName } from "./tree.ts";
import { type Node, ownName } from "./tree.ts";
import { unwrapped, WRAPPER_SUFFIX } from "./unwrap.ts";
import { type Amount, describeLimit, MAX_ZIP_DEPTH, openZip, sniff } from "./zip.ts";
import { SUBMISSION_LIMIT } from "./zip.ts";

export const UNTICKED_REASON = "it is not among the files that count";

export interface GatherSettings extends ReadSettings {
  /** Patterns for the names of the files that count. */
  readonly files?: readonly string[];
  /** The user's choices for single files, which outrank the patterns. */
  readonly ticks?: Ticks;
}

/** A submission before its copies and notes are taken out. */
export interface Gathered extends Submission {
  /** The paths of the files that the user said count. */
  readonly stated: ReadonlySet<string>;
  /**
   * The files that were skipped unread and may hold pieces. Unticked and tools' files are not here.
   */
  readonly unopened: readonly FileNode[];
  /** The paths of the files that could not be read, and in which a person might find pieces. */
  readonly mayHide: readonly string[];
  readonly unpacked: Readonly<Amount>;
}

/** Reads a file, or all that a folder or zip holds. Whatever goes wrong is in the result. */
export async function gather(
  root: Node,
  settings: GatherSettings,
  run: Runner = runToEnd,
): Promise<Gathered> {
  const gatherer = new Gatherer(settings, run);
  await gatherer.add(root, "", 0);
  const { files, skipped, names, stated, unopened, mayHide, unpacked } = gatherer;
  return { path: root.path, files, skipped, names, stated, unopened, mayHide, unpacked };
}

/** A file, and its name within the submission, which is empty if it is the whole submission. */
type NamedFile = [file: FileNode, name: string];

class Gatherer {
  readonly files: Contents[] = [];
  readonly skipped: Skipped[] = [];
  readonly names = new Map<string, string>();
  readonly stated = new Set<string>();
  readonly unopened: FileNode[] = [];
  readonly mayHide: string[] = [];
  readonly unpacked: Amount = { entries: 0, bytes: 0 };
  readonly #matches: ((name: string) => boolean) | undefined;
  readonly #holdsTick: (path: string) => boolean;

  constructor(private readonly settings: GatherSettings, private readonly run: Runner) {
    this.#matches = settings.files && fileMatcher(settings.files);
    this.#holdsTick = holdsTick(settings.ticks);
  }

  /** `depth` is the number of the submission's own zips around the node. */
  async add(node: Node, name: string, depth: number): Promise<void> {
    const listed: NamedFile[] = [];
    await this.#list(node, name, listed);
    // The entries of the class's zip were not counted when that was opened.
    if (depth === 0) this.unpacked.entries += listed.filter(([f]) => "unpackedSize" in f).length;
    if (this.unpacked.entries > SUBMISSION_LIMIT.entries) {
      const limit = describeLimit(SUBMISSION_LIMIT, "entries");
      return this.#fail(node.path, new RangeError(`its files pass ${limit}`));
    }
    for (const [file, name] of listed) {
      await this.#read(file, name, depth).catch((error) => this.#fail(file.path, error, file));
    }
  }

  /** Whether the user said that a file counts, or undefined if nothing was said. */
  #counts({ path, name }: FileNode): boolean | undefined {
    const names = [ownName(name), ownName(name).replace(WRAPPER_SUFFIX, "")];
    return this.settings.ticks?.get(path) ?? (this.#matches && names.some(this.#matches));
  }

  /** Why a file is skipped without being opened, if it is. */
  #whySkipped(file: FileNode, name: string): string | undefined {
    const [tick, counts] = [this.settings.ticks?.get(file.path), this.#counts(file)];
    if (file.whyIgnored && !tick) return file.whyIgnored;
    if (counts) return undefined;
    if (name && isHidden(file.name)) return HIDDEN_REASON;
    // A zip is opened whatever its name, since the files that count may be inside.
    if (tick === false || (counts === false && !isZipName(file.name))) {
      return UNTICKED_REASON;
    }
    return isProgramOrDocument(name) ? "the file is a program or a document" : undefined;
  }

  async #list(node: Node, name: string, listed: NamedFile[]): Promise<void> {
    const { path } = node;
    if (name) this.names.set(path, name);
    const skip = (reason: string, kind?: "file"): void =>
      void this.skipped.push({ path, reason, kind });
    if ("reason" in node) return skip(node.reason);
    if ("read" in node) {
      const reason = this.#whySkipped(node, name);
      // A skipped zip is still opened if a file in it is ticked. Its other files stay skipped.
      if (!reason || this.#holdsTick(path)) {
        return void listed.push([{ ...node, whyIgnored: reason }, name]);
      }
      const isDismissed = isToolsOwn(node.name) || this.settings.ticks?.get(path) === false;
      if (!isDismissed) this.unopened.push({ ...node, name: name || node.name });
      return skip(reason, "file");
    }
    if (name && isToolsOwn(node.name) && !this.#holdsTick(path)) return skip(HIDDEN_REASON);
    const whyIgnored = name && isHidden(node.name) ? HIDDEN_REASON : node.whyIgnored;
    const inside = await node.list().catch((error) => this.#fail(path, error));
    if (inside?.length === 0 && name) skip("the folder is empty");
    for (const child of inside ?? []) {
      await this.#list(
        { whyIgnored, ...child },
        [name, child.name].filter(Boolean).join("/"),
        listed,
      );
    }
  }

  async #read(file: FileNode, name: string, depth: number): Promise<void> {
    const { path, unpackedSize = 0 } = file;
    if (this.unpacked.bytes + unpackedSize > SUBMISSION_LIMIT.bytes) {
      throw new RangeError(
        `with this file, the work passes ${describeLimit(SUBMISSION_LIMIT, "bytes")}`,
      );
    }
    this.unpacked.bytes += unpackedSize;
    const [isZip, opened] = await sniff(file);
    if (isZip) {
      if (depth >= MAX_ZIP_DEPTH) {
        throw new RangeError(`zips are nested past the limit of ${MAX_ZIP_DEPTH}`);
      }
      const folder = await openZip(opened, this.unpacked, SUBMISSION_LIMIT);
      // The zip's name was judged as a file's, and is not judged again as a folder's.
      return this.add({ ...folder, name: "", whyIgnored: file.whyIgnored }, name, depth + 1);
    }
    // An unwanted file gets this far only by being named as a zip, and it has proved not to be one.
    if (this.#counts(file) === false) throw new Error("the zip file is damaged; make it again");
    if (this.#counts(file)) this.stated.add(path);
    const [start, bytes] = peek(unwrapped(await opened.read()));
    try {
      const isForced = this.settings.from && !name;
      const [report, chunks] = isForced ? [undefined, bytes] : asOwnReport(bytes);
      if (report) throw new Refusal("own-report", "the file is a report by Piecework");
      this.files.push(await this.run(readContents({ path, chunks }, this.settings)));
    } catch (error) {
      this.#fail(path, error as Error, file, start);
    }
  }

  #fail(
    path: string,
    error: Error,
    file?: FileNode,
    start: Uint8Array = new Uint8Array(),
  ): undefined {
    if (mayHidePieces(path, error, start)) this.mayHide.push(path);
    const isInside = this.names.has(path);
    const isUnwanted = file && this.#counts(file) === false;
    const kind = isInside && (holdsNoPieces(error) || isUnwanted)
      ? "file"
      : isInside && isRefusal(error, "archive")
      ? "archive"
      : "unread";
    this.skipped.push({ path, reason: error.message, kind, error });
  }
}
