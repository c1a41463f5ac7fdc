/** What each page of the site declares. */

import type { Catalogue } from "./catalogue.ts";

/**
 * A page called `name` is written to `name.html` from `templates/pages/name.eta`, and loads
 * `templates/styles/name.css` and, if it is scripted, `src/browser/pages/name.ts`.
 */
export interface Page {
  readonly name: string;
  /** Its link in the header, and its title. */
  readonly label: string;
  readonly description: string;
  readonly scripted: boolean;
  /** The finished data that its template receives. */
  view(catalogue: Catalogue): object;
}

/** JSON that is safe inside a `<script>` element. The page reads it back with `embeddedData`. */
export function embedJson(data: unknown): string {
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}
