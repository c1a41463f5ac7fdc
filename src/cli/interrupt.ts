/** Tidying up when the user or the system stops the program. */

/** Each with the exit status that a shell expects after it. */
const SIGNALS = [["SIGHUP", 129], ["SIGINT", 130], ["SIGTERM", 143]] as const;

/** Runs `work`, then `cleanUp`, even if the work fails or a signal ends it. */
export async function withCleanup(cleanUp: () => void, work: () => Promise<void>): Promise<void> {
  const listeners = SIGNALS.map(([signal, status]) => {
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
