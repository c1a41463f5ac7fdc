/** Showing the high score, and saving and loading it as a file. */

import {
  MAX_SCORE_FILE_BYTES,
  readScoreFile,
  SCORE_FILE,
  writeScoreFile,
} from "../../games/gems/score_file.ts";
import { download, find, findAll, onClick, onFileChosen, setText } from "../dom.ts";
import { bestScore, isStoring, recordScore } from "../storage.ts";
import { HIGH_SCORE } from "./stored.ts";

export function showHighScore(): void {
  const best = bestScore(HIGH_SCORE);
  for (const line of findAll(".high-score")) {
    line.textContent = `High score: ${best ?? "none yet"}`;
  }
  for (const warning of findAll(".unsaved")) warning.hidden = isStoring();
  find("#save-score", HTMLButtonElement).disabled = best === undefined;
}

export function listenForHighScore(): void {
  onClick("#save-score", () => {
    const best = bestScore(HIGH_SCORE);
    if (best !== undefined) download(SCORE_FILE, writeScoreFile(best), "text/plain");
  });
  onFileChosen("#load-score", "#score-file", async (file) => {
    setText("#file-report", await loadScore(file));
    showHighScore();
  });
}

/** Takes the score in a file if it is higher, and says what happened. */
async function loadScore(file: File): Promise<string> {
  const reading = await file.slice(0, MAX_SCORE_FILE_BYTES + 1).arrayBuffer().then(
    (buffer) => readScoreFile(new Uint8Array(buffer)),
    () => ({ problem: "could not be read" }),
  );
  if ("problem" in reading) return `No score loaded: ${file.name} ${reading.problem}.`;
  return recordScore(HIGH_SCORE, reading.score)
    ? `Loaded ${reading.score} from ${file.name}.`
    : `Kept your high score: ${file.name} holds ${reading.score}, which is no higher.`;
}
