/** `piecework show`: describes one piece. */

import { identify } from "../../check/identify.ts";
import { artRows } from "../../formats/write.ts";
import { decode, encode } from "../../piece/notation.ts";
import { mirror, rotationsOf } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Command } from "../command.ts";
import { sideBySide, toText } from "../reports/text.ts";
import { explain, print } from "../terminal.ts";
import { readRules, RULES_FLAGS } from "../values.ts";

export const command: Command = {
  summary: "Draw one piece and say which it is",
  operands: ["PIECE"],
  flags: RULES_FLAGS,
  details: `
PIECE is an id or an export line, in any rotation. The drawing, id and number are
those of the export.

  piecework show 11-10-10
  piecework show 0000011101000000 --equivalence free`,
  run(args) {
    const { piece, facts } = identify(readPiece(args.operands[0]), readRules(args));
    const rows = [...facts, ["Export line", encode(piece)]];
    print(toText([
      ...artRows(piece),
      "",
      ...sideBySide([rows.map(([label]) => label), rows.map(([, value]) => value)]),
      "",
      ...sideBySide([
        ["Rotations", ...sideBySide(rotationsOf(piece).map(artRows))],
        [" "],
        ["Mirror image", ...artRows(mirror(piece))],
      ]),
    ]));
    return 0;
  },
};

function readPiece(text: string): Piece {
  try {
    return decode(text.trim());
  } catch (error) {
    throw new Error(`"${text.slice(0, 60)}" is not a piece: ${explain(error)}`, { cause: error });
  }
}
