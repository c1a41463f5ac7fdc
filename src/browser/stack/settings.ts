/** The menu's choice of mode, sizes, seed and file, kept in step with the address. */

import type { Sets } from "../../games/stack/supply.ts";
import { find, findAll } from "../dom.ts";
import { type Address, hashOf } from "./address.ts";
import { openPieces } from "./file.ts";
import { builtMode, fileMode, type Mode } from "./modes.ts";

const NO_FILE = "Choose a file of pieces first.";

export class Settings {
  readonly #form = find(".menu", HTMLFormElement);
  readonly #mode = this.#form.elements.namedItem("mode") as RadioNodeList;
  readonly #sizes = findAll<HTMLInputElement>("[name=size]", this.#form);
  readonly #seed = find("[name=seed]", HTMLInputElement);
  readonly #file = find("[name=file]", HTMLInputElement);
  readonly #fileNote = find(".file-note", HTMLElement);
  readonly #problem = find(".problem", HTMLElement);
  /** The chosen file as a mode, or why it is not one. */
  #fromFile: Mode | string = NO_FILE;

  constructor(readonly sets: Sets, readonly onChange: () => void) {
    this.#form.oninput = ({ target }) => {
      history.replaceState(null, "", hashOf(this.#address()));
      this.#refresh();
      if (target === this.#file) this.#readFile();
    };
    // Otherwise the same file, once mended, could not be chosen again.
    this.#file.onclick = () => {
      this.#file.value = this.#fileNote.textContent = "";
      this.#fromFile = NO_FILE;
    };
  }

  /** The mode as it is set, or what stands in its way. */
  get chosen(): Mode | string {
    if (this.#mode.value === "file") return this.#fromFile;
    const address = this.#address();
    return address.sizes?.length === 0
      ? "Choose at least one size."
      : builtMode(this.sets, address);
  }

  /** Sets the form from an address. Sizes that were not built are left out. */
  follow({ seed = "", sizes }: Address): void {
    this.#seed.value = seed;
    if (this.sets.length > 0) this.#mode.value = sizes ? "sizes" : "ramp";
    for (const box of this.#sizes) box.checked = sizes?.includes(Number(box.value)) ?? true;
    this.#refresh();
  }

  showProblem(): void {
    const { chosen } = this;
    this.#problem.textContent = typeof chosen === "string" ? chosen : "";
  }

  #address(): Address {
    const sizes = this.#sizes.filter((box) => box.checked).map((box) => Number(box.value));
    return {
      seed: this.#seed.value.trim() || undefined,
      sizes: this.#mode.value === "sizes" ? sizes : undefined,
    };
  }

  #refresh(): void {
    for (const option of findAll("[data-mode]", this.#form)) {
      option.hidden = !option.dataset.mode!.includes(this.#mode.value);
    }
    this.#problem.textContent = "";
    this.onChange();
  }

  async #readFile(): Promise<void> {
    const [file] = this.#file.files!;
    if (file === undefined) return;
    this.#fromFile = `${file.name} is still being read.`;
    this.#fileNote.textContent = "Reading…";
    try {
      const { pieces, note } = await openPieces(file);
      this.#fromFile = fileMode(pieces);
      this.#fileNote.textContent = note;
    } catch (error) {
      this.#fromFile = `${file.name}: ${(error as Error).message}`;
      this.#fileNote.textContent = "";
    }
    this.#refresh();
    this.showProblem();
  }
}
