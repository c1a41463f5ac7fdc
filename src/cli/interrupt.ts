/** Tidying up when the user or the system stops the program. */

/** Each with the exit status that a shell expects after it. */
const SIGNALS = [["SIGHUP", 129], ["SIGINT", 130], ["SIGTERM", 143]] as const;

/** Whether we seem to run under `nohup`, which takes stderr off the terminal. */
function isDetached(): boolean {
  return !Deno.stderr.isTerminal();
}

/** Lets a long job outlive its terminal under `nohup`, which Deno would otherwise overrule. */
export function honourNohup(): void {
  if (isDetached()) Deno.addSignalListener("SIGHUP", () => {});
}

/** Runs `work`, then `cleanUp`, even if the work fails or a signal ends it. */
export async function withCleanup(cleanUp: () => void, work: () => Promise<void>): Promise<void> {
  const heeded = SIGNALS.filter(([signal]) => signal !== "SIGHUP" || !isDetached());
  const listeners = heeded.map(([signal, status]) => {
    const listener = (): void => {
      cleanUp();
      Deno.exit(status);
    };
    Deno.addSignalListener(signal, listener);
    return [signal, listener] as const;
  });
  try {
    await work();
  } finally {
    cleanUp();
    for (const [signal, listener] of listeners) Deno.removeSignalListener(signal, listener);
  }
}

/** Lets the event loop turn once, since signals reach a program only then. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
