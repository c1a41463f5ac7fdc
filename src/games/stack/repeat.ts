/** The game's own key repeat, the same for every keyboard and for touch. */

import type { StackInput } from "./game.ts";

/** Milliseconds to the first repeat, and between later ones. Other inputs never repeat. */
const TIMES: Partial<Record<StackInput, readonly [delay: number, interval: number]>> = {
  "left": [170, 35],
  "right": [170, 35],
  "soft-drop": [120, 30],
};

export class Repeater {
  /** Each input that is down, oldest first, and the time to its next repeat. */
  readonly #down = new Map<StackInput, number>();

  press(input: StackInput): void {
    this.release(input);
    const times = TIMES[input];
    if (times) this.#down.set(input, times[0]);
  }

  release(input: StackInput): void {
    this.#down.delete(input);
  }

  releaseAll(): void {
    this.#down.clear();
  }

  /** The repeats that fall due as time passes. Of left and right, only the later pressed counts. */
  advance(elapsed: number): StackInput[] {
    const sideways = [...this.#down.keys()].findLast((input) => input !== "soft-drop");
    const repeats: StackInput[] = [];
    for (const [input, wait] of this.#down) {
      if (input !== "soft-drop" && input !== sideways) continue;
      let left = wait - elapsed;
      for (; left <= 0; left += TIMES[input]![1]) repeats.push(input);
      this.#down.set(input, left);
    }
    return repeats;
  }
}
