/**
 * Whose each file of a download is. The teacher's pattern says; else a course system's name; else a
 * name on the roster; else the top-level entry that it lies in. No name is judged by its look.
 */

import { holdsNoPieces } from "../formats/refusal.ts";
import { groupBy } from "../util/collections.ts";
import { gather } from "./gather.ts";
import { studentMatcher } from "./patterns.ts";
import type { Skipped } from "./submission.ts";
import { holdsTick, type Ticks } from "./ticks.ts";
import { type FolderNode, HIDDEN_REASON, isHidden, isZipName, type Node } from "./tree.ts";
import { type IsEnrolled, type Upload, uploadsAmong, uploadsIn } from "./uploads.ts";
import { asFolder, MAX_ZIP_DEPTH, SUBMISSION_LIMIT } from "./zip.ts";

export interface StudentSettings {
  /** A glob with `{name}` in it. */
  readonly student?: string;
  readonly isEnrolled?: IsEnrolled;
  readonly ticks?: Ticks;
  /** Work that came after the download. It is sorted as if it lay beside the students' own. */
  readonly late?: readonly Node[];
}

export interface Student {
  readonly name: string;
  /**
   * What gave the name. An `entry` is a top-level file, folder or zip that nothing else names. The
   * `rest` is left over: a file beside the class's folder, or a folder without the students in it.
   */
  readonly namedBy: "pattern" | "system" | "roster" | "entry" | "rest";
  readonly work: Node;
  /** The path of the work as a pattern sees it, or empty if the work is in several places. */
  readonly place: string;
  readonly upload?: Upload;
  /** Only the last of them counts. */
  readonly attempts: number;
}

/** A file or folder that is known to be somebody's. */
interface Part extends Omit<Student, "attempts"> {
  /** The path of the folder that it lies in. */
  readonly folder: string;
}

/** Students are looked for this many folders deep. */
const MAX_LEVELS = 8;
/** Only these endings are cut from a student's name, since `j.kim` has none. */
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
  const own = uploadsAmong([root.name]).get(root.name);
  const isOneStudent = own?.system === "Moodle" && own.file === "";
  const list = (): Promise<Node[]> => Promise.resolve([root]);
  const entries = await sorter.sortTop(isOneStudent ? { ...root, list } : root);
  const byOwner = groupBy(
    sorter.parts,
    ({ namedBy, name, upload }) => `${namedBy}/${name}/${namedBy === "system" && upload!.id}`,
  );
  return {
    students: [...entries, ...[...byOwner.values()].map(studentOfParts)],
    hidden: sorter.hidden,
  };
}

/** Where the walk is: the path as a pattern sees it, and how many folders and zips lie around. */
interface Position {
  readonly place: string;
  readonly levels: number;
  readonly zips: number;
  /** Within one student's folder, other names on the roster mean nothing. */
  readonly isEnrolled?: IsEnrolled;
  /** Whether just one of the roster's names is here, which may be chance, as in `cyrus_hw3/max.txt`. */
  readonly isAlone?: boolean;
}

class Sorter {
  readonly parts: Part[] = [];
  readonly hidden: Skipped[] = [];
  readonly #match: ((path: string) => string[]) | undefined;
  readonly #holdsTick: (path: string) => boolean;

  constructor(private readonly settings: StudentSettings) {
    this.#holdsTick = holdsTick(settings.ticks);
    this.#match = settings.student === undefined ? undefined : studentMatcher(settings.student);
  }

  /** Sorts a download, and gives the top-level entries that nothing names. */
  async sortTop(folder: FolderNode, levels = 0, zips = 0): Promise<Student[]> {
    const { isEnrolled, late = [] } = this.settings;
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
      const aside = isReadme ? "it is a README" : undefined;
      const entry = { name: nodeName(node), place: node.name, attempts: 1 };
      if (work) entries.push({ ...entry, namedBy, work: { ...work, aside } });
    }
    return lone ? entries : [...entries, ...await this.#sortLate(late, folder.path, at)];
  }

  async #sortLate(late: readonly Node[], folder: string, at: Position): Promise<Student[]> {
    const uploads = await uploadsIn(late, true, at.isEnrolled);
    const entries: Student[] = [];
    for (const node of late) {
      const work = await this.#sort(node, uploads.get(node.name), folder, at);
      const named = { name: nodeName(node), place: node.name };
      // The pattern was written for the download, and must not leave out what was added to it.
      if (work === node && this.#match) {
        this.parts.push({ ...named, namedBy: "pattern", work, folder });
      } else if (work) {
        entries.push({ ...named, namedBy: work === node ? "entry" : "rest", work, attempts: 1 });
      }
    }
    return entries;
  }

  #isHidden({ name, path }: Node): boolean {
    return isHidden(name) && !this.settings.ticks?.get(path) && !this.#holdsTick(path);
  }

  /** Takes out of a file or folder all that is known to be somebody's, and gives what is left. */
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

/** A folder or zip with its entries. What cannot be opened stays whole, and its row will say why. */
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

/** The one folder or zip that only wraps a class. A README or a marks file may lie beside it. */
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

  const nodes = parts.map(({ work, place, upload }): Node => {
    if (!upload) return { ...work, name: place };
    const { file, attempt, isReceipt } = upload;
    if (isReceipt) return { ...work, name: `${attempt}.txt`, aside: "it is Blackboard's receipt" };
    return attempt && attempt !== attempts.at(-1)
      ? { ...work, name: `${attempt}_${file}`, aside: "it is from an earlier attempt" }
      : { ...work, name: file };
  });
  const list = (): Promise<Node[]> => Promise.resolve(nodes);
  return { ...student, work: { path: folder, name, list }, place: "" };
}
