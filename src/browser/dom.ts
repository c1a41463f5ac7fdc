/** Finding what a template put on the page. */

/** The element that matches, which must exist and be of the given kind. */
export function find<Found extends Element>(
  selector: string,
  kind: new () => Found,
  root: ParentNode = document,
): Found {
  const found = root.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(`expected ${selector} to be a ${kind.name}`);
}

/** The data that the build wrote into a `<script type="application/json">` with this id. */
export function embeddedData<Data>(id: string): Data {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}
