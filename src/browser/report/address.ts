/** Permalinks. The address says what is open, `#size-6` or `#11-10-10`, and the page follows it. */

import { decode } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Rules } from "../../piece/rules.ts";
import { closeDetails, openDetails } from "./details.ts";
import { cardFor } from "./gallery.ts";
import { notify } from "./notice.ts";
import { chooseSize, SIZES } from "./slider.ts";

export function followAddress(rules: Rules): void {
  const follow = (): void => {
    const name = location.hash.slice(1);
    // A place on the page, such as the skip link's, is the browser's business.
    if (document.getElementById(name)) return;
    notify();
    try {
      if (name === "") showSize(SIZES[0]);
      else if (/^size-\d+$/.test(name)) showSize(Number(name.slice("size-".length)));
      else showPiece(name, rules);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      closeDetails();
      notify(`Address not found: ${error.message}.`);
    }
  };
  addEventListener("hashchange", follow);
  follow();
}

function showSize(size: number): void {
  chooseSize(size);
  closeDetails();
}

function showPiece(text: string, rules: Rules): void {
  const piece = canonical(decode(text), rules.equivalence);
  chooseSize(piece.size);
  const card = cardFor(piece);
  if (!card) {
    throw new RangeError(
      `pieces ${rules.holes === "only" ? "without" : "with"} a hole are left out`,
    );
  }
  openDetails(card, rules);
}
