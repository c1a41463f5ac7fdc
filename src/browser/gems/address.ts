/** What the address of `gems.html` can ask for: `#seed=…&bombs=on&help`. */

import type { GemsGame } from "../../games/gems/game.ts";
import { addressFields, seedInAddress } from "../address.ts";

/** The Colour bombs option, if the address settles it. Otherwise the player's own choice holds. */
export function bombsInAddress(): boolean | undefined {
  const value = addressFields().get("bombs");
  return value === "on" ? true : value === "off" ? false : undefined;
}

export function isHelpInAddress(): boolean {
  return addressFields().has("help");
}

/** The present address, with or without How to Play. */
export function addressWithHelp(isShown: boolean): string {
  const fields = addressFields();
  fields.delete("help");
  return [String(fields), isShown && "help"].filter(Boolean).join("&");
}

/** The address at which anybody is dealt this game. */
export function dealAddress({ seed, colourBombs }: GemsGame): string {
  return String(new URLSearchParams({ seed, bombs: colourBombs ? "on" : "off" }));
}

/** Whether a game is one that the present address could have dealt. */
export function fitsAddress({ seed, colourBombs }: GemsGame): boolean {
  return seed === (seedInAddress() ?? seed) && colourBombs === (bombsInAddress() ?? colourBombs);
}
