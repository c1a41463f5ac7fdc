import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/cli.ts";
import { snapshot } from "../../support/files.ts";
import { project } from "../../support/project.ts";

const BOX = Deno.readTextFileSync(join(ROOT, "tests", "fixtures", "tables", "box.json"));
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
const block = (...lines: string[]) => ["```pieces", ...lines, "```\n"].join("\n");

function site(settings: object, files: Record<string, string | Uint8Array> = {}) {
  const all = { pieces: "box.json", pages: ["index", "book/rules.md"], ...settings };
  return project({
    "box.json": BOX,
    "book/rules.md": "# Rules\n",
    ...files,
    "piecework.json": JSON.stringify(all),
  });
}

Deno.test("Markdown pages take their places in the header, with their links and pictures", async () => {
  using folder = site({
    pages: ["book/rules.md", "index", "My notes, 2.md"],
    intro: 'Our **cargo** & "more". See [the rules](book/rules.md#a-turn).',
  }, {
    "book/rules.md":
      "\ufeff---\r\ntitle: x\r\n---\r\n# The *rules* & such\r\n\r\n## A turn\r\n\r\n## A turn\r\n\r\n" +
      "![A dot](art/a%20dot.svg) <img alt=\"\" src='art/a dot.svg'> <kbd>[notes][n]</kbd>\r\n\r\n" +
      '<!-- <img src="gone.png"> -->\r\n\r\n`![](gone.png)` [web](https://example.com/a.md) [us](index.html#Sock)\r\n\r\n' +
      "[n]: <../My notes, 2.md>\r\n",
    "book/art/a dot.svg": DOT,
    "My notes, 2.md": "No heading here.",
  });
  const { code, stderr } = await folder.run("build");
  assert.equal(code, 0, stderr);
  const [index, rules] = [folder.read("out/index.html"), folder.read("out/rules.html")];
  const header = Array.from(
    /<nav.*?<\/nav>/s.exec(rules)![0].matchAll(/href="(.*?)".*?>(.*?)</g),
    (m) => m.slice(1),
  );
  assert.deepEqual(header, [["rules.html", "The rules &amp; such"], ["index.html", "Pieces"], [
    "My%20notes%2C%202.html",
    "My notes, 2",
  ]]);
  assert.equal(rules.split(`src="data:image/svg+xml;base64,${btoa(DOT)}"`).length, 3);
  for (
    const part of [
      'id="a-turn"',
      'id="a-turn-1"',
      '<kbd><a href="My%20notes%2C%202.html">',
      "example.com/a.md",
    ]
  ) {
    assert.ok(rules.includes(part), part);
  }
  assert.doesNotMatch(rules, /title: x|<script/);
  assert.match(index, /content="Our cargo &amp; &quot;more&quot;\. See the rules\."/);
  assert.match(index, /<strong>cargo<\/strong>.*href="rules\.html#a-turn".*Rotations count once/);
  assert.doesNotMatch(index, /This report has|Read more/);

  const first = snapshot(join(folder.path, "out"));
  await folder.run("build --out again", "book");
  assert.deepEqual(snapshot(join(folder.path, "book", "again")), first);
});

Deno.test("a pieces block draws what its addresses name, and a label stays text", async () => {
  using folder = site({}, {
    "box.json": BOX.replace("Rail", "<b>R&D</b>"),
    "book/rules.md": block("Sock", "", "  4:O", "size-4&height=1") + block("all"),
  });
  await folder.run("build");
  const [chosen, all] = folder.read("out/rules.html").split('class="pieces"').slice(1);
  assert.deepEqual(
    Array.from(
      chosen.matchAll(/href="index\.html#(.*?)".*?fill="(.*?)".*?<span>(.*?)<\/span>/g),
      (m) => m.slice(1),
    ),
    [["11-10-10~2", "#cc3366", "Sock"], ["11-11", "#ffffff", "Brick"], [
      "1-1-1-1",
      "#3366cc",
      "&lt;b&gt;R&amp;D&lt;/b&gt;",
    ]],
  );
  assert.equal(all.match(/<svg/g)!.length, 4);

  folder.write("index.md", block("Sock"));
  await folder.run("build --pages index.md");
  assert.match(folder.read("out/index.html"), /<li><svg.*<span>Sock/);
});

Deno.test("whatever leads to nothing stops the build at its file and line", async () => {
  const faults: [settings: object, text: string, cause: RegExp][] = [
    [{}, `Sock\n\n${block("Sock", "Socks")}`, /rules\.md line 5: "Socks" names nothing in the set/],
    [{}, block("size-4&net=cube"), /line 2: .*no such piece has net=cube/],
    [{}, block("5:F"), /line 2: .*no pieces of size 5/],
    [
      {},
      "# A\n\n- one\n- two ![](a.png)\n",
      /line 4: cannot read book.a\.png: there is no such file/,
    ],
    [{}, "<p>\n<img src=a.png>\n</p>", /line 2: cannot read/],
    [{}, "| a |\n|---|\n| [b](other.md) |", /line 3: the link to book.other\.md leads to no page/],
    [{}, "\n[play](stack.html)", /line 2: the link to stack\.html leads to nothing/],
    [{}, "[it](index.html#Socks)", /line 1: "Socks" names nothing/],
    [{ intro: "[a](a.md)" }, "", /intro line 1: the link to a\.md/],
    [{ intro: "gone.md" }, "", /cannot read gone\.md/],
    [{ pages: ["index", "gone.md"] }, "", /cannot read gone\.md/],
    [{ pages: ["index", "book/Index.md"] }, "", /index and book.Index\.md would both be/],
    [
      { stylesheet: "book/rules.md" },
      "a {\n  background: url(a.png);\n}",
      /rules\.md line 2: cannot read/,
    ],
  ];
  for (const [settings, text, cause] of faults) {
    using folder = site(settings, { "book/rules.md": text });
    const { code, stderr } = await folder.run("build");
    assert.match(stderr, cause);
    assert.deepEqual([code, existsSync(join(folder.path, "out"))], [2, false]);
  }
});

Deno.test("a style sheet is each page's last link, and what is no longer listed is removed", async () => {
  using folder = site({ stylesheet: "index.css", pages: ["index", "book/rules.md", "stack"] }, {
    "index.css":
      '@import "more.css";\n/* url(gone.png) */ body { background: url( dot.svg ), url(#a) }',
    "more.css": "a { color: red }",
    "dot.svg": DOT,
  });
  await folder.run("build");
  for (const page of ["index", "rules", "stack"]) {
    assert.match(
      folder.read(`out/${page}.html`).match(/<link.*/g)!.at(-1)!,
      /assets\/own-index\.css/,
    );
  }
  assert.match(
    folder.read("out/assets/own-index.css"),
    /@import url\("data:text\/css;.*\n.*url\("data:image\/svg.*url\(#a\)/,
  );

  folder.write("out/rules copy.html", folder.read("out/rules.html"));
  folder.write("piecework.json", '{"$schema": "x", "pieces": "box.json", "pages": "stack"}');
  await folder.run("build");
  assert.deepEqual(
    [...snapshot(join(folder.path, "out")).keys()].filter((name) => !name.startsWith("exports")),
    ["assets/stack.css", "assets/stack.js", "index.html", "rules copy.html", "stack.html"].map((
      name,
    ) => join(name)),
  );
});

Deno.test("a project's pages are no tables, and its settings are found from a subfolder", async () => {
  using folder = site({ pieces: "." }, {
    "book/rules.md": "Tack\n###\n.#.\n\nCup\n#.#\n###\n",
    "repo/.git": "",
    "repo/a/.keep": "",
  });
  assert.match(
    (await folder.run("build", "book")).stderr,
    /settings in \.\..piecework\.json[^]*: 4 of size 4\./,
  );
  assert.ok(existsSync(join(folder.path, "out", "rules.html")));
  for (const [flags, below] of [["", "repo/a"], [" --no-config", "book"]]) {
    assert.match(
      (await folder.run(`build --pages none${flags}`, below)).stderr,
      /^Pieces built: 7 of size 4/,
    );
  }
});

Deno.test("init writes the keys of a site's words and look", async () => {
  using folder = project({ "piecework.json": '{"out": "a", "out": "b"}' });
  assert.match((await folder.run("build")).stderr, /"out" twice; remove one/);
  Deno.removeSync(join(folder.path, "piecework.json"));
  await folder.run("init --intro about.md --stylesheet look.css --pages index,book/rules.md");
  const { intro, stylesheet, pages } = JSON.parse(folder.read("piecework.json"));
  assert.deepEqual([intro, stylesheet, pages], ["about.md", "look.css", [
    "index",
    "book/rules.md",
  ]]);
});
