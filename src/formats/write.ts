/** Writing pieces in each file format. */

import { MAX_SHEET_PIECES, type SheetEntry, type SheetSettings, sheetSvg } from "../draw/sheet.ts";
import { factsOf, flipsOf } from "../piece/facts.ts";
import { nameOf } from "../piece/names.ts";
import { digitRows, encode } from "../piece/notation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import type { CatalogueEntry } from "../sets/catalogue.ts";
import { propertyFieldsOf } from "../sets/properties.ts";
import type { Member } from "../sets/set.ts";

/** A format that holds one entry after another, and so can be streamed. */
export type TextFormat = "grid" | "art" | "json" | "jsonl";
export type Format = TextFormat | "svg";

export interface WriteSettings extends SheetSettings {
  readonly equivalence: Equivalence;
  /** Whether JSON also has the rotations of the mirror image. */
  readonly flips?: boolean;
  /** Whether JSON also has the properties that a record lacks, but for the slow ones. */
  readonly properties?: boolean;
}

/** A member with the colour that a sheet gives it, if that is not its shape's own. */
export type Pictured = Member & Pick<SheetEntry, "colour">;

/** A sheet shows each item as it was drawn, whereas the other formats are as the exports are. */
export function pictured({ member, item, drawn, colour }: CatalogueEntry): Pictured {
  return { piece: drawn, number: member.number, label: item?.label, colour };
}

/** A file is its head, its entries with a separator between each two, and its tail. */
export interface Writer {
  readonly head: string;
  readonly entry: (member: Member, settings: WriteSettings) => string;
  readonly separator: string;
  readonly tail: string;
  /** Whether entries show their number, which takes work to find. */
  readonly numbered: boolean;
}

const PLAIN = { head: "", separator: "", tail: "", numbered: false };

export const WRITERS: Readonly<Record<TextFormat, Writer>> = {
  grid: { ...PLAIN, entry: ({ piece }) => `${encode(piece)}\n` },
  art: { ...PLAIN, entry: ({ piece }) => `${artRows(piece).join("\n")}\n`, separator: "\n" },
  json: {
    head: "[",
    entry: (...args) => `\n${recordJson(...args)}`,
    separator: ",",
    tail: "\n]\n",
    numbered: true,
  },
  jsonl: { ...PLAIN, entry: (...args) => `${recordJson(...args)}\n`, numbered: true },
};

/** The rows of a piece in `#` and `.`. */
export function artRows(piece: Piece): string[] {
  return digitRows(piece).map((row) => row.replaceAll("1", "#").replaceAll("0", "."));
}

export function showsNumbers(format: Format): boolean {
  return format === "svg" || WRITERS[format].numbered;
}

function recordJson({ piece, number, label }: Member, settings: WriteSettings): string {
  const { equivalence, flips, properties } = settings;
  const { id, ...facts } = factsOf(piece, equivalence);
  return JSON.stringify({
    id,
    number,
    label,
    ...facts,
    flips: flips ? flipsOf(piece) : undefined,
    ...properties &&
      propertyFieldsOf(piece, equivalence, (name, { isSlow }) => !isSlow && !(name in facts)),
  });
}

/**
 * What a sheet prints under each piece: its label, its common name if it is to be cut out, or its
 * number. One with no number has its position. Among several sizes, all but labels say theirs.
 */
export function captioned(
  members: readonly Pictured[],
  { square, equivalence }: WriteSettings,
): SheetEntry[] {
  const areMixed = members.some(({ piece }) => piece.size !== members[0].piece.size);
  // All the rotations of a fixed piece have one name.
  const showsNames = square && !(areMixed && equivalence === "fixed");
  return members.map(({ piece, number, label, colour }, index) => {
    const key = showsNames && nameOf(piece, equivalence) ||
      (number ?? (areMixed ? `#${index + 1}` : index + 1));
    return { piece, colour, label: label ?? (areMixed ? `${piece.size}:${key}` : `${key}`) };
  });
}

/** The text of a file, in parts. */
export function* writePieces(
  entries: Iterable<Pictured>,
  format: Format,
  settings: WriteSettings,
): Generator<string> {
  if (format === "svg") {
    const members: Pictured[] = [];
    // One too many is enough for the sheet to refuse, however long the rest would take to make.
    for (const member of entries) if (members.push(member) > MAX_SHEET_PIECES) break;
    yield sheetSvg(captioned(members, settings), settings);
    return;
  }
  const { head, entry, separator, tail } = WRITERS[format];
  yield head;
  let before = "";
  for (const member of entries) {
    yield before + entry(member, settings);
    before = separator;
  }
  yield tail;
}

/** The whole text of a file that holds one set, given in export order. */
export function writeSet(set: readonly Piece[], format: Format, equivalence: Equivalence): string {
  const entries = set.map((piece, index) => ({ piece, number: index + 1 }));
  return [...writePieces(entries, format, { equivalence })].join("");
}
