/** Grading the list that a student's program made, against the site's own set. */

import { grade } from "../../check/grade.ts";
import { type Outcome, unreadable, type Verdict } from "../../check/verdict.ts";
import type { PieceSet } from "../../sets/set.ts";
import { gather } from "../../submission/gather.ts";
import { submissionOf } from "../../submission/submission.ts";
import { listed, numeral, plural } from "../../util/words.ts";
import { type Handed, textAsFile, treeOf } from "../check/files.ts";
import { onHandedIn } from "../check/intake.ts";
import { inSlices } from "../check/slices.ts";
import { verdictElement } from "../check/verdict.ts";
import { element, find } from "../dom.ts";

export class ProgramGrader {
  readonly #box = find("#pasted", HTMLTextAreaElement);
  readonly #progress = find("#progress", HTMLElement);
  readonly #verdicts = find("#verdicts", HTMLElement);
  #running: AbortController | undefined;

  constructor(private readonly set: PieceSet) {
    onHandedIn({
      takeFiles: (files) => {
        this.#box.value = "";
        this.#grade(files, true);
      },
      takeText: (text, isNew) => this.#grade(text.trim() ? textAsFile(text) : [], isNew),
      refuse: (why) => this.#say(why, true),
    });
  }

  clear(): void {
    this.#box.value = "";
    this.#grade([], false);
  }

  async #grade(handed: readonly Handed[], isNew: boolean): Promise<void> {
    this.#running?.abort();
    const { signal } = this.#running = new AbortController();
    if (isNew || !handed[0]) this.#verdicts.replaceChildren();
    this.#say(handed[0] ? "Checking…" : "", isNew && handed.length > 0);
    if (!handed[0]) return;
    const outcome = await outcomeOf(handed, this.set, signal);
    if (signal.aborted) return;
    const verdict = verdictElement(withoutRemedies(outcome), this.set.rules.equivalence, {
      hidesMissing: true,
    });
    const [headline, summary] = [".headline", ".summary"].map((part) =>
      find(part, HTMLElement, verdict)
    );
    const announce = (): void => this.#say(`${headline.textContent}. ${summary.textContent}`);
    if (!("error" in outcome) && outcome.missing > 0) {
      withholdTotal(outcome, headline, summary, announce);
    }
    this.#verdicts.replaceChildren(verdict);
    announce();
    if (isNew) summary.scrollIntoView({ block: "nearest" });
  }

  /** Unless it `isShown`, only a screen reader gets the text, since the verdict has it too. */
  #say(text: string, isShown = false): void {
    this.#progress.textContent = text;
    this.#progress.classList.toggle("visually-hidden", !isShown);
    if (isShown) this.#progress.scrollIntoView({ block: "nearest" });
  }
}

async function outcomeOf(
  handed: readonly Handed[],
  set: PieceSet,
  signal: AbortSignal,
): Promise<Outcome> {
  const [root, run] = [await treeOf(handed), inSlices(signal)];
  const settings = { ...set, rejectsOtherSizes: true };
  try {
    return await run(grade(await gather(root, {}, run), set.rules, settings));
  } catch (error) {
    return unreadable(submissionOf(root.path), error);
  }
}

/** A remedy is a change of rules or settings, which a student cannot make. */
function withoutRemedies(outcome: Outcome): Outcome {
  const hints = outcome.hints.filter((hint) => !("remedy" in hint));
  return "error" in outcome ? { ...outcome, hints, remedies: [] } : { ...outcome, hints };
}

/** The number of faults and the score would each give the total away, so they wait to be asked for. */
function withholdTotal(
  verdict: Verdict,
  headline: HTMLElement,
  summary: HTMLElement,
  onTold: () => void,
): void {
  const told = [headline.textContent, summary.textContent];
  const faults = (["incorrect", "duplicate"] as const).filter((kind) => verdict[kind] > 0)
    .map((kind) => `${numeral(verdict[kind])} ${kind}`);
  headline.textContent = "some are missing";
  summary.textContent = `${listed([plural(verdict.valid, "right piece"), ...faults])}.`;
  const ask = element("button", "button how-many", "How many are missing?");
  ask.onclick = () => {
    [headline.textContent, summary.textContent] = told;
    summary.tabIndex = -1;
    summary.focus();
    ask.remove();
    onTold();
  };
  summary.after(ask);
}
