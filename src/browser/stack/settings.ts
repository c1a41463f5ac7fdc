/** The menu's choice of mode, sizes, seed and file, kept in step with the address. */

import { replaceAddress } from "../address.ts";
import { find, findAll, onFileChosen, setText } from "../dom.ts";
import { describeFileError, openPieces } from "./file.ts";
import {
  type Address,
  addressText,
  builtMode,
  type BuiltSet,
  fileMode,
  type Mode,
} from "./modes.ts";

export class ModeSettings {
  readonly #form = find(".menu", HTMLFormElement);
  readonly #mode = this.#form.elements.namedItem("mode") as RadioNodeList;
  readonly #sizes = findAll<HTMLInputElement>("[name=size]", this.#form);
  readonly #seed = find("[name=seed]", HTMLInputElement);
  /** The chosen file as a mode, or why it is not one. */
  #fromFile: Mode | string = "Choose a file of pieces first.";

  constructor(readonly set: BuiltSet) {
    this.#form.oninput = () => {
      this.writeAddress(false);
      this.#refresh();
    };
    onFileChosen("#choose-file", "[name=file]", (file) => this.#readFile(file));
  }

  /** The mode as it is set, or what stands in its way. */
  get chosen(): Mode | string {
    if (this.#mode.value === "file") return this.#fromFile;
    const address = this.#address();
    return address.sizes?.length === 0 ? "Choose at least one size." : builtMode(this.set, address);
  }

  /** Sets the form from an address. Sizes that were not built are left out. */
  follow({ seed = "", sizes }: Address): void {
    this.#seed.value = seed;
    if (this.set.sets.length > 0) this.#mode.value = sizes ? "sizes" : "ramp";
    for (const box of this.#sizes) box.checked = sizes?.includes(Number(box.value)) ?? true;
    this.#refresh();
  }

  /** Sets the form, and the address, to the mode of a game. */
  show(mode: Mode): void {
    if (mode.address) this.follow(mode.address);
    if (mode.file) {
      this.#mode.value = "file";
      this.#setFile(mode, mode.file.name, mode.file.note);
    }
    this.writeAddress(false);
    this.#refresh();
  }

  /** Writes the mode into the address. "Your file" leaves it empty, as it can hold no file. */
  writeAddress(demo: boolean): void {
    replaceAddress(this.#mode.value === "file" ? "" : addressText({ ...this.#address(), demo }));
  }

  showProblem(): void {
    const { chosen } = this;
    setText(".problem", typeof chosen === "string" ? chosen : "");
    find(".problem", HTMLElement).scrollIntoView({ block: "nearest" });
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
    setText(".problem", "");
  }

  #setFile(fromFile: Mode | string, name: string, note: string): void {
    this.#fromFile = fromFile;
    setText("#file-name", name);
    setText(".file-note", note);
  }

  async #readFile(file: File): Promise<void> {
    const { name } = file;
    this.#setFile(`${name} is still being read.`, name, "Reading…");
    try {
      const { pieces, note } = await openPieces(file);
      this.#setFile(fileMode(pieces, name, note), name, note);
    } catch (error) {
      this.#setFile(describeFileError(error), name, "");
    }
    this.#refresh();
    this.showProblem();
  }
}
