/** The encoding of a text file that a user saved. */

import { getBOMEncoding } from "@exodus/bytes/encoding";
import { isUTF16BE, isUTF16LE } from "encoding-japanese";

/** A decoder for a file that starts with these bytes. A byte order mark outranks any guess. */
export function decoderFor(start: Uint8Array): TextDecoder {
  const guess = isUTF16LE(start) ? "utf-16le" : isUTF16BE(start) ? "utf-16be" : "utf-8";
  // The library goes by the first zero byte, though a lone one may be a stray in UTF-8.
  const hasZeros = start.indexOf(0) !== start.lastIndexOf(0);
  return new TextDecoder(getBOMEncoding(start) ?? (hasZeros ? guess : "utf-8"));
}

/** The encoding of a whole file. Excel's plain "CSV" is Windows-1252, in which any bytes are text. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = decoderFor(bytes.subarray(0, 1024));
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return encoding;
  } catch {
    return "windows-1252";
  }
}
