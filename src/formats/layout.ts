/** How a file writes its pieces. */

export type Layout =
  | { readonly format: "grid"; readonly form: LineForm; readonly isNumbered: boolean }
  /** `pitch` is the width of a cell in characters. Stacked blocks have nothing between them. */
  | { readonly format: "art"; square: string; pitch: number; areStacked: boolean }
  | { readonly format: "json" | "jsonl" }
  /** Columns under headings, which only the reader of authors' tables goes by. */
  | { readonly format: "csv" };

/** What stands for a piece that has a line to itself. */
export type LineForm = "grid lines" | "ids" | "pairs";

/** What a list of lists of numbers is. Nothing in `[[1, 1], [0, 1]]` itself says which. */
export type TableForm = "cells" | "matrix";

export type ReadFormat = Exclude<Layout["format"], "csv">;
export const READ_FORMATS: readonly ReadFormat[] = ["grid", "art", "json", "jsonl"];

export const GRID_LINES: Layout = { format: "grid", form: "grid lines", isNumbered: false };

/** Three pieces as grid lines, to show with a refusal. */
export const EXAMPLE = "1111000000000000\n1100110000000000\n1110010000000000";

export function isGridLines(layout: Layout | undefined): boolean {
  return layout?.format === "grid" && layout.form === "grid lines" && !layout.isNumbered;
}

export function isJson(layout: Layout | undefined): boolean {
  return layout?.format === "json" || layout?.format === "jsonl";
}

/** Such as "drawings with # for a square". */
export function describeLayout(layout: Layout | undefined): string {
  if (layout === undefined) return "an unknown layout";
  if (layout.format === "grid") return `${layout.isNumbered ? "numbered " : ""}${layout.form}`;
  if (layout.format === "csv") return "CSV with headings";
  if (layout.format !== "art") return layout.format === "json" ? "JSON" : "JSON Lines";
  const { square, pitch, areStacked } = layout;
  const wide = pitch > 1 ? `, ${pitch} characters to a cell` : "";
  return `${areStacked ? "N×N blocks" : "drawings"} with ${square} for a square${wide}`;
}
