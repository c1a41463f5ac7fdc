/** The set that a project's settings describe. */

import { parseSizes } from "../../formats/sizes.ts";
import { completeRules } from "../../piece/rules.ts";
import type { Item } from "../../sets/item.ts";
import type { Given, OwnPieces } from "../../sets/own.ts";
import type { PieceSet } from "../../sets/set.ts";
import { listed, numeral } from "../../util/words.ts";
import { setOf } from "../args/set_options.ts";
import { note } from "../io/terminal.ts";
import { Inputs } from "./inputs.ts";
import type { Project } from "./project.ts";
import { DEFAULT_SIZES } from "./settings.ts";

export interface ProjectSet extends Pick<OwnPieces, "merged"> {
  readonly set: PieceSet;
  /** All the author's items, of which `sizes`, `where` and `fits` may leave some out. */
  readonly items: readonly Item[];
}

const MOST_NOTED = 10;

/** Reads the project's tables, if it has any, and adds them to `inputs`. */
export async function setOfProject(project: Project, inputs = new Inputs()): Promise<ProjectSet> {
  const { equivalence, holes, pieces, sizes, where, fits } = project.settings;
  const rules = completeRules({ equivalence, holes });
  const { items = [], merged = [], members: own } = pieces
    ? await (await import("./own_pieces.ts")).ownPiecesOf(project, rules, inputs)
    : {};
  const ownSizes = own && [...new Set(own.map(({ piece }) => piece.size))];
  const set = setOf(sizes ?? ownSizes ?? parseSizes(DEFAULT_SIZES), { ...rules, where, fits, own });
  return { set, items, merged };
}

export function noteMerged(merged: ProjectSet["merged"]): void {
  const nameOf = ({ item: { label }, source }: Given): string =>
    label ? `${label} (${source})` : source;
  for (const group of merged.slice(0, MOST_NOTED)) {
    note(`Merged ${listed(group.map(nameOf))}, which are one piece under these rules.`);
  }
  if (merged.length > MOST_NOTED) {
    note(`Merged the copies of ${numeral(merged.length - MOST_NOTED)} more pieces.`);
  }
}
