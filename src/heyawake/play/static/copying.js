// Print, and Copy: the link, and from its note the page's address or the board as text.

import { addressOf, shareable } from "./address.js";
import { WRITES_TEXT } from "./api.js";
import { button, html } from "./dom.js";
import { panel, showNote } from "./note.js";
import { state } from "./state.js";
import { word } from "./words.js";

const copyLink = () => put("link", shareable(state.game.puzzle.url ?? state.game.text));
const copyAddress = () =>
  put("address", new URL(addressOf(state.game.puzzle, state.game.text), location).href);
const copyBoard = () =>
  panel.ask("convert", { format: "text", marks: state.game.rows() }, word("copy.failed"), ({ text }) =>
    put("board", text),
  );

async function put(what, text) {
  const actions = [
    button(word("copy.link.button"), copyLink, { id: "copy-link" }),
    button(word("copy.address.button"), copyAddress, { id: "copy-address" }),
    WRITES_TEXT ? button(word("copy.board.button"), copyBoard, { id: "copy-board" }) : null,
  ];
  try {
    await navigator.clipboard.writeText(text);
    showNote({ title: word(`copy.${what}.done`), text: word("copy.others"), actions });
  } catch {
    // A page served over plain HTTP from another machine has no clipboard.
    const field = html("textarea", { readonly: "", rows: 1, "aria-label": word(`copy.${what}.button`) }, text);
    showNote({ title: word("copy.by_hand"), body: [field], actions });
    field.focus();
    field.select();
  }
}

export const copy = copyLink;

// A sandbox drops the call without a word.
export function printPage() {
  const note = { title: word("print.failed.title"), text: word("print.failed.text") };
  const timer = self !== top && setTimeout(showNote, 1000, note);
  addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  print();
}
