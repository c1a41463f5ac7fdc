/** Keeping the page's state in the history, for Back and for a reload. */

import { sum } from "../../util/collections.ts";
import { freshSeed, presentStep, pushAddress, replaceAddress } from "../address.ts";
import type { Handed } from "./files.ts";
import type { Roster, State, Upload } from "./state.ts";

/** Firefox keeps 16 MiB in a step. After a reload, more files than this must be chosen again. */
const MOST_BYTES = 12 * 2 ** 20;

/** A browser forgets a `File` in the history, but not its bytes. */
type StoredFile = readonly [path: string, bytes?: ArrayBuffer];

interface StoredUpload extends Omit<Upload, "handed" | "late" | "roster"> {
  readonly handed: readonly StoredFile[];
  readonly late: readonly { readonly handed: readonly StoredFile[]; readonly isClass: boolean }[];
  readonly roster?: Omit<Roster, "file"> & { readonly file: StoredFile };
}

interface Step {
  readonly id: string;
  readonly state?: Omit<State, "upload" | "earlier"> & {
    readonly upload?: StoredUpload;
    readonly earlier?: StoredUpload;
  };
  /** Whether there was an upload that could not be stored. */
  readonly isCut?: boolean;
}

/** The state at each step that was made since the page was loaded, with files of any size. */
const states = new Map<string, State>();
const bytes = new WeakMap<File, Promise<ArrayBuffer>>();

function keptStep(): Step | undefined {
  const step = Object(presentStep().state);
  return step.id ? step : undefined;
}

export async function keep(state: State, isNewStep: boolean): Promise<void> {
  const { address } = presentStep();
  if (isNewStep) pushAddress(address, { id: freshSeed() });
  else if (!keptStep()) replaceAddress(address, { id: freshSeed() });
  const { id } = keptStep() ?? { id: "" };
  states.set(id, state);
  const { upload, earlier } = state;
  const stored = {
    ...state,
    upload: await store(upload, MOST_BYTES),
    earlier: await store(earlier, MOST_BYTES - sizeOf(upload)),
  };
  // Reading the files took a while, in which the user may have moved on.
  if (keptStep()?.id !== id || states.get(id) !== state) return;
  replaceAddress(address, { id, state: stored, isCut: upload && !stored.upload } satisfies Step);
}

/** The state at this step of the history, if there is one. `isCut` if it has lost its files. */
export function kept(): { state: State; isCut?: boolean } | undefined {
  const step = keptStep();
  if (step && states.has(step.id)) return { state: states.get(step.id)! };
  if (!step?.state) return undefined;
  const { state: { upload, earlier, ...rest }, isCut } = step;
  return { state: { ...rest, upload: restore(upload), earlier: restore(earlier) }, isCut };
}

function sizeOf(upload: Upload | undefined): number {
  const files = upload ? [upload, ...upload.late].flatMap(({ handed }) => handed) : [];
  return sum(files, ([, file]) => file?.size ?? 0) + (upload?.roster?.file.size ?? 0);
}

/** Gives nothing if the files need more `room`, or can no longer be read. */
async function store(upload: Upload | undefined, room: number): Promise<StoredUpload | undefined> {
  if (!upload || sizeOf(upload) > room) return undefined;
  const storeFile = async ([path, file]: Handed): Promise<StoredFile> => {
    if (file && !bytes.has(file)) bytes.set(file, file.arrayBuffer());
    return [path, file && await bytes.get(file)];
  };
  const { handed, late, roster } = upload;
  try {
    return {
      ...upload,
      handed: await Promise.all(handed.map(storeFile)),
      late: await Promise.all(late.map(async (one) => (
        { ...one, handed: await Promise.all(one.handed.map(storeFile)) }
      ))),
      roster: roster && { ...roster, file: await storeFile([roster.file.name, roster.file]) },
    };
  } catch {
    return undefined;
  }
}

function restore(upload: StoredUpload | undefined): Upload | undefined {
  const restoreFile = ([path, data]: StoredFile): Handed => [path, data && new File([data], path)];
  return upload && {
    ...upload,
    handed: upload.handed.map(restoreFile),
    late: upload.late.map((one) => ({ ...one, handed: one.handed.map(restoreFile) })),
    roster: upload.roster && { ...upload.roster, file: restoreFile(upload.roster.file)[1]! },
  };
}
