// The page's panel, with the warnings that stand above its words.

import { ask, server } from "./api.js";
import { bringIntoView, byId } from "./dom.js";
import { Panel, RESTING } from "./panel.js";
import { on, state } from "./state.js";

function prepare(note) {
  byId("note-resting").hidden = note !== RESTING;
  if (note !== RESTING && !note.still) showGame();
}

export const panel = new Panel(byId("note"), { ask, prepare });
export const showNote = (note) => panel.show(note);

// A warning stays for as long as it holds.
export function warn(id, text) {
  const words = byId(id).firstElementChild;
  if (words.textContent === text) return;
  words.textContent = text;
  byId(id).hidden = !text;
  panel.fit();
}

// Scroll the page, if need be, so that the board and the note are both in the window.
export function showGame() {
  const { top } = byId("board").getBoundingClientRect();
  if (top < 0) bringIntoView(document.querySelector("header"), byId("game"));
}

export function setUpNote() {
  on("open", () => panel.serve(state.table));
  server.addEventListener("back", () => panel.note.code === "offline" && panel.clear());
}
