/** Three users take an installed command from an empty folder to a commit, a change and a check. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { SAMPLES } from "../check/grading.ts";
import { folderWith, ROOT } from "../support/cli.ts";

const GAME = Deno.readTextFileSync(new URL("sets/game.json", SAMPLES));
const HOOK = '{"name": "Hook", "matrix": [[1, 1, 1, 1], [1, 0, 0, 0]]},';

const USERS = [
  {
    files: { "game.json": GAME, "rules.md": "```pieces\nSpiral\n```", "look.css": "" },
    flags: "--pieces game.json --pages index,rules.md --stylesheet look.css --intro Hello",
    page: ["rules.html", /markdown\.css.*look\.css.*Spiral/s],
    change: ["game.json", "[\n", `[\n${HOOK}\n`],
    drawn: /Hook/,
  },
  {
    files: {},
    flags: "--sizes 6 --equivalence free --where net=cube --pages check,exports",
    page: ["check.html", /net=cube/],
    change: ["piecework.json", '"net=cube"', '"net=cube", "width=2"'],
    drawn: /\(10\)/,
  },
  {
    files: {},
    flags: "--pieces 7:150 --pieces 5:F --pages pack",
    page: ["pack.html", /href="#board=\d+x\d+&amp;pieces=010-111-100-100-100,100-111-010"/],
    change: ["piecework.json", '"5:F"', '"5:F", "5:X"'],
    drawn: /\.#\. +(?:010-111-010\n +###|.*[Ll]ine 4\n +### +010-111-010)\n +\.#\./,
  },
] as const;

/** The commands of the recipe that shows what a commit does to one's own pieces. */
const RECIPE = Deno.readTextFileSync(join(ROOT, "docs/ci.md")).match(/ +git show.*\n.*/)![0];
/** Those of release 1.3's manual, which suit any set. */
const OLDER_RECIPE = `git archive --format zip -o before.zip HEAD^ 'site/exports/*.json' || exit 0
  git archive --format zip -o after.zip HEAD 'site/exports/*.json'
  piecework diff before.zip after.zip --report markdown >> "$GITHUB_STEP_SUMMARY" || test $? = 1`;

/** `bin` is the folder that has the command. */
export async function assertUsersGetThere(bin: string) {
  await Promise.all(USERS.map(async ({ files, flags, page, change, drawn }) => {
    using folder = folderWith({ ...files, ".gitignore": "out\n*.tgz\n" });
    const read = (name: string) => Deno.readTextFileSync(join(folder.path, name));
    const sh = async (line: string, status = 0) => {
      const env = { PATH: `${bin}:${Deno.env.get("PATH")}`, GITHUB_STEP_SUMMARY: "summary.md" };
      const options = { args: ["-ec", line], cwd: folder.path, env };
      const { code, stdout, stderr } = await new Deno.Command("sh", options).output();
      assert.equal(code, status, `${line}: ${new TextDecoder().decode(stderr)}`);
      return new TextDecoder().decode(stdout);
    };
    const commit =
      "git add -A; git -c user.name=test -c user.email=test@example.com commit -qm set";

    await sh(`git init -q; piecework init ${flags} --out site; piecework build; ${commit}`);
    assert.match(read(`site/${page[0]}`), page[1]);
    await sh("piecework build --check");

    const [name, before, after] = change;
    Deno.writeTextFileSync(join(folder.path, name), read(name).replace(before, after));
    assert.match(await sh("piecework build --check", 1), drawn);
    await sh(`piecework build; piecework build --check; ${commit}`);
    for (const recipe of flags.includes("--pieces") ? [RECIPE, OLDER_RECIPE] : [OLDER_RECIPE]) {
      await sh(`: > summary.md\n${recipe}`);
      assert.match(read("summary.md"), drawn);
    }
  }));
}
