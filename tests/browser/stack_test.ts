import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import {
  assertFinished,
  browserTests,
  hashOf,
  holdAnimations,
  pressOnLayout,
} from "../support/browser.ts";
import { frames, openStopped, painted, previewed, setHidden } from "./well.ts";

const test = browserTests();

const BAR = "1000100010001000\n";
const SQUARE = "1100110000000000\n";

const text = (page: Page, selector: string) => page.locator(selector).textContent();
const phase = (page: Page) => page.locator("main").getAttribute("data-phase");
const stored = (page: Page) => page.evaluate<[string, string][]>("Object.entries(localStorage)");
const bests = async (page: Page) => (await stored(page)).filter(([key]) => key.includes(".best."));
const news = (page: Page) => text(page, "#menu-news");

async function well(page: Page) {
  await frames(page, 20);
  return await painted(page, ".well canvas");
}

async function keys(page: Page, ...presses: (string | [key: string, count: number])[]) {
  for (const press of presses) {
    const [key, count] = typeof press === "string" ? [press, 1] : press;
    for (let done = 0; done < count; done++) await page.keyboard.press(key);
  }
}

async function chooseFile(page: Page, contents: string, name = "mine.txt") {
  await page.getByLabel("Your file").check();
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
  await page.getByLabel("A file of pieces").setInputFiles(file);
  await page.locator(".file-note", { hasNotText: "Reading" }).waitFor({ state: "attached" });
}

async function playFile(page: Page, contents: string) {
  await chooseFile(page, contents);
  await page.click("#play");
}

/** axe-core needs timers, and the game stands still whenever this is called. */
async function assertFinishedNow(page: Page) {
  await page.clock.resume();
  await assertFinished(page);
  await page.clock.pauseAt(await page.evaluate<number>("Date.now()") + 3_600_000);
}

test("Stack is played by keys through a line clear, a pause and game over", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  await playFile(page, BAR);
  assert.deepEqual(await well(page), { id: "1111", x: 6, y: 0 });
  await keys(page, ["ArrowLeft", 6], "Space", ["ArrowLeft", 2], "Space");
  await keys(page, ["ArrowRight", 2], "Space", ["ArrowRight", 6], "Space");
  await frames(page, 400);
  assert.deepEqual(await well(page), { id: "1111", x: 6, y: 0 });
  assert.deepEqual([await text(page, "#lines"), await text(page, "#score")], ["1", "284"]);

  await keys(page, "p", "ArrowLeft", "Space");
  assert.equal(await text(page, "#menu-title"), "Paused");
  await frames(page, 900, 900);
  assert.deepEqual(await well(page), { id: "1111", x: 6, y: 0 });
  await keys(page, "Escape", "ArrowDown", "ArrowUp");
  assert.equal((await well(page)).id, "1-1-1-1");

  await keys(page, "z", ["Space", 27]);
  assert.equal(await text(page, "#menu-title"), "Game over");
  assert.match((await news(page))!, /points and 1 line\. A new best!/);
  await frames(page, 20);
  const score = await text(page, "#score");
  await assertFinishedNow(page);
  await keys(page, "Enter");
  assert.equal((await well(page)).id, "1111");
  assert.deepEqual([await text(page, "#score"), await text(page, "#best")], ["0", score]);
});

test(
  "one press is one move after any number of restarts, and a held key repeats",
  async (page, site) => {
    await openStopped(page, site.url("stack.html"));
    await playFile(page, BAR + SQUARE);
    await page.evaluate(
      `addEventListener("keydown", (e) => self.loose ||= !e.defaultPrevented && e.key)`,
    );
    await keys(page, ["r", 3], "p");
    await page.click("#another");
    await page.click("#play");
    await page.keyboard.down("ArrowRight");
    // The system's own repeat.
    await page.keyboard.down("ArrowRight");
    assert.equal((await well(page)).x, 7);
    await frames(page, 190);
    await page.keyboard.up("ArrowRight");
    await frames(page, 100);
    assert.equal((await well(page)).x, 9);
    await keys(page, "c");
    assert.equal((await well(page)).id, "11-11");
    assert.equal(await previewed(page, ".hold canvas"), "1111");
    await keys(page, "ArrowUp", "ArrowDown", "Space");
    assert.equal(await page.evaluate("self.loose"), false, "a key was left to scroll the page");
  },
);

test("Stack pauses when the tab is hidden or loses focus", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  await keys(page, "Enter");
  await page.keyboard.down("ArrowLeft");
  const before = await well(page);
  await page.evaluate(`dispatchEvent(new Event("blur"))`);
  assert.equal(await phase(page), "paused");
  await assertFinishedNow(page);
  await page.click("#resume");
  await frames(page, 20, 250);
  assert.deepEqual(await well(page), before, "the key that was down has stuck");
  await setHidden(page, true);
  assert.equal(await phase(page), "paused");
});

test("the menu's link replays a game, and each mode keeps its own best", async (page, site) => {
  await openStopped(page, site.url("stack.html#sizes=6-7"));
  const play = async () => {
    await page.click("#play");
    await keys(page, ["Space", 3], "p");
    await frames(page, 900);
    return await well(page);
  };
  const first = await play();
  const score = await text(page, "#score");
  await page.click("#replay");
  await page.locator("[data-phase=ready]").waitFor();
  assert.match(await hashOf(page), /#seed=\w+&sizes=6,7$/);
  assert.deepEqual(await play(), first);
  assert.deepEqual(await bests(page), [
    ["piecework.stack.best.sizes.6,7", `{"version":1,"value":${score}}`],
  ]);
  await page.reload();
  await frames(page, 20);
  assert.equal(await text(page, "#best"), score);
  await page.click("#another");
  await page.getByLabel("Ramp").check();
  await frames(page, 20);
  assert.equal(await text(page, "#best"), "–");
});

test("the demo clears lines, and its score does not count", async (page, site) => {
  await openStopped(page, site.url("stack.html#seed=1&demo"));
  await frames(page, ...Array(12).fill(1000));
  await keys(page, "p");
  assert.ok(Number(await text(page, "#lines")) > 0);
  assert.deepEqual(await stored(page), []);
});

test("Stack explains a bad file or choice, and plays with storage blocked", async (page, site) => {
  await page.addInitScript(
    `Object.defineProperty(self, "localStorage", { get() { throw new Error("blocked"); } })`,
  );
  await openStopped(page, site.url("stack.html#sizes=9"));
  assert.match(await page.innerText(".menu"), /not storing your game or best score/);
  await page.click("#play");
  assert.equal(await text(page, ".problem"), "Choose at least one size.");
  await playFile(page, "my <b>shopping</b>\n");
  assert.match((await text(page, ".problem"))!, /^No pieces were found\. Choose a text file/);
  await playFile(page, "#.#\n.#.\n\n#..#\n");
  assert.match((await text(page, ".problem"))!, /cannot be played: line 1 .*not all joined/);
  assert.equal(await phase(page), "ready");
  await chooseFile(page, BAR.repeat(25_000));
  assert.equal(await text(page, ".file-note"), "The first 20,000 pieces, in order.");
  await playFile(page, `${SQUARE}1010000000001010\n`);
  assert.match((await text(page, ".file-note"))!, /^1 piece.* line 2 is not a piece/);
  await keys(page, "Space", "r");
  await frames(page, 20);
  assert.equal(await text(page, "#best"), "44");
});

test("Stack fits a phone either way up, and is played by touch", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  await playFile(page, BAR);
  for (const [width, height, x] of [[360, 640, 5], [640, 360, 4]]) {
    await page.setViewportSize({ width, height });
    await page.getByRole("button", { name: "Left", exact: true }).tap();
    assert.deepEqual(await well(page), { id: "1111", x, y: 0 });
    for (const part of await page.locator(".well, .preview, .tally, .pad").all()) {
      const box = (await part.boundingBox())!;
      assert.ok(box.x >= 0 && box.x + box.width <= width, `${part} at ${width}`);
      assert.ok(box.y >= 0 && box.y + box.height <= height, `${part} at ${width}`);
    }
    await page.getByRole("button", { name: "Pause" }).tap();
    assert.equal(await phase(page), "paused");
    await page.tap("#resume");
  }
  await page.clock.resume();
  await assertFinished(page);
}, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

test("a second tap on Pause resumes, however late it comes", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  await page.tap("#play");
  for (const [width, height] of [[390, 664], [320, 568], [844, 390], [640, 360]]) {
    await page.setViewportSize({ width, height });
    const box = (await page.getByRole("button", { name: "Pause" }).boundingBox())!;
    for (const expected of ["paused", "playing"]) {
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      assert.equal(await phase(page), expected, `${width}×${height}`);
      await page.evaluate("document.getAnimations().forEach((animation) => animation.finish())");
    }
  }
}, { hasTouch: true, isMobile: true });

test("a game that was replaced in any way can be had back", async (page, site) => {
  await openStopped(page, site.url("stack.html#sizes=5"));
  await keys(page, "Enter", ["Space", 3], "p");
  const [before, score] = [await well(page), await text(page, "#score")];
  assert.equal(await text(page, "#best"), score);
  const slips = [
    () => keys(page, "r", "r", "p"),
    () => page.click("#replay"),
    async () => {
      await page.click("#another");
      await page.getByLabel("Ramp").check();
      await keys(page, "Enter", "p");
    },
    async () => {
      await page.click("#another");
      await page.click("#demo");
      await keys(page, "p");
    },
  ];
  for (const slip of slips) {
    await slip();
    await page.click("#take-back");
    assert.deepEqual([await well(page), await text(page, "#score")], [before, score]);
    assert.match(await hashOf(page), /#sizes=5$/);
  }
});

test(
  "Game over ignores a late tap, and R then starts the mode that is chosen",
  async (page, site) => {
    await openStopped(page, site.url("stack.html"));
    await playFile(page, SQUARE);
    await holdAnimations(page);
    await keys(page, ["Space", 12]);
    await page.click("#demo", { force: true });
    assert.equal(await phase(page), "over");
    await page.evaluate("document.getAnimations().forEach((animation) => animation.finish())");
    await chooseFile(page, BAR);
    await Promise.all([page.waitForEvent("filechooser"), page.click("#choose-file")]);
    await page.dispatchEvent("[name=file]", "cancel");
    await keys(page, "r");
    assert.equal((await well(page)).id, "1111");
  },
);

test("a key takes the demo over, and that game sets no best score", async (page, site) => {
  await openStopped(page, site.url("stack.html#seed=1&demo"));
  await keys(page, "p");
  await page.click("#another");
  assert.match(await hashOf(page), /#seed=1$/);
  await page.click("#demo");
  assert.match(await hashOf(page), /#seed=1&demo$/);
  await frames(page, 1000, 1000);
  assert.match(await page.innerText(".well"), /Press an arrow key to take over/);
  await keys(page, "Space");
  assert.match(await hashOf(page), /#seed=1$/);
  const taken = await well(page);
  assert.equal(await page.innerText(".well"), "Taken over");
  await frames(page, 300);
  assert.deepEqual(await well(page), taken);
  await keys(page, "p");
  assert.match((await news(page))!, /does not count/);
  await page.reload();
  assert.match((await news(page))!, /does not count/);
  assert.deepEqual(await bests(page), []);
});

test(
  "the key beside X turns the piece on QWERTZ, AZERTY and Russian layouts",
  async (page, site) => {
    await openStopped(page, site.url("stack.html"));
    await playFile(page, BAR);
    await keys(page, ["ArrowDown", 4]);
    for (
      const [key, code, id] of [["y", "KeyZ", "1-1-1-1"], ["w", "KeyZ", "1111"], [
        "я",
        "KeyZ",
        "1-1-1-1",
      ], ["z", "KeyY", "1111"]]
    ) {
      await pressOnLayout(page, key, code);
      assert.equal((await well(page)).id, id, key);
    }
  },
);

test("a game that comes back knows that it has been beaten", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  await playFile(page, SQUARE);
  await keys(page, "Space", "r", ["Space", 2], "p");
  await page.click("#take-back");
  await frames(page, 20);
  assert.equal(await news(page), "44 points and 0 lines.");
  assert.equal(await text(page, "#best"), "84");
  await page.click("#take-back");
  assert.equal(await news(page), "84 points and 0 lines. A new best!");
});

/** Presses buttons without waiting for a new menu to take taps. */
async function click(page: Page, ...selectors: string[]) {
  for (const selector of selectors) await page.dispatchEvent(selector, "click");
}

async function shown(page: Page) {
  return [await well(page), await page.innerText(".tally"), await previewed(page, ".hold canvas")];
}

test("a game comes back paused after a reload, a visit or another address", async (page, site) => {
  await openStopped(page, site.url("stack.html#sizes=5"));
  assert.ok(await page.isHidden(".unsaved"));
  await keys(page, "Enter", "Space", "c", ["ArrowLeft", 3], "Space", "x", ["ArrowDown", 2]);
  assert.match(String(await stored(page)), /"hold"/, "a crash would lose the game");
  await frames(page, 300);
  const before = await shown(page);
  await page.reload();
  assert.deepEqual([await phase(page), await shown(page)], ["paused", before]);
  assert.match((await news(page))!, /A new best!/);
  await page.close();

  const later = await page.context().newPage();
  await later.goto(site.url("stack.html#seed=other"));
  assert.equal(await phase(later), "ready");
  await click(later, "#take-back");
  assert.deepEqual(await shown(later), before);
  await later.goto(site.url("stack.html"));
  assert.deepEqual([await phase(later), await shown(later)], ["paused", before]);
  assert.match(await hashOf(later), /#sizes=5$/);
});

test("no run of slips pushes a game out, and the well offers it at once", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  await chooseFile(page, SQUARE, "first.txt");
  await click(page, "#play");
  await keys(page, ["Space", 3], "r", "ArrowDown");
  await frames(page, 20);
  assert.ok(await page.isVisible("#undo"));
  await keys(page, "u");
  assert.match((await news(page))!, /^120 points/);

  await keys(page, "r", "ArrowDown", "p");
  await click(page, "#another");
  assert.equal(await text(page, "#take-back"), "Back to the last game 120 points");
  await chooseFile(page, BAR, "second.txt");
  await click(page, "#play");
  for (let slips = 0; slips < 4; slips++) await keys(page, "Space", "r");
  await page.reload();
  await click(page, ...Array(4).fill("#take-back"));
  assert.match((await news(page))!, /^120 points/);
  await keys(page, "Enter", "u", ["Space", 9]);
  assert.match(await page.innerText(".menu"), /^Game over.*first\.txt\s+1 piece/s);
  await page.reload();
  assert.equal(await phase(page), "ready");
});

/** The scores of the games that a new tab would find. */
async function storedScores(page: Page) {
  const [, text] = (await stored(page)).find(([key]) => key.includes(".games."))!;
  return JSON.parse(text).value.map(({ score }: { score: number }) => score);
}

test(
  "games that the bot began, or that nobody played, push no real one out",
  async (page, site) => {
    await openStopped(page, site.url("stack.html#seed=a"));
    await keys(page, "Enter", "Space", "r", ["Space", 2], "r", ["Space", 3], "p");
    const real = await storedScores(page);
    assert.equal(new Set(real).size, 3);
    for (let games = 0; games < 5; games++) {
      await click(page, "#another", "#demo");
      await keys(page, ["Space", 4], "p");
    }
    for (let games = 0; games < 4; games++) {
      await keys(page, "r");
      await frames(page, ...Array(13).fill(990));
    }
    await keys(page, "p");
    assert.deepEqual((await storedScores(page)).filter((s: number) => real.includes(s)), real);
  },
);

test("empty games in other tabs push no real one out, and are not offered", async (page, site) => {
  await openStopped(page, site.url("stack.html#seed=a"));
  await keys(page, "Enter", "Space", "p");
  const [score] = await storedScores(page);
  for (let tab = 0; tab < 9; tab++) {
    await page.goto(site.url("how.html"));
    await page.evaluate("sessionStorage.clear()");
    await page.goto(site.url(`stack.html#seed=${tab}`));
    await keys(page, "Enter", "p");
  }
  assert.equal(await text(page, "#take-back"), `Back to the last game ${score} points`);
});

test("finished games never push out the best unfinished one", async (page, site) => {
  await openStopped(page, site.url("stack.html#seed=a"));
  await keys(page, "Enter", ["Space", 3], "r", "Space", "r", "Space", "r", "Space", "r", "p");
  const best = Math.max(...await storedScores(page));
  await keys(page, "p", ["Space", 25]);
  assert.equal(await phase(page), "over");
  await keys(page, "r", "p");
  assert.ok((await storedScores(page)).includes(best), "in this tab");

  // Other tabs then fill the list, with finished games that score more and others that score less.
  await page.evaluate(`{
    const key = Object.keys(localStorage).find((key) => key.includes(".games."));
    const { value } = JSON.parse(localStorage[key]);
    const [finished, small] = [value.find((game) => game.over), value.at(-2)];
    const others = [..."bcdefghi"].flatMap((seed) => [{ ...finished, seed }, { ...small, seed }]);
    localStorage[key] = JSON.stringify({ version: 1, value: [...others, value.at(-1)] });
    sessionStorage[key] = JSON.stringify({ version: 1, value: [] });
  }`);
  await page.reload();
  await keys(page, "Enter", "p");
  const scores = await storedScores(page);
  assert.deepEqual([scores.length, Math.max(...scores)], [8, best]);
});

test("a game with points is offered before those without", async (page, site) => {
  await openStopped(page, site.url("stack.html#seed=a"));
  await keys(page, "Enter", "Space", "r");
  await frames(page, ...Array(13).fill(990));
  await keys(page, "r", "p");
  const offer = await text(page, "#take-back");
  assert.match(offer!, /an earlier game [1-9]/);

  // Releases up to 1.3 stored them in the order in which they were left.
  await page.evaluate(`for (const key of Object.keys(sessionStorage)) {
    const { value: [present, ...earlier] } = JSON.parse(sessionStorage[key]);
    sessionStorage[key] = JSON.stringify({ version: 1, value: [present, ...earlier.reverse()] });
  }`);
  await page.reload();
  assert.equal(await text(page, "#take-back"), offer);
});

test("nothing in the well hides the falling piece", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  await chooseFile(page, BAR);
  await click(page, "#demo");
  await keys(page, ["ArrowLeft", 6], "ArrowDown");
  await frames(page, 300);
  const { x, y, width } = (await page.locator(".well").boundingBox())!;
  const cell = width / 16;
  const clip = { x: x + cell / 4, y: y + 1.25 * cell, width: 3.5 * cell, height: cell / 2 };
  const withBadge = await page.screenshot({ clip });
  assert.equal(await page.innerText(".well"), "Taken over");
  await page.evaluate(`document.querySelector(".badge").style.visibility = "hidden"`);
  assert.ok(withBadge.equals(await page.screenshot({ clip })));
}, { viewport: { width: 568, height: 320 } });

test("two tabs keep their games, and neither claims a best that it lost", async (page, site) => {
  await openStopped(page, site.url("stack.html#seed=a"));
  const other = await page.context().newPage();
  await other.goto(site.url("stack.html#seed=a"));
  await keys(page, "Enter", "Space", "p");
  const first = (await news(page))!;
  assert.match(first, /A new best!/);
  await keys(other, "Enter", "Space", "p");
  assert.equal(`${await news(other)} A new best!`, first, "an equal score is no new best");
  await keys(other, "p", "Space", "p");
  const second = (await news(other))!;
  await page.clock.resume();
  await page.locator("#menu-news", { hasNotText: "best" }).waitFor();
  assert.equal(await text(page, "#best"), String(parseInt(second)));
  await page.reload();
  assert.equal(`${await news(page)} A new best!`, first);

  const third = await page.context().newPage();
  await third.goto(site.url("stack.html"));
  await click(third, "#take-back");
  assert.equal(await news(third), second);
});

test("games stored by version 1 open, and damaged ones are passed over", async (page, site) => {
  await openStopped(page, site.url("stack.html"));
  const game = {
    address: "sizes=5",
    seed: "a",
    counts: true,
    history: [[0, 0, 19], "hold", [1, 8, 19]],
    score: 77,
    falling: [1, 4, 3],
  };
  const damaged = [{ address: "sizes=9" }, { address: 1 }, { seed: 1 }, { history: [[0, 99, 0]] }]
    .map((change) => ({ ...game, ...change }));
  for (
    const [version, value, expected] of [
      [2, [game], "ready"],
      [1, game, "ready"],
      [1, [null, ...damaged, game], "paused"],
    ]
  ) {
    await page.evaluate(
      (item) => localStorage.setItem("piecework.stack.games.1gtvhat", item),
      JSON.stringify({ version, value }),
    );
    await page.reload();
    assert.equal(await phase(page), expected);
  }
  assert.ok(await page.isHidden("#take-back"));
  assert.deepEqual(await shown(page), [
    { id: "00000010000-00001110000-00001000000-11100000001-01000000111-01000000010", x: 0, y: 3 },
    "Level\n1\nScore\n77\nRemoved Lines\n0\nBest\n77",
    "0100-1111",
  ]);
});

test("the menu is whole in a small window, and Play stays in sight", async (page, site) => {
  const assertWhole = async () => {
    for (const [width, height] of [[640, 280], [568, 320], [320, 568]]) {
      await page.setViewportSize({ width, height });
      const [top, bottom, hidden] = await page.locator(".menu").evaluate((menu) => {
        const { top, bottom } = menu.getBoundingClientRect();
        return [top, bottom, menu.scrollHeight - menu.clientHeight];
      });
      assert.ok(top >= 0 && bottom <= height && hidden === 0, `${await phase(page)} at ${width}`);
    }
  };
  await openStopped(page, site.url("stack.html"));
  await keys(page, "Enter", "Space", "r", "p");
  await assertWhole();
  await keys(page, "p", ["Space", 25]);
  await assertWhole();
  await chooseFile(page, "eggs and milk\n", "A shopping list for the long weekend.txt");
  await assertWhole();

  await page.setViewportSize({ width: 568, height: 320 });
  await chooseFile(page, `${"#.".repeat(10)}#\n\n`.repeat(12));
  assert.match(await page.innerText(".problem"), /not all joined/);
  const [problem, play, menu] = await Promise.all(
    [".problem", "#play", ".menu"].map(async (part) => (await page.locator(part).boundingBox())!),
  );
  assert.ok(problem.y >= menu.y && problem.y + problem.height <= play.y);
  assert.ok(play.y + play.height <= menu.y + menu.height);

  await page.evaluate(`Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException()); 0`);
  await chooseFile(page, BAR);
  assert.match(await page.innerText(".problem"), /could not be opened/);
});
