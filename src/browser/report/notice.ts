/** The report's one line for messages, and the buttons that copy the code beside them. */

import { find, findAll } from "../dom.ts";

const notice = find("#notice", HTMLElement);

/** Shows a message until the next click or key, or with no argument clears it. */
export function notify(message: string = ""): void {
  notice.textContent = message;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => notify());

for (const button of findAll(".copy")) {
  button.onblur = () => button.textContent = "Copy";
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(button.previousElementSibling!.textContent);
      button.textContent = "Copied";
      button.focus();
    } catch {
      notify("Could not copy.");
    }
  };
}
