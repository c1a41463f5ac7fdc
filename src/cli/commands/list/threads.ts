/** Having worker threads make a listing's chunks, while this one takes them in order. */

import type { Listing } from "./chunks.ts";
import { Ring } from "./ring.ts";
import type { Assignment } from "./worker.ts";

/** Waiting blocks the event loop, which delivers a worker's errors, so it stops this often. */
const LONGEST_WAIT_MS = 100;

/** Yields every chunk. Its bytes are reused as soon as the next is asked for. */
export async function* chunksFromWorkers(
  listing: Listing,
  lanes: number,
): AsyncGenerator<Uint8Array> {
  let failure: Error | undefined;
  const rings = Array.from({ length: lanes }, Ring.create);
  const workers = rings.map(({ memory }, lane) => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => failure ??= data;
    worker.onerror = (event) => {
      event.preventDefault();
      failure = new Error(`a worker thread failed: ${event.message}`);
    };
    worker.postMessage({ listing, share: { lane, lanes }, memory } satisfies Assignment);
    return worker;
  });

  try {
    for (let lane = 0;; lane = (lane + 1) % lanes) {
      while (!rings[lane].wait(LONGEST_WAIT_MS)) {
        await yieldToEventLoop();
        if (failure) throw failure;
      }
      const chunk = rings[lane].peek();
      if (chunk === undefined) return;
      yield chunk;
      rings[lane].release();
    }
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
