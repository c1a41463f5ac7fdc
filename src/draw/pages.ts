/** Laying pieces out in rows on as few pages as their order allows, to be cut out. */

import type { Frame } from "../piece/fits.ts";

/** One way of a piece, with the top left of its room on the page. */
export interface Spot<Way> {
  readonly way: Way;
  readonly x: number;
  readonly y: number;
}

/** A row, and the rows before it. */
interface Row {
  readonly before?: Row;
  /** The index of its first piece, and the one after its last. */
  readonly first: number;
  readonly end: number;
  readonly page: number;
  readonly top: number;
  readonly height: number;
}

/**
 * The spots on each page, or nothing if some piece fits no page. A piece is given as the room that it
 * takes in each way that it may lie. Rows of every height are tried, and of those that end with the
 * same piece, only the one that ends earliest on the paper is continued.
 */
export function layOnPages<Way extends Frame>(
  pieces: readonly (readonly Way[])[],
  page: Frame,
  gap: number,
): Spot<Way>[][] | undefined {
  const narrowestFirst = pieces.map((ways) => ways.toSorted((a, b) => a.width - b.width));
  const wayIn = (height: number, index: number): Way | undefined =>
    narrowestFirst[index]?.find((way) => way.height <= height);
  const heights = [...new Set(pieces.flat().map(({ height }) => height))]
    .filter((height) => height <= page.height).sort((a, b) => a - b);

  const bestTo: (Row | undefined)[] = [];
  for (let first = 0; first < pieces.length; first++) {
    const before = bestTo[first];
    if (first > 0 && !before) continue;
    for (const height of heights) {
      const below = before ? before.top + before.height + gap : 0;
      const isOverleaf = below + height > page.height;
      const place = { page: (before?.page ?? 0) + Number(isOverleaf), top: isOverleaf ? 0 : below };
      let [end, left] = [first, 0];
      for (let way; (way = wayIn(height, end)) && left + way.width <= page.width; end++) {
        left += way.width + gap;
      }
      const row = { before, first, end, height, ...place };
      if (end > first && endsEarlier(row, bestTo[end])) bestTo[end] = row;
    }
  }

  const rows: Row[] = [];
  for (let row = bestTo[pieces.length]; row; row = row.before) rows.push(row);
  if (rows.length === 0 && pieces.length > 0) return undefined;
  const pages: Spot<Way>[][] = [[]];
  for (const { first, end, page, top, height } of rows.reverse()) {
    for (let [index, x] = [first, 0]; index < end; index++) {
      const way = wayIn(height, index)!;
      (pages[page] ??= []).push({ way, x, y: top + height - way.height });
      x += way.width + gap;
    }
  }
  return pages;
}

function endsEarlier(row: Row, other: Row | undefined): boolean {
  return !other || (row.page - other.page || row.top + row.height - other.top - other.height) < 0;
}
