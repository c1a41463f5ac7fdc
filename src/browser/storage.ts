/** What the games remember between visits. Blocked, full or corrupt storage never stops one. */

/** Chromium gives all local pages one storage, so our keys need a name of their own. */
const PREFIX = "piecework.";
const VERSION = 1;

/** Values that storage would not take, kept until the page closes. */
const unsaved = new Map<string, unknown>();

/** What is stored under a key, not yet validated, or undefined if there is nothing readable. */
export function load(key: string): unknown {
  return unsaved.has(key) ? unsaved.get(key) : stored(key);
}

/** Stores a value as JSON, or forgets it if it is undefined. */
export function save(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

function stored(key: string): unknown {
  try {
    const { version, value } = JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}");
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The best score under a key. It is read afresh each time, since another tab may have raised it. */
export function bestScore(key: string): number | undefined {
  const scores = [stored(key), unsaved.get(key)].filter(isScore);
  return scores.length > 0 ? Math.max(...scores) : undefined;
}

/** Keeps a score if it beats the best, and says whether it did. */
export function recordScore(key: string, score: number): boolean {
  const beaten = score > (bestScore(key) ?? -1);
  if (beaten) save(key, score);
  return beaten;
}

function isScore(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}
