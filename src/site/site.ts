/** The whole site, rendered in memory. */

import { bundleAssets } from "./assets.ts";
import type { Catalogue } from "./catalogue.ts";
import { renderExports } from "./exports.ts";
import { GENERATED_MARK, type Page } from "./page.ts";
import { checkPage } from "./pages/check.ts";
import { gemsPage } from "./pages/gems.ts";
import { howPage } from "./pages/how.ts";
import { indexPage } from "./pages/index.ts";
import { stackPage } from "./pages/stack.ts";
import { renderTemplate } from "./templates.ts";

/** In the order of the header's links. */
export const PAGES: readonly Page[] = [indexPage, howPage, checkPage, stackPage, gemsPage];

/** The text of every file of the site, by its path. */
export async function renderSite(catalogue: Catalogue): Promise<Map<string, string>> {
  const assets = await bundleAssets(PAGES);
  const files = new Map([...renderExports(catalogue), ...assets]);
  for (const page of PAGES) {
    const data = { ...page.view(catalogue), page, pages: PAGES, mark: GENERATED_MARK };
    files.set(`${page.name}.html`, renderTemplate(`pages/${page.name}`, data));
  }
  return files;
}
