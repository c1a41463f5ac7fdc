import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { pieces } from "../../src/enumerate/pieces.ts";
import { writeSet } from "../../src/formats/write.ts";
import addresses from "../fixtures/release-1.1/addresses.json" with { type: "json" };
import { browserTests } from "../support/browser.ts";
import { piecework } from "../support/cli.ts";
import { DOWNLOADS, zipOf } from "../support/downloads.ts";

const test = browserTests();

/** Removes what Safari 17.0, the oldest that is supported, does not have. */
const AS_OLDER_SAFARI = `{
  const remove = (owner, names) => names.forEach((name) => delete owner[name]);
  remove(Iterator.prototype, Object.getOwnPropertyNames(Iterator.prototype));
  remove(globalThis, ["Iterator", "Float16Array", "showSaveFilePicker", "requestIdleCallback"]);
  remove(Set.prototype, ["union", "intersection", "difference", "symmetricDifference"]);
  remove(Set.prototype, ["isSubsetOf", "isSupersetOf", "isDisjointFrom"]);
  remove(Map.prototype, ["getOrInsert", "getOrInsertComputed"]);
  remove(Map, ["groupBy"]);
  remove(Object, ["groupBy"]);
  remove(Promise, ["withResolvers", "try"]);
  remove(RegExp, ["escape"]);
  remove(ArrayBuffer.prototype, ["transfer", "transferToFixedLength"]);
  remove(Uint8Array, ["fromBase64", "fromHex"]);
  remove(Uint8Array.prototype, ["toBase64", "toHex"]);
  remove(AbortSignal, ["any"]);
  remove(Blob.prototype, ["bytes"]);
  remove(ReadableStream.prototype, [Symbol.asyncIterator, "values"]);
  remove(globalThis.Element?.prototype ?? {}, ["checkVisibility"]);
  remove(globalThis.CanvasRenderingContext2D?.prototype ?? {}, ["reset"]);
}`;

/** The solver's worker is made from a text, which gets the same start. */
const IN_WORKERS_TOO = `globalThis.Blob = class extends Blob {
  constructor(parts, options) {
    const isScript = typeof WORKER_SCRIPT === "string" && parts?.[0] === WORKER_SCRIPT;
    globalThis.hasOlderWorker ||= isScript;
    super(isScript ? [${JSON.stringify(AS_OLDER_SAFARI)}, ...parts] : parts, options);
  }
}`;

test("every page works without the functions that Safari 17 lacks", async (page, site) => {
  await page.addInitScript(`${AS_OLDER_SAFARI}; ${IN_WORKERS_TOO}`);
  await page.goto(site.url("index.html"));
  assert.equal(await page.evaluate("typeof [].keys().map"), "undefined");
  const downloading = page.waitForEvent("download");
  await page.locator('[data-format="svg"]').first().dispatchEvent("click");
  const saved = Deno.readTextFileSync(await (await downloading).path());
  assert.equal(saved, (await piecework(["list", "4", "--format", "svg", "--paper", "a4"])).stdout);

  await page.goto(site.url("check.html"));
  for (const [index, format] of (["grid", "art", "json", "jsonl"] as const).entries()) {
    await page.fill("#pasted", writeSet([...pieces(5)].slice(index + 2), format, "one-sided"));
    await page.locator(".headline", { hasText: `${index + 2} faults` }).waitFor();
  }
  const buffer = Buffer.from(zipOf(Object.values(DOWNLOADS)[0].files));
  await page.setInputFiles("#files", { name: "class.zip", mimeType: "", buffer });
  await page.getByText("4 submissions: 1 correct, 2 faulty, 1 unreadable.").waitFor();

  await page.goto(site.url(`pack.html${Object.keys(addresses.pack)[0]}`));
  await page.locator("#picture g").first().waitFor();
  assert.ok(await page.evaluate("hasOlderWorker"));

  await page.goto(site.url("stack.html#seed=a&demo"));
  await page.locator("#score", { hasText: /[1-9]/ }).waitFor();
  await page.goto(site.url("gems.html"));
  await page.click("#play");
  await page.click("#hint");
  await page.getByText("Hints: 2").waitFor();
});
