/** A worker thread of `count`: runs each sweep that it is sent. */

import { sweep } from "../../enumerate/counting/sweep.ts";

declare function postMessage(message: unknown): void;

addEventListener("message", (event) => {
  postMessage(sweep(...(event as MessageEvent<Parameters<typeof sweep>>).data));
});
