/**
 * Working out which student each file of a download belongs to. The first of these that applies
 * decides: the teacher's pattern, the name that a course system gave the file, a name on the
 * roster, or the top-level entry that the file lies in. Nothing is guessed from a name's look.
 */

import { holdsNoPieces } from "../formats/refusal.ts";
import { groupBy } from "../util/collections.ts";
import { gather } from "./gather.ts";
import { studentMatcher } from "./patterns.ts";
import type { Skipped } from "./submission.ts";
import { holdsTick, type Ticks } from "./ticks.ts";
import {
  type FileNode,
  type FolderNode,
  HIDDEN_REASON,
  isHidden,
  isZipName,
  type Node,
} from "./tree.ts";
import { type IsEnrolled, type Upload, uploadsAmong, uploadsIn } from "./uploads.ts";
import { asFolder, MAX_ZIP_DEPTH, SUBMISSION_LIMIT } from "./zip.ts";

export interface StudentSettings {
  /** A glob with `{name}` in it. */
  readonly student?: string;
  readonly isEnrolled?: IsEnrolled;
  readonly ticks?: Ticks;
  /** Work that was handed in late. It is treated as if it lay beside the other students' work. */
  readonly late?: readonly LateWork[];
}

export interface LateWork {
  readonly work: FileNode | FolderNode;
  /** Whether it is a download of its own, and not one student's file, folder or zip. */
  readonly isClass: boolean;
}

export interface Student {
  readonly name: string;
  /**
   * Where the name came from:
   * - `pattern`, `system`, `roster`: the teacher's pattern, a course system, or the roster.
   * - `entry`: none of those applied, so a top-level file, folder or zip gave its own name.
   * - `rest`: the same, but for leftovers. They are a file beside the class's folder, or what
   *   remains of a folder once the students found in it are taken out.
   */
  readonly namedBy: "pattern" | "system" | "roster" | "entry" | "rest";
  readonly work: Node;
  /**
   * The path that a pattern is matched against, or empty if the work was put together from files.
   */
  readonly place: string;
  readonly upload?: Upload;
  /** How many times the student handed work in. Only the last attempt counts. */
  readonly attempts: number;
  readonly isLate?: true;
}

/** A file or folder that is known to be somebody's. */
interface Part extends Omit<Student, "attempts"> {
  /** The path of the folder that it lies in. */
  readonly folder: string;
}

/** Students are looked for this many folders deep. */
const MAX_LEVELS = 8;
/** The file endings to cut from a student's name. Others stay, as the `.kim` of `j.kim` must. */
const ENDINGS =
  /(?:\.(?:txt|[ct]sv|jsonl?|art|out|dat|md|pdf|docx?|odt|rtf|html?|png|jpe?g|zip|tar|t?gz|7z|rar)|,v)+$/i;

export function withoutEnding(name: string): string {
  return name.replace(ENDINGS, "") || name;
}

/** The students of a download, and its hidden entries, which are nobody's. */
export async function studentsOf(
  root: FolderNode,
  settings: StudentSettings,
): Promise<{ students: Student[]; hidden: Skipped[] }> {
  const sorter = new Sorter(settings);
  // If the root is itself one student's folder from Moodle, it is taken for a class of one.
  const own = uploadsAmong([root.name]).get(root.name);
  const isOneStudent = own?.system === "Moodle" && own.file === "";
  const list = (): Promise<Node[]> => Promise.resolve([root]);
  const entries = await sorter.sortTop(isOneStudent ? { ...root, list } : root);
  for (const late of settings.late ?? []) entries.push(...await sorter.sortLate(late));
  const byOwner = groupBy(
    sorter.parts,
    ({ namedBy, name, upload }) => `${namedBy}/${name}/${namedBy === "system" && upload!.id}`,
  );
  return {
    students: [...entries, ...[...byOwner.values()].map(studentOfParts)],
    hidden: sorter.hidden,
  };
}

/** Where the search is: the path for patterns, and how many folders and zips deep that lies. */
interface Position {
  readonly place: string;
  readonly levels: number;
  readonly zips: number;
  /** Unset within a folder that the roster has named, where other students' names mean nothing. */
  readonly isEnrolled?: IsEnrolled;
  /**
   * Whether this folder has fewer than two names from the roster. One alone may be chance, as `max`
   * is in `cyrus_hw3/max.txt`, so it is not taken for a student.
   */
  readonly isAlone?: boolean;
}

/** Sorts the files of a download by owner, and collects in `parts` those whose owner is known. */
class Sorter {
  readonly parts: Part[] = [];
  readonly hidden: Skipped[] = [];
  readonly #match: ((path: string) => string[]) | undefined;
  readonly #holdsTick: (path: string) => boolean;

  constructor(private readonly settings: StudentSettings) {
    this.#holdsTick = holdsTick(settings.ticks);
    this.#match = settings.student === undefined ? undefined : studentMatcher(settings.student);
  }

  /** Sorts a download, and gives a student for each top-level entry whose owner was not found. */
  async sortTop(folder: FolderNode, levels = 0, zips = 0): Promise<Student[]> {
    const { isEnrolled } = this.settings;
    const at = { place: "", levels, zips, isEnrolled };
    const all = await folder.list();
    const uploads = await uploadsIn(all, true, isEnrolled);
    const nodes = all.filter((node) => uploads.has(node.name) || !this.#isHidden(node));
    for (const { path } of all.filter((node) => !nodes.includes(node))) {
      this.hidden.push({ path, reason: HIDDEN_REASON });
    }
    const isNamed = (node: Node): boolean =>
      uploads.has(node.name) || !!isEnrolled?.(nodeName(node));
    const lone = nodes.some(isNamed) ? undefined : await loneFolder(nodes, at);
    const entries = lone ? await this.sortTop(lone.inside, levels + 1, lone.zips) : [];
    for (const node of nodes.filter((node) => node !== lone?.node)) {
      const upload = uploads.get(node.name);
      // A README may quote a few pieces.
      const isReadme = "read" in node && !upload && /^readme\b/i.test(node.name);
      const work = lone || isReadme ? node : await this.#sort(node, upload, folder.path, at);
      const namedBy = work === node && !lone ? "entry" : "rest";
      const whyIgnored = isReadme ? "it is a README" : undefined;
      const entry = { name: nodeName(node), place: node.name, attempts: 1 };
      if (work) entries.push({ ...entry, namedBy, work: { ...work, whyIgnored } });
    }
    return entries;
  }

  /** Sorts late work as `sortTop` does, and marks all that it finds as late. */
  async sortLate({ work, isClass }: LateWork): Promise<Student[]> {
    const first = this.parts.length;
    const download = isClass && await asFolder(work);
    const entries = download ? await this.sortTop(download) : await this.#sortAlone(work);
    // The pattern was written for the download, so late work is kept even if it does not match.
    const kept = this.#match ? entries.filter(({ namedBy }) => namedBy === "entry") : [];
    const parts = [
      ...this.parts.splice(first),
      ...kept.map((entry): Part => ({ ...entry, namedBy: "pattern", folder: work.path })),
    ];
    for (const part of parts) this.parts.push({ ...part, isLate: true });
    return entries.filter((entry) => !kept.includes(entry))
      .map((entry) => ({ ...entry, isLate: true }));
  }

  /** Sorts one entry as if it lay at the top of a download, among others. */
  async #sortAlone(node: Node): Promise<Student[]> {
    const { isEnrolled } = this.settings;
    const upload = (await uploadsIn([node], true, isEnrolled)).get(node.name);
    const at = { place: "", levels: 0, zips: 0, isEnrolled };
    const work = await this.#sort(node, upload, node.path, at);
    const namedBy = work === node ? "entry" : "rest";
    return work ? [{ name: nodeName(node), place: node.name, namedBy, work, attempts: 1 }] : [];
  }

  #isHidden({ name, path }: Node): boolean {
    return isHidden(name) && !this.settings.ticks?.get(path) && !this.#holdsTick(path);
  }

  /** Moves to `parts` whatever in a file or folder has a known owner, and gives what is left. */
  async #sort(
    node: Node,
    upload: Upload | undefined,
    folder: string,
    at: Position,
  ): Promise<Node | undefined> {
    const place = at.place + node.name;
    const take = (name: string, namedBy: Part["namedBy"], work = node): undefined =>
      void this.parts.push({ name, namedBy, work, place, upload, folder });
    if (!upload && this.#isHidden(node)) return node;
    const stated = this.#match?.(place).map((name) => "list" in node ? name : withoutEnding(name));
    if (stated?.[0]) {
      return take(stated.find((name) => this.settings.isEnrolled?.(name)) ?? stated[0], "pattern");
    }
    if (upload && !stated) return take(upload.student, "system");

    const isOnRoster = !stated && !at.isAlone && at.isEnrolled?.(nodeName(node));
    const isEnrolled = isOnRoster ? undefined : at.isEnrolled;
    const rest = await this.#sortInside(node, { ...at, place: `${place}/`, isEnrolled });
    return isOnRoster && rest ? take(nodeName(node), "roster", rest) : rest;
  }

  async #sortInside(node: Node, at: Position): Promise<Node | undefined> {
    const opened = await open(node, at);
    if (opened === undefined) return node;
    const { inside, nodes, zips } = opened;
    const uploads = await uploadsIn(nodes, false, this.settings.isEnrolled);
    const [taken, rest] = [this.parts.length, [] as Node[]];
    const enrolled = nodes.map(nodeName).filter((name) => at.isEnrolled?.(name));
    const isAlone = new Set(enrolled.map((name) => name.toLowerCase())).size < 2;
    const within = { ...at, levels: at.levels + 1, zips, isAlone };
    for (const child of nodes) {
      const left = await this.#sort(child, uploads.get(child.name), inside.path, within);
      if (left) rest.push(left);
    }
    if (this.parts.length === taken) return node;
    return rest[0] && { ...inside, list: () => Promise.resolve(rest) };
  }
}

function nodeName(node: Node): string {
  return "list" in node ? node.name : withoutEnding(node.name);
}

interface Opened {
  readonly node: Node;
  readonly inside: FolderNode;
  readonly nodes: readonly Node[];
  readonly zips: number;
}

/** Lists a folder or zip. One that cannot be opened gives undefined, and grading will say why. */
async function open(node: Node, { levels, zips }: Position): Promise<Opened | undefined> {
  const isZip = "read" in node && isZipName(node.name) && zips < MAX_ZIP_DEPTH &&
    (node.unpackedSize ?? 0) <= SUBMISSION_LIMIT.bytes;
  if (levels >= MAX_LEVELS || !(isZip || "list" in node)) return undefined;
  try {
    const inside = await asFolder(node);
    return inside && { node, inside, nodes: await inside.list(), zips: zips + Number(isZip) };
  } catch {
    return undefined;
  }
}

/**
 * Finds the single folder or zip that wraps the whole class, if there is one. Files without pieces,
 * such as a README or a list of marks, may lie beside it.
 */
async function loneFolder(nodes: readonly Node[], at: Position): Promise<Opened | undefined> {
  const [folder, another] = nodes.filter((node) => "list" in node || isZipName(node.name));
  if (!folder || another) return undefined;
  for (const node of nodes.filter((node) => node !== folder)) {
    const { files, skipped } = await gather(node, {});
    if (files[0] || !skipped.every(({ error }) => holdsNoPieces(error))) return undefined;
  }
  const opened = await open(folder, at);
  return opened && opened.nodes.length >= Math.min(2, nodes.length) ? opened : undefined;
}

/** One student, from all the parts that are theirs. */
function studentOfParts(parts: readonly Part[]): Student {
  const [{ name, namedBy, folder, work, place }] = parts;
  const uploads = parts.flatMap(({ upload }) => upload ?? []);
  const isOneUploader = uploads.every(({ id }) => id === uploads[0].id);
  const upload = isOneUploader ? uploads.find(({ feedback }) => feedback) ?? uploads[0] : undefined;
  const attempts = [...new Set(uploads.flatMap(({ attempt }) => attempt ?? []))].sort();
  const student = { name, namedBy, upload, attempts: attempts.length || 1 };
  if (parts.length === 1 && (!upload || "list" in work)) return { ...student, work, place };

  const nodes = parts.map(({ work, place, upload, isLate }): Node => {
    const prefix = isLate ? "late/" : "";
    if (!upload) return { ...work, name: prefix + place };
    const { file, attempt, isReceipt } = upload;
    if (isReceipt) {
      return { ...work, name: `${attempt}.txt`, whyIgnored: "it is Blackboard's receipt" };
    }
    return attempt && attempt !== attempts.at(-1)
      ? { ...work, name: `${attempt}_${file}`, whyIgnored: "it is from an earlier attempt" }
      : { ...work, name: prefix + file };
  });
  const list = (): Promise<Node[]> => Promise.resolve(nodes);
  return { ...student, work: { path: folder, name, list }, place: "" };
}
