/** What a file holds that its conversion would not give back. */

import type { ComparedSet } from "../../../check/difference.ts";
import { type Finding, readFile } from "../../../formats/read.ts";
import { isEntry } from "../../../formats/reader/entry.ts";
import { Refusal } from "../../../formats/refusal.ts";
import { exportedFieldTest } from "../../../formats/table/exported.ts";
import { canonical } from "../../../piece/orientation.ts";
import { PackedSet } from "../../../piece/packed.ts";
import type { Equivalence } from "../../../piece/rules.ts";
import { wrapperOf } from "../../../submission/unwrap.ts";
import { excerpt } from "../../../util/text.ts";
import { listed, numeral } from "../../../util/words.ts";
import { chunksAt } from "../../io/disk.ts";
import { UnkeptText } from "../../io/unkept_text.ts";

/** What goes with a file's pieces, and cannot be worked out from them. */
export interface Extras {
  /** The fields to which some record gives a value that the export would not. */
  readonly ownFields: Set<string>;
  /** Whether some record has the field that `--flips` adds. */
  hasFlips: boolean;
  readonly text: UnkeptText;
}

/** Gathers the extras of files from their findings, so that no record need be kept. */
export class ExtrasFinder {
  readonly #byPath = new Map<string, Extras>();

  constructor(readonly equivalence: Equivalence, readonly keepsLabels: boolean) {}

  extrasOf(path: string): Extras {
    if (!this.#byPath.has(path)) {
      const text = new UnkeptText(this.keepsLabels);
      this.#byPath.set(path, { ownFields: new Set(), hasFlips: false, text });
    }
    return this.#byPath.get(path)!;
  }

  readonly add = (finding: Finding, path: string): void => {
    const extras = this.extrasOf(path);
    if (!isEntry(finding)) extras.text.add(finding);
    if (finding.kind !== "valid" || !finding.fields) return;
    const { piece, label, shapeKey } = finding;
    const kept = this.keepsLabels && label && JSON.stringify(label);
    const isExported = exportedFieldTest(piece);
    for (const [name, json] of finding.fields()) {
      // A list of rotations says more than its piece: their order, and the point that they turn about.
      const isShape = name.toLowerCase() === shapeKey && !/rotations|orientations/.test(shapeKey);
      if (extras.ownFields.has(name) || json === kept || isShape) continue;
      if (!isExported([name, json])) extras.ownFields.add(name);
      else if (name === "flips") extras.hasFlips = true;
    }
  };
}

/** Such as `the fields "name" and "colour"`, or undefined if the output has them all. */
export function fieldsLeftOut(extras: Extras, areFlipsWritten: boolean): string | undefined {
  const names = new Set(extras.ownFields);
  if (extras.hasFlips && !areFlipsWritten) names.add("flips");
  if (names.size === 0) return undefined;
  const quoted = [...names].map((name) => `"${excerpt(name)}"`);
  return `the ${names.size > 1 ? "fields" : "field"} ${listed(quoted, 20)}`;
}

/**
 * Why the input, which is the file at `path`, may not be replaced by the text `output`. It may if
 * reading that back gives all that it held, whatever the pieces' order, position and rotation.
 */
export function lossInReplacing(
  path: string,
  { submission, invalids: [invalid] }: ComparedSet,
  finder: ExtrasFinder,
  output: Iterable<string>,
): string | undefined {
  const [start] = chunksAt(path);
  const wrapper = submission.names.size > 0 ? "zip" : wrapperOf(start);
  if (wrapper) return `it is a ${wrapper} file, which would be lost`;
  if (invalid) return `line ${invalid.line} is not a piece, and would be lost`;
  const [input] = submission.files;
  const text = finder.extrasOf(input.path).text.first;
  if (text) return `line ${text.line} has more than a piece, which would be lost ("${text.text}")`;

  // A mirror image is another piece under any rules, and so is a rotation under fixed ones.
  const equivalence = finder.equivalence === "fixed" ? "fixed" : "one-sided";
  const back = readBack(output, equivalence, input.entries);
  if (back instanceof Refusal) return `the output could not be read back (${back.why})`;
  if (back.entries < input.entries) {
    const lost = `${numeral(input.entries - back.entries)} of its ${
      numeral(input.entries)
    } entries`;
    return `${lost} would be lost as duplicates`;
  }
  for (const { piece, tag } of input.pieces) {
    if (back.set.has(canonical(piece, equivalence))) continue;
    return `the piece at line ${tag} would be lost, or come back as its mirror image`;
  }
  const fields = fieldsLeftOut(finder.extrasOf(input.path), back.hasFlips);
  return fields && `${fields} would be lost`;
}

interface ReadBack {
  readonly entries: number;
  readonly set: PackedSet;
  readonly hasFlips: boolean;
}

/** Reads a text of at most `most` pieces as any command would, with no `--from` to help. */
function readBack(
  text: Iterable<string>,
  equivalence: Equivalence,
  most: number,
): ReadBack | Refusal {
  const encoder = new TextEncoder();
  const set = new PackedSet(most);
  let [entries, hasFlips] = [0, false];
  try {
    for (
      const finding of readFile(Iterator.from(text).map((part) => encoder.encode(part))).findings
    ) {
      if (finding.kind !== "valid") continue;
      if (entries++ === 0) {
        hasFlips = finding.fields?.().some(([name]) => name === "flips") ?? false;
      }
      set.add(canonical(finding.piece, equivalence), finding.line);
    }
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  return { entries, set, hasFlips };
}
