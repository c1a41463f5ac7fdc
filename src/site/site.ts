/** The whole site, rendered in memory. */

import { basename } from "node:path";
import type { Catalogue } from "../sets/catalogue.ts";
import { bundleAssets } from "./assets.ts";
import type { Authored, Outside } from "./authored/authored.ts";
import { type TilingFinder, withTilings } from "./cataloguing.ts";
import { renderExports } from "./exports.ts";
import { BUILD_STAMP, type Bundled, type Page, type SiteContents } from "./page.ts";
import { type SiteSettings, stampAs } from "./page.ts";
import { areForStudents, isMarkdown, PAGE_NAMES, pagePathOf } from "./page_names.ts";
import { checkPage } from "./pages/check.ts";
import { exercisePage } from "./pages/exercise.ts";
import { gemsPage } from "./pages/gems.ts";
import { howPage } from "./pages/how.ts";
import { indexPage } from "./pages/index.ts";
import { packPage } from "./pages/pack.ts";
import { stackPage } from "./pages/stack.ts";
import { renderTemplate } from "./templates.ts";

export const PAGES: readonly Page[] = [
  indexPage,
  howPage,
  checkPage,
  packPage,
  stackPage,
  gemsPage,
];
/** The author's pages share one style sheet. */
const MARKDOWN: Bundled = { name: "markdown", scripted: false };
export const ALL_BUNDLED: readonly Bundled[] = [...PAGES, exercisePage, MARKDOWN].map(asInSource);
const BUILT_IN_ASSETS = [...PAGES, MARKDOWN].flatMap(assetsOf);

export function siteContentsOf(settings: SiteSettings): SiteContents {
  const { pages: names = PAGE_NAMES, title = "Piecework", intro, stylesheet } = settings;
  const order = names.filter((name) => name !== "exports").map(pagePathOf);
  const asset = stylesheet && `assets/${basename(stylesheet).replace(/(?:\.css)?$/i, ".css")}`;
  const isTaken = BUILT_IN_ASSETS.includes(asset?.toLowerCase() ?? "");
  const isForStudents = areForStudents(names);
  return {
    title,
    order,
    pages: PAGES.filter(({ name }) => names.includes(name))
      .map((page) => isForStudents && page === checkPage ? exercisePage : page),
    markdownPages: names.filter(isMarkdown).map((source) => ({ source, path: pagePathOf(source) })),
    isForStudents,
    intro,
    stylesheet: asset && order[0]
      ? { source: stylesheet, path: isTaken ? asset.replace("/", "/own-") : asset }
      : undefined,
  };
}

function assetsOf({ name, scripted }: Bundled): string[] {
  return [`assets/${name}.css`, ...scripted ? [`assets/${name}.js`] : []];
}

/**
 * The same page under the name of its source files, which the bundler needs. The page for students
 * is `check` in a site, but `exercise` in the source.
 */
function asInSource(one: Bundled): Bundled {
  return { ...one, name: one.source ?? one.name };
}

function bundledFor({ pages, markdownPages }: SiteContents): Bundled[] {
  return [...pages, ...markdownPages[0] ? [MARKDOWN] : []];
}

/** The paths of a site's pages and assets. Every site with a page has an `index.html`. */
export function pathsOf(contents: SiteContents): string[] {
  const { order, stylesheet } = contents;
  return order[0]
    ? [
      "index.html",
      ...order,
      ...bundledFor(contents).flatMap(assetsOf),
      ...stylesheet ? [stylesheet.path] : [],
    ]
    : [];
}

/** The built-in pages and assets that a site does not have. */
export function pathsLeftOut(contents: SiteContents): string[] {
  const wanted = pathsOf(contents);
  return [...PAGES.map(({ name }) => pagePathOf(name)), ...BUILT_IN_ASSETS]
    .filter((path) => !wanted.includes(path));
}

/**
 * The bundles made so far, by path. They depend only on Piecework's source, so a watch reuses them.
 */
const bundles = new Map<string, string>();

async function bundle(wanted: readonly Bundled[]): Promise<void> {
  const missing = wanted.map(asInSource).filter((one) => !bundles.has(assetsOf(one)[0]));
  for (const [path, text] of missing[0] ? await bundleAssets(missing) : []) bundles.set(path, text);
}

/** The text of every file of the site, by its path. */
export async function renderSite(
  catalogue: Catalogue,
  contents: SiteContents,
  findTilings: TilingFinder,
  outside: Outside,
): Promise<Map<string, string>> {
  if (contents.order.length === 0) return renderExports(catalogue);
  const { pages, isForStudents, intro, markdownPages, stylesheet } = contents;
  const exports = isForStudents ? new Map<string, string>() : renderExports(catalogue);
  const has = (path: string): boolean => exports.has(path) || outside.has(path);
  const authored: Authored = intro || markdownPages[0] || stylesheet
    ? (await import("./authored/authored.ts")).renderAuthored(catalogue, contents, {
      ...outside,
      has,
    })
    : { pages: new Map() };
  // The bundler is a process of its own, so it works while the pages are rendered.
  const bundling = bundle(bundledFor(contents));
  const showsTilings = pages.some((page) => page.showsTilings);
  const html = renderPages(
    showsTilings ? await withTilings(catalogue, findTilings) : catalogue,
    contents,
    authored,
  );
  await bundling;
  for (const { name } of pages.filter(({ inlineScript }) => inlineScript)) {
    // Fill the last script element, since the author's intro may have an empty one further up.
    const [page, script] = [html.get(pagePathOf(name))!, bundles.get(`assets/${name}.inline.js`)];
    const at = page.lastIndexOf("</script>");
    html.set(pagePathOf(name), page.slice(0, at) + script + page.slice(at));
  }
  const assets = bundledFor(contents).flatMap((one) =>
    assetsOf(one).map((path, i) => [path, bundles.get(assetsOf(asInSource(one))[i])!] as const)
  );
  const files = new Map([...exports, ...assets, ...html]);
  return stylesheet ? files.set(stylesheet.path, authored.stylesheet!) : files;
}

function renderPages(
  catalogue: Catalogue,
  contents: SiteContents,
  authored: Authored,
): Map<string, string> {
  const builtIn = new Map(contents.pages.map((page) => [pagePathOf(page.name), page]));
  const links = contents.order.map((path) => (
    {
      href: encodeURIComponent(path),
      label: (builtIn.get(path) ?? authored.pages.get(path))!.label,
    }
  ));
  const shared = {
    links,
    home: contents.order.includes("index.html") ? "index.html" : links[0].href,
    siteTitle: contents.title,
    ownStyles: contents.stylesheet?.path.split("/").map(encodeURIComponent).join("/"),
    stamp: BUILD_STAMP,
  };
  // A server opens `index.html` by default. If no page has that name, it redirects to the first.
  const files = new Map([["index.html", renderTemplate("redirect", shared)]]);
  for (const [path, page] of builtIn) {
    const intro = page === indexPage || page === exercisePage ? authored.intro : undefined;
    const description = intro?.description || page.description;
    const data = {
      ...page.view(catalogue, contents),
      ...shared,
      intro,
      page: { ...page, description, href: path },
    };
    files.set(path, renderTemplate(`pages/${asInSource(page).name}`, data));
  }
  for (const [path, { html, ...page }] of authored.pages) {
    const data = {
      ...shared,
      html,
      stamp: stampAs(path),
      page: { ...MARKDOWN, ...page, href: encodeURIComponent(path) },
    };
    files.set(path, renderTemplate("pages/markdown", data));
  }
  return files;
}
