/**
 * Finding a packing where exhaustive search would take too long. Backtracking spends the easy pieces
 * first and is left with the awkward ones. A beam keeps the most promising boards of each area: those
 * that have used up awkward pieces and are still smooth. It can find, but never prove that none exists.
 */

import { type Finds, PAUSE, type Task } from "../../util/task.ts";
import type { Draw } from "../../util/uniform.ts";
import { type Grid, tileAt } from "../grid.ts";
import { areaOf, GAP_ID, type Puzzle, type Tile, usableCopies } from "../puzzle.ts";
import { Surface, UNIT } from "./surface.ts";

/** Each attempt has a beam so much wider than the last, up to a limit that bounds the memory. */
const [WIDENING, WIDEST_EFFORT] = [1.5, 1000];
/** An attempt weighs a piece's awkwardness against roughness by a factor drawn from this range. */
const [LEAST_EAGERNESS, MOST_EAGERNESS] = [2, 5];
/** The factor for endless spares, where no awkward piece has to be used: it favours no piece. */
const NEUTRAL_EAGERNESS = 0.6;
/** A move scores this times the logarithm of its kind's copies left, so kinds run out together. */
const PLENTY = 20 * UNIT;
const GAP_COST = 10 * UNIT;
/** The most that chance adds to a move's score: when every piece is needed, and when none is. */
const [LEAST_NOISE, MOST_NOISE] = [UNIT, 12 * UNIT];
const COVERS_PER_PAUSE = 30_000;

/** A partial packing: a move, and the moves before it. */
interface PartialPacking {
  readonly parent: PartialPacking | undefined;
  readonly stencil: number;
  readonly place: number;
  readonly area: number;
  readonly score: number;
  /** A hash of the cells covered and the kinds used, so that one board is not kept twice. */
  readonly hash: number;
  readonly filledStart: number;
}

const NO_MOVES: PartialPacking = {
  parent: undefined,
  stencil: 0,
  place: 0,
  area: 0,
  score: 0,
  hash: 0,
  filledStart: 0,
};

/** Gives packings without end, and may repeat one. Its pauses report no progress. */
export function* beamPackings(
  puzzle: Puzzle,
  grid: Grid,
  random: Draw,
): Finds<Tile[]> {
  const beam = new BeamSearch(puzzle, grid, random);
  for (let effort = 1;;) {
    const tiles = yield* beam.attempt(effort);
    if (tiles) yield tiles;
    else effort = Math.min(effort * WIDENING, WIDEST_EFFORT);
  }
}

/** The best partial packings of one area. They stay in order, so that relatives are neighbours. */
class Level {
  nodes: PartialPacking[] = [];
  /** The score to beat. */
  least = -Infinity;
  readonly #hashes = new Set<number>();

  constructor(readonly width: number) {}

  add(node: PartialPacking): void {
    if (this.#hashes.has(node.hash)) return;
    this.#hashes.add(node.hash);
    if (this.nodes.push(node) % (2 * this.width) === 0) this.trim();
  }

  trim(): void {
    if (this.nodes.length <= this.width) return;
    this.least = Float64Array.from(this.nodes.map(({ score }) => score)).sort().at(-this.width)!;
    this.nodes = this.nodes.filter(({ score }) => score >= this.least);
  }
}

class BeamSearch {
  readonly #surface: Surface;
  readonly #copiesLeft: Int32Array;
  /** The partial packing that the surface and the copies left now show. */
  #shown = NO_MOVES;
  readonly #stencilHashes: (stencil: number, place: number) => number;
  /** The share of the pieces' area that the board takes. */
  readonly #need: number;
  readonly #plenty: Int32Array;
  #chance: number;
  #coversSincePause = 0;

  constructor(
    readonly puzzle: Puzzle,
    readonly grid: Grid,
    readonly random: Draw,
  ) {
    const { kinds, board } = puzzle;
    this.#surface = new Surface(puzzle, grid);
    this.#copiesLeft = Int32Array.from(kinds, (kind) => usableCopies(kind, board));
    this.#need = board.cells.length / areaOf(kinds);
    this.#plenty = Int32Array.from(
      { length: board.cells.length + 1 },
      (_, copies) => Math.round(PLENTY * Math.log(copies || 1)),
    );
    this.#chance = random(2 ** 30);
    const ofPlace = Int32Array.from({ length: grid.length }, () => random(2 ** 30));
    const ofKind = kinds.map(() => random(2 ** 30));
    this.#stencilHashes = (stencil, place) => {
      const { kind, offsets } = grid.stencils[stencil];
      return offsets.reduce((hash, offset) => hash + ofPlace[place + offset] | 0, ofKind[kind]);
    };
  }

  *attempt(effort: number): Task<Tile[] | undefined> {
    const { grid, puzzle: { kinds } } = this;
    const fullArea = grid.places.length;
    const rewards = this.#drawRewards();
    const levels: (Level | undefined)[] = [];
    const levelAt = (area: number): Level =>
      levels[area] ??= new Level(
        widthAt((fullArea - area) / kinds[kinds.length >> 1].piece.size, effort),
      );
    levelAt(0).add(NO_MOVES);
    for (let area = 0; area < fullArea; levels[area++] = undefined) {
      levels[area]?.trim();
      for (const node of levels[area]?.nodes ?? []) {
        this.#extend(node, rewards, levelAt);
        if (this.#coversSincePause < COVERS_PER_PAUSE) continue;
        this.#coversSincePause = 0;
        yield PAUSE;
      }
    }
    const tiles: Tile[] = [];
    for (let node = levels[fullArea]?.nodes[0]; node?.parent; node = node.parent) {
      tiles.push(tileAt(grid, grid.stencils[node.stencil], node.place));
    }
    return tiles.length > 0 ? tiles : undefined;
  }

  /**
   * The score for placing each stencil, which is higher for an awkward piece, so that those go
   * first. A piece is awkward if it leaves a rough edge, or if it has few orientations, as the X
   * has.
   */
  #drawRewards(): number[] {
    const drawn = LEAST_EAGERNESS + (MOST_EAGERNESS - LEAST_EAGERNESS) * this.random(101) / 100;
    const eagerness = NEUTRAL_EAGERNESS + (drawn - NEUTRAL_EAGERNESS) * this.#need;
    return this.grid.stencils.map(({ kind }, stencil) => {
      const { id, orientations } = this.puzzle.kinds[kind];
      const awkwardness = this.#surface.rougheningAlone(stencil) -
        2 * UNIT * Math.log(orientations.length);
      return id === GAP_ID ? -GAP_COST : Math.round(eagerness * awkwardness);
    });
  }

  /** Covers a node's tightest cell in every way, and offers each result to its area's level. */
  #extend(
    node: PartialPacking,
    rewards: readonly number[],
    levelAt: (area: number) => Level,
  ): void {
    this.#show(node);
    const surface = this.#surface;
    const filledStart = surface.filledStart(node.filledStart);
    const target = surface.nextPlace(filledStart);
    const covers = surface.coversAt(target);
    const noise = MOST_NOISE + (LEAST_NOISE - MOST_NOISE) * this.#need | 0;
    this.#coversSincePause += 100 + covers.length;
    for (let kind = 0; kind < covers.length; kind++) {
      if (this.#copiesLeft[kind] === 0) continue;
      this.#coversSincePause += covers[kind].length;
      for (const { stencil, anchor } of covers[kind]) {
        const place = target - anchor;
        if (!surface.fits(stencil, place)) continue;
        // `random` would take longer than the rest of this loop, so it only seeds a quicker
        // generator.
        this.#chance = Math.imul(this.#chance, 1664525) + 1013904223 | 0;
        const score = node.score + rewards[stencil] + this.#plenty[this.#copiesLeft[kind]] -
          surface.roughening(stencil, place) + ((this.#chance >>> 16) * noise >> 16);
        const area = node.area + this.grid.stencils[stencil].offsets.length;
        const level = levelAt(area);
        if (score <= level.least) continue;
        const hash = node.hash + this.#stencilHashes(stencil, place) & 2 ** 30 - 1;
        level.add({ parent: node, stencil, place, area, score, hash, filledStart });
      }
    }
  }

  /** Undoes moves back to the ancestor that a node shares with the one shown, and makes its own. */
  #show(node: PartialPacking): void {
    for (let [from, to] = [this.#shown, node]; from !== to;) {
      const isUndone = from.area >= to.area;
      const { stencil, place, parent } = isUndone ? from : to;
      this.#surface.toggle(stencil, place);
      this.#copiesLeft[this.grid.stencils[stencil].kind] += isUndone ? 1 : -1;
      if (isUndone) from = parent!;
      else to = parent!;
    }
    this.#shown = node;
  }
}

/** The beam is narrow while many pieces are left, as few boards fail then, and wide at the end. */
function widthAt(piecesLeft: number, effort: number): number {
  const eighths = piecesLeft / 8;
  return Math.ceil(effort * (1 + 100 / (1 + eighths * eighths * eighths)));
}
