/** Taking the selection away: as a file, as a command, or to the Pack page. */

import { PAPERS } from "../../draw/sheet.ts";
import { writeItems } from "../../formats/set_json.ts";
import { pictured, writePieces, type WriteSettings } from "../../formats/write.ts";
import { linkToPackAll } from "../../pack/links.ts";
import { DEFAULT_RULES } from "../../piece/rules.ts";
import { membersIn } from "../../sets/catalogue.ts";
import { formatCondition } from "../../sets/conditions.ts";
import { UNDECIDED } from "../../sets/properties.ts";
import { formatRanges } from "../../util/ranges.ts";
import { numeral, plural } from "../../util/words.ts";
import { download, find, findAll, setText, setVisible } from "../dom.ts";
import { type Card, CARDS, CATALOGUE, entryFor, meets, RULES, SET, SIZES } from "./cards.ts";
import { closeMenu } from "./menu.ts";
import { notify } from "./notice.ts";
import { paper, square } from "./print.ts";
import { onShow, view } from "./view.ts";

/** Only some browsers have this dialog, so TypeScript's DOM types lack it. */
declare function showSaveFilePicker(options: object): Promise<FileSystemFileHandle>;

const FILE_TYPES = {
  grid: [".txt", "text/plain"],
  json: [".json", "application/json"],
  svg: [".svg", "image/svg+xml"],
} as const;

type SavedFormat = keyof typeof FILE_TYPES;

/** A way to save the selection. */
interface Saving {
  readonly name: string;
  readonly format: SavedFormat;
  readonly settings: WriteSettings;
  /** What asks `list` for the same. */
  readonly flags: readonly string[];
}

const menu = find("#formats", HTMLDetailsElement);
const commandKind = find("#command select", HTMLSelectElement);

export function startExport(): void {
  for (const control of findAll("[data-format]")) {
    control.onclick = (event) => {
      event.preventDefault();
      if (!SET.own) commandKind.value = control.dataset.format!;
      showMenu();
      save(control.dataset.format!);
    };
  }
  menu.oninput = showMenu;
  onShow(showMenu);
  findAll<HTMLAnchorElement>("#pack-these").forEach(startPackLink);
}

/** Choosing a board takes a search, so it waits until the menu is drawn or the link is followed. */
function startPackLink(link: HTMLAnchorElement): void {
  let linked: readonly Card[] | undefined;
  const update = (): void => {
    if (linked === view.selection) return;
    linked = view.selection;
    const address = linkToPackAll(CATALOGUE, linked.map(entryFor));
    link.hidden = !address;
    if (address) link.href = address;
  };
  const updateOnceDrawn = (): void => {
    if (menu.open) requestAnimationFrame(() => setTimeout(update));
  };
  menu.ontoggle = updateOnceDrawn;
  onShow(updateOnceDrawn);
  link.onclick = (event) => {
    update();
    if (link.hidden) event.preventDefault();
  };
}

function save(kind: string): void {
  if (kind === "monochrome" && !square.reportValidity()) return;
  const { selection, where } = view;
  if (where[0] && !selection[0]) {
    return notify("No piece meets these filters, so nothing was saved.");
  }
  if (kind === "items") return saveItems(selection);
  const { name, format, settings } = savingOf(kind);
  const entries = selection.map(entryFor);
  const pieces = format === "svg" ? entries.map(pictured) : membersIn(entries);
  try {
    saveFile(name, format, [...writePieces(pieces, format, settings)].join(""));
    closeMenu();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    notify(`Could not make the sheet: ${error.message}.`);
  }
}

/** The records of `set.json`, which is their name only if they are all there. */
function saveItems(selection: readonly Card[]): void {
  const chosen = new Set(selection.map(entryFor));
  const items = CATALOGUE.entries.filter((entry) => chosen.has(entry)).map(({ item }) => item!);
  const name = items.length === CARDS.length ? "set.json" : "selection-of-set.json";
  saveFile(name, "json", writeItems(items, RULES.equivalence));
  closeMenu();
}

/** Only a whole size is called `pieces-N`, since programs load every file with such a name. */
function savingOf(kind: string): Saving {
  const { size, where } = view;
  const isMonochrome = kind === "monochrome";
  const format = isMonochrome ? "svg" : kind as SavedFormat;
  const mm = isMonochrome ? square.valueAsNumber : undefined;
  const conditions = where.map(formatCondition).join("-").replace(/[=,]/g, "-").slice(0, 100);
  const whole = size === "all" ? "all-sizes" : `pieces-${size}`;
  const stem = where[0] ? `selection-${size}-${conditions}` : whole;
  return {
    name: stem + (isMonochrome ? `-${mm}mm` : "") + FILE_TYPES[format][0],
    format,
    settings: { ...RULES, paper: PAPERS.get(paper.value), square: mm, monochrome: isMonochrome },
    flags: [
      ...format === "grid" ? [] : [`--format ${format}`],
      ...isMonochrome ? ["--monochrome", `--square ${mm}mm`] : [],
      ...format === "svg" ? [`--paper ${paper.value}`] : [],
    ],
  };
}

/** The command that writes the same bytes, or else why there is none. */
function commandFor(kind: string): { command?: string; why?: string } {
  const { size, where, cards, selection } = view;
  // `list` stops at a piece whose tiling is undecided, unless it is asked for such pieces.
  const others = where.filter(({ property }) => property !== "tiles");
  const isRefused = (card: Card): boolean =>
    card.values.tiles === UNDECIDED && meets(card, others) && !meets(card, where);
  if (cards.some(isRefused)) return { why: "It would stop at a piece whose tiling is undecided." };
  if (kind !== "grid" && selection.some(({ number }) => number === null)) {
    return { why: "It would give these pieces numbers, which this report does not have." };
  }
  if (kind === "monochrome" && !square.validity.valid) return { why: "Give the size of a square." };
  const { name, flags } = savingOf(kind);
  const rules = (["equivalence", "holes"] as const).filter((key) =>
    RULES[key] !== DEFAULT_RULES[key]
  );
  const words = [
    `piecework list ${size === "all" ? formatRanges(SIZES) : size}`,
    ...rules.map((key) => `--${key} ${RULES[key]}`),
    ...SET.fits ? [`--fits ${SET.fits.width}x${SET.fits.height}`] : [],
    ...[...SET.where ?? [], ...where].map((condition) => `--where ${formatCondition(condition)}`),
  ];
  return { command: [...words, ...flags, `-o ${name}`].join(" ") };
}

function showMenu(): void {
  const { where, cards, selection: { length } } = view;
  const all = plural(cards.length, "piece");
  setText(
    "#taken",
    where[0] ? `The ${numeral(length)} of ${all} that the filters leave` : `The ${all} in view`,
  );
  for (const count of findAll(".export .count")) {
    count.textContent = where[0] ? ` ${numeral(length)}` : "";
  }
  const { command = "", why = "" } = commandFor(commandKind.value);
  setVisible("#command", !SET.own && length > 0);
  setText("#command code", command);
  setText("#command p", why);
}

export async function saveFile(
  suggestedName: string,
  format: SavedFormat,
  text: string,
): Promise<void> {
  const [extension, type] = FILE_TYPES[format];
  let file: FileSystemFileHandle;
  try {
    file = await showSaveFilePicker({ suggestedName, types: [{ accept: { [type]: extension } }] });
  } catch (error) {
    // Unless the user cancelled, this browser has no such dialog, or forbids it here.
    if ((error as Error).name !== "AbortError") download(suggestedName, text, type);
    return;
  }
  try {
    const stream = await file.createWritable();
    await stream.write(text);
    await stream.close();
    notify(`Saved ${file.name}.`);
  } catch (error) {
    notify(`Could not save ${file.name}: ${(error as Error).message}`);
  }
}
