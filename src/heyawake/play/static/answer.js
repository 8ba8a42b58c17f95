// Show answer and Reset. Each is one move, so Undo takes it back.

import { panel, showNote } from "./note.js";
import { state } from "./state.js";
import { word } from "./words.js";

function show({ status, solution }) {
  if (!solution) {
    return showNote({ tone: "wrong", title: word("answer.failed"), text: word(`answer.failed.${status}`) });
  }
  const changed = state.game.fill(solution, "answer");
  const text = changed ? word("answer.placed") : word("answer.already");
  showNote({ tone: "right", title: word(`answer.${status}.title`), text });
}

export const showAnswer = () => panel.ask("solve", {}, word("answer.failed"), show);

export function reset() {
  if (state.game.reset()) showNote({ title: word("reset.title"), text: word("reset.text") });
}
