// The guide's commands, run on the files of its three examples.

import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { posixTest, ROOT, shell } from "./support/cli.ts";
import { project } from "./support/project.ts";

const SECTIONS = Deno.readTextFileSync(join(ROOT, "docs", "guide.md")).split(/^## /m);

/** Follows a section in a folder that has the example's files, but not yet its settings. */
async function follow(heading: string, example: string) {
  const folder = project({});
  cpSync(join(ROOT, "docs", "examples", example), folder.path, { recursive: true });
  const settings = JSON.parse(folder.read("piecework.json"));
  Deno.removeSync(join(folder.path, "piecework.json"));
  const section = SECTIONS.find((text) => text.startsWith(heading))!;
  const statuses: number[] = [];
  for (const [, kind, text] of section.matchAll(/^```(sh|jsonc)\n(.*?)^```/gms)) {
    if (kind === "jsonc") folder.write("piecework.json", text);
    for (const line of kind === "sh" ? text.trim().split("\n") : []) {
      const { code, stderr } = await shell(line.replace(/^piecework/, "pw"), folder.path);
      assert.ok(code < 2, `${line}: ${stderr}`);
      statuses.push(code);
    }
  }
  assert.deepEqual(JSON.parse(folder.read("piecework.json")), settings);
  return { ...folder, statuses };
}

posixTest(
  "the guide takes a game maker to a site, and to a set.json that a game loads",
  async () => {
    using game = await follow("A game's pieces", "game");
    assert.deepEqual(game.statuses, [0, 0, 0, 0]);
    assert.match(game.read("site/rules.html"), /Barrel.*Mast.*Anchor.*Sail/s);
    const { stdout } = await shell(`'${Deno.execPath()}' run -R play.js`, game.path);
    assert.match(
      stdout,
      /^Barrel \(#b5651d\) lands in row 10\n.*\n\.BB\.\.M\.\.A\.\nThe cargo costs 17\.\n$/s,
    );
  },
);

posixTest("the guide takes a teacher to a page for pupils, their marks and a key", async () => {
  using lesson = await follow("A lesson", "lesson");
  assert.deepEqual(lesson.statuses, [0, 0, 1, 0]);
  assert.ok(!existsSync(join(lesson.path, "site", "exports")));
  assert.equal(lesson.read("marks.csv"), "Name,Mark\nPupil 1,10\nPupil 2,8\n");
  assert.equal(lesson.read("key.svg").match(/<text/g)!.length, 11);
});

posixTest("the guide takes a puzzle maker to a booklet and a page to play on", async () => {
  using book = await follow("A book of puzzles", "booklet");
  assert.deepEqual(book.statuses, [0, 0, 0, 0]);
  assert.match(book.read("booklet.html"), /<title>Pentominoes/);
  assert.ok(existsSync(join(book.path, "site", "pack.html")));
});
