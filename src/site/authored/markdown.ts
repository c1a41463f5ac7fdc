/** An author's Markdown as HTML, with its figures drawn, its links checked and its pictures inside. */

import { resolve } from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import { unescaped } from "../../sets/directory.ts";
import { escapedForXml } from "../../util/text.ts";
import { isMarkdown } from "../page_names.ts";
import type { Figures } from "./figures.ts";
import { dataAddress, localPath, type ReadFile, unquoted } from "./files.ts";

export interface Markdown {
  /** The file that the text is in. Relative addresses in the text start from its folder. */
  readonly path: string;
  readonly text: string;
}

/** A paragraph or a heading. */
interface Words {
  readonly html: string;
  readonly text: string;
}

export interface Rendered {
  readonly html: string;
  /** The text of its first heading, if it has one. */
  readonly heading?: string;
  /** Its first paragraph that has words. */
  readonly opening?: Words;
}

/** What the links and figures of a site's Markdown can refer to. */
export interface Surroundings {
  readonly figures: Figures;
  /** The page that each listed Markdown file becomes, by the file's whole path. */
  readonly pages: ReadonlyMap<string, string>;
  /** Whether the site will have a file at some path. */
  has(path: string): boolean;
  readonly hasReport: boolean;
  readonly read: ReadFile;
}

/** The settings that other generators put above a page. */
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?:[ -].*\n)*?)+---\n/;
/** Matches a tag as far as its `href` or `src`. It matches comments too, so as to skip them. */
const HTML_ADDRESS = /<!--.*?-->|(<[a-z][^<>]*?\s(href|src)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)/gis;
/** The fragments of `index.html` that name a part of the page rather than pieces. */
const REPORT_PLACES = ["", "main", "gallery", "prototype"];
const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  nbsp: " ",
};

/** @throws {Error} At a figure, picture or link that leads to nothing, with its file and line. */
export function renderMarkdown({ path, text: whole }: Markdown, site: Surroundings): Rendered {
  const text = whole.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ""));
  const figures = new Map<Token, string>();
  const unusedId = idGiver();
  const marked = new Marked({
    renderer: {
      code: (token) => figures.get(token) ?? false,
      heading({ tokens, depth }): string {
        const html = this.parser.parseInline(tokens);
        return `<h${depth} id="${unusedId(plainText(html))}">${html}</h${depth}>\n`;
      },
    },
  });
  const tokens = marked.lexer(text);

  // An error must give a line, and tokens have none. They come in the text's order, so `reach`
  // searches for each from where the last was found.
  let reached = 0;
  const reach = (written: string): void =>
    void (reached = Math.max(reached, text.indexOf(written, reached)));
  const follow = (kind: string, address: string): string =>
    (/^(?:link|href)$/i.test(kind) ? linkTo : pictureAt)(address, path, site);
  const visit = (token: Token): void => {
    reach(token.raw.trim().split("\n")[0]);
    if (token.type === "link" || token.type === "image") {
      token.href = follow(token.type, token.href);
    }
    if (token.type === "html") {
      token.text = token.text.replace(
        HTML_ADDRESS,
        (match: string, start?: string, name = "", value = "") => {
          reach(value);
          return start
            ? `${start}"${escapedForXml(follow(name, plainText(unquoted(value))))}"`
            : match;
        },
      );
    }
    if (token.type === "code" && token.lang?.trim() === "pieces") {
      reach("\n");
      const lines: string[] = token.text.trim().split(/\s*\n\s*/);
      const cards = lines.flatMap((line) => (reach(line), site.figures.cardsAt(line)));
      figures.set(token, site.figures.figureOf(cards));
    }
  };
  try {
    marked.walkTokens(tokens, visit);
  } catch (cause) {
    const line = text.slice(0, reached).split("\n").length;
    throw new Error(`${path} line ${line}: ${(cause as Error).message}`, { cause });
  }

  const wordsOf = (token: Token): Words => {
    const html = marked.parser([{ ...token, type: "paragraph" } as Tokens.Paragraph]);
    return { html, text: plainText(html) };
  };
  const first = (kind: string): Words | undefined =>
    tokens.values().filter(({ type }) => type === kind).map(wordsOf).find(({ text }) => text);
  return {
    html: marked.parser(tokens),
    heading: first("heading")?.text,
    opening: first("paragraph"),
  };
}

function pictureAt(address: string, from: string, { read }: Surroundings): string {
  const path = localPath(address, from);
  return path === undefined ? address : dataAddress(path, read(path));
}

/** Where a link leads in the site. One that leaves the site's folder, by `../` or `/`, is not checked. */
function linkTo(address: string, from: string, site: Surroundings): string {
  const path = localPath(address, from);
  if (path === undefined) return address;
  const [, file, fragment = ""] = /^([^?#]*)[^#]*(?:#(.*))?$/s.exec(address)!;
  if (isMarkdown(path)) {
    const page = site.pages.get(resolve(path));
    if (page) return encodeURIComponent(page) + (fragment && `#${fragment}`);
    throw new Error(
      `the link to ${path} leads to no page; check its name, and that pages lists it`,
    );
  }
  if (/^(?:\/|\.\.\/)/.test(file)) return address;
  const target = unescaped(file).replace(/^\.\//, "") || "index.html";
  if (!site.has(target)) {
    const advice = target.endsWith(".html")
      ? "check its name, and that pages lists it"
      : "put it in the output folder";
    throw new Error(`the link to ${target} leads to nothing in the site; ${advice}`);
  }
  if (target === "index.html" && site.hasReport && !REPORT_PLACES.includes(fragment)) {
    site.figures.cardsAt(fragment);
  }
  return address;
}

/** The words of some HTML. */
function plainText(html: string): string {
  return html.replace(/<[^<>]*>/g, "").replace(
    /&(?:#(\d{1,6})|(\w+));/g,
    (whole, code, name) => code ? String.fromCodePoint(Number(code)) : ENTITIES[name] ?? whole,
  ).replace(/\s+/g, " ").trim();
}

/** Gives each heading the id that GitHub does, so that a link which works there works here. */
function idGiver(): (heading: string) => string {
  const uses = new Map([["main", 1], ["", 1]]);
  return (heading) => {
    const id = heading.toLowerCase().replace(/[^\p{L}\p{N}\p{M} _-]/gu, "").replaceAll(" ", "-");
    const earlier = uses.get(id) ?? 0;
    uses.set(id, earlier + 1);
    return earlier > 0 ? `${id}-${earlier}` : id;
  };
}
