/** The account of the text in a file that a command read and did not keep. */

import { describeTitles } from "../../check/report/view.ts";
import type { SkippedText } from "../../formats/read.ts";

/** More than are ever quoted. */
const MOST_HELD = 10;

/** Gathers one file's text as it is read, so that little need be held. */
export class UnkeptText {
  /** The first text of any kind, a rule or a bracket included. */
  first: SkippedText | undefined;
  readonly #titles: SkippedText[] = [];
  #passedOver = 0;
  #remark: SkippedText | undefined;

  constructor(private readonly keepsLabels: boolean) {}

  add(text: SkippedText): void {
    if (text.isLabel && this.keepsLabels) return;
    this.first ??= text;
    if (text.kind === "remark") this.#remark ??= text;
    // Fences, rules and brackets say nothing that could be missed.
    else if (/[\p{L}\p{N}]/u.test(text.text) && this.#passedOver++ < MOST_HELD) {
      this.#titles.push(text);
    }
  }

  /** What to tell the user, after the file's name. */
  notes(): string[] {
    const [titles, passedOver, remark] = [this.#titles, this.#passedOver, this.#remark];
    const beside = "left out the names, colours or notes beside its pieces";
    return [
      ...titles[0] ? [describeTitles({ titles, passedOver })] : [],
      ...remark ? [`${beside}, from line ${remark.line} ("${remark.text}")`] : [],
    ];
  }
}
