import assert from "node:assert/strict";
import {
  bestScore,
  isStoring,
  load,
  loadForTab,
  recordScore,
  save,
  saveForTab,
} from "../../src/browser/storage.ts";

/** Puts a stand-in where a browser's storage would be, until the end of a `using` block. */
function fakeStorage(area = "localStorage") {
  const real = Object.getOwnPropertyDescriptor(globalThis, area)!;
  const fake = {
    items: new Map<string, string>(),
    full: false,
    blocked: false,
    getItem: (key: string) => fake.items.get(key) ?? null,
    removeItem: (key: string) => fake.items.delete(key),
    setItem(key: string, text: string) {
      if (fake.full) throw new DOMException("full", "QuotaExceededError");
      fake.items.set(key, text);
    },
    [Symbol.dispose]: () => void Object.defineProperty(globalThis, area, real),
  };
  Object.defineProperty(globalThis, area, {
    configurable: true,
    get() {
      if (fake.blocked) throw new DOMException("blocked", "SecurityError");
      return fake;
    },
  });
  return fake;
}

Deno.test("a value is stored under a prefixed key with its version, until it is forgotten", () => {
  using storage = fakeStorage();
  save("value", { a: 1 });
  assert.deepEqual([...storage.items], [["piecework.value", '{"version":1,"value":{"a":1}}']]);
  assert.deepEqual(load("value"), { a: 1 });
  save("value", undefined);
  assert.deepEqual([storage.items.size, load("value")], [0, undefined]);
});

Deno.test("corrupt text, or another version, reads as nothing", () => {
  using storage = fakeStorage();
  for (const text of ["", "{", "null", "7", '{"value":7}', '{"version":2,"value":7}']) {
    storage.items.set("piecework.corrupt", text);
    assert.equal(load("corrupt"), undefined);
  }
});

Deno.test("a stored score that is not a whole number is none, and the next score replaces it", () => {
  using _storage = fakeStorage();
  for (const value of ["900", -1, 1.5, 1e300, null, [900]]) {
    save("odd", value);
    assert.equal(bestScore("odd"), undefined);
    assert.deepEqual([recordScore("odd", 0), bestScore("odd")], [true, 0]);
  }
});

Deno.test("a score must beat the best, including one that another tab has just stored", () => {
  using storage = fakeStorage();
  assert.deepEqual([100, 100, 90].map((score) => recordScore("best", score)), [true, false, false]);
  storage.items.set("piecework.best", '{"version":1,"value":500}');
  assert.deepEqual([recordScore("best", 200), bestScore("best")], [false, 500]);
});

for (const fault of ["full", "blocked"] as const) {
  Deno.test(`while storage is ${fault}, values last as long as the page`, () => {
    using storage = fakeStorage();
    assert.ok(isStoring());
    storage[fault] = true;
    assert.equal(recordScore(fault, 300), true);
    assert.deepEqual([load(fault), bestScore(fault), isStoring()], [300, 300, false]);
    storage[fault] = false;
    recordScore(fault, 400);
    assert.deepEqual([storage.items.size, bestScore(fault), isStoring()], [1, 400, true]);
  });
}

Deno.test("a tab's own value is apart from the shared one, and is never left stale", () => {
  using _shared = fakeStorage();
  using tab = fakeStorage("sessionStorage");
  saveForTab("own", 1);
  assert.deepEqual([loadForTab("own"), load("own")], [1, undefined]);
  tab.full = true;
  saveForTab("own", 2);
  assert.equal(loadForTab("own"), undefined);
});
