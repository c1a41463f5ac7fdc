/** A running `build --watch`. */

import { start } from "./cli.ts";

export function watching(cwd: string, ...flags: string[]) {
  const process = start(["build", "--watch", ...flags], { cwd, stdout: "null" });
  const reader = process.stderr.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  return {
    process,
    /** What it prints from here up to some text. */
    async until(end: RegExp) {
      while (!end.test(unread)) {
        const { done, value } = await reader.read();
        if (done) throw new Error(`the watch ended after: ${unread}`);
        unread += value;
      }
      const { index, 0: { length } } = end.exec(unread)!;
      const text = unread.slice(0, index + length);
      unread = unread.slice(text.length);
      return text;
    },
    async [Symbol.asyncDispose]() {
      try {
        process.kill("SIGKILL");
      } catch {
        // It has ended already.
      }
      await Promise.all([process.status, reader.cancel()]);
    },
  };
}
