/** The ways to hand files to the page: dropping, picking, pasting and trying an example. */

import { find, findAll } from "../dom.ts";

const PASTED = "Pasted text";
/** A longer text would make the text box itself slow, so it goes straight to the grader. */
const LONGEST_SHOWN = 200_000;

/** Calls `listener` with each new choice of files, which replaces the one before. */
export function onFiles(listener: (files: File[]) => void): void {
  const picker = find("#files", HTMLInputElement);
  const box = find("#pasted", HTMLTextAreaElement);
  const take = (files: Iterable<File>): void => {
    box.value = "";
    listener([...files]);
  };
  const takeText = (text: string, name: string): void => {
    take([new File([text], name)]);
    if (text.length <= LONGEST_SHOWN) box.value = text;
  };

  find("#pick", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    take(picker.files ?? []);
    // So that picking the same file again, after mending it, counts as a change.
    picker.value = "";
  };
  box.oninput = () => listener(box.value.trim() ? [new File([box.value], PASTED)] : []);
  for (const example of findAll<HTMLButtonElement>("#examples button")) {
    example.onclick = () => takeText(example.value, "Example");
  }

  document.addEventListener("paste", (event) => {
    const { clipboardData } = event;
    const text = clipboardData?.getData("text") ?? "";
    if (event.target === box && text !== "" && text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    const files = [...clipboardData?.files ?? []].filter(({ type }) => !type.startsWith("image/"));
    if (files.length > 0) take(files);
    else if (text !== "") takeText(text, PASTED);
  });

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    });
  }
}
