/** What the build told the page of the site's set. */

import { type Catalogue, catalogueFrom } from "../sets/catalogue.ts";
import { embeddedData } from "./dom.ts";

/** The set, and those of its entries that the page's view chose to list. */
export function pageCatalogue(): Catalogue {
  return catalogueFrom(embeddedData("catalogue"));
}
