/** Running long work on the command line: its progress on the terminal, and its time limit. */

import { describeProgress, type LimitedRunner, runToEnd, type Task } from "../../util/task.ts";
import { plural } from "../../util/words.ts";
import { showProgress } from "../io/terminal.ts";

/** In milliseconds. A quick answer shows no progress. */
const [QUIET_START, INTERVAL] = [1000, 250];

/** Words the progress of some work, from the time that it has taken and the share that is done. */
type ProgressLine = (milliseconds: number, share: number) => string;

export class Stopwatch implements Disposable {
  readonly #started = performance.now();
  #due = Deno.stderr.isTerminal() ? QUIET_START : Infinity;
  #isShown = false;

  /**
   * An `activity` such as `Counting` gives the line `Counting for 12 s, about 30% done`. After
   * `timeout` seconds the work fails, with a message that ends in `afterword`.
   */
  constructor(
    readonly activity: string | ProgressLine,
    readonly timeout: number = Infinity,
    readonly afterword: string = "",
  ) {}

  /** Work that is no `Task` calls this itself, as often as it can. */
  readonly pause = (share: number = 0): void => {
    const elapsed = performance.now() - this.#started;
    if (elapsed > 1000 * this.timeout) {
      throw new Error(`gave up after ${plural(this.timeout, "second")}${this.afterword}`);
    }
    if (elapsed < this.#due) return;
    showProgress(
      typeof this.activity === "string"
        ? `${this.activity} for ${describeProgress(elapsed, share)}; Ctrl-C stops`
        : this.activity(elapsed, share),
    );
    [this.#due, this.#isShown] = [elapsed + INTERVAL, true];
  };

  run<Result>(task: Task<Result>): Result {
    try {
      return runToEnd(task, this.pause);
    } finally {
      this.clear();
    }
  }

  /** Shows the progress of work that other threads do. */
  async waitFor<Result>(work: Promise<Result>, share?: () => number): Promise<Result> {
    const timer = setInterval(() => this.pause(share?.()), INTERVAL / 2);
    try {
      return await work;
    } finally {
      clearInterval(timer);
      this.clear();
    }
  }

  /** Makes room for other output. */
  clear(): void {
    if (this.#isShown) showProgress("");
    this.#isShown = false;
  }

  [Symbol.dispose](): void {
    this.clear();
  }
}

/** Runs tasks, quietly, and gives up on them once so many seconds from now have passed. */
export function within(seconds: number = Infinity): LimitedRunner {
  const deadline = performance.now() + 1000 * seconds;
  return (task) => {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      if (performance.now() >= deadline) return undefined;
    }
  };
}

/** Such as `3 min left`, in the largest unit of which there are at least two. */
export function timeLeft(share: number, secondsSoFar: number): string {
  if (share === 0) return "working out the time left";
  const seconds = secondsSoFar * (1 - share) / share;
  const units = [["day", 86_400], ["hour", 3600], ["minute", 60]] as const;
  const [unit, length] = units.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return `${Math.ceil(seconds / length).toLocaleString("en-US", { style: "unit", unit })} left`;
}
