import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { pieces } from "../../src/enumerate/pieces.ts";
import { decode, idOf } from "../../src/piece/notation.ts";
import { canonical } from "../../src/piece/orientation.ts";
import { browserTests, buildSite, type Site } from "../support/browser.ts";
import { folderWith } from "../support/cli.ts";
import { frames, openStopped, painted } from "./well.ts";

const test = browserTests();

const SMALL = ["1", "11-10", "11-11", "100-110-011", "010-111-010", "101-111"];
const SPIRAL = "11111-00001-11101-10001-11111";
const RING = "1111111-1000001-1000001-1000001-1000001-1000001-1111111";

const shapeOf = (id: string) => idOf(canonical(decode(id)));
const buildStack = (...flags: string[]) => buildSite("--pages", "stack", ...flags);

async function buildOwn(ids: string[]) {
  const drawings = ids.map((id) => id.replace(/./g, (c) => ({ 0: ".", 1: "#" })[c] ?? "\n"));
  using folder = folderWith({ "own.txt": `${drawings.join("\n\n")}\n` });
  return await buildStack("--holes", "include", "--pieces", join(folder.path, "own.txt"));
}

/** The pieces with which some new games begin. Their seeds are 0, 1 and so on. */
async function openings(page: Page, games: number) {
  const shapes = new Set<string>();
  for (let seed = 0; seed < games; seed++) {
    await page.evaluate(`{
      document.querySelector("[name=seed]").value = ${seed};
      document.querySelector("#play").click();
    }`);
    await frames(page, 20);
    shapes.add(shapeOf((await painted(page, ".well canvas")).id));
  }
  return shapes;
}

async function visit(page: Page, site: Site, hash = "") {
  await page.goto("about:blank");
  await page.goto(site.url(`stack.html${hash}`));
  await frames(page, 20);
  return [await page.getAttribute("main", "data-phase"), await page.innerText("#best")];
}

test("Stack deals own pieces of 1 to 24 squares, and says which it cannot", async (page) => {
  using site = await buildOwn([...SMALL, SPIRAL, RING, "1".repeat(17)]);
  await openStopped(page, site.url("stack.html"));
  assert.match(await page.innerText(".menu"), /8 different pieces\.\s+Left out: 1 piece longer/);
  assert.deepEqual(await openings(page, 16), new Set(SMALL.map(shapeOf)));
  await visit(page, site, "#sizes=17,24");
  assert.deepEqual(await openings(page, 6), new Set([SPIRAL, RING].map(shapeOf)));
});

test("Stack deals only the pieces that meet a build's conditions", async (page) => {
  using site = await buildStack("--sizes", "6", "--where", "width=2", "--where", "height=3");
  await openStopped(page, site.url("stack.html"));
  assert.doesNotMatch(await page.innerText(".menu"), /Choose sizes|Larger|Left out/);
  assert.deepEqual(await openings(page, 3), new Set(["11-11-11"]));
});

test("each set has its own games and best scores, and keeps those of 1.2", async (page, site) => {
  using free = await buildStack("--equivalence", "free");
  using own = await buildOwn([...pieces(4)].map(idOf));
  await openStopped(page, own.url("stack.html"));
  await page.evaluate(`localStorage["piecework.stack.best.ramp"] = '{"version":1,"value":20}'`);
  assert.deepEqual(await visit(page, own), ["ready", "–"]);
  assert.deepEqual(await visit(page, free), ["ready", "20"]);

  const bests = new Map<Site, string>();
  for (const built of [site, free, own]) {
    assert.deepEqual(await visit(page, built), ["ready", built === own ? "–" : "20"]);
    await page.keyboard.press("Enter");
    for (let drops = 0; drops <= bests.size; drops++) await page.keyboard.press("Space");
    await frames(page, 20);
    bests.set(built, await page.innerText("#score"));
  }
  for (const [built, best] of bests) assert.deepEqual(await visit(page, built), ["paused", best]);
});
