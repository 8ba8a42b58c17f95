// Print, and Copy: the link, and from its note the page's address or the board as text.

import { addressOf, shareable } from "./address.js";
import { WRITES_TEXT } from "./api.js";
import { button, html } from "./dom.js";
import { askFor, showNote } from "./note.js";
import { state } from "./state.js";

const copyLink = () => put("Link", shareable(state.game.puzzle.url ?? state.game.text));
const copyAddress = () =>
  put("Address", new URL(addressOf(state.game.puzzle, state.game.text), location).href);
const copyBoard = () =>
  askFor("convert", { format: "text", marks: state.game.rows() }, "Not copied", ({ text }) =>
    put("Board", text),
  );

async function put(what, text) {
  const actions = [
    button("Link", copyLink, { id: "copy-link" }),
    button("Page address", copyAddress, { id: "copy-address" }),
    WRITES_TEXT ? button("Board as text", copyBoard, { id: "copy-board" }) : null,
  ];
  try {
    await navigator.clipboard.writeText(text);
    showNote({ title: `${what} copied`, text: "You can copy any of these:", actions });
  } catch {
    // A page served over plain HTTP from another machine has no clipboard.
    const field = html("textarea", { readonly: "", rows: 1, "aria-label": what }, text);
    showNote({ title: "Copy it from here", body: [field], actions });
    field.focus();
    field.select();
  }
}

export const copy = copyLink;

// A sandbox drops the call without a word.
export function printPage() {
  const text = "The site around this game does not let it print. Open its address by itself.";
  const timer = self !== top && setTimeout(showNote, 1000, { title: "Not printed", text });
  addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  print();
}
