/** Zips, which are read in memory and never unpacked to disk. */

import { type Entry, type FileEntry, Reader, Uint8ArrayReader } from "@zip.js/zip.js";
import { Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js";
import { chunksOf, joined, peek } from "../formats/chunks.ts";
import { Refusal } from "../formats/refusal.ts";
import { commonest } from "../util/collections.ts";
import { numeral } from "../util/words.ts";
import { type FileData, type FileNode, type FolderNode, folderOf, type Sliceable } from "./tree.ts";

export interface Amount {
  entries: number;
  bytes: number;
}

/** What the zips of one submission may hold, and how deeply they may be nested. */
export const SUBMISSION_LIMIT: Readonly<Amount> = { entries: 50_000, bytes: 2 ** 30 };
export const MAX_ZIP_DEPTH = 4;
/** What those of a whole class may hold. */
export const CLASS_LIMIT: Readonly<Amount> = { entries: 250_000, bytes: 16 * 2 ** 30 };

/** A zip with one of these is a document or a program, such as a `.docx` or a `.jar`. */
const DOCUMENT_PARTS = ["[Content_Types].xml", "mimetype", "META-INF/MANIFEST.MF"];
const [STORED, DEFLATE] = [0, 8];
const OTHER_METHODS: Readonly<Record<number, string>> = { 9: "Deflate64", 12: "bzip2", 14: "LZMA" };

/**
 * Tells by its first bytes whether a file is a zip. Read the file that is returned from then on,
 * since a pipe can be read only once.
 */
export async function sniff(file: FileNode): Promise<[isZip: boolean, file: FileNode]> {
  const [start, chunks] = peek(file.blob ? [await file.blob.slice(0, 4)] : await file.read());
  const isZip = ["PK\x03\x04", "PK\x05\x06"].includes(String.fromCharCode(...start.subarray(0, 4)));
  return [isZip, file.blob ? file : { ...file, read: () => Promise.resolve(chunks) }];
}

export function describeLimit(limit: Amount, kind: keyof Amount): string {
  const amount = kind === "bytes" ? `${limit.bytes / 2 ** 30} GiB` : numeral(limit.entries);
  return `the limit of ${amount} ${kind === "bytes" ? "unpacked" : "entries"}`;
}

/** A folder as it is, a zip as a folder under the limits of a class, and undefined for any other file. */
export async function asFolder(node: FileNode | FolderNode): Promise<FolderNode | undefined> {
  if ("list" in node) return node;
  const [isZip, file] = await sniff(node);
  return isZip ? openZip(file, { entries: 0, bytes: 0 }, CLASS_LIMIT) : undefined;
}

/** Lists a zip. Its entries are added to `used`, and may not bring that past `limit`. */
export async function openZip(file: FileNode, used: Amount, limit: Amount): Promise<FolderNode> {
  const source = file.blob ? new SliceReader(file.blob) : new Uint8ArrayReader(await whole(file));
  const zip = new ZipReader(source, { decodeText: ifUtf8, useWebWorkers: false });
  const entries: Entry[] = [];
  await unlessDamaged(async () => {
    for await (const entry of zip.getEntriesGenerator()) {
      if (used.entries + entries.push(entry) > limit.entries) break;
    }
  });
  if (used.entries + entries.length > limit.entries) {
    const most = commonest(entries.map(({ filename }) => filename.split("/", 2).join("/")));
    throw new RangeError(
      `the zip passes ${describeLimit(limit, "entries")}, most of all in ${most}`,
    );
  }
  used.entries += entries.length;
  if (entries.some(({ filename }) => DOCUMENT_PARTS.includes(filename))) {
    const why = "the file is an Office document or a program; save the pieces as plain text";
    throw new Refusal("not-text", why);
  }
  return folderOf(file, entries.map((e) => [e.filename, e.directory ? undefined : entryData(e)]));
}

/** macOS writes names in UTF-8 without saying so. zip.js reads any others as code page 437. */
function ifUtf8(name: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(name);
  return text.includes("\ufffd") ? undefined : text;
}

async function whole(file: FileNode): Promise<Uint8Array> {
  return joined(await file.read(), SUBMISSION_LIMIT.bytes);
}

function entryData(entry: FileEntry): FileData {
  const { compressionMethod: method, encrypted, uncompressedSize } = entry;
  return {
    unpackedSize: uncompressedSize,
    async read(): Promise<Iterable<Uint8Array>> {
      if (encrypted) throw new Error("it is zipped with a password; zip it again without one");
      if (method !== STORED && method !== DEFLATE) {
        const name = OTHER_METHODS[method] ?? `method ${method}`;
        throw new Error(`it is zipped with ${name}, which is not read; unzip it first`);
      }
      const unpack = (): Promise<Uint8Array> =>
        entry.getData(new Uint8ArrayWriter(), { checkCrc32: true });
      return chunksOf(await unlessDamaged(unpack));
    },
  };
}

function unlessDamaged<Result>(step: () => Promise<Result>): Promise<Result> {
  return step().catch((cause) => {
    throw new Error("the zip file is damaged or cut short; make it again", { cause });
  });
}

/** Lets zip.js read only the parts of a file that it needs. */
class SliceReader extends Reader<Sliceable> {
  constructor(private readonly blob: Sliceable) {
    super(blob);
    this.size = blob.size;
  }

  override readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return this.blob.slice(start, start + length);
  }
}

export async function zipOf(texts: Iterable<[name: string, text: string]>): Promise<Uint8Array> {
  const bytes = new Uint8ArrayWriter();
  const zip = new ZipWriter(bytes, { useWebWorkers: false });
  for (const [name, text] of texts) {
    await zip.add(name, new Uint8ArrayReader(new TextEncoder().encode(text)));
  }
  await zip.close();
  return bytes.getData();
}
