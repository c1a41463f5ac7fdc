/** Frames of columns and rows, the boxes that pieces fill, and which of them fit a frame. */

import type { Equivalence } from "./rules.ts";

/** A rectangle of cells. */
export interface Frame {
  /** Its columns. */
  readonly width: number;
  /** Its rows. */
  readonly height: number;
}

/** A fixed piece must fit as it stands, and any other in some rotation. With no frame, all fit. */
export function fitsIn(
  frame: Frame | undefined,
  { width, height }: Frame,
  equivalence: Equivalence,
): boolean {
  return frame === undefined || (width <= frame.width && height <= frame.height) ||
    (equivalence !== "fixed" && height <= frame.width && width <= frame.height);
}

/**
 * How many of the two ways in which a box can lie, upright and on its side, keep its pieces in the
 * frame.
 */
export function waysToFit(
  frame: Frame | undefined,
  { width, height }: Frame,
  equivalence: Equivalence,
): number {
  return [{ width, height }, { width: height, height: width }]
    .filter((box) => fitsIn(frame, box, equivalence)).length;
}

/** The frame that some text names, if it has the form `4x6`. */
export function frameIn(text: string): Frame | undefined {
  const match = /^(\d+)[x×](\d+)$/i.exec(text);
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined;
}

/** An upright bounding box, to be filled with pieces of one size. */
export interface Box extends Frame {
  readonly size: number;
}

/** Every upright box that a piece of this size can fill, in export order. */
export function boxesOf(size: number): Box[] {
  const boxes: Box[] = [];
  for (let width = 1; 2 * width - 1 <= size; width++) {
    for (let height = width; width + height - 1 <= size; height++) {
      if (width * height >= size) boxes.push({ size, width, height });
    }
  }
  return boxes;
}

export function sameBox(a: Box, b: Box): boolean {
  return a.size === b.size && a.width === b.width && a.height === b.height;
}
