/** Text from outside, made safe to show. */

/** Text with anything that could steer a terminal spelt out as an escape. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The start of some text from a file, short enough for a message. */
export function excerpt(text: string, length = 60): string {
  const trimmed = text.trim();
  return trimmed.length <= length ? trimmed : `${trimmed.slice(0, length - 1).toWellFormed()}…`;
}

/** Lines as one printable text, whatever a file or its name put in them. */
export function toText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}

/** Text that stays text inside an SVG or HTML element, or between double quotes. */
export function escapedForXml(text: string): string {
  return printable(text).toWellFormed().replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
