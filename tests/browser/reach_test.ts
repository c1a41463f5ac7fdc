// Every page, in its main states and at several sizes: each control can be reached, and what it
// answers is seen.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { PAGES } from "../../src/site/site.ts";
import { browserTests, buildSite } from "../support/browser.ts";
import { folderWith, ROOT } from "../support/cli.ts";
import { isInSight, prepareReach, pressCentred, unreachableIn } from "./reach.ts";

const test = browserTests();

/** Phones upright and sideways, and a laptop. */
const WINDOWS = [[320, 568], [390, 664], [844, 340], [1280, 800]];

/** A state of a page, and how it is reached from the one before. Its fields act in this order. */
interface Step {
  /** Selectors of controls. Each is scrolled to the middle of the window, and pressed. */
  press?: string[];
  /** Anything else that leads to the state, such as typing or choosing a file. */
  act?: (page: Page) => Promise<unknown>;
  /** Selectors of what is waited for, and must then be wholly in sight with no scrolling. */
  shows?: string[];
  /** The parts whose controls count, if a menu or a dialog covers the others on purpose. */
  within?: string;
}

/** The steps of each address of a site. */
type Tours = Record<string, Step[]>;

const [GAME, LESSON] = ["game", "lesson"].map((name) => `${ROOT}docs/examples/${name}`);
const AS_IT_OPENS: Step[] = [{}];

const answer = (text: string) => [`#answer:has-text("${text}")`, ".board"];
const squares = (...places: number[]) => places.map((n) => `#pad button:nth-child(${n})`);
const STACK_MENU = ".menu, .site-header";

const REPORT: Step[] = [
  { shows: ["#filters"] },
  {
    press: ["[data-property=width] summary", "[name=width][value='2']"],
    shows: ["#filters .menu"],
    within: "#filters",
  },
  { press: ["#formats summary"], shows: ["#taken"], within: ".actions" },
  { press: ["#formats summary", "[data-piece]"], shows: ["#details-title"] },
  { press: ["#drop"], shows: [".well"] },
  { press: ["#find-button"], shows: ["#find input"], within: "#find" },
];

const DEFAULT_SITE: Tours = {
  ...Object.fromEntries(PAGES.map(({ name }) => [`${name}.html`, AS_IT_OPENS])),
  "index.html": REPORT,
  "check.html": [
    { press: ["#more summary", "#examples button"], shows: [".verdict header"] },
    { press: ["#partial"], shows: ["#progress:has-text('correct')"] },
    { act: (page) => page.setInputFiles("#folder", `${LESSON}/handed-in`), shows: ["#download"] },
    {
      act: (page) => page.setInputFiles("#files", `${LESSON}/class.csv`),
      shows: ["#roster-summary:has-text('Filled')"],
    },
    { press: ["#pad button"], shows: ["#identity:has-text('square')"] },
  ],
  "pack.html": [
    {},
    { press: ["#examples a[href*='open=']"], shows: ["#month", "#day", ...answer("a packing")] },
    { press: ["#count"], shows: answer("There are") },
    { press: ["#make"], shows: [...answer("one answer"), "#hint", "#tray button"] },
    { press: ["#hint"], shows: answer("to cover") },
    { press: ["#restart"], shows: answer("to cover") },
    { press: ["#edit"], shows: answer("Ready") },
    { press: ["#draw"], shows: ["#pad"] },
    { act: (page) => page.press(".chosen input", "Enter"), shows: answer("a packing") },
  ],
  "stack.html": [
    { press: ["[name=mode][value=sizes]"], within: STACK_MENU },
    { press: ["#play"], shows: [".well"] },
    {
      press: ["[value=hard-drop]", "[value=pause]"],
      shows: ["#resume"],
      within: `${STACK_MENU}, .breaks`,
    },
    { press: ["#another"], shows: ["#take-back", "#play"], within: STACK_MENU },
    {
      press: ["#play"],
      act: (page) =>
        page.evaluate(`while (document.querySelector(".menu").hidden) {
          document.querySelector("[value=hard-drop]").click();
        }`),
      shows: ["#menu-title:has-text('Game over')", "#play"],
      within: STACK_MENU,
    },
  ],
  "gems.html": [
    {},
    { press: ["#how-to-play"], shows: ["#help-heading"] },
    { press: ["#back", "#play"], shows: ["#board canvas"] },
    { press: ["#menu"], shows: ["#resume"] },
  ],
};

interface OtherSite {
  name: string;
  /** Its `piecework.json`, and the files beside that. */
  settings: object;
  files?: Record<string, string>;
  tours: Tours;
}

const OTHER_SITES: OtherSite[] = [
  {
    name: "an author's site",
    settings: {
      title: "The Harbour Master's Cargo",
      pieces: [`${GAME}/cargo.json`],
      intro: "Each player stows cargo in the hold, by [the rules](rules.md).\n\n".repeat(24),
      pages: ["index", "rules.md", "pack", "stack"],
    },
    files: { "rules.md": Deno.readTextFileSync(`${GAME}/rules.md`) },
    tours: {
      "index.html": [
        { press: ["[popovertarget]"], shows: ["#whole-intro .button"], within: "#whole-intro" },
        { press: ["#whole-intro .button"] },
        ...REPORT,
      ],
      "rules.html": AS_IT_OPENS,
      "pack.html": [{}, { press: ["#play"], shows: answer("to cover") }],
      "stack.html": [{ within: STACK_MENU }, { press: ["#play"], shows: [".well"] }],
    },
  },
  {
    name: "a site for students",
    settings: { sizes: 2, pages: ["check"] },
    tours: {
      "check.html": [
        { press: [...squares(1, 2), "#add"], shows: ["#add", "#answer.new"] },
        { press: [...squares(1, 6), "#add"], shows: ["#add", "#answer.repeat"] },
        { press: ["#shapes button", "#ask"], shows: ["#total:has-text('Not yet')"] },
        { press: ["#save"], shows: ["#news:not(:empty)"] },
        { press: ["#start-again"], shows: ["#wipe"], within: "#restart" },
      ],
    },
  },
];

/** What goes wrong on a tour of a page, in any window. */
async function faultsOf(page: Page, url: string, steps: Step[]) {
  const faults: string[] = [];
  const visible = (selector: string) => page.locator(selector).filter({ visible: true }).first();
  await prepareReach(page);
  // A game would otherwise come back in the next window.
  await page.addInitScript("try { localStorage.clear(); sessionStorage.clear() } catch {}");
  const session = await page.context().newCDPSession(page);
  for (const [width, height] of WINDOWS) {
    await session.send("Emulation.setTouchEmulationEnabled", { enabled: width < 1000 });
    await page.setViewportSize({ width, height });
    // With no new query, an address that has a `#` would not be loaded afresh.
    await page.goto(url.replace(".html", `.html?${width}`));
    for (const [index, step] of steps.entries()) {
      const { press = [], act, shows = [], within = "body" } = step;
      const note = (fault: string) => faults.push(`${width}×${height}, step ${index}: ${fault}`);
      for (const selector of press) {
        if (await pressCentred(visible(selector))) continue;
        note(`cannot press ${selector}`);
        // The tour goes on, so that its later faults are found too.
        await visible(selector).dispatchEvent("click");
      }
      await act?.(page);
      for (const selector of shows) {
        if (!await isInSight(visible(selector))) note(`does not show ${selector}`);
      }
      const missed = await unreachableIn(page, within);
      for (const control of missed) note(`cannot reach ${control}`);
    }
  }
  return faults;
}

const STILL = { reducedMotion: "reduce" } as const;

for (const [address, steps] of Object.entries(DEFAULT_SITE)) {
  test(`every control of ${address} can be reached, and its answer seen`, async (page, site) => {
    assert.deepEqual(await faultsOf(page, site.url(address), steps), []);
  }, STILL);
}

for (const { name, settings, files, tours } of OTHER_SITES) {
  test(`every control of ${name} can be reached, and its answer seen`, async (page) => {
    using folder = folderWith({ "piecework.json": JSON.stringify(settings), ...files });
    using site = await buildSite("--config", `${folder.path}/piecework.json`);
    for (const [address, steps] of Object.entries(tours)) {
      const faults = await faultsOf(page, site.url(address), steps);
      assert.deepEqual(faults.map((fault) => `${address} at ${fault}`), []);
    }
  }, STILL);
}
