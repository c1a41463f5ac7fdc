/** The report's one line for messages. */

import { find } from "../dom.ts";

const notice = find("#notice", HTMLElement);

/** Shows a message until the next click or key, or with no argument clears it. */
export function notify(message: string = ""): void {
  notice.textContent = message;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => notify());
