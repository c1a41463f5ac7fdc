/** `piecework convert`: rewrites a file in another format. */

import type { Command } from "commander";
import { type ComparedSet, comparedSetOf } from "../../check/difference.ts";
import { describeFileLine } from "../../check/report/view.ts";
import type { Pairs } from "../../formats/table/pairs.ts";
import { readTable } from "../../formats/table/table.ts";
import { type Format, showsNumbers, writePieces, type WriteSettings } from "../../formats/write.ts";
import { idOf } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import { inExportOrder, numbering } from "../../sets/export_order.ts";
import type { Member } from "../../sets/set.ts";
import { labelledPiecesOf } from "../../submission/submission.ts";
import { plural } from "../../util/words.ts";
import { addFormatOptions, pieceFormatOption, writeSettingsOf } from "../args/format_options.ts";
import { outputOption, rulesOf } from "../args/options.ts";
import { pairsOption } from "../args/set_options.ts";
import { fromOption, inputsAt, type ReadOptions, requireSubmission } from "../io/input.ts";
import { replacedBy } from "../io/output.ts";
import { writePieceFile } from "../io/piece_file.ts";
import { note } from "../io/terminal.ts";
import { ExtrasFinder, fieldsLeftOut, lossInReplacing } from "./convert/losses.ts";

interface Options extends ReadOptions, WriteSettings {
  readonly format: Format;
  readonly pairs?: Pairs;
  readonly normalize?: true;
  readonly output?: string;
}

export function define(command: Command): void {
  command.description("Rewrite a piece file in another format")
    .argument("<PATH>", "a file, a folder, or - for standard input")
    .addOption(pieceFormatOption("how to write it"))
    .option("--normalize", "turn and sort the pieces as the export does, and write each once")
    .addOption(outputOption())
    .addOption(fromOption())
    .addOption(pairsOption())
    .addHelpText("after", HELP)
    .action(run);
  addFormatOptions(command);
}

const HELP = `
Order and orientation are kept, unless normalized. An entry that is left out,
because it is no piece or is a duplicate under --normalize, is named on standard
error and makes the status 1. Fields that are left out are named there too.
-o may be the input itself only if nothing would be lost.

  piecework convert mine.txt --format art
  piecework convert table.json --format grid --normalize -o pieces-7.txt`;

async function run(path: string, options: Options): Promise<void> {
  const { format, output, equivalence, normalize = false } = options;
  if (!format) throw new Error("give --format, or an -o whose ending names a format");
  const settings = writeSettingsOf(options);
  const finder = new ExtrasFinder(equivalence, format === "svg" || format.startsWith("json"));
  const submission = await requireSubmission(path, options, {
    read: (chunks, from) => readTable(chunks, from, options.pairs),
    onFinding: finder.add,
  });
  const compared = comparedSetOf(submission, equivalence);

  const length = compared.set.length + (normalize ? 0 : compared.duplicate);
  const numberOf = showsNumbers(format) ? numbering(rulesOf(options), length) : () => null;
  const entries = (): Iterable<Member> => {
    const labelOf = (piece: Piece): string | undefined =>
      compared.labels.size > 0 ? compared.labels.get(idOf(piece)) : undefined;
    const pieces = normalize
      ? inExportOrder(compared.set, equivalence).map((piece) => ({ piece, label: labelOf(piece) }))
      : labelledPiecesOf(submission);
    return pieces.map(({ piece, label }) => ({ piece, label, number: numberOf(piece) }));
  };

  const [input] = inputsAt(replacedBy(output), [path]);
  if (input !== undefined) {
    const loss = input === path
      ? lossInReplacing(output!, compared, finder, writePieces(entries(), format, settings))
      : `it is part of the folder ${path}`;
    if (loss) throw new Error(`will not replace ${output}, since ${loss}; write to another file`);
  }
  await writePieceFile(output, entries(), format, settings);

  for (const { path } of submission.files) {
    const extras = finder.extrasOf(path);
    const fields = fieldsLeftOut(extras, !!settings.flips);
    for (const text of extras.text.notes()) note(`${path}: ${text}`);
    if (fields) note(`${path}: left out ${fields}`);
  }
  for (const { path: file, reason } of submission.skipped) {
    note(`${file}: skipped, since ${reason}`);
  }
  Deno.exitCode = noteLeftOut(compared, normalize) > 0 ? 1 : 0;
}

/** Names the entries that were not written, and gives their number. */
function noteLeftOut(compared: ComparedSet, normalize: boolean): number {
  const { path, names } = compared.submission;
  const problems = [...compared.invalids, ...normalize ? compared.duplicates : []];
  for (const problem of problems) {
    const why = problem.kind === "duplicate"
      ? `it repeats ${describeFileLine(problem.repeats, names, "line")}`
      : problem.detail;
    note(`${problem.file}: left out line ${problem.line}: ${why}`);
  }
  const total = compared.invalid + (normalize ? compared.duplicate : 0);
  if (total > 1) note(`${path}: left out ${plural(total, "entry", "entries")} in all`);
  return total;
}
