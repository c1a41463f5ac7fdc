/** Ending on a signal: at once, without leaving drafts behind, and not on a hang-up under `nohup`. */

import type { Watch } from "./watcher.ts";

let signals: readonly Deno.Signal[] = ["SIGHUP", "SIGINT", "SIGTERM"];

/** Keeps ignoring hang-ups if we were started so. Deno overrules that after its first moments. */
export function honourNohup(): void {
  if (!wasStartedIgnoringHangUp()) return;
  Deno.addSignalListener("SIGHUP", () => {});
  signals = ["SIGINT", "SIGTERM"];
}

/**
 * A child inherits an ignored signal, so under `nohup` a shell survives sending itself SIGHUP.
 * Deno has no call that tells, and opens `/proc/self/status` only under `--allow-all`.
 */
function wasStartedIgnoringHangUp(): boolean {
  // The installed commands may start no program, so their launchers find it out for them.
  const told = Deno.env.get("PIECEWORK_NOHUP");
  if (told !== undefined) return told === "1";
  const mayRun = Deno.permissions.querySync({ name: "run" }).state === "granted";
  if (!mayRun || Deno.build.os === "windows" || Deno.stderr.isTerminal()) return false;
  return new Deno.Command("/bin/sh", { args: ["-c", "kill -HUP $$"] }).outputSync().success;
}

/**
 * Has some files removed if a signal ends the program, until the result is disposed of. A thread
 * does the listening, because this one hears no signal while it computes.
 */
export async function removeOnSignal(paths: readonly string[]): Promise<Disposable> {
  const watcher = new Worker(new URL("./watcher.ts", import.meta.url), { type: "module" });
  watcher.postMessage({ paths, signals } satisfies Watch);
  await new Promise((resolve, reject) => {
    watcher.onmessage = resolve;
    watcher.onerror = reject;
  });
  return {
    [Symbol.dispose]: () => watcher.postMessage({ paths: [], signals: [] } satisfies Watch),
  };
}

/** Ignores signals until disposed of: for a last write that is quicker than starting a thread. */
export function ignoreSignals(): Disposable {
  const ignore = (): void => {};
  for (const signal of signals) Deno.addSignalListener(signal, ignore);
  return { [Symbol.dispose]: () => signals.forEach((s) => Deno.removeSignalListener(s, ignore)) };
}

/**
 * Has a signal end the program with status 0, but only while it waits. A site is saved without
 * waiting, so it is left whole, and unlike `ignoreSignals` this loses no Ctrl-C.
 */
export function exitBetweenSteps(): void {
  for (const signal of signals) Deno.addSignalListener(signal, () => Deno.exit(0));
}
