/** The games that Stack keeps in storage, as `docs/internals/stored-data.md` describes them. */

import type { StackGame } from "../../games/stack/game.ts";
import { fromSavedStack, toSavedStack } from "../../games/stack/saved.ts";
import { decode } from "../../piece/notation.ts";
import { sum } from "../../util/collections.ts";
import { load, loadForTab, save, saveForTab } from "../storage.ts";
import { addressText, builtMode, type BuiltSet, fileMode, readAddress } from "./modes.ts";
import { Round } from "./round.ts";

/** The most games that are kept for all tabs together. */
const MOST_STORED = 8;
const QUICK_CHARACTERS = 200_000;

/** What decides whether a game is kept. A stored game has these fields too. */
type Standing = Pick<Round, "counts"> & Pick<StackGame, "score" | "history" | "over">;

/**
 * What a game is worth keeping: nothing without points, little once it is over, and less if the bot
 * began it than if the player did. No game takes the place of one that is worth more.
 */
export function worthOf({ counts, score, history, over }: Standing): number {
  if (!(score > 0 && history?.length > 0)) return 0;
  return over ? 1 : counts ? 3 : 2;
}

export class StoredRounds {
  /** The JSON of each game as this tab last loaded or saved it. Any other is another tab's. */
  #own: string[] = [];

  constructor(readonly set: BuiltSet) {}

  /** Whether saving fits in a frame, which it does not with a file of many thousand pieces. */
  get isQuick(): boolean {
    return sum(this.#own, ({ length }) => length) < QUICK_CHARACTERS;
  }

  /** This tab's games or, if it has none, those of all tabs. The latest comes first. */
  load(): Round[] {
    const values = [loadForTab(this.set.gamesKey), load(this.set.gamesKey)].find(Array.isArray) ??
      [];
    this.#own = values.map((value) => JSON.stringify(value));
    return values.flatMap((value) => this.#roundIn(value) ?? []);
  }

  save(rounds: readonly Round[]): void {
    const [values, stored] = [rounds.map(storedValueOfRound), load(this.set.gamesKey)];
    const own = values.map((value) => JSON.stringify(value));
    const others = (Array.isArray(stored) ? stored : [])
      .filter((value) => ![...own, ...this.#own].includes(JSON.stringify(value)));
    this.#own = own;
    saveForTab(this.set.gamesKey, values);
    save(this.set.gamesKey, worthiest([...values, ...others]));
  }

  #roundIn(value: unknown): Round | undefined {
    const { address, file, seed, counts, recorded }: Record<string, unknown> = Object(value);
    const { ids, name, note }: Record<string, unknown> = Object(file);
    if (typeof seed !== "string") return;
    try {
      const mode = typeof address === "string"
        ? builtMode(this.set, readAddress(new URLSearchParams(address)))
        : fileMode(String(ids).split(" ").map(decode), String(name), String(note));
      const game = fromSavedStack(value, mode.deal(seed));
      const standing = { counts: counts === true, recorded: Number(recorded) || undefined };
      return game && Object.assign(new Round(mode, undefined, seed), { game }, standing);
    } catch {
      // An id that is no piece, or sizes that were not built.
      return undefined;
    }
  }
}

/** The stored games that there is room for. The best unfinished one stays, however old it is. */
function worthiest(values: readonly unknown[]): unknown[] {
  const byWorth = (a: unknown, b: unknown): number => worthOf(Object(b)) - worthOf(Object(a));
  const [best] = values.toSorted((a, b) => byWorth(a, b) || Object(b).score - Object(a).score);
  const kept = [...new Set([best, ...values.toSorted(byWorth)])].slice(0, MOST_STORED);
  return values.filter((value) => kept.includes(value));
}

function storedValueOfRound(
  { mode: { address, file }, seed, counts, recorded, game }: Round,
): object {
  return {
    address: address && addressText(address),
    file,
    seed,
    counts,
    recorded,
    over: game.over,
    ...toSavedStack(game),
  };
}
