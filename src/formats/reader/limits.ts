/** How much the reader takes. Each limit lies well above real use, and past it a file is refused. */

/** Room for the export of size 16, which has 5.8 GB. */
const MAX_FILE_BYTES = 8 * 2 ** 30;
/** For a line of text. In JSON, whose lines may be any length, it is for one string or comment. */
export const MAX_LINE_LENGTH = 65_536;
export const MAX_JSON_DEPTH = 64;

/** Throws if a file of this length is too long to read. */
export function checkFileLength(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new RangeError(`the file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 30} GiB`);
  }
}
