/** Saving a file, such as the export of the chosen size, through a dialog or else as a download. */

import { writeSet } from "../../formats/write.ts";
import { download, findAll } from "../dom.ts";
import { cardsOf, pieceOn, RULES } from "./gallery.ts";
import { closeMenu } from "./menu.ts";
import { notify } from "./notice.ts";
import { chosenSize } from "./slider.ts";

/** Only some browsers have this dialog, so TypeScript's DOM types lack it. */
declare function showSaveFilePicker(options: object): Promise<FileSystemFileHandle>;

const FILE_TYPES = {
  grid: [".txt", "text/plain"],
  json: [".json", "application/json"],
  svg: [".svg", "image/svg+xml"],
} as const;

type SavedFormat = keyof typeof FILE_TYPES;

export function startExport(): void {
  for (const control of findAll("[data-format]")) {
    control.onclick = (event) => {
      event.preventDefault();
      closeMenu();
      const [size, format] = [chosenSize(), control.dataset.format as SavedFormat];
      const text = writeSet(cardsOf(size).map(pieceOn), format, RULES.equivalence);
      saveFile(`pieces-${size}`, format, text);
    };
  }
}

export async function saveFile(stem: string, format: SavedFormat, text: string): Promise<void> {
  const [extension, type] = FILE_TYPES[format];
  const suggestedName = stem + extension;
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
