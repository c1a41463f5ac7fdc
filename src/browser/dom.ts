/** Finding what a template put on the page, changing it, and passing files in and out. */

/** The element that matches, which must exist and be of the given kind. */
export function find<Found extends Element>(
  selector: string,
  kind: new () => Found,
  root: ParentNode = document,
): Found {
  const found = root.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(`expected ${selector} to be a ${kind.name}`);
}

export function findAll<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

/** The data that the build wrote into a `<script type="application/json">` with this id. */
export function embeddedData<Data>(id: string): Data {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}

/** Leaves unchanged text alone, so that it is cheap to call every frame. */
export function setText(selector: string, text: string | number): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

export function setVisible(selector: string, visible: boolean): void {
  find(selector, HTMLElement).hidden = !visible;
}

export function onClick(selector: string, action: () => void): void {
  for (const element of findAll(selector)) element.addEventListener("click", action);
}

/** Has a button open a hidden file input, and hands over the files that are then chosen. */
export function onFileChosen(
  button: string,
  input: string,
  take: (file: File, all: File[]) => void,
): void {
  const picker = find(input, HTMLInputElement);
  onClick(button, () => picker.click());
  picker.onchange = () => {
    const files = [...picker.files!];
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = "";
    if (files[0]) take(files[0], files);
  };
}

/** Downloads a file made on the page. A plain link to a local file would open it instead. */
export function download(name: string, data: string | Uint8Array, type: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([data as BlobPart], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A new element. Text, which may have come from a file, is never parsed. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}
