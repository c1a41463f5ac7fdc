/** Known answers. `fixtures/reference/README.md` says where each comes from. */

import type { Rules } from "../../src/piece/rules.ts";

function table(name: string) {
  const text = Deno.readTextFileSync(new URL(`../fixtures/reference/${name}`, import.meta.url));
  return text.trim().split("\n").slice(1).map((line) => line.split("\t"));
}

export const DIGESTS = table("exports.tsv").map(([size, equivalence, holes, pieces, sha256]) => ({
  size: Number(size),
  rules: { equivalence, holes } as Rules,
  pieces: Number(pieces),
  sha256,
}));

export const COUNTS = table("counts.tsv").flatMap(([equivalence, holes, , counts]) =>
  counts.split(" ").map((pieces, index) => ({
    size: index + 1,
    rules: { equivalence, holes } as Rules,
    pieces: BigInt(pieces),
  }))
);

/** The columns of `symmetry.tsv`, after the size. */
const CLASSES = "none mirror diagonal half-turn two-mirrors two-diagonals quarter-turn full";

/** The pieces of each symmetry class that has any. */
export const SYMMETRIES = [
  ...table("symmetry.tsv").map(([size, ...counts]) => ({
    size: Number(size),
    rules: { equivalence: "free", holes: "include" } as Rules,
    classes: Object.fromEntries(
      CLASSES.split(" ").map((name, i) => [name, Number(counts[i])]).filter(([, pieces]) => pieces),
    ),
  })),
  ...table("properties.tsv").filter(([, , , property]) => property === "symmetry")
    .map(([size, equivalence, holes, , tallies]) => ({
      size: Number(size),
      rules: { equivalence, holes } as Rules,
      classes: Object.fromEntries(
        tallies.split(" ").map((tally) => tally.split(":")).map(([name, n]) => [name, Number(n)]),
      ),
    })),
];

export function flagsFor({ equivalence, holes }: Rules) {
  return ["--equivalence", equivalence, "--holes", holes];
}

export const PACKINGS = table("packings.tsv").map(([args, packings, distinct]) => ({
  args: args.split(" "),
  packings,
  distinct: distinct || undefined,
}));

export const TILINGS = table("tilings.tsv").map(([size, equivalence, ...counts]) => {
  const [pieces, tile, slide, fail, mostCopies] = counts.map(Number);
  return {
    size: Number(size),
    equivalence: equivalence as Rules["equivalence"],
    totals: { pieces, tile, slide, fail, mostCopies },
  };
});
