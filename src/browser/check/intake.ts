/** The ways to hand pieces to a page: dropping, picking, pasting and typing. */

import { find, onFileChosen } from "../dom.ts";
import { droppedFiles } from "./drop.ts";
import { type Handed, pickedFiles, textAsFile } from "./files.ts";

/** A longer text would make the text box itself slow, so it is handed on as a file. */
const LONGEST_SHOWN = 200_000;

export interface Intake {
  takeFiles(files: readonly Handed[]): void;
  /** The text that is now in the box. `isNew` unless it is the last one, edited. */
  takeText(text: string, isNew: boolean): void;
  /** Says why nothing was taken. */
  refuse(why: string): void;
}

/** The page must have the text box `#pasted`, and the button `#pick` for the input `#files`. */
export function onHandedIn({ takeFiles, takeText, refuse }: Intake): void {
  const box = find("#pasted", HTMLTextAreaElement);
  onFileChosen("#pick", "#files", (_, files) => takeFiles(pickedFiles(files)));

  let replacesAll = false;
  box.onbeforeinput = () => {
    replacesAll = box.value.slice(box.selectionStart, box.selectionEnd).trim() === box.value.trim();
  };
  box.oninput = (event) => {
    const isPasted = (event as InputEvent).inputType?.startsWith("insertFrom");
    takeText(box.value, replacesAll || isPasted);
  };

  document.addEventListener("paste", (event) => {
    const { clipboardData } = event;
    const text = clipboardData?.getData("text") ?? "";
    if (event.target === box && text !== "" && text.length <= LONGEST_SHOWN) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    const files = [...clipboardData?.files ?? []].filter(({ type }) => !type.startsWith("image/"));
    if (files.length > 0) takeFiles(pickedFiles(files));
    else if (text.length > LONGEST_SHOWN) takeFiles(textAsFile(text));
    else if (text.trim() !== "") takeText(box.value = text, true);
    else if (clipboardData?.files.length) {
      refuse("A picture cannot be read. Copy the pieces as text, or choose their file.");
    }
  });

  for (const name of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") droppedFiles(event.dataTransfer).then(takeFiles);
    });
  }
}

/** The page must have the button `#pick-folder` for the input `#folder`. */
export function onFolderChosen({ takeFiles, refuse }: Intake): void {
  onFileChosen("#pick-folder", "#folder", (_, files) => takeFiles(pickedFiles(files)));
  // A browser reports an empty folder as a change to no files, or as no choice at all.
  for (const name of ["input", "cancel"]) {
    find("#folder", HTMLInputElement).addEventListener(name, ({ target }) => {
      const isEmpty = (target as HTMLInputElement).files?.length === 0;
      if (isEmpty) refuse("No file was chosen. If you chose a folder, it is empty.");
    });
  }
}
