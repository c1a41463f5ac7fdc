/** What the pages remember between visits. Blocked, full or corrupt storage never stops one. */

/** Chromium gives all local pages one storage, so our keys need a name of their own. */
const PREFIX = "piecework.";
const VERSION = 1;

/** A storage is passed by name, since merely reading `localStorage` throws if it is blocked. */
type Area = "localStorage" | "sessionStorage";

/** Values that storage would not take, kept until the page closes. */
const unsaved = new Map<string, unknown>();
/** Storage is probed only once. Other tabs hear of each probe, and might answer with their own. */
let isOpen: boolean | undefined;

/** What is stored under a key, not yet validated, or undefined if there is nothing readable. */
export function load(key: string): unknown {
  return unsaved.has(key) ? unsaved.get(key) : read("localStorage", key);
}

/** Stores a value as JSON, or forgets it if it is undefined. */
export function save(key: string, value: unknown): void {
  if (write("localStorage", key, value)) unsaved.delete(key);
  else unsaved.set(key, value);
}

/** Calls back whenever another tab may have changed what is stored under a key. */
export function onStoredElsewhere(key: string, action: () => void): void {
  // An event has no key when all of storage was cleared.
  addEventListener("storage", (event) => [PREFIX + key, null].includes(event.key) && action());
  // A page that comes back from the history has missed the events in between.
  addEventListener("pageshow", ({ persisted }) => persisted && action());
}

/** Whether storage is open, and has taken everything that it was given. */
export function isStoring(): boolean {
  isOpen ??= write("localStorage", "probe", 0) && write("localStorage", "probe", undefined);
  return isOpen && unsaved.size === 0;
}

/** Like `load`, for a value that only this tab sees. It survives a reload. */
export function loadForTab(key: string): unknown {
  return read("sessionStorage", key);
}

export function saveForTab(key: string, value: unknown): void {
  // An older value must not be mistaken for the one that did not fit.
  if (!write("sessionStorage", key, value)) write("sessionStorage", key, undefined);
}

/** The best score under a key. It is read afresh each time, since another tab may have raised it. */
export function bestScore(key: string): number | undefined {
  const scores = [read("localStorage", key), unsaved.get(key)].filter(isScore);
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

function read(area: Area, key: string): unknown {
  try {
    const { version, value } = JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "{}");
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. */
function write(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) globalThis[area].removeItem(PREFIX + key);
    else globalThis[area].setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    return false;
  }
}
