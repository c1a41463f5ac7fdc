/** Making a set of the user's own pieces. */

import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import { type Rules, whyExcluded } from "../piece/rules.ts";
import { isHoled } from "../piece/topology.ts";
import { groupBy } from "../util/collections.ts";
import { exportOrder, numbering } from "./export_order.ts";
import type { Member } from "./set.ts";

/** A piece as the user gave it. */
export interface Given {
  readonly piece: Piece;
  readonly label?: string;
  /** Where it stands, such as `table.json line 3`. */
  readonly source: string;
}

/**
 * The members that some pieces make, and each group of them that is one piece under the rules. Such
 * a piece takes the first label in its group.
 *
 * @throws {RangeError} If the rules leave one out.
 */
export function ownMembers(
  given: readonly Given[],
  rules: Rules,
): { members: Member[]; merged: Given[][] } {
  for (const { piece, source } of given) {
    const why = whyExcluded(rules.holes, isHoled(piece));
    if (why) {
      throw new RangeError(`${source} is outside the rules, as ${why}; set holes to include`);
    }
  }
  const groups = groupBy(given, ({ piece }) => idOf(canonical(piece, rules.equivalence)));
  const pieces = Array.from(groups.values(), ([{ piece }]) => canonical(piece, rules.equivalence));
  const numberOf = numbering(rules);
  return {
    members: exportOrder(pieces, rules.equivalence).map((piece) => (
      {
        piece,
        number: numberOf(piece),
        label: groups.get(idOf(piece))!.find(({ label }) => label)?.label,
      }
    )),
    merged: [...groups.values()].filter(({ length }) => length > 1),
  };
}
