import assert from "node:assert/strict";
import { join } from "node:path";
import { posixTest } from "../../support/cli.ts";
import { snapshot } from "../../support/files.ts";
import { project } from "../../support/project.ts";
import { watching } from "../../support/watching.ts";

const CUP = '[{"name": "Cup", "color": "red", "shape": ["#.#", "###"]}]';
const BUILT = /Open .*\n/;
const FAILED = /as it was\.\n/;

posixTest(
  "a watch follows each kind of edit, outlives a slip, and ends with a whole site",
  async () => {
    const settings = '{"pieces": ".", "pages": ["index", "rules.md"], "out": "."}';
    using folder = project({
      "piecework.json": settings,
      "cup.json": CUP,
      "rules.md": "![](art/a.svg)",
    });
    const at = (name: string) => join(folder.path, name);
    await using watch = watching(folder.path);
    assert.match(await watch.until(/Ctrl-C.*\n/), /rules\.md line 1: cannot read/);

    folder.write("art/a.svg", "<svg/>");
    assert.match(await watch.until(BUILT), /^\nart.a\.svg changed\./);

    // Had the build's own output set it off, this would not be the next thing that it says.
    folder.write(".cup.swp", CUP.replace("red", "teal"));
    Deno.renameSync(at(".cup.swp"), at("cup.json"));
    assert.match(
      await watch.until(BUILT),
      /^\ncup\.json changed\.[^]*Recoloured Cup: #ff0000 → #008080/,
    );

    folder.write("more/tack.txt", "Tack\n###\n.#.\n");
    assert.match(await watch.until(/Added Tack\n.*\n/), /^\nmore.tack\.txt changed/);

    const good = folder.read("index.html");
    folder.write("piecework.json", settings.replace("}", ', "titel": "Mine"}'));
    assert.match(await watch.until(FAILED), /did you mean title/);
    assert.equal(folder.read("index.html"), good);
    Deno.removeSync(at("piecework.json"));
    assert.match(await watch.until(FAILED), /piecework\.json is gone/);
    folder.write("piecework.json", settings.replace("}", ', "title": "Mine"}'));
    await watch.until(BUILT);
    folder.write("rules.md", "[Print this](aid.pdf)");
    assert.match(await watch.until(FAILED), /aid\.pdf leads to nothing/);
    folder.write("aid.pdf", "%PDF-1.4\n\0");
    await watch.until(BUILT);
    Deno.removeSync(at("more/tack.txt"));
    await watch.until(/Removed Tack\n.*\n/);

    watch.process.kill("SIGINT");
    assert.equal((await watch.process.status).code, 0);
    const watched = snapshot(folder.path);
    await folder.run("build");
    assert.deepEqual(snapshot(folder.path), watched);
  },
);
