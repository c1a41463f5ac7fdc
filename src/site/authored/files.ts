/** The author's own files that go into a site: Markdown, a style sheet, and what those refer to. */

import { dirname, extname, isAbsolute, join } from "node:path";
import { filetypemime } from "magic-bytes.js";
import { encodingOf } from "../../formats/encoding.ts";
import { unescaped } from "../../sets/directory.ts";

/** Gives the bytes of a file, or throws with the cause. */
export type ReadFile = (path: string) => Uint8Array;

/** The media types of files that cannot be recognised by their first bytes. */
const TEXT_TYPES: Readonly<Record<string, string>> = {
  ".svg": "image/svg+xml",
  ".css": "text/css",
};
/** Matches the address in `url()` or `@import`. It matches comments too, so as to skip them. */
const CSS_ADDRESS =
  /\/\*.*?\*\/|url\(\s*("[^"]*"|'[^']*'|[^\s"')]*)\s*\)|(?<=@import\s*)("[^"]*"|'[^']*')/gis;

/** A file's text, with `\n` for its line ends. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

export function unquoted(text: string): string {
  return text.replace(/^(["'])(.*)\1$/s, "$2");
}

/** The local file that an address in the file `from` names. A URL or a `#fragment` names none. */
export function localPath(address: string, from: string): string | undefined {
  if (/^(?:[a-z][\w+.-]+:|\/\/|[#?]|$)/i.test(address)) return undefined;
  const path = unescaped(address.replace(/[?#].*/s, ""));
  return isAbsolute(path) ? path : join(dirname(from), path);
}

/** A file as a `data:` address, which works offline and under any path. */
export function dataAddress(path: string, bytes: Uint8Array): string {
  const type = TEXT_TYPES[extname(path).toLowerCase()] ?? filetypemime(bytes)[0] ?? "";
  return `data:${type};base64,${bytes.toBase64()}`;
}

/** A style sheet with its pictures, fonts and imports inside it, so that it works from `assets/`. */
export function stylesheetAt(
  path: string,
  read: ReadFile,
  importers: readonly string[] = [],
): string {
  if (importers.includes(path)) throw new Error(`${path} imports itself`);
  const css = textOf(read(path));
  return css.replace(CSS_ADDRESS, (match, inUrl = "", imported = "", offset) => {
    const address = unquoted(inUrl + imported);
    const file = localPath(address, path);
    if (file === undefined) return match;
    try {
      const bytes = /\.css$/i.test(file)
        ? new TextEncoder().encode(stylesheetAt(file, read, [...importers, path]))
        : read(file);
      return `url("${dataAddress(file, bytes)}${/#.*/.exec(address)?.[0] ?? ""}")`;
    } catch (cause) {
      const line = css.slice(0, offset).split("\n").length;
      throw new Error(`${path} line ${line}: ${(cause as Error).message}`, { cause });
    }
  });
}
