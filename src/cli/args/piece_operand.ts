/** Pieces, and files of pieces, as they are typed on the command line. */

import { copiesFrom, pieceFrom, splitCopies } from "../../enumerate/piece_text.ts";
import { fitsIn } from "../../piece/fits.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";
import { failureTest } from "../../sets/conditions.ts";
import { type Item, plainItem } from "../../sets/item.ts";
import { fileIdOf } from "../io/files.ts";
import { explain } from "../io/terminal.ts";
import { rulesOf } from "./options.ts";
import type { SetFlags } from "./set_options.ts";

export const PIECE_HELP = "an id, an export line, SIZE:NAME as in 5:F, or SIZE:NUMBER as in 7:150";

/** An id, an export line or `SIZE:KEY`. Any other operand is a path, as is `./11`. */
const PIECE = /^(?:[01]+(?:-[01]+)*|\d+:[^/\\]*)$/;

/** The operands' pieces that meet the conditions, with no regard to labels or copies. */
export async function piecesGiven(
  operands: readonly string[],
  options: SetFlags & { readonly output?: string },
): Promise<Piece[]> {
  await checkOperands(operands, options.output);
  const groups: Iterable<Piece>[] = [];
  for (const operand of operands) {
    if (isPiece(operand)) {
      groups.push([copiesFrom(operand, (text) => parsePiece(text, options)).piece]);
    } else {
      const { piecesInFile } = await import("../io/piece_input.ts");
      groups.push(await piecesInFile(operand, rulesOf(options)));
    }
  }
  return groups.flatMap((pieces) => [...Iterator.from(pieces).filter(conditionsTest(options))]);
}

/**
 * Refuses a mistyped PIECE, and an output that would overwrite an operand's file or one of
 * `otherInputs`.
 */
export async function checkOperands(
  operands: readonly string[],
  output: string | undefined,
  otherInputs: readonly string[] = [],
): Promise<void> {
  const paths = operands.filter((operand) => !isPiece(operand));
  for (const text of paths.filter((path) => !fileIdOf(path))) {
    if (/^\d[\d,-]*$/.test(text)) {
      throw new Error(`${text} is no piece and no file; for sizes, use --sizes ${text}`);
    }
    if (/^[a-z]'?$/i.test(splitCopies(text)[0])) {
      throw new Error(`a piece's name needs its size, as in 4:${text} or 5:${text}`);
    }
  }
  const inputs = [...otherInputs, ...paths];
  if (inputs.length > 0) (await import("../io/piece_input.ts")).checkInputs(inputs, output);
}

/** Whether a piece meets `where` and `fits`, whichever way it lies. */
export function conditionsTest({ where, fits, equivalence }: SetFlags): (piece: Piece) => boolean {
  const fails = failureTest(where ?? [], equivalence);
  return (piece) =>
    fitsIn(fits, piece, equivalence) && (!where || !fails(canonical(piece, equivalence)));
}

/** A file that happens to be called `11x2` is still a file. */
export function isPiece(operand: string): boolean {
  return PIECE.test(operand) || PIECE.test(splitCopies(operand)[0]) && !fileIdOf(operand);
}

/** A PIECE such as `4:T`, or `4:Tx3` for three copies. */
export function parseItem(text: string, rules: Rules): Item {
  const { piece, copies } = copiesFrom(text, (text) => parsePiece(text, rules));
  return plainItem(piece, copies);
}

export function parsePiece(text: string, rules: Rules): Piece {
  try {
    return pieceFrom(text.trim(), rulesOf(rules));
  } catch (error) {
    throw new Error(`"${text.slice(0, 60)}" is not a piece: ${explain(error)}`, { cause: error });
  }
}
