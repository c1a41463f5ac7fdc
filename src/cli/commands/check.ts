/** `piecework check`: grades piece files. */

import { type Command, InvalidArgumentError, Option } from "commander";
import type { Mark } from "../../check/class/class.ts";
import { gradeIfSure, withPathsSpelt } from "../../check/doubts.ts";
import type { GradeSettings } from "../../check/grade.ts";
import { type Outcome, statusOf } from "../../check/verdict.ts";
import { gather } from "../../submission/gather.ts";
import { ticksFor } from "../../submission/ticks.ts";
import { runToEnd } from "../../util/task.ts";
import { listed } from "../../util/words.ts";
import { addConfigOptions, outputOption, parsePositive, parseText } from "../args/options.ts";
import { sizesOption } from "../args/options.ts";
import { addWhereOption, fitsOption } from "../args/set_options.ts";
import { expandPaths, failureFor, fromOption, inputsAt, type ReadOptions } from "../io/input.ts";
import { operandAt } from "../io/input.ts";
import { replacedBy, withOutput } from "../io/output.ts";
import { type ConfigFlag, findSettingsFile } from "../project/project.ts";
import { statedSubject } from "../project/subject.ts";
import type { ClassOptions } from "./check/class.ts";
import { ownReportAt, renderReport, REPORTS } from "./check/report.ts";

interface Options extends ReadOptions, ClassOptions, GradeSettings {
  readonly class?: true;
  readonly config?: ConfigFlag;
}

/** Each option, and one that it makes no sense without. */
const NEEDS: readonly [keyof Options, keyof Options][] = [
  ["student", "class"],
  ["feedback", "class"],
  ["feedbackZip", "class"],
  ["roster", "class"],
  ["roster", "into"],
  ["into", "roster"],
  ["points", "roster"],
  ["match", "roster"],
  ["overwrite", "roster"],
];

export function define(command: Command): void {
  command.description("Grade piece files against the true set")
    .argument("<PATH...>", "a submission: a file, a folder or zip to pool, or - for standard input")
    .addOption(sizesOption("grade just these, such as 6-7; by default, the project's or a file's"))
    .addOption(
      new Option("--strict", "accept only the export format: N² digits a line").conflicts("from"),
    )
    .option("--partial", "check a chosen subset, in which no piece counts as missing")
    .addOption(fitsOption())
    .option("--files <GLOB>", "only files of such names count; give it again for more", addGlob)
    .option("--include <PATH>", "make a file or folder count, such as Bob/answer.md", addPath)
    .option("--exclude <PATH>", "leave one out, such as '*.pdf'; both may be repeated", addPath)
    .option("--class", "PATH is a folder or zip with one submission for each student")
    .option(
      "--student <PATTERN>",
      "with --class, whose each path is, as '{name} - *'",
      parseStudent,
    )
    .option("--feedback <FOLDER>", "with --class, write a page for each student there", parseText)
    .option("--feedback-zip <FILE>", "zip those pages, named for Moodle or Canvas", parseText)
    .option("--roster <FILE>", "with --class, write this table with the marks filled in", parseText)
    .option("--into <COLUMN>", "the heading of the roster's column for the marks", parseText)
    .option("--match <COLUMN>", "the heading of its column for the names, if in doubt", parseText)
    .option("--points <N>", "what a score of 1 is worth; by default, its maximum", parsePositive)
    .option("--overwrite", "replace the marks that are already in the roster")
    .addOption(new Option("--report <KIND>", "how to report").choices(REPORTS).default("text"))
    .option("--all", "list every fault, where a report would cut a long list")
    .addOption(outputOption())
    .addOption(fromOption())
    .addHelpText("after", HELP)
    .action(run);
  addWhereOption(command);
  addConfigOptions(command);
}

const HELP = `
Pieces may be in any order, rotation and position, as grid lines, drawings or
JSON. The score is 1, less 0.1 for each missing, incorrect or duplicate piece,
and never below 0.

Given no --sizes, --where or --fits, it takes the set and rules of piecework.json,
in this folder or one above. Given any, it asks for --config or --no-config if that
file would change the true set. A file of the settings' own pieces is graded
without them.

  piecework check pieces.txt
  piecework check handed-in --class
  piecework check download.zip --class --sizes 6-7 --report csv -o marks.csv
  piecework check download.zip --class --sizes 6-7 --files 'pieces*.txt' \\
    --roster grades.csv --into Grade -o upload.csv`;

async function run(operands: string[], options: Options, command: Command): Promise<void> {
  const { report, output, from, strict, partial, files } = options;
  const [has, lacks] = NEEDS.find(([a, b]) => a in options && !(b in options)) ?? [];
  if (has) throw new Error(`--${has.replace("Zip", "-zip")} needs --${lacks}`);
  const isAskedFor = command.getOptionValueSource("report") === "cli";
  if (options.roster && isAskedFor && report !== "text" && report !== "csv") {
    throw new Error(`with --roster the output is the roster, so it cannot be ${report}`);
  }
  const paths = expandPaths(operands);
  refuseToReplaceInput(output, paths);
  const { set, project } = (options.config ?? findSettingsFile())
    ? await (await import("./check/project.ts")).trueSetFor(command, paths)
    : statedSubject(command, options);
  const { rules, fits, where, own } = set;
  const sizes = project ? set.sizes : options.sizes;
  // A project's set is all that is wanted, whereas `--sizes` grades just a part of the work.
  const rejectsOtherSizes = project !== undefined && !options.sizes;
  const settings = { sizes, from, strict, partial, fits, where, own, rejectsOtherSizes, files };

  if (options.class) {
    if (paths[1]) throw new Error("--class takes one folder or zip, with all the students in it");
    const { checkClass } = await import("./check/class.ts");
    const { marks, isUnfinished } = await checkClass(paths[0], rules, settings, options, project);
    return isUnfinished ? void (Deno.exitCode = 2) : finish(marks);
  }
  const roots = await Promise.all(paths.map(operandAt));
  const ticked = { ...settings, ticks: await ticksFor(roots, options) };
  const graded: Outcome[] = [];
  for (const root of roots) {
    graded.push(await gradeIfSure(await gather(root, ticked), rules, ticked, runToEnd));
  }
  const outcomes = withPathsSpelt(graded);
  // For one path that has no score, a text report would only repeat the message.
  if (report !== "text" || outcomes[1] || "score" in outcomes[0]) {
    const text = await renderReport(outcomes, rules, options);
    await withOutput(output, (write) => write(text));
  }
  finish(outcomes);
}

/** A report may replace an earlier report, but no file that is graded and no other output. */
function refuseToReplaceInput(output: string | undefined, paths: readonly string[]): void {
  const replaced = replacedBy(output);
  const kind = replaced && ownReportAt(replaced);
  if (kind === "feedback") {
    throw new Error(`${output} is a student's feedback; write to another file`);
  }
  const [input] = inputsAt(replaced, paths);
  if (input === undefined || (kind && !paths.includes(input))) return;
  const name = input === "-" ? "its standard input" : input;
  throw new Error(`the report would replace ${name}, which check reads; write to another file`);
}

/** Sets the exit status, or throws if something has no score. */
function finish(outcomes: readonly (Outcome | Mark)[]): void {
  const unscored = outcomes.filter((outcome) => "error" in outcome);
  const names = unscored.map((outcome) => "student" in outcome ? outcome.student : outcome.path);
  if (unscored.length === 1) throw failureFor(`cannot grade ${names[0]}`, unscored[0]);
  if (unscored[0]) throw new Error(`cannot grade ${listed(names, Infinity)}; the report says why`);
  Deno.exitCode = outcomes.every((outcome) => statusOf(outcome) === "correct") ? 0 : 1;
}

function parseStudent(text: string): string {
  if (text.includes("{name}")) return text.normalize();
  throw new InvalidArgumentError("It must hold {name}, as '{name} - *' and '*/{name}' do.");
}

function addPath(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, parseText(text)];
}

function addGlob(text: string, earlier: readonly string[] = []): string[] {
  if (!text.includes("/")) return [...earlier, parseText(text).normalize()];
  throw new InvalidArgumentError("It is matched with a file's own name, so it cannot hold a /.");
}
