/** The Pack page's end of its worker. */

import type { Answer, Question } from "./messages.ts";

/** The worker's script, which the build puts in front of the page's. A local page cannot load one. */
declare const WORKER_SCRIPT: string;

const scriptAddress = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

export class Solver {
  #worker: Worker | undefined;

  constructor(readonly onAnswer: (answer: Answer) => void, readonly onFailure: () => void) {}

  ask(question: Question): void {
    const worker = this.#worker ??= new Worker(scriptAddress);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.onAnswer(data);
    worker.onerror = () => this.onFailure();
    worker.postMessage(question);
  }

  /** Ends any work at once, and forgets the puzzle. */
  stop(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
