/** The tiling in a piece's details, drawn from the certificate that the build found. */

import type { Equivalence } from "../../piece/rules.ts";
import { tilingSvg } from "../../tiling/show/svg.ts";
import { describeTiling, type Tiling } from "../../tiling/tiling.ts";
import { embeddedData, find, setText } from "../dom.ts";
import { saveFile } from "./export.ts";

const picture = find("#tiling .picture", HTMLElement);
const save = find("#tiling button", HTMLButtonElement);

/** Read when first needed, since a large build has megabytes of them. */
let tilings: (Tiling & { looserRule?: Equivalence })[] | undefined;

/** The details must be displayed, so that the patch can take the shape of its room. */
export function showTiling(id: string): void {
  tilings ??= embeddedData<Tiling[]>("tilings");
  const tiling = tilings.find((tiling) => tiling.id === id)!;
  setText("#tiling figcaption span", describeTiling(tiling, tiling.looserRule).join(" "));
  picture.hidden = save.hidden = tiling.tiles === null;
  if (tiling.tiles === null) return;
  picture.innerHTML = tilingSvg(tiling, picture.clientWidth / picture.clientHeight);
  save.onclick = () => saveFile(`tiling-${id}`, "svg", tilingSvg(tiling));
}
