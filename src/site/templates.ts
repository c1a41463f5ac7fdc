/** Rendering the eta templates. */

import { fileURLToPath } from "node:url";
import { Eta } from "eta";

export const TEMPLATES = fileURLToPath(new URL("../../templates/", import.meta.url));

const engine = new Eta({
  views: TEMPLATES,
  cache: true,
  autoFilter: true,
  // Left alone, eta would print "undefined" for a misspelt field.
  filterFunction(value: unknown): string {
    if (value === undefined) {
      throw new TypeError("a template printed a field that it was not given");
    }
    return String(value);
  },
});

/** Renders a template, named by its path under `templates/` without the extension. */
export function renderTemplate(name: string, data: object): string {
  return engine.render(`/${name}`, data);
}
