// Show answer and Reset. Each is one move, so Undo takes it back.

import { askFor, showNote } from "./note.js";
import { state } from "./state.js";

const WITHOUT = {
  none: "This puzzle has no solution.",
  undecided: "The solver found no solution in the time that it has.",
};
const TITLES = { unique: "The answer", multiple: "One of several answers", undecided: "An answer" };

function show({ status, solution }) {
  if (!solution) return showNote({ tone: "wrong", title: "No answer", text: WITHOUT[status] });
  const changed = state.game.fill(solution, "answer");
  const text = changed ? "Undo brings your own marks back." : "It is on the board already.";
  showNote({ tone: "right", title: TITLES[status], text });
}

export const showAnswer = () => askFor("solve", {}, "No answer", show);

export function reset() {
  if (state.game.reset()) showNote({ title: "Board cleared", text: "Undo brings the marks back." });
}
