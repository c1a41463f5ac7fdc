/** Keeping the page's files and choices in its step of the history, for Back and for a reload. */

import { sum } from "../../util/collections.ts";
import type { Choices } from "./choices.ts";
import type { Handed } from "./files.ts";

export interface Visit {
  readonly handed: readonly Handed[];
  readonly typed: string;
  readonly roster: File | undefined;
  readonly choices: Choices;
}

/** Firefox keeps 16 MiB in a step. More files than this must be chosen again. */
const MOST_BYTES = 12 * 2 ** 20;

/** A browser forgets a `File` in the history, but not its bytes. */
type StoredFile = readonly [path: string, bytes?: ArrayBuffer];

export async function keepVisit({ handed, roster, ...rest }: Visit): Promise<void> {
  const keep = (files: readonly Handed[]): Promise<StoredFile[]> =>
    Promise.all(
      files.map(async ([path, file]): Promise<StoredFile> => [path, await file?.arrayBuffer()]),
    )
      .catch(() => []);
  const fits = sum(handed, ([, file]) => file?.size ?? 0) + (roster?.size ?? 0) <= MOST_BYTES;
  const files = fits ? await keep(handed) : [];
  const rosters = fits && roster ? await keep([[roster.name, roster]]) : [];
  history.replaceState({ ...rest, files, rosters, isCut: files.length < handed.length }, "");
}

/** `isCut` if its files could not be kept. */
export function lastVisit(): Visit & { readonly isCut: boolean } | undefined {
  if (!history.state) return undefined;
  const { files, rosters, ...rest } = history.state;
  const handedOf = ([path, bytes]: StoredFile): Handed => [path, bytes && new File([bytes], path)];
  return { ...rest, handed: files.map(handedOf), roster: rosters.map(handedOf)[0]?.[1] };
}
