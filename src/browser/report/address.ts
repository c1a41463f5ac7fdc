/** Permalinks. The address says what is open, `#size-6` or `#11-10-10`, and the page follows it. */

import { decode } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import { onAddress } from "../address.ts";
import { closeDetails, openDetails } from "./details.ts";
import { cardFor, RULES, SIZES } from "./gallery.ts";
import { notify } from "./notice.ts";
import { chooseSize } from "./slider.ts";

export function followAddress(): void {
  onAddress(showAddress);
  showAddress();
}

function showAddress(): void {
  const name = location.hash.slice(1);
  // The browser itself scrolls to an element's id, such as `#prototype`.
  if (document.getElementById(name)) return;
  notify();
  closeDetails();
  try {
    const size = name ? /^size-(\d+)$/.exec(name)?.[1] : SIZES[0];
    if (size) chooseSize(Number(size));
    else showPiece(decode(name));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    notify(`Address not found: ${error.message}.`);
  }
}

function showPiece(piece: Piece): void {
  chooseSize(piece.size);
  const card = cardFor(piece);
  if (!card) {
    throw new RangeError(
      `pieces ${RULES.holes === "only" ? "without" : "with"} a hole are left out`,
    );
  }
  openDetails(card);
}
