/** `pack` against `npm:dancing-links`, as whole processes. */

import { fileURLToPath } from "node:url";
import { compared, piecework, race, type Row } from "./timing.ts";

const PEER = [Deno.execPath(), "run", fileURLToPath(new URL("pack_peer.ts", import.meta.url))];
const SEEDS = Array.from({ length: 10 }, (_, i) => `seed-${i}`);

export async function measure(): Promise<Row[]> {
  const [peer, pentominoes, dominoes] = await race(
    5,
    PEER,
    piecework("pack 6x10 --sizes 5 --equivalence free --count"),
    piecework("pack 8x8 11 --copies any --count"),
  );
  const rows = [{
    work: "Counting 6×10, times as fast as the peer",
    result: compared(peer / pentominoes, pentominoes, peer),
    target: "at least 15×, goal 40×",
  }, {
    work: "Counting the dominoes in 8×8, against our 6×10",
    result: compared(dominoes / pentominoes, dominoes, pentominoes),
    target: "under 1×",
  }];
  for (
    const [board, size, target] of [["18x20", 6, "at most 1×"], ["15x91", 7, "at most 4×"], [
      "35x39",
      7,
      "goal 4×",
    ]] as const
  ) {
    const commands = SEEDS.map((seed) => piecework(`pack ${board} --sizes ${size} --seed ${seed}`));
    const ninth = (await race(1, ...commands)).sort((a, b) => a - b)[8];
    const work = `Size ${size} in ${board}, ninth of ten seeds, against the peer's 6×10`;
    rows.push({ work, result: compared(ninth / peer, ninth, peer), target });
  }
  return rows;
}
