/** `build --watch`: building again whenever a file that the last build read has changed. */

import { dirname, resolve } from "node:path";
import { fileIdOf } from "../../io/files.ts";
import { note, noteFailure } from "../../io/terminal.ts";
import { exitBetweenSteps } from "../../process/interrupt.ts";
import { Inputs } from "../../project/inputs.ts";

/** An editor saves in several steps, so a build waits until the files have rested this long. */
const REST_MS = 10;
/** Some network drives and containers tell of no changes, so the files are also looked at this often. */
const POLL_MS = 1000;

/**
 * Runs `build` again after each change to its `inputs`. It adds each file to them before reading
 * it, so the files of a failed build are watched too.
 */
export async function watch(
  build: (inputs: Inputs) => Promise<void>,
): Promise<never> {
  exitBetweenSteps();
  for (let isFirst = true;; isFirst = false) {
    const inputs = new Inputs();
    try {
      await build(inputs);
    } catch (error) {
      noteFailure(error);
      note("The site is as it was.");
    }
    if (isFirst) note("Watching for changes. Press Ctrl-C to stop.");
    const changed = await changeOf(inputs);
    note("");
    note(`${changed.slice(0, 3).join(", ")}${changed[3] ? " and others" : ""} changed.`);
  }
}

/**
 * Waits for some inputs to change, and gives their paths. It watches their folders, since an editor
 * may save by renaming. An event only prompts a look at the inputs, so the build's own output
 * starts no new build.
 */
async function changeOf(inputs: Inputs): Promise<string[]> {
  const folders = new Set(inputs.paths().flatMap(foldersFor));
  const watcher = Deno.watchFs([...folders], { recursive: false });
  let wake = (): void => {};
  const listening = (async () => {
    // Reading a file is an event too.
    for await (const { kind } of watcher) if (kind !== "access") wake();
  })();
  const timer = setInterval(() => wake(), POLL_MS);
  try {
    while (inputs.changed().length === 0) await new Promise<void>((resolve) => wake = resolve);
    for (let last, now; (now = inputs.state()) !== last; last = now) {
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    return inputs.changed();
  } finally {
    clearInterval(timer);
    watcher.close();
    await listening;
  }
}

/**
 * The folders to watch for a path: its parent, and the folder that it really is or lies in once
 * links are followed. For a missing path, it is the nearest folder above that exists.
 */
function foldersFor(path: string): string[] {
  const whole = resolve(path);
  try {
    const real = Deno.realPathSync(whole);
    return [dirname(whole), Deno.statSync(real).isDirectory ? real : dirname(real)];
  } catch {
    return fileIdOf(dirname(whole)) ? [dirname(whole)] : foldersFor(dirname(whole));
  }
}
