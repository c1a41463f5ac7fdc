/** Running a listing on several threads. This one takes a share too, and does all the writing. */

import { breathe } from "../interrupt.ts";
import { CHUNK_BYTES, type Listing, makeChunks } from "./chunks.ts";
import { Ring } from "./ring.ts";
import type { Assignment } from "./worker.ts";

/** Milliseconds between turns of the event loop, which bring Ctrl-C and the errors of workers. */
const BREATH = 100;

/** Passes every chunk to `take`, in order. A chunk's bytes are reused once `take` returns. */
export async function forEachChunk(
  listing: Listing,
  lanes: number,
  take: (chunk: Uint8Array) => void,
): Promise<void> {
  let failure: Error | undefined;
  const rings = Array.from({ length: lanes - 1 }, Ring.create);
  const workers = rings.map(({ memory }, index) => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      failure = new Error(`a worker thread failed: ${event.message}`);
    };
    worker.postMessage({ listing, share: { lane: index + 1, lanes }, memory } satisfies Assignment);
    return worker;
  });

  try {
    const buffer = new Uint8Array(CHUNK_BYTES);
    let lastBreath = performance.now();
    for (const length of makeChunks(listing, { lane: 0, lanes }, [buffer])) {
      take(buffer.subarray(0, length));
      for (const ring of rings) {
        while (!ring.wait(BREATH)) {
          await breathe();
          if (failure) throw failure;
        }
        const chunk = ring.peek();
        if (chunk === undefined) return;
        take(chunk);
        ring.release();
      }
      if (performance.now() - lastBreath > BREATH) {
        await breathe();
        lastBreath = performance.now();
      }
    }
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
