/** What `tile` writes for a person: totals for each size, and a drawing for each named piece. */

import { indent, sideBySide } from "../../check/report/text.ts";
import { artRows } from "../../formats/write.ts";
import type { Rules } from "../../piece/rules.ts";
import type { Member } from "../../sets/set.ts";
import { looserRuleFor } from "../../tiling/search.ts";
import { neighbourhoodArt, patchArt } from "../../tiling/show/art.ts";
import { describeTiling, type Tiling, Totals } from "../../tiling/tiling.ts";
import { toText } from "../../util/text.ts";
import { numeral, plural } from "../../util/words.ts";
import { within } from "../process/stopwatch.ts";

type TileSettings = Rules & { readonly timeout?: number };

/** A size's pieces that do not tile, or its undecided ones, are drawn if at most so many. */
const FEW = 20;

/** The answer for a member of the set, or with no `member` for a piece that was named. */
export interface TileAnswer {
  readonly tiling: Tiling;
  readonly member?: Member;
}

/** The answers are those for the members of each size in turn, and then for the named pieces. */
export async function* tilingTexts(
  answers: AsyncGenerator<TileAnswer, void>,
  sizes: readonly number[],
  settings: TileSettings,
): AsyncGenerator<string> {
  let [gap, answer] = [[] as string[], (await answers.next()).value];
  for (const size of sizes) {
    const totals = new Totals();
    const [failing, undecided]: TileAnswer[][] = [[], []];
    for (; answer && answer.member?.piece.size === size; answer = (await answers.next()).value) {
      totals.add(answer.tiling);
      const list = answer.tiling.tiles === null ? undecided : failing;
      if (!answer.tiling.tiles && list.length <= FEW) list.push(answer);
    }
    const drawn = [failing, undecided].filter(({ length }) => length <= FEW).flat();
    const lines = drawn.flatMap((one) => ["", ...indent(memberLines(one, settings))]);
    yield toText([...gap, `Size ${size}: ${describeTotals(totals)}.`, ...lines]);
    gap = drawn.length > 0 || size === sizes.at(-1) ? [""] : [];
  }
  for (; answer; answer = (await answers.next()).value) {
    yield toText([...gap, ...pieceLines(answer.tiling, settings)]);
    gap = [""];
  }
}

export function sentencesFor(tiling: Tiling, { equivalence, timeout }: TileSettings): string[] {
  return describeTiling(tiling, looserRuleFor(tiling, equivalence, within(timeout)));
}

function pieceLines(tiling: Tiling, settings: TileSettings): string[] {
  const heading = [tiling.id, ...sentencesFor(tiling, settings)];
  if (tiling.tiles === null) return heading;
  if (!tiling.tiles) {
    return [...heading, "Each cell shows its distance.", "", ...neighbourhoodArt(tiling)];
  }
  const [u, v] = tiling.periods.map(([x, y]) => `(${x}, ${y})`);
  const legend = `The heavy outline repeats by ${u} and by ${v}, counting right and down.`;
  return [...heading, legend, "", ...patchArt(tiling)];
}

function memberLines({ tiling, member }: TileAnswer, settings: TileSettings): string[] {
  const { piece, number, label } = member!;
  const names = [label, number && `${piece.size}:${number}`, tiling.id].filter(Boolean);
  const words = [names.join("  "), ...sentencesFor(tiling, settings)];
  return sideBySide([artRows(piece), words]);
}

function describeTotals({ pieces, tile, slide, fail, mostCopies }: Totals): string {
  const undecided = pieces - tile - fail;
  return [
    plural(pieces, "piece"),
    `${plural(tile, "tiles", "tile")} (${numeral(slide)} by sliding alone)`,
    plural(fail, "does not", "do not"),
    ...undecided > 0 ? [`${numeral(undecided)} undecided`] : [],
  ].join(", ") + (mostCopies > 1 ? `; up to ${mostCopies} copies in a period` : "");
}
