import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { gemName } from "../../src/games/gems/art.ts";
import type { Swap } from "../../src/games/gems/board.ts";
import { type GemsGame, toSavedGems } from "../../src/games/gems/game.ts";
import { DURATIONS } from "../../src/games/gems/playback.ts";
import { playGame } from "../games/gems/boards.ts";
import {
  assertFinished,
  browserTests,
  hashOf,
  holdAnimations,
  pressOnLayout,
  type Site,
} from "../support/browser.ts";

const test = browserTests();

/** Its first move cascades twice, and it ends above the target, on 1550. */
const WON = playGame("e");
/** It ends on 840. */
const LOST = playGame("b");
const MID_FALL = DURATIONS.swap + DURATIONS.match + DURATIONS.fall / 2;

const stored = (value: unknown) => JSON.stringify({ version: 1, value });
const saved = (game: GemsGame) => ({ "gems.game": stored(toSavedGems(game)) });

/** Opens the page with its clock stopped, and with some text already in storage. */
async function open(page: Page, site: Site, hash = "", storage: Record<string, string> = {}) {
  await page.clock.pauseAt(Date.UTC(2100, 0));
  await page.addInitScript((items) => {
    // The name outlasts a reload, which must find storage as the game left it.
    if (globalThis.name === "opened") return;
    globalThis.name = "opened";
    for (const [key, text] of Object.entries(items)) localStorage.setItem(`piecework.${key}`, text);
  }, storage);
  await page.goto(site.url(`gems.html${hash}`));
}

/** Lets the board come to rest, in a few long frames. */
async function settle(page: Page) {
  do await page.clock.fastForward(900); while (await page.isVisible("#board [aria-busy=true]"));
}

async function showResults(page: Page) {
  while (!await page.isVisible("#results")) await page.clock.fastForward(900);
  return await page.innerText("#results");
}

/** axe-core needs timers, so this starts the clock. */
async function assertScreenFinished(page: Page) {
  await page.clock.resume();
  await assertFinished(page);
}

async function centresOf(page: Page, swap: Swap) {
  const { x, y, width } = (await page.locator("#board canvas").boundingBox())!;
  return swap.map((cell) => ({
    x: x + (cell % 8 + 0.5) * width / 8,
    y: y + (Math.floor(cell / 8) + 0.5) * width / 8,
  }));
}

async function swapByClicks(page: Page, swap: Swap) {
  for (const { x, y } of await centresOf(page, swap)) await page.mouse.click(x, y);
}

async function swapByDrag(page: Page, swap: Swap) {
  const [from, to] = await centresOf(page, swap);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

async function swapByKeys(page: Page, [from, to]: Swap, cursor: number) {
  const [down, right] = [Math.floor(from / 8) - Math.floor(cursor / 8), from % 8 - cursor % 8];
  await press(
    page,
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
    "Space",
    to === from + 1 ? "ArrowRight" : "ArrowDown",
  );
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

function shownGame(page: Page) {
  return page.evaluate<{ figures: string[]; gems: string[] }>(`({
    figures: [...document.querySelectorAll("#score, #moves, #hints")].map((e) => e.textContent),
    gems: [...document.querySelectorAll("#board:not([hidden]) [role=gridcell]")].map((e) => e.ariaLabel),
  })`);
}

async function assertShows(page: Page, { score, moves, hintsLeft, board }: GemsGame) {
  assert.deepEqual(await shownGame(page), {
    figures: [`${score}`, `${20 - moves.length}`, `Hints: ${hintsLeft}`],
    gems: board.map(gemName),
  });
}

const highScore = (page: Page) => page.innerText("#title .high-score");

test(
  "a whole game by keys, clicks and drags; its high score outlasts a reload",
  async (page, site) => {
    await open(page, site, "#seed=e");
    assert.equal(await highScore(page), "High score: none yet");
    await press(page, "Enter");
    for (const [index, { before, move }] of WON.entries()) {
      await assertShows(page, before);
      if (index < 3) await swapByKeys(page, move, before.moves.at(-1)?.[1] ?? 0);
      else await (index % 2 ? swapByClicks : swapByDrag)(page, move);
      await settle(page);
    }
    assert.match(
      await showResults(page),
      /^Target reached!\s+Final score\s+1550\s+High score: 1550\s+New high score!/,
    );
    await assertScreenFinished(page);
    await page.reload();
    assert.equal(await highScore(page), "High score: 1550");
  },
);

test(
  "How to Play has five rules and draws each special gem; Back or Escape leaves",
  async (page, site) => {
    await page.goto(site.url("gems.html"));
    for (const leave of [() => page.click("#back"), () => press(page, "Escape")]) {
      await page.click("#how-to-play");
      assert.equal(await page.locator("#help ol li:visible").count(), 5);
      assert.equal(await page.locator("#help svg:visible").count(), 4);
      await leave();
      assert.ok(await page.isVisible("#title"));
    }
    await page.click("#how-to-play");
    await assertFinished(page);
  },
);

test(
  "no key or click changes the game during a fall; afterwards R restarts",
  async (page, site) => {
    await open(page, site, "#seed=e");
    await press(page, "Enter");
    await swapByClicks(page, WON[0].move);
    await page.clock.runFor(MID_FALL);
    await press(page, "r", "h", "Space", "ArrowDown");
    await swapByDrag(page, WON[1].move);
    for (const id of ["#hint", "#restart", "#menu"]) await page.click(id);
    await settle(page);
    await assertShows(page, WON[0].game);
    assert.match(await page.innerText("#announcement"), /points\. Score \d+\. Moves left: 19/);

    await press(page, "Control+r", "Meta+r", "Alt+r", "Control+h");
    await assertShows(page, WON[0].game);
    await press(page, "Shift+R");
    await assertShows(page, WON[0].before);
    await assertScreenFinished(page);
  },
);

test(
  "a hint is outlined in pulsing yellow for 2 s, and a reload does not refund it",
  async (page, site) => {
    const yellowAfter = async (time: number) => {
      await page.clock.fastForward(time);
      return page.evaluate<number>(`{
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff00e6ff).length;
    }`);
    };
    await open(page, site, "", saved(WON[0].before));
    assert.equal(await yellowAfter(100), 0);
    await press(page, "h", "h");
    const [thick, thin] = [await yellowAfter(100), await yellowAfter(400)];
    assert.ok(thick > 1.5 * thin && thin > 0, `${thick} and ${thin} pixels`);
    await yellowAfter(700);
    assert.deepEqual([await yellowAfter(700), await yellowAfter(200)], [thin, 0]);
    await page.reload();
    await assertShows(page, { ...WON[0].before, hintsLeft: 2 });
  },
);

test("with reduced motion, swapped gems fade where they are", async (page, site) => {
  await open(page, site, "", saved(WON[0].before));
  await settle(page);
  await swapByClicks(page, [0, 1]);
  const opacityBetweenCells = () =>
    page.evaluate<number>(`{
      const canvas = document.querySelector("canvas");
      canvas.getContext("2d").getImageData(canvas.width / 8, canvas.width / 16, 1, 1).data[3];
    }`);
  await page.clock.fastForward(DURATIONS.swap / 2 - 10);
  assert.equal(await opacityBetweenCells(), 255);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.fastForward(20);
  assert.equal(await opacityBetweenCells(), 0);
});

test("without a seed each game is a new deal, with the chosen option", async (page, site) => {
  const storedGame = () =>
    page.evaluate<GemsGame>(`JSON.parse(localStorage["piecework.gems.game"]).value`);
  await page.goto(site.url("gems.html"));
  await page.check("#colour-bombs");
  await page.click("#play");
  const first = await storedGame();
  await page.reload();
  await page.click("#restart");
  const second = await storedGame();
  assert.notEqual(first.seed, second.seed);
  assert.deepEqual([first.colourBombs, second.colourBombs], [true, true]);
});

test("a reload in mid-cascade resumes after the move", async (page, site) => {
  await open(page, site, "", saved(WON[0].before));
  await swapByClicks(page, WON[0].move);
  await page.clock.runFor(MID_FALL);
  assert.equal(await page.innerText("#score"), "30");
  await page.reload();
  await assertShows(page, WON[0].game);
});

test(
  "a reload during the last move shows the results, which stay until they are left",
  async (page, site) => {
    await open(page, site, "", saved(WON[19].before));
    await swapByClicks(page, WON[19].move);
    await page.reload();
    assert.match(await page.innerText("#results"), /1550\s+High score: 1550\s+New high score!/);
    assert.equal(
      await page.getAttribute("#replay a", "href"),
      site.url("gems.html#seed=e&bombs=off"),
    );
    await page.reload();
    assert.match(await page.innerText("#results"), /New high score!/);
    await press(page, "r", "u");
    assert.match(await page.innerText("#results"), /1550\s+High score: 1550\s+New high score!/);
    await page.click("#to-title");
    await page.reload();
    assert.ok(await page.isVisible("#title"));
    assert.equal(await highScore(page), "High score: 1550");
  },
);

test("each address keeps its own game", async (page, site) => {
  await open(page, site, "", saved(LOST[4].game));
  await page.goto(site.url("gems.html#seed=e"));
  await page.click("#play");
  await assertShows(page, WON[0].before);
  await page.press(".skip-link", "Enter");
  assert.equal(await hashOf(page), "#seed=e");
  await page.goBack();
  await page.locator("#moves", { hasText: "15" }).waitFor();
  await page.click("#menu");
  await page.click("#resume");
  await assertShows(page, LOST[4].game);
});

test(
  "two tabs keep their own games, and never lower each other's high score",
  async (page, site) => {
    await open(page, site, "", saved(LOST[18].before));
    await swapByClicks(page, LOST[18].move);
    const other = await page.context().newPage();
    await open(other, site, "", saved(WON[19].before));
    await page.reload();
    await assertShows(page, LOST[18].game);

    await swapByClicks(other, WON[19].move);
    await page.locator("#board .high-score", { hasText: "1550" }).waitFor();
    await swapByClicks(page, LOST[19].move);
    assert.match(
      await showResults(page),
      /^Target not reached\s+Final score\s+840\s+High score: 1550\s+660 short of 1500/,
    );
  },
);

/** Another tab at the same address. It shares the stopped clock. */
async function newTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

const movesLeftAre = (page: Page, moves: number) =>
  page.locator("#moves", { hasText: new RegExp(`^${moves}$`) }).waitFor({ timeout: 5000 });

test("a tab catches up with its game, when another has gone on with it", async (page, site) => {
  await open(page, site, "", saved(WON[0].before));
  await swapByClicks(page, WON[0].move);
  const second = await newTab(page);
  await swapByClicks(second, WON[1].move);
  await movesLeftAre(page, 18);

  // A tab that shows another page hears nothing of the moves.
  await page.goto(site.url("how.html"));
  await settle(second);
  await swapByClicks(second, WON[2].move);
  await second.close();
  await page.goBack();
  await movesLeftAre(page, 17);
  await swapByClicks(page, WON[3].move);
  await assertShows(await newTab(page), WON[3].game);
});

test(
  "a move sets aside another tab's different game, and the menu offers it",
  async (page, site) => {
    await open(page, site, "", saved(LOST[0].before));
    await swapByClicks(page, LOST[0].move);
    const second = await page.context().newPage();
    await open(second, site, "", saved(WON[8].before));
    await swapByClicks(second, WON[8].move);
    await second.close();
    for (const { move } of LOST.slice(1, 3)) {
      await settle(page);
      await swapByClicks(page, move);
    }

    const third = await newTab(page);
    await assertShows(third, LOST[2].game);
    for (const game of [WON[8].game, LOST[2].game]) {
      await third.dispatchEvent("#menu", "click");
      assert.match(
        await third.innerText("#title"),
        new RegExp(`other game\\s+${game.score} points`),
      );
      await third.dispatchEvent("#other-game", "click");
      await assertShows(third, game);
    }
  },
);

test("at a seeded address, a Restart outlasts a move in another tab", async (page, site) => {
  await open(page, site, "#seed=e", { "gems.game.e": stored(toSavedGems(WON[0].game)) });
  const second = await newTab(page);
  await press(page, "r");
  await swapByClicks(second, WON[1].move);
  await movesLeftAre(second, 18);
  await page.reload();
  await assertShows(page, WON[0].before);
  // The same first move again does not make it the other tab's game.
  await swapByClicks(page, WON[0].move);
  await settle(second);
  await swapByClicks(second, WON[2].move);
  await page.reload();
  await assertShows(page, WON[0].game);
  await page.dispatchEvent("#menu", "click");
  assert.match(await page.innerText("#other-game"), new RegExp(`${WON[2].game.score} points`));
});

test("data stored by version 1 still opens", async (page, site) => {
  await open(page, site, "", {
    "gems.highScore": '{"version":1,"value":2340}',
    "gems.colourBombs": '{"version":1,"value":true}',
    "gems.game": '{"version":1,"value":{"seed":"s9","colourBombs":true,"moves":[[33,41],[45,46],' +
      "[26,27],[15,23],[6,14],[4,5],[3,11],[2,10],[10,11],[2,10],[14,22],[12,20],[6,7],[19,20]," +
      '[0,1],[17,18],[26,34]],"hintsLeft":1,"newHighScore":false}}',
  });
  const { figures, gems } = await shownGame(page);
  assert.deepEqual(figures, ["1450", "3", "Hints: 1"]);
  assert.equal(
    gems.map((name) => name[0]).join(""),
    "rgpgpopgrybgrobpbrorbprrprypogrybybrryppopoppbbprprbroorpbpboprp",
  );
  assert.equal(gems[61], "purple triangle, bomb");
  assert.equal(await highScore(page), "High score: 2340");
  assert.ok(await page.isChecked("#colour-bombs"));
});

test(
  "corrupt or tampered storage opens on the Title screen, with no high score",
  async (page, site) => {
    await open(page, site, "#seed=e", {
      "gems.highScore": stored("lots"),
      "gems.colourBombs": "{",
      "gems.game.e": stored({ ...toSavedGems(WON[0].game), moves: [[0, 63]] }),
    });
    assert.equal(await highScore(page), "High score: none yet");
    assert.equal(await page.isChecked("#colour-bombs"), false);
    await press(page, "Enter");
    await assertShows(page, WON[0].before);
  },
);

test(
  "with storage blocked a game plays to the end, and says its score is not kept",
  async (page, site) => {
    await page.addInitScript(`for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
  }`);
    await open(page, site, "#seed=b");
    assert.match(await page.innerText("#title"), /is not storing your game/);
    await press(page, "Enter");
    for (const { move } of LOST) {
      await swapByClicks(page, move);
      await settle(page);
    }
    assert.match(await showResults(page), /High score: 840\s+New high score!.*is not storing/s);
  },
  { reducedMotion: "reduce" },
);

test("highscore.txt loads, never lowers the score, and saves", async (page, site) => {
  await page.goto(site.url("gems.html"));
  assert.ok(await page.isDisabled("#save-score"));
  for (
    const [text, report, best] of [
      ["", "No score loaded: highscore.txt is empty.", "none yet"],
      ["\ufeff2340\r\n", "Loaded 2340 from highscore.txt.", "2340"],
      ["100", "Kept your high score", "2340"],
      ["many", "should hold one whole number", "2340"],
    ]
  ) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.click("#load-score"),
    ]);
    const buffer = Buffer.from(text, "utf16le");
    await chooser.setFiles({ name: "highscore.txt", mimeType: "text/plain", buffer });
    await page.locator("#file-report", { hasText: report }).waitFor();
    assert.equal(await highScore(page), `High score: ${best}`);
  }
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save-score")]);
  assert.equal(file.suggestedFilename(), "highscore.txt");
  assert.equal(Deno.readTextFileSync(await file.path()), "2340\n");
});

test("on a phone, swipes and taps play, and the board fits any window", async (page, site) => {
  await open(page, site, "", saved(WON[0].before));
  const touch = await page.context().newCDPSession(page);
  const [from, to] = await centresOf(page, WON[0].move);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settle(page);
  for (const { x, y } of await centresOf(page, WON[1].move)) await page.touchscreen.tap(x, y);
  await page.locator("#moves", { hasText: "18" }).waitFor();
  await settle(page);
  await page.tap("#hint");
  await page.locator("#hints", { hasText: "2" }).waitFor();
  await assertShows(page, { ...WON[1].game, hintsLeft: 2 });

  for (const [width, height] of [[360, 560], [640, 300], [800, 800], [1366, 650], [3840, 2160]]) {
    await page.setViewportSize({ width, height });
    const size = await page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]");
    assert.deepEqual(size, [width, height]);
    const board = (await page.locator("#board canvas").boundingBox())!;
    assert.ok(
      Math.abs(board.width - board.height) < 1 && board.width > Math.min(width, height) / 2,
    );
  }
}, { viewport: { width: 360, height: 640 }, hasTouch: true });

test(
  "a restart can be undone until the next move, after a second slip and a reload",
  async (page, site) => {
    await open(page, site, "#seed=e", { "gems.game.e": stored(toSavedGems(WON[18].game)) });
    assert.ok(await page.isHidden("#undo"));
    await press(page, "r");
    await assertShows(page, WON[0].before);
    await page.click("#restart");
    await page.reload();
    await page.click("#undo");
    await assertShows(page, WON[18].game);

    await page.click("#menu");
    await page.click("#play");
    assert.ok(await page.isVisible("#undo"));
    await page.mouse.move(0, 0);
    const [undo, hint] = await page.evaluate<string[]>(
      `["undo", "hint"].map((id) => getComputedStyle(document.getElementById(id)).background)`,
    );
    assert.equal(undo, hint, "Undo stands out");
    await swapByClicks(page, WON[0].move);
    await settle(page);
    await press(page, "u");
    assert.ok(await page.isHidden("#undo"));
    await assertShows(page, WON[0].game);
  },
);

test("a late tap does not reach Play again", async (page, site) => {
  await open(page, site, "", saved(WON[19].before));
  await holdAnimations(page);
  await swapByClicks(page, WON[19].move);
  await showResults(page);
  await page.click("#play-again", { force: true });
  assert.ok(await page.isVisible("#results"));
  await page.evaluate("document.getAnimations().forEach((animation) => animation.finish())");
  await page.click("#play-again", { force: true });
  assert.ok(await page.isVisible("#board"));
});

test(
  "a link settles the Colour bombs option, and an old link leaves it to the player",
  async (page, site) => {
    await open(page, site, "", { "gems.colourBombs": stored(true) });
    for (
      const [hash, key, isOn] of [["&bombs=off", "bombs-off.e", false], [
        "",
        "game.e",
        true,
      ]] as const
    ) {
      await page.goto(site.url(`gems.html#seed=e${hash}`));
      await page.click("#play");
      assert.equal(await page.isChecked("#colour-bombs"), isOn);
      const game = await page.evaluate<GemsGame>(
        `JSON.parse(localStorage["piecework.gems.${key}"]).value`,
      );
      assert.equal(game.colourBombs, isOn);
    }
  },
);

test("Back leaves How to Play for the Title screen, and Forward returns", async (page, site) => {
  await page.goto(site.url("gems.html#seed=e"));
  await page.click("#how-to-play");
  assert.match(await page.innerText("#help"), /tap both.*Tap the Hint button/s);
  assert.doesNotMatch(await page.innerText("#help"), /click|Press/);
  await page.goBack();
  await page.locator("#title").waitFor();
  await page.goForward();
  await page.reload();
  await page.click("#back");
  await page.waitForURL(/#seed=e$/);
  assert.ok(await page.isVisible("#title"));
}, { hasTouch: true, isMobile: true });

test("H and R work on other alphabets, and Space after Hint picks up a gem", async (page, site) => {
  await open(page, site, "#seed=e", { "gems.game.e": stored(toSavedGems(WON[0].game)) });
  await pressOnLayout(page, "ρ", "KeyR");
  await assertShows(page, WON[0].before);
  await pressOnLayout(page, "р", "KeyH");
  for (let i = 0; i < 4; i++) await settle(page);
  await page.click("#hint");
  for (let i = 0; i < 4; i++) await settle(page);
  await press(page, "Space");
  assert.equal(await page.innerText("#hints"), "Hints: 1");
  assert.equal(await page.locator("[aria-selected=true]").count(), 1);
});

test("a high score is no longer new once a file or another tab beats it", async (page, site) => {
  await open(page, site, "", saved(WON[19].before));
  await swapByClicks(page, WON[19].move);
  assert.match(await showResults(page), /New high score!/);
  const other = await page.context().newPage();
  await other.goto(site.url("gems.html"));
  const file = { name: "highscore.txt", mimeType: "text/plain", buffer: Buffer.from("2340") };
  await other.setInputFiles("#score-file", file);
  await page.locator("#results .high-score", { hasText: "2340" }).waitFor();
  assert.ok(await page.isHidden("#new-high-score"));
  await press(page, "r", "u");
  assert.match(await page.innerText("#results"), /1550\s+High score: 2340\s+The target/);
});

test("every button is in view on a small phone on its side", async (page, site) => {
  const assertInView = async () => {
    for (const button of await page.locator("main button:visible").all()) {
      const { y, height } = (await button.boundingBox())!;
      assert.ok(y >= 0 && y + height <= 270, await button.innerText());
    }
  };
  await open(page, site, "#seed=e", { "gems.game.e": stored(toSavedGems(WON[0].game)) });
  await press(page, "r");
  await assertInView();
  await page.dispatchEvent("#menu", "click");
  await assertInView();
}, { viewport: { width: 568, height: 270 }, hasTouch: true, reducedMotion: "reduce" });
