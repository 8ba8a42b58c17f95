// Undo, Redo and Reset.

import { byId, counted, enable } from "./dom.js";
import { BLANK } from "./game.js";
import { showNote } from "./note.js";
import { describeMark, say } from "./speech.js";
import { on, state } from "./state.js";

function announce(verb, move) {
  if (!move) return say(`Nothing to be ${verb.toLowerCase()}.`);
  say(`${verb}. ${move.length === 1 ? describeMark(move[0][0]) : counted(move.length, "cell")}`);
}

export const undo = () => announce("Undone", state.game.undo());
export const redo = () => announce("Redone", state.game.redo());

export function reset() {
  if (state.game.reset()) showNote({ title: "Board cleared", text: "Undo brings the marks back." });
}

export function setUpHistory() {
  on("open change move", (game) => {
    enable(byId("undo"), game.past.length > 0);
    enable(byId("redo"), game.future.length > 0);
    enable(byId("reset"), game.marks.some((mark) => mark !== BLANK));
  });
}
