// Which mark a tap places.

import { byId } from "./dom.js";
import { BLANK, DOT, SHADED } from "./game.js";
import { say } from "./speech.js";

const buttons = { [SHADED]: byId("shade-mode"), [DOT]: byId("dot-mode") };
let mode = SHADED;

function setMode(mark) {
  mode = mark;
  for (const [own, button] of Object.entries(buttons)) {
    button.setAttribute("aria-pressed", own === mode);
  }
}

// What a tap leaves in a cell that holds `old`.
export const tapped = (old, mark = mode) => (old === mark ? BLANK : mark);

export function switchMode() {
  setMode(mode === SHADED ? DOT : SHADED);
  say(mode === SHADED ? "Shade mode." : "Dot mode.");
}

export function setUpMode() {
  for (const [mark, button] of Object.entries(buttons)) {
    button.addEventListener("click", () => setMode(mark));
  }
}
