/** Where relative paths start. `deno task` leaves the user's folder for the checkout's. */

/** Where the program was started: the checkout under `deno task`, else the user's folder. */
export const START_FOLDER: string = Deno.cwd();

/** Returns to the folder in which the user typed the command, which our tasks pass on. */
export function enterUserFolder(): void {
  const folder = Deno.env.get("PIECEWORK_CWD");
  if (folder) Deno.chdir(folder);
}
