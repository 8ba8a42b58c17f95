// After each change the server checks the marks, and the clues and the board show its report.

import { ask } from "./api.js";
import { byId } from "./dom.js";
import { currentNote, showNote } from "./note.js";
import { on, snapshot, state } from "./state.js";

export const SOLVED = { tone: "right", title: "Solved", text: "Every rule is met." };

let checking = null; // the game whose marks are on their way

// One request at a time: a fast drag sends its first and last marks, not all those between.
export async function refresh() {
  const { game } = state;
  if (checking === game) return;
  checking = game;
  const unchanged = snapshot();
  const report = await ask("check", { puzzle: game.text, marks: game.rows() }).catch(() => null);
  if (checking !== game) return;
  checking = null;
  if (!unchanged()) return refresh();
  state.report = report;
  state.board.showReport(report);
  delete byId("board").dataset.unchecked;
  if (report?.solved && currentNote().tone !== "right") showNote(SOLVED);
}

export function setUpFeedback() {
  on("open change", () => {
    byId("board").dataset.unchecked = "";
    refresh();
  });
}
