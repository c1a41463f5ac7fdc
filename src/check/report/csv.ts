/** Verdicts for a spreadsheet. */

import { toCsv } from "../../formats/csv.ts";
import { describeLayout } from "../../formats/layout.ts";
import type { Rules } from "../../piece/rules.ts";
import type { Mark } from "../class/class.ts";
import { type Outcome, statusOf } from "../verdict.ts";
import { describeHint, withRemedies } from "./advice.ts";
import { describeSameAs, describeSkipped } from "./view.ts";

type CsvRecord = Readonly<Record<string, string | number>>;

const COUNTS = "valid,missing,incorrect,duplicate";
const COLUMNS = `path,sizes,${COUNTS},score,status,hints,error`;
const CLASS_COLUMNS =
  `student,score,${COUNTS},status,sizes,layout,skipped,sameAs,hints,error,path,id,rules`;

/** One row for each path. */
export function csvReport(outcomes: readonly Outcome[]): string {
  const rows = outcomes.map(csvRecordOf);
  return tableOf(
    COLUMNS,
    rows.map((row) => ({ ...row, hints: `${row.hints} ${row.skipped}`.trim() })),
  );
}

/** One row for each student. The byte order mark is what makes Excel read names as UTF-8. */
export function classCsvReport(marks: readonly Mark[], { equivalence, holes }: Rules): string {
  const rules = `${equivalence}, holes ${holes}`;
  const rows = marks.map((mark) => (
    {
      ...csvRecordOf(mark),
      student: mark.student,
      id: mark.id,
      sameAs: describeSameAs(mark),
      rules,
    }
  ));
  return "\ufeff" + tableOf(CLASS_COLUMNS, rows);
}

function tableOf(header: string, rows: readonly CsvRecord[]): string {
  const columns = header.split(",");
  return toCsv([columns, ...rows.map((row) => columns.map((column) => row[column] ?? ""))]);
}

function csvRecordOf(outcome: Outcome): CsvRecord {
  const cells = {
    path: outcome.path,
    status: statusOf(outcome),
    hints: outcome.hints.map((hint) => describeHint(hint).replaceAll("\n", " ")).join(" "),
    skipped: describeSkipped(outcome).join(" "),
  };
  if ("error" in outcome) return { ...cells, error: withRemedies(outcome.error, outcome.remedies) };
  const { valid, missing, incorrect, duplicate, score, files } = outcome;
  const layout = [...new Set(files.map((file) => describeLayout(file.layout)))].join(", ");
  // A spreadsheet would read the sizes "4-7" as a date.
  const sizes = outcome.sizes.join(" ");
  return { ...cells, sizes, layout, valid, missing, incorrect, duplicate, score };
}
