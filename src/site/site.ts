/** The whole site, rendered in memory. */

import type { Catalogue } from "../sets/catalogue.ts";
import { bundleAssets } from "./assets.ts";
import { type TilingFinder, withTilings } from "./cataloguing.ts";
import { renderExports } from "./exports.ts";
import { BUILD_STAMP, type Page, type SiteContents } from "./page.ts";
import { areForStudents, PAGE_NAMES } from "./page_names.ts";
import { checkPage } from "./pages/check.ts";
import { gemsPage } from "./pages/gems.ts";
import { howPage } from "./pages/how.ts";
import { indexPage } from "./pages/index.ts";
import { packPage } from "./pages/pack.ts";
import { stackPage } from "./pages/stack.ts";
import { renderTemplate } from "./templates.ts";

/** In the order of the header's links. */
export const PAGES: readonly Page[] = [
  indexPage,
  howPage,
  checkPage,
  packPage,
  stackPage,
  gemsPage,
];

export function siteContentsOf(names: readonly string[] = PAGE_NAMES): SiteContents {
  return {
    pages: PAGES.filter(({ name }) => names.includes(name)),
    isForStudents: areForStudents(names),
  };
}

/** The files of a page, by their paths in the site. */
function pathsOfPage({ name, scripted }: Page): string[] {
  return [`${name}.html`, `assets/${name}.css`, ...scripted ? [`assets/${name}.js`] : []];
}

/** The files of the pages that a site does not have. Every site with a page has an `index.html`. */
export function pathsLeftOut({ pages }: SiteContents): string[] {
  return PAGES.filter((page) => !pages.includes(page)).flatMap(pathsOfPage)
    .filter((path) => path !== "index.html" || pages.length === 0);
}

/** The text of every file of the site, by its path. */
export async function renderSite(
  catalogue: Catalogue,
  contents: SiteContents,
  title: string,
  findTilings: TilingFinder,
): Promise<Map<string, string>> {
  const { pages, isForStudents } = contents;
  if (pages.length === 0) return renderExports(catalogue);
  // The bundler is a process of its own, so it works while the rest is rendered.
  const assets = bundleAssets(pages);
  const tiled = pages.some(({ showsTilings }) => showsTilings)
    ? withTilings(catalogue, findTilings)
    : catalogue;
  const exports = isForStudents ? [] : renderExports(catalogue);
  const html = renderPages(await tiled, contents, title);
  const wanted = pages.flatMap(pathsOfPage);
  const bundles = await assets;
  for (const { name } of pages.filter(({ inlineScript }) => inlineScript)) {
    const script = `<script>${bundles.get(`assets/${name}.inline.js`)}</script>`;
    html.set(`${name}.html`, html.get(`${name}.html`)!.replace("<script></script>", () => script));
  }
  const ownAssets = [...bundles].filter(([path]) => wanted.includes(path));
  return new Map([...exports, ...ownAssets, ...html]);
}

function renderPages(
  catalogue: Catalogue,
  contents: SiteContents,
  title: string,
): Map<string, string> {
  const { pages } = contents;
  const shared = { pages, siteTitle: title, stamp: BUILD_STAMP };
  // A server shows `index.html` for the folder, so without the report that leads to the first page.
  const redirect = renderTemplate("redirect", { ...shared, page: pages[0] });
  const files = new Map([["index.html", redirect]]);
  for (const page of pages) {
    const data = { ...page.view(catalogue, contents), ...shared, page };
    files.set(`${page.name}.html`, renderTemplate(`pages/${page.name}`, data));
  }
  return files;
}
