/** What the report's Find makes of some words, or of some squares on its pad. */

import { familyOf, nameOf } from "../piece/names.ts";
import { decode } from "../piece/notation.ts";
import { mirror } from "../piece/orientation.ts";
import { type Cell, fromCells } from "../piece/piece.ts";
import { isConnected } from "../piece/topology.ts";
import { plural } from "../util/words.ts";
import { type Directory, type Listed, looksLikePiece } from "./directory.ts";

export interface Numbered extends Listed {
  readonly size: number;
  readonly number: number | null;
}

export interface Matches<Card> {
  readonly cards: readonly Card[];
  /** If there are no cards, the sentence that says why. */
  readonly why?: string;
}

/** Letters whose stroke or ligature Unicode does not take for an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
};

/**
 * The cards that a text means: a PIECE, or else a label, a name or number such as `F`, `5F` or
 * `hexomino 12`, or a part of a label. If some are of the size in view, the others are left out.
 */
export function matchesForText<Card extends Numbered>(
  directory: Directory<Card>,
  typed: string,
  sizeInView: number | "all",
): Matches<Card> {
  const { cards, set: { rules: { equivalence } } } = directory;
  const text = typed.trim();
  const [folded, words] = [fold(text), wordsOf(text)];
  const asPiece = looksLikePiece(text)
    ? attempt(() => {
      const card = directory.cardNamed(text);
      return text.includes("~") ? [card] : cards.filter(({ id }) => id === card.id);
    })
    : { cards: [] };
  const isPiece = (card: Card): boolean => asPiece.cards.includes(card);
  // Bare digits such as 11 are as likely to be a number as an id.
  const isNumber = /^\d+$/.test(text);
  const readings: ((card: Card) => unknown)[] = [
    (card) => !isNumber && isPiece(card),
    ({ label }) => label === text,
    ({ label }) => label && fold(label) === folded,
    (card) => isPiece(card) || spellingsOf(card, equivalence === "free").includes(words),
    ({ label }) => folded && label && fold(label).includes(folded),
  ];
  for (const reading of readings) {
    const found = cards.filter(reading);
    const inView = found.filter(({ size }) => size === sizeInView);
    if (found[0]) return { cards: inView[0] ? inView : found };
  }
  const kinds = cards.some(({ label }) => label) ? "label, name or number" : "name or number";
  const isShort = isNumber && text.length < 4;
  return {
    cards: [],
    why: !isShort && asPiece.why || `Not found: no piece here has that ${kinds}.`,
  };
}

/** The cards of a drawing's shape. A drawing that could still grow into a piece is not yet a miss. */
export function matchesForDrawing<Card extends Numbered>(
  directory: Directory<Card>,
  cells: readonly Cell[],
): Matches<Card> {
  const { length } = cells;
  const none = (why: string): Matches<Card> => ({ cards: [], why });
  const next = directory.set.sizes.find((size) => size >= length);
  if (length === 0) return none("");
  if (next === undefined) return none(`Not found: the set has no pieces of size ${length}.`);
  const [piece, soFar] = [fromCells(cells), `${plural(length, "square")} so far`];
  if (!isConnected(piece)) return none(`${soFar}, not yet joined edge to edge.`);
  if (next > length) return none(`${soFar}. The next size here is ${next}.`);
  const mayGrow = length < directory.set.sizes.at(-1)!;
  return attempt(
    () => directory.requireCard(piece) && directory.cardsFor(piece),
    mayGrow ? `${soFar}, and` : undefined,
  );
}

function attempt<Card>(look: () => readonly Card[], opening = "Not found:"): Matches<Card> {
  try {
    return { cards: look() };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { cards: [], why: `${opening} ${error.message}.` };
  }
}

/** The ways to call a card by its name or its number, as `wordsOf` writes them. */
function spellingsOf({ id, size, number, label }: Numbered, mayFlip: boolean): string[] {
  const piece = decode(id);
  const names = (mayFlip ? [piece, mirror(piece)] : [piece])
    .flatMap((image) => nameOf(image)?.toLowerCase() ?? []);
  const family = familyOf(size).slice(0, -2).replace("-", " ");
  return [
    ...[...names, ...number ? [`${number}`] : []]
      .flatMap((key) => [key, `${size} ${key}`, `${key} ${family}`, `${family} ${key}`]),
    ...names.map((name) => size + name),
    // A card's whole caption, such as "12 T".
    ...[...names, ...label ? [wordsOf(label)] : []].map((name) => `${number} ${name}`),
  ];
}

/** A text without what is only written around a name or a number, as in "the F-pentomino" or "No. 12". */
function wordsOf(text: string): string {
  return fold(text).replace(/^the |\bno\b|[-#·.:]/g, " ").trim().replace(/ +/g, " ");
}

/** A text in lower case, without accents, and with plain spaces and apostrophes. */
function fold(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[‘’′]/g, "'").replace(/\s+/g, " ");
}
