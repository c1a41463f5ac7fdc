/** A worker thread of `list`: makes its share of the chunks, and sends them through a ring. */

import { answerEach } from "../../process/pool.ts";
import { type Listing, makeChunks, type Share } from "./chunks.ts";
import { Ring } from "./ring.ts";

export interface Assignment {
  readonly listing: Listing;
  readonly share: Share;
  readonly memory: SharedArrayBuffer;
}

answerEach(({ listing, share, memory }: Assignment) => {
  const ring = new Ring(memory);
  ring.send(makeChunks(listing, share, ring.buffers));
});
