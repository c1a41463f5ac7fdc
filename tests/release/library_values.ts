/** What a copy of the library and the games gives for some fixed inputs, as plain data. */

import { createHash } from "node:crypto";

const sha256 = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** `root` is the address of a checkout, so that the same calls can be put to a release. */
export async function valuesOf(root: URL) {
  const load = (path: string) => import(new URL(path, root).href);
  const library = await load("mod.ts");
  const { canonical, count, decode, encode, factsOf, fromCells, idOf, pieces, pieceSvg } = library;
  const { builtMode, fileMode } = await load("src/browser/stack/modes.ts");
  const all = [...pieces(7, { equivalence: "fixed", holes: "include" })];
  const sets = [4, 5, 6, 7].map((size) => [...pieces(size)]);
  // Those releases gave `mirror` in the export's orientation even where it is the piece itself.
  const exportFacts = (piece: unknown, equivalence?: string) => {
    const facts = factsOf(piece, equivalence);
    return { ...facts, mirror: idOf(canonical(decode(facts.mirror), equivalence)) };
  };
  const dealt = (address: { seed: string; sizes?: number[] }) => {
    const mode = builtMode(sets, address);
    // Releases 1.0 and 1.1 take the seed from the address, and give the supply in a record.
    const deal = mode.deal(address.seed);
    let supply = deal.supply ?? deal;
    const ids = Array.from({ length: 200 }, (_, i) => {
      const [piece, rest] = supply(1 + Math.floor(i / 20));
      supply = rest;
      return idOf(piece);
    });
    return { key: mode.bestKey, pieces: sha256(ids) };
  };
  return {
    pieces: sha256([all, [...pieces(6)], [...pieces(8, { equivalence: "free", holes: "only" })]]),
    count: [count(9), count(10, { equivalence: "free" }), count(11, { holes: "only" })],
    notation: sha256(all.map((p) => [idOf(p), encode(p), decode(encode(p)), decode(idOf(p))])),
    canonical: sha256(all.map((p) => [canonical(p), canonical(p, "free"), canonical(p, "fixed")])),
    factsOf: sha256([...all, ...sets[1]].map((p) => [exportFacts(p), exportFacts(p, "free")])),
    fromCells: fromCells([[-1, 5], [0, 5], [0, 6]]),
    pieceSvg: sha256(all.map((p) => [pieceSvg(p), pieceSvg(p, 7.5)])),
    stack: [
      dealt({ seed: "é 1" }),
      dealt({ seed: "abc", sizes: [4, 6] }),
      fileMode(sets[0]).bestKey,
    ],
  };
}

/** The same for the functions that release 1.1 added. The order of packings is no promise. */
export async function addedValuesOf(root: URL) {
  const { decode, idOf, pack, pieces, randomPieces } = await import(new URL("mod.ts", root).href);
  const shelfOf = (packings: Iterable<object>) => {
    const texts = Array.from(packings, (packing) => JSON.stringify(packing)).sort();
    return { length: texts.length, sha256: sha256(texts) };
  };
  const cross = [[1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [3, 1], [1, 2], [2, 2], [3, 2]];
  const square = { width: 4, height: 4 };
  return {
    randomPieces: [
      randomPieces(9, 4, "é 1"),
      randomPieces(16, 3, "", { equivalence: "free", holes: "include" }),
      randomPieces(12, 3, "a", { equivalence: "fixed" }, { width: 5, height: 4 }),
    ].map((sample) => sample.map(idOf)),
    pack: [
      shelfOf(pack(square, pieces(4), { copies: Infinity })),
      shelfOf(pack(square, pieces(4), { copies: 2, seed: "a" })),
      shelfOf(pack(square, pieces(4, { equivalence: "free" }), { equivalence: "free", copies: 4 })),
      shelfOf(pack(cross, [decode("11"), decode("11-10")], { equivalence: "fixed" })),
      shelfOf(pack(cross, [decode("11-10")], { copies: 3 })),
    ],
    distinct: [...pack(square, pieces(4), { copies: Infinity, distinct: true })].length,
  };
}
