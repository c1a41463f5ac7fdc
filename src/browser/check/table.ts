/** A class on the page: a row for each student, which opens to show the faults. */

import type { Mark } from "../../check/class/class.ts";
import { describeSameAs } from "../../check/report/view.ts";
import { statusOf } from "../../check/verdict.ts";
import { numeral } from "../../util/words.ts";
import { element } from "../dom.ts";

const NUMERIC_COLUMNS = ["score", "valid", "missing", "incorrect", "duplicate"] as const;
type Column = "student" | typeof NUMERIC_COLUMNS[number];
type VerdictOn = (mark: Mark) => HTMLElement;

/** With more students than this, their faults start folded. */
const MOST_UNFOLDED_ON_PAGE = 3;
const MOST_NAMED_IN_ROW = 2;

/** The order, and the rows that were opened or closed, outlast a regrading. */
const opened = new Map<string, boolean>();
let order: { column: Column; sign: number } = { column: "student", sign: 1 };

export function classTable(marks: readonly Mark[], verdictOn: VerdictOn): HTMLElement {
  const bodies = new Map(
    marks.map((mark) => [mark, bodyOf(mark, verdictOn, marks.length <= MOST_UNFOLDED_ON_PAGE)]),
  );
  const headings = new Map((["student", ...NUMERIC_COLUMNS] as const).map((column) => {
    const button = element("button", "", column[0].toUpperCase() + column.slice(1));
    button.onclick = () => {
      order = { column, sign: order.column === column ? -order.sign : 1 };
      sort();
    };
    return [column, element("th", column, button)];
  }));
  const table = element(
    "table",
    "marks",
    element("thead", "", element("tr", "", ...headings.values())),
  );
  const sort = (): void => {
    const { column, sign } = order;
    const keyOf = (mark: Mark): number =>
      column === "student" ? marks.indexOf(mark) : "error" in mark ? -1 : mark[column];
    table.append(
      ...marks.toSorted((a, b) => sign * (keyOf(a) - keyOf(b))).map((mark) => bodies.get(mark)!),
    );
    for (const [name, heading] of headings) {
      heading.ariaSort = name !== column ? null : sign > 0 ? "ascending" : "descending";
    }
  };
  sort();
  return table;
}

function bodyOf(mark: Mark, verdictOn: VerdictOn, startsOpen: boolean): HTMLElement {
  const button = element("button", "", mark.student);
  const sameAs = describeSameAs(mark, MOST_NAMED_IN_ROW);
  const remark = "error" in mark
    ? (mark.files[0] ? "Score withheld" : "Cannot be graded")
    : sameAs && `Same as ${sameAs}`;
  const name = element("th", "student", button, element("small", "", remark));
  name.scope = "row";
  const cells = NUMERIC_COLUMNS.map((column) => {
    if ("error" in mark) return element("td", column, "–");
    return column === "score"
      ? element("td", "score headline", mark.score.toFixed(1))
      : element("td", column, numeral(mark[column]));
  });
  const faults = element("td", "");
  faults.colSpan = 1 + NUMERIC_COLUMNS.length;
  const beneath = element("tr", "beneath", faults);
  const setOpen = (isOpen: boolean): void => {
    if (isOpen && !faults.firstChild) faults.append(verdictOn(mark));
    button.ariaExpanded = String(isOpen);
    beneath.hidden = !isOpen;
  };
  button.onclick = () => {
    opened.set(mark.student, button.ariaExpanded === "false");
    setOpen(opened.get(mark.student)!);
  };
  setOpen(opened.get(mark.student) ?? startsOpen);
  return element("tbody", statusOf(mark), element("tr", "", name, ...cells), beneath);
}
