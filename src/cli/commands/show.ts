/** `piecework show`: describes one piece. */

import { type Command, Option } from "commander";
import { sideBySide } from "../../check/report/text.ts";
import { MAX_NUMBERED_SIZE, numberOf } from "../../enumerate/position.ts";
import { artRows, WRITERS } from "../../formats/write.ts";
import { faceLettersOf } from "../../piece/nets.ts";
import { encode } from "../../piece/notation.ts";
import { canonical, mirror, rotationsOf } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import { DEFAULT_RULES, type Rules } from "../../piece/rules.ts";
import { identify } from "../../sets/identify.ts";
import { describeValue, PROPERTIES } from "../../sets/properties.ts";
import { tiling } from "../../tiling/search.ts";
import { toText } from "../../util/text.ts";
import { addPropertiesOption } from "../args/format_options.ts";
import { rulesOf } from "../args/options.ts";
import { parsePiece, PIECE_HELP } from "../args/piece_operand.ts";
import { print } from "../io/terminal.ts";

/** A fraction of a second at any size. Unlike a clock, steps give one answer on every machine. */
const TILING_STEPS = 2000;
const FORMATS = ["text", "json"] as const;

interface Options extends Rules {
  readonly format: typeof FORMATS[number];
  readonly properties?: true;
}

export function define(command: Command): void {
  command.description("Draw one piece, and give its number and its properties")
    .argument("<PIECE>", PIECE_HELP)
    .addOption(new Option("--format <FORMAT>", "how to answer").choices(FORMATS).default("text"))
    .addHelpText("after", HELP)
    .action(run);
  addPropertiesOption(command);
}

const HELP = `
The drawing, id and number are those of the export, and JSON is its record there.

  piecework show 11-10-10
  piecework show 5:F --format json
  piecework show 0000011101000000 --equivalence free`;

function run(text: string, options: Options): void {
  const rules = rulesOf(options);
  const piece = canonical(parsePiece(text, rules), rules.equivalence);
  if (options.format === "json") {
    const number = piece.size <= MAX_NUMBERED_SIZE ? numberOf(piece, rules) : undefined;
    return print(WRITERS.jsonl.entry({ piece, number: number ?? null }, options));
  }
  if (options.properties) throw new Error("--properties needs --format json");
  print(descriptionOf(piece, rules));
}

function descriptionOf(piece: Piece, rules: Rules): string {
  const facts = [...identify(piece, rules).facts, ["Export line", encode(piece)]];
  const properties = Object.entries(PROPERTIES).map(([name, { label, meaning, of }]) => [
    label,
    name === "tiles"
      ? whetherItTiles(piece, rules)
      : describeValue(name, of(piece, rules.equivalence)),
    meaning,
  ]);
  const width = Math.max(...[...facts, ...properties].map(([label]) => label.length)) + 3;
  const letters = faceLettersOf(piece);
  const net = letters && artRows(piece).map((row) => row.replace(/#/g, () => letters.shift()!));
  return toText([
    ...artRows(piece),
    "",
    ...facts.map(([label, value]) => label.padEnd(width) + value),
    "",
    ...properties.flatMap((
      [label, value, meaning],
    ) => [label.padEnd(width) + value, `  ${meaning}`]),
    "",
    ...sideBySide([
      ["Rotations", ...sideBySide(rotationsOf(piece).map(artRows))],
      [" "],
      ["Mirror image", ...artRows(mirror(piece))],
    ]),
    ...net
      ? ["", "When it is folded, squares with the same letter are opposite faces.", ...net]
      : [],
  ]);
}

/** Unlike the property, it gives up soon, and tells how many copies a period has. */
function whetherItTiles(piece: Piece, { equivalence }: Rules): string {
  const answer = tiling(piece, { equivalence, steps: TILING_STEPS });
  if (answer.tiles === false) return "no";
  if (answer.tiles) {
    const copies = answer.placements.length;
    return copies === 1 ? "yes, by sliding alone" : `yes, with ${copies} copies in a period`;
  }
  const flag = equivalence === DEFAULT_RULES.equivalence ? "" : ` --equivalence ${equivalence}`;
  return `undecided; for a longer search, run: piecework tile ${answer.id}${flag}`;
}
