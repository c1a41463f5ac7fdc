/**
 * The one value that the Check page shows, grades and keeps, and every way in which it can change.
 * What is chosen by hand outlasts any files. All else lies in an upload or a text, and goes with it.
 */

import type { RosterSettings } from "../../check/class/roster.ts";
import type { Ticks } from "../../submission/ticks.ts";
import type { ChoiceName, Choices } from "./choices.ts";
import { type Handed, topNamesOf } from "./files.ts";

export interface State {
  readonly byHand: Choices;
  readonly upload?: Upload;
  /** It is graded in place of the upload, which comes back when the box is emptied. */
  readonly typed?: Typed;
  /** The class that the upload took the place of, and to which it can be added. */
  readonly earlier?: Upload;
}

interface Work {
  /** The choices that hold for this work alone, such as those that a verdict's button made. */
  readonly own: Partial<Choices>;
}

export interface Typed extends Work {
  readonly text: string;
  readonly isExample: boolean;
}

export interface Upload extends Work {
  readonly handed: readonly Handed[];
  /** The uploads that were added to the class afterwards. */
  readonly late: readonly LateUpload[];
  readonly ticks: Ticks;
  /** Whether the files are one submission. Until the teacher says, their sizes decide. */
  readonly isPooled?: boolean;
  readonly roster?: Roster;
  /** The names in the class when it was last graded. A single submission has none. */
  readonly students: readonly string[];
}

export interface LateUpload {
  readonly handed: readonly Handed[];
  /** Whether it was shown as a class when it was added, and not as one student's work. */
  readonly isClass: boolean;
}

export interface Roster extends RosterSettings {
  readonly file: File;
  /** The heading of the column for the marks, once the teacher has chosen one. */
  readonly into?: string;
}

export type Change = (state: State) => State;

export function choicesOf({ byHand, upload, typed }: State): Choices {
  return { ...byHand, ...(typed ?? upload)?.own };
}

/** The upload, unless a text is shown in its place. */
export function shownUpload({ upload, typed }: State): Upload | undefined {
  return typed ? undefined : upload;
}

/** While an example hides an upload, every choice is the example's own, so that no mark changes. */
function isTryingExample({ upload, typed }: State): boolean {
  return upload !== undefined && typed?.isExample === true;
}

export function withChoices(state: State, choices: Partial<Choices>): State {
  if (isTryingExample(state)) return withOwnChoices(state, choices);
  const overruled = <Some extends Work>(work: Some | undefined): Some | undefined => {
    const own = { ...work?.own };
    for (const name of Object.keys(choices)) delete own[name as ChoiceName];
    return work && { ...work, own };
  };
  return {
    byHand: { ...state.byHand, ...choices },
    upload: overruled(state.upload),
    typed: overruled(state.typed),
    earlier: overruled(state.earlier),
  };
}

export function withOwnChoices(state: State, choices: Partial<Choices>): State {
  const { typed, upload } = state;
  return typed
    ? { ...state, typed: { ...typed, own: { ...typed.own, ...choices } } }
    : withUpload(state, { own: { ...upload?.own, ...choices } });
}

/** Undoes all that the verdict on show names. */
export function withDefaults(state: State, defaults: Choices): State {
  const { typed } = state;
  if (isTryingExample(state)) return withOwnChoices(state, defaults);
  const reset = { ...state, byHand: defaults };
  return typed
    ? { ...reset, typed: { ...typed, own: {} } }
    : withUpload(reset, { own: {}, ticks: new Map(), isPooled: undefined });
}

export function withUpload(state: State, changes: Partial<Upload>): State {
  return { ...state, upload: state.upload && { ...state.upload, ...changes } };
}

export function withFiles({ byHand, upload, earlier }: State, handed: readonly Handed[]): State {
  // A few late students are a class too, but must not take the place of the one they are late for.
  const least = earlier && !upload?.roster ? Math.max(1, earlier.students.length / 2) : 0;
  const isClass = upload && upload.students.length > least;
  return {
    byHand,
    upload: { handed, late: [], own: {}, ticks: new Map(), students: [] },
    earlier: isClass ? upload : earlier,
  };
}

/** `isNew` unless the text is the last one, edited. */
export function withText(state: State, text: string, isNew: boolean): State {
  if (text.trim() === "") return { ...state, typed: undefined };
  const last = isNew ? undefined : state.typed;
  return { ...state, typed: { own: {}, isExample: false, ...last, text } };
}

export function withExample(state: State, text: string): State {
  return { ...state, typed: { own: {}, isExample: true, text } };
}

export function withEarlierClass(state: State): State {
  return state.earlier ? { byHand: state.byHand, upload: state.earlier } : state;
}

/** The earlier class, with the upload as late work. */
export function withLateWork(state: State): State {
  const { upload, earlier } = state;
  if (!upload || !earlier) return state;
  const { handed, students } = upload;
  // One student's folder or zip is shown as a class of one, named after the file inside it.
  const isClass = students.length > (topNamesOf(handed).length > 1 ? 0 : 1);
  const late = [...earlier.late, { handed, isClass }, ...upload.late];
  return withUpload(withEarlierClass(state), { late });
}

export function withTicks(state: State, ticks: Iterable<readonly [string, boolean]>): State {
  return withUpload(state, { ticks: new Map([...state.upload?.ticks ?? [], ...ticks]) });
}

/** Forgets what was said of a file, or of a folder and all that it holds. */
export function withoutTicksOf(state: State, path: string): State {
  const ticks = [...state.upload?.ticks ?? []];
  const others = ticks.filter(([other]) => !`${other}/`.startsWith(`${path}/`));
  return withUpload(state, { ticks: new Map(others) });
}

export function withRoster(state: State, file: File | undefined): State {
  return withUpload({ ...state, typed: undefined }, { roster: file && { file } });
}

export function withRosterChoices(state: State, choices: Partial<Roster>): State {
  const roster = state.upload?.roster;
  return withUpload(state, { roster: roster && { ...roster, ...choices } });
}

/** Whether a change puts away files, their roster or their ticks, so that Back should undo it. */
export function isNewStep(last: State, next: State): boolean {
  const [before, after] = [shownUpload(last), shownUpload(next)];
  if (!last.upload || (!before && !after)) return false;
  if (!before || !after || before.handed !== after.handed) return true;
  return after.ticks.size < before.ticks.size ||
    (before.roster !== undefined && before.roster.file !== after.roster?.file);
}
