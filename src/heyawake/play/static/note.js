// The one panel in which the page speaks to the player, and the highlights that go with it.

import { ask } from "./api.js";
import { byId, html } from "./dom.js";
import { on, snapshot, state } from "./state.js";
import { reveal } from "./zoom.js";

const RESTING = { tone: "resting" };
let shown = RESTING;
let asked = 0;

export const sentence = (text) => text[0].toUpperCase() + text.slice(1).replace(/([^.?!])$/, "$1.");

export const currentNote = () => shown;

// A note goes with the next change of the marks, unless its `outlasts()` says otherwise.
// `spoken` tells a screen reader what the highlights show. `usual` is the action to focus.
export function showNote(note) {
  const { tone = "plain", title, text, body = [], spoken, actions = [], highlight } = note;
  const focused = byId("note").contains(document.activeElement) ? document.activeElement : null;
  shown = note;
  byId("note").dataset.tone = tone;
  byId("note-resting").hidden = note !== RESTING;
  byId("note-words").replaceChildren(
    ...(title ? [html("h2", {}, title)] : []),
    ...(text ? [html("p", {}, text)] : []),
    ...body,
    ...(spoken ? [html("span", { class: "unseen" }, spoken)] : []),
  );
  byId("note-actions").replaceChildren(...actions);
  if (focused) {
    const twin = actions.find((action) => action.id && action.id === focused.id);
    (twin ?? note.usual ?? actions[0] ?? byId("board")).focus({ preventScroll: true });
  }
  state.board?.highlight(highlight);
  // On a large board, bring the reason into view, and above all the first mark.
  const { because = [], wrong = [], proposed = [] } = highlight ?? {};
  for (const cells of [because, wrong, proposed.map(([cell]) => cell)]) {
    if (cells.length) [cells.at(-1), cells[0]].forEach(reveal);
  }
}

export function clearNote() {
  if (shown !== RESTING) showNote(RESTING);
}

export function showFailure(title, error) {
  showNote({ tone: "wrong", title, text: sentence(error.message) });
}

// Ask on a button's behalf. The reply is dropped if the marks change or another button is
// pressed before it comes.
export async function askFor(route, fields, failure, use) {
  const turn = ++asked;
  const unchanged = snapshot();
  byId("note").setAttribute("aria-busy", true);
  let show;
  try {
    const reply = await ask(route, { puzzle: state.game.text, ...fields });
    show = () => use(reply);
  } catch (error) {
    show = () => showFailure(failure, error);
  }
  if (turn !== asked) return;
  byId("note").removeAttribute("aria-busy");
  if (!unchanged()) return;
  show();
  byId("note").scrollIntoView({ block: "nearest" });
}

export function setUpNote() {
  on("open", clearNote);
  on("change", () => shown.outlasts?.() || clearNote());
}
