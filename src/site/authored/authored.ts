/** The parts of a site that its author wrote: the intro, the Markdown pages and the style sheet. */

import { basename, resolve } from "node:path";
import type { Catalogue } from "../../sets/catalogue.ts";
import { escapedForXml, excerpt } from "../../util/text.ts";
import { type Intro, type SiteContents, stampAs } from "../page.ts";
import { Figures } from "./figures.ts";
import { type ReadFile, stylesheetAt, textOf } from "./files.ts";
import { type Rendered, renderMarkdown, type Surroundings } from "./markdown.ts";

export interface Authored {
  readonly intro?: Intro;
  /** By the path of each page in the site. */
  readonly pages: ReadonlyMap<string, { label: string; description: string; html: string }>;
  readonly stylesheet?: string;
}

/** What a build may ask of the world outside the site. */
export interface Outside {
  readonly read: ReadFile;
  /** Whether a path in the site will be there, built or not. */
  has(path: string): boolean;
}

/** The most characters in the intro's lead. They take four lines on a narrow phone. */
const LONGEST_LEAD = 160;

export function renderAuthored(
  catalogue: Catalogue,
  contents: SiteContents,
  outside: Outside,
): Authored {
  const { intro, markdownPages, stylesheet } = contents;
  const hasReport = contents.pages.some(({ name }) => name === "index");
  const site: Surroundings = {
    ...outside,
    hasReport,
    figures: new Figures(catalogue, hasReport),
    pages: new Map(markdownPages.map(({ source, path }) => [resolve(source), path])),
  };
  const render = (path: string, text = textOf(outside.read(path))): Rendered =>
    renderMarkdown({ path, text }, site);
  const pages = new Map(markdownPages.map(({ source, path }) => {
    const { html, heading, opening } = render(source);
    const label = heading ?? basename(path, ".html");
    const title = /<h[1-6]\b/i.test(html) ? "" : `<h1>${escapedForXml(label)}</h1>\n`;
    return [path, { label, description: opening?.text ?? label, html: title + html }];
  }));
  return {
    pages,
    intro: intro && introOf(render(intro.path, intro.text)),
    stylesheet: stylesheet &&
      `${stylesheetAt(stylesheet.source, outside.read)}\n/* ${stampAs(stylesheet.path)} */\n`,
  };
}

function introOf({ html, heading, opening }: Rendered): Intro {
  const description = opening?.text ?? heading ?? "";
  const isShort = opening && description.length <= LONGEST_LEAD && !opening.html.includes("<img");
  const lead = isShort
    ? opening.html.replace(/^<p>|<\/p>\s*$/g, "")
    : escapedForXml(excerpt(description, LONGEST_LEAD).replace(/\p{P}?\s+\S*…$/u, "…"));
  return {
    // The page has its own `h1` and ids, so the intro's `h1` becomes `h2`, and its ids get a
    // prefix.
    html: html.replace(/(?<=<\/?h)1(?=[\s>])/g, "2").replace(/(?<=<h\d id=")/g, "intro-"),
    lead,
    hasMore: !isShort || opening.html.trim() !== html.trim(),
    description,
  };
}
