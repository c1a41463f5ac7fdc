/** The HTML report of `check`: one page that needs no other file. */

import { join } from "node:path";
import { type Account, describeBatch } from "../check/account.ts";
import { inlineSvg } from "../draw/inline.ts";
import { describeRules, type Rules } from "../piece/rules.ts";
import { renderTemplate, TEMPLATES } from "./templates.ts";

const STYLE_SHEETS = ["tokens.css", "base.css", "verdict.css"];

export function renderVerdicts(accounts: readonly Account[], rules: Rules): string {
  const styles = STYLE_SHEETS.map((name) => Deno.readTextFileSync(join(TEMPLATES, "styles", name)));
  return renderTemplate("verdicts", {
    css: styles.join("\n").replace(/^@import .*\n/gm, ""),
    rules: describeRules(rules),
    batch: describeBatch(accounts),
    accounts: accounts.map((account) => ({
      ...account,
      sections: account.sections.map((section) => ({
        ...section,
        cards: section.cards.map((card) => ({
          ...card,
          svg: card.piece ? inlineSvg(card.piece) : "?",
        })),
      })),
    })),
  });
}
