/** The options with which commands shape one format. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { type Paper, PAPERS, PIXEL_MM, type SheetSettings, SQUARE_MM } from "../../draw/sheet.ts";
import { type Format, WRITERS, type WriteSettings } from "../../formats/write.ts";

const MILLIMETRES: Readonly<Record<string, number>> = { mm: 1, cm: 10, in: 25.4, px: PIXEL_MM };

export function pieceFormatOption(help: string): Option {
  return new Option("--format <FORMAT>", help).choices([...Object.keys(WRITERS), "svg"]);
}

export function addFormatOptions(command: Command): void {
  command.option("--flips", "in JSON, add the rotations of each piece's mirror image");
  addPropertiesOption(command);
  addSvgOptions(command);
  command.addOption(
    new Option("--monochrome", "in SVG, draw in black on white, for a photocopier").conflicts(
      "outline",
    ),
  );
  command.option("--paper <SIZE>", "in SVG, keep pieces whole on a4 or letter pages", parsePaper);
}

export function addPropertiesOption(command: Command): void {
  command.option("--properties", "in JSON, add each property that a record lacks, but for tiles");
}

export function addSvgOptions(command: Command): void {
  command.option(
    "--square <LENGTH>",
    "in SVG, draw at true scale: 25mm, 2cm, 1in or 32px",
    parseLength,
  )
    .option("--outline", "in SVG, draw only the lines to cut along");
}

/** The settings alone, out of all the options of a command. */
export function writeSettingsOf(options: WriteSettings & { format: Format }): WriteSettings {
  const { format, equivalence, flips, properties, square, outline, monochrome, paper } = options;
  if ((flips || properties) && format !== "json" && format !== "jsonl") {
    throw new Error(`--${flips ? "flips" : "properties"} needs --format json or jsonl`);
  }
  checkSvgOptions(options);
  return { equivalence, flips, properties, square, outline, monochrome, paper };
}

export function checkSvgOptions(options: SheetSettings & { format: string }): void {
  const flag = (["square", "outline", "monochrome", "paper"] as const).find((name) =>
    options[name]
  );
  if (flag && options.format !== "svg") throw new Error(`--${flag} needs --format svg`);
}

export function parseLength(text: string): number {
  const [, amount, unit] = /^(\d*\.?\d+) ?(mm|cm|in|px)$/.exec(text) ?? [];
  const length = Number(amount) * MILLIMETRES[unit];
  if (length >= SQUARE_MM.min && length <= SQUARE_MM.max) return length;
  throw new InvalidArgumentError(
    `It must be from ${SQUARE_MM.min}mm to ${SQUARE_MM.max}mm, with its unit: mm, cm, in or px.`,
  );
}

function parsePaper(text: string): Paper {
  const paper = PAPERS.get(text.toLowerCase());
  if (paper) return paper;
  throw new InvalidArgumentError("It must be a4 or letter.");
}
