/** What the names in a course system's download say about whose work each file is. */

import { peek } from "../formats/chunks.ts";
import { commonest, groupBy } from "../util/collections.ts";
import type { Node } from "./tree.ts";

/** Whether the roster has one student of this name or login. */
export type IsEnrolled = (name: string) => boolean;

export type CourseSystem = "Moodle" | "Canvas" | "Blackboard";

/** What a course system's name for a file or folder says about it. */
export interface Upload {
  readonly system: CourseSystem;
  readonly student: string;
  /** The system's number or login for the student. Some of Moodle's names have none. */
  readonly id: string;
  /** The name that the student gave the file. It is empty for Moodle's folder. */
  readonly file: string;
  /** The file name that feedback must have to be uploaded to the system, if it accepts any. */
  readonly feedback?: string;
  /**
   * The time of the attempt, as Blackboard keeps them all. Sorting the texts puts them in order.
   */
  readonly attempt?: string;
  readonly isReceipt?: boolean;
}

/** `NAME_ID_assignsubmission_file_`, as a folder or before a file's own name. */
const MOODLE = /^(.+?)(?:_(\d+))?_+assignsubmission_[a-z]+_?(.*)$/s;
/** `TASK_LOGIN_attempt_TIME_FILE`, or with `.txt` in place of `_FILE` for the receipt. */
const BLACKBOARD = /^(.+?_.+?)_([\p{L}\p{M} ]+)_(\d{4}(?:-\d\d){5})(?:_(.*)|\.txt)$/su;
/** `NAME_ID_UPLOAD_FILE`, with `LATE_` before the id of a late one. A typed answer has no upload. */
const CANVAS = /^(.+?)_(?:late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
const ANONYMOUS_CANVAS = /^(?:LATE_)?(anon)_([A-Za-z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
const DATE = /^20\d\d[01]\d[0-3]\d$/;
const YEAR = /^20\d\d$/;

/**
 * The uploads among a folder's entries, by name. `isTop` says that it is the download's top folder.
 */
export async function uploadsIn(
  nodes: readonly Node[],
  isTop: boolean,
  isEnrolled?: IsEnrolled,
): Promise<Map<string, Upload>> {
  const logins = new Set(await Promise.all(nodes.map(loginInReceipt)));
  const isLogin = (text: string): boolean => logins.has(text) || !!isEnrolled?.(text);
  const uploads = [...uploadsAmong(nodes.map(({ name }) => name), isLogin)];
  const fromCanvas = uploads.filter(([, { system }]) => system === "Canvas");
  // Inside a folder, Canvas-like names that all have one user may just be a student's own naming.
  const isCanvas = isTop || new Set(fromCanvas.map(([, { student }]) => student)).size > 1;
  return new Map(uploads.filter(([, { system }]) => isCanvas || system !== "Canvas"));
}

/** The `ann_lee` of a Blackboard receipt that begins `Name: Ann Lee (ann_lee)`. */
async function loginInReceipt(node: Node): Promise<string | undefined> {
  const match = BLACKBOARD.exec(node.name);
  if (!match || match[4] !== undefined || !("read" in node) || node.unpackedSize! > 2 ** 20) return;
  const [start] = peek(await node.read().catch(() => []));
  return /^.*\((\S+)\)\s*$/m.exec(new TextDecoder().decode(start).split("\n")[0])?.[1];
}

/**
 * Picks out the names in one folder that a course system made, and parses each. `isLogin` helps to
 * tell where the task ends and the login begins in Blackboard's names.
 */
export function uploadsAmong(
  names: readonly string[],
  isLogin: (text: string) => boolean = () => false,
): Map<string, Upload> {
  const uploads = new Map<string, Upload>();
  const matches = (...patterns: RegExp[]): RegExpExecArray[] =>
    // macOS puts `._NAME` beside a file called NAME.
    names.filter((name) => !uploads.has(name) && !name.startsWith("._"))
      .map((name) => patterns.find((pattern) => pattern.test(name))?.exec(name))
      .filter((match) => !!match);
  const add = (found: [string, Upload][]): void => found.forEach((pair) => uploads.set(...pair));
  add(matches(MOODLE).map(moodleUpload));
  add(blackboardUploads(matches(BLACKBOARD), isLogin));
  add(canvasUploads(matches(ANONYMOUS_CANVAS, CANVAS)));
  return uploads;
}

function moodleUpload([name, student, id = "", file]: string[]): [string, Upload] {
  const feedback = `${student}_${id}_assignsubmission_file/feedback.html`;
  return [name, { system: "Moodle", student, id, file, feedback: id ? feedback : undefined }];
}

function blackboardUploads(
  matches: readonly string[][],
  isLogin: (text: string) => boolean,
): [string, Upload][] {
  // The word `attempt` is translated. Another word is believed if a student's file follows it.
  const words = new Set(["attempt", ...matches.flatMap(([, , word, , file]) => file ? word : [])]);
  const real = matches.filter(([, , word]) => words.has(word));
  return [...groupBy(real, ([, head]) => head.split("_")[0]).values()].flatMap((ofTask) => {
    const heads = ofTask.map(([, head]) => head.split("_"));
    const length = taskLength(heads, isLogin);
    return ofTask.map(([name, , , attempt, file], i): [string, Upload] => {
      const id = heads[i].slice(length).join("_");
      const isReceipt = file === undefined;
      return [name, {
        system: "Blackboard",
        student: id,
        id,
        file: file ?? name,
        attempt,
        isReceipt,
      }];
    });
  });
}

/**
 * How many of the words in Blackboard's `TASK_LOGIN` belong to the task. Both may hold `_`, so
 * `hw_1_ann_lee` could be cut in three places.
 */
function taskLength(heads: readonly string[][], isLogin: (text: string) => boolean): number {
  const [first] = heads;
  let shared = 1;
  while (heads.every((words) => words[shared] === first[shared] && shared + 1 < words.length)) {
    shared++;
  }
  const lengths = Array.from({ length: shared }, (_, i) => i + 1);
  const known = heads.flatMap((words) =>
    lengths.find((n) => isLogin(words.slice(n).join("_"))) ?? []
  );
  // If in doubt, give the login too many words, since a shortened one could be somebody else's.
  const areSeveral = new Set(heads.map(String)).size > 1;
  const isTaskWord = (word: string): boolean =>
    /^\d+$| /.test(word) || (areSeveral && /^\P{Ll}.{2}/u.test(word));
  return commonest(known) ?? lengths.find((n) => !isTaskWord(first[n])) ?? shared;
}

/**
 * The matches that really come from Canvas. A student's own file name can match too, as
 * `hw_2026_1_a.txt` does, so the ids and upload numbers must be plausible and consistent.
 */
function canvasUploads(matches: readonly string[][]): [string, Upload][] {
  const byUpload = groupBy(matches, ([, , , upload]) => upload);
  const byId = groupBy(matches, ([, , id]) => id);
  const byStudent = groupBy(matches, ([, student]) => student);
  const real = matches.filter(([, student, id, upload]) => {
    const sharing = upload ? byUpload.get(upload)! : [];
    if (id.length >= 3 && (upload ?? "none").length >= 4) {
      return sharing.filter((other) => other[2] === id).length < 2;
    }
    return sharing.length < 2 && student === student.toLowerCase() && !YEAR.test(id) &&
      byId.get(id)!.every((other) => other[1] === student) &&
      (student === "anon" || byStudent.get(student)!.every((other) => other[2] === id));
  });
  if (real.every(([, , , upload]) => DATE.test(upload))) return [];
  return real.map(([name, student, id, upload, file, typed]) => [name, {
    system: "Canvas",
    student: student === "anon" ? `anon_${id}` : student,
    id,
    file: file ?? typed,
    // Canvas attaches feedback to an upload, so it takes none for a typed answer.
    feedback: upload && `${student}_${id}_${upload}_feedback.html`,
  }]);
}
