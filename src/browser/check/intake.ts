/** The ways to hand files to the page: dropping, picking, pasting and trying an example. */

import { find, findAll, onFileChosen, setText } from "../dom.ts";
import { droppedFiles } from "./drop.ts";
import { type Handed, pickedFiles } from "./files.ts";

const PASTED = "Pasted text";
/** A longer text would make the text box itself slow, so it goes straight to the grader. */
const LONGEST_SHOWN = 200_000;

const box = find("#pasted", HTMLTextAreaElement);
let boxName = PASTED;

/** The text in the box as a file, unless there is none. */
export function typedFiles(): Handed[] | undefined {
  return box.value.trim() ? pickedFiles([new File([box.value], boxName)]) : undefined;
}

/** Calls `take` with each new choice of files, and `onText` when the text in the box changes. */
export function onFiles(take: (files: Handed[]) => void, onText: (isNew: boolean) => void): void {
  const takeText = (text: string, name: string): void => {
    if (text.length > LONGEST_SHOWN) return take(pickedFiles([new File([text], name)]));
    [box.value, boxName] = [text, name];
    onText(true);
  };

  onFileChosen("#pick", "#files", (_, files) => take(pickedFiles(files)));
  onFileChosen("#pick-folder", "#folder", (_, files) => take(pickedFiles(files)));
  // A browser reports an empty folder as a change to no files, or as no choice at all.
  for (const name of ["input", "cancel"]) {
    find("#folder", HTMLInputElement).addEventListener(name, ({ target }) => {
      const isEmpty = (target as HTMLInputElement).files?.length === 0;
      if (isEmpty) setText("#progress", "No file was chosen. If you chose a folder, it is empty.");
    });
  }
  box.oninput = () => {
    boxName = PASTED;
    onText(false);
  };
  for (const example of findAll<HTMLButtonElement>("#examples button")) {
    example.onclick = () => takeText(example.value, "Example");
  }

  document.addEventListener("paste", (event) => {
    const { clipboardData } = event;
    const text = clipboardData?.getData("text") ?? "";
    if (event.target === box && text !== "" && text.length <= LONGEST_SHOWN) return;
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    const files = [...clipboardData?.files ?? []].filter(({ type }) => !type.startsWith("image/"));
    if (files.length > 0) take(pickedFiles(files));
    else if (text.trim() !== "") takeText(text, PASTED);
    else if (clipboardData?.files.length) {
      setText(
        "#progress",
        "A picture cannot be read. Copy the pieces as text, or choose their file.",
      );
    }
  });

  for (const name of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") droppedFiles(event.dataTransfer).then(take);
    });
  }
}
