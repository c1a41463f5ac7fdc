/** What a pupil has found, how it changes, and the form in which it is stored. */

import { decode, idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import { identical, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";

export interface Collection {
  /** The pupil's name, as it was typed. */
  readonly name: string;
  /** In the order in which they were found. No two are the same piece. */
  readonly shapes: readonly Shape[];
}

export interface Shape {
  /** It lies as the pupil drew it. */
  readonly piece: Piece;
  /** A removed shape keeps its place until another is added, so that it can be put back. */
  readonly isRemoved: boolean;
}

export const EMPTY_COLLECTION: Collection = { name: "", shapes: [] };

export function foundIn({ shapes }: Collection): Piece[] {
  return shapes.filter(({ isRemoved }) => !isRemoved).map(({ piece }) => piece);
}

/** Adds those of some pieces that are new. */
export function withPieces(
  collection: Collection,
  pieces: readonly Piece[],
  equivalence: Equivalence,
): Collection {
  const found = foundIn(collection);
  const shapes = distinct(
    [...found, ...pieces].map((piece) => ({ piece, isRemoved: false })),
    equivalence,
  );
  return shapes.length > found.length ? { ...collection, shapes } : collection;
}

/** Removes a shape or puts it back. It is named by its piece, as another tab may have moved it. */
export function withRemoval(collection: Collection, piece: Piece, isRemoved: boolean): Collection {
  const shapes = collection.shapes.map((shape) =>
    identical(shape.piece, piece) ? { piece, isRemoved } : shape
  );
  return { ...collection, shapes };
}

export function toStored({ name, shapes }: Collection): object {
  return {
    name,
    shapes: shapes.map(({ piece }) => idOf(piece)),
    removed: shapes.filter(({ isRemoved }) => isRemoved).map(({ piece }) => idOf(piece)),
  };
}

/** What can be read of a stored value. A damaged shape costs only itself. */
export function fromStored(value: unknown, equivalence: Equivalence): Collection {
  const { name, shapes: ids, removed }: Record<string, unknown> = Object(value);
  const shapes = (Array.isArray(ids) ? ids : []).flatMap((id) => {
    try {
      return [{ piece: decode(id), isRemoved: Array.isArray(removed) && removed.includes(id) }];
    } catch {
      return [];
    }
  });
  return { name: typeof name === "string" ? name : "", shapes: distinct(shapes, equivalence) };
}

function distinct(shapes: readonly Shape[], equivalence: Equivalence): Shape[] {
  const seen = new Set<string>();
  return shapes.filter(({ piece }) => {
    const id = idOf(canonical(piece, equivalence));
    return !seen.has(id) && seen.add(id);
  });
}
