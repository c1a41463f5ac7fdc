/** The script of `check.html` on a site for students: a pupil draws shapes, and collects them. */

import { answerTo, describeProgress } from "../../exercise/answer.ts";
import { type Collection, EMPTY_COLLECTION, foundIn } from "../../exercise/collection.ts";
import { fromStored, toStored, withPieces, withRemoval } from "../../exercise/collection.ts";
import { fileNameFor, listOf, withList } from "../../exercise/list.ts";
import type { Exercise } from "../../exercise/task.ts";
import type { Piece } from "../../piece/piece.ts";
import { pageCatalogue } from "../catalogue.ts";
import { download, embeddedData, find, onClick, onFileChosen } from "../dom.ts";
import { setText, setVisible } from "../dom.ts";
import { showCollection } from "../exercise/collection.ts";
import { showAnswer, showDrawing } from "../exercise/drawing.ts";
import { ProgramGrader } from "../exercise/program.ts";
import { Pad } from "../pad.ts";
import { isStoring, load, onStoredElsewhere, save } from "../storage.ts";

/** Room for thousands of drawings. A longer file would give more cards than a page can show. */
const LONGEST_LIST = 100_000;

const { set } = pageCatalogue();
const { equivalence } = set.rules;
const { key, side, totals } = embeddedData<Exercise>("exercise");
const nameField = find("#name", HTMLInputElement);
const program = new ProgramGrader(set);
const pad = new Pad(find("#pad", HTMLElement), () => {
  showDrawing(pad.cells, set.sizes);
  showAnswer(undefined);
});

/** Storage holds the one state. Each change starts from it, and so undoes nothing of another tab's. */
function stored(): Collection {
  return fromStored(load(key), equivalence);
}

function store(collection: Collection): void {
  save(key, collection === EMPTY_COLLECTION ? undefined : toStored(collection));
  show();
}

function show(): void {
  showCollection(stored(), { side, totals }, setRemoved);
  setVisible("#unstored", !isStoring());
  for (const selector of ["#total", "#news", "#spoken"]) setText(selector, "");
}

/** The text is always a new node, so that a screen reader says it even if it is the same again. */
function say(selector: string, text: string): void {
  const line = find(selector, HTMLElement);
  line.replaceChildren(text);
  line.scrollIntoView({ block: "nearest" });
}

function clearPad(): void {
  pad.show({ width: side, height: side }, []);
  showDrawing([], set.sizes);
  showAnswer(undefined);
}

function add(): void {
  const collection = stored();
  const answer = answerTo(pad.cells, set, foundIn(collection));
  if (answer.kind === "new") {
    clearPad();
    store(withPieces(collection, [answer.piece], equivalence));
  }
  showAnswer({ answer, found: foundIn(stored()), totals });
}

function setRemoved(piece: Piece, isRemoved: boolean): void {
  store(withRemoval(stored(), piece, isRemoved));
  showAnswer(undefined);
  setText("#spoken", `${isRemoved ? "Removed" : "Put back"}. ${foundIn(stored()).length} found.`);
}

function saveList(): void {
  const collection = stored();
  const [found, file] = [foundIn(collection), fileNameFor(collection.name)];
  if (found.length === 0) return say("#news", "There is nothing to save yet. Find a shape first.");
  download(file, listOf(found), "text/plain");
  const advice = file === fileNameFor("") ? " To hand it in, type your name and save again." : "";
  say("#news", `Saved as “${file}”.${advice}`);
}

async function openList(file: File): Promise<void> {
  if (file.size > LONGEST_LIST) {
    return say("#news", `“${file.name}” is too long. If a program made it, check it below.`);
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { collection, news } = withList(stored(), { name: file.name, bytes }, set);
    store(collection);
    showAnswer(undefined);
    say("#news", news);
  } catch {
    say("#news", `“${file.name}” cannot be read. Choose a file that Save my list made.`);
  }
}

function startAgain(): void {
  store(EMPTY_COLLECTION);
  clearPad();
  program.clear();
  find("#restart", HTMLDialogElement).close();
  find("#pad button", HTMLButtonElement).focus({ preventScroll: true });
  scrollTo(0, 0);
  setText("#spoken", "Started again. 0 found.");
}

find("#add", HTMLElement).onclick = ({ detail }) => {
  // The second half of a double click would find the pad empty, and wipe out the answer.
  if (detail < 2 || pad.cells[0]) add();
};
// So would Enter, if it is held.
find("#add", HTMLElement).onkeydown = (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
};
onClick("#clear", clearPad);
onClick("#ask", () => say("#total", describeProgress(foundIn(stored()), totals)));
nameField.oninput = () => store({ ...stored(), name: nameField.value });
find("#saving", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  saveList();
};
onFileChosen("#open", "#list", openList);
onClick("#print", () => print());
onClick("#start-again", () => find("#restart", HTMLDialogElement).showModal());
onClick("#wipe", startAgain);
onStoredElsewhere(key, () => {
  show();
  showAnswer(undefined);
});
clearPad();
show();
