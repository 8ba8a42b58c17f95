// @ts-check
// The list of the drafts that are kept.

import { Board } from "../board.js";
import { button, html } from "../dom.js";
import { word } from "../words.js";
import { desk } from "./desk.js";
import { Draft } from "./draft.js";
import { closeDialogs, find } from "./elements.js";
import { kindOf } from "./names.js";
import { keptDrafts, read, remove, write } from "./store.js";

/** @import { Kept } from "./store.js" */

/**
 * A deleted draft keeps its place until the list closes, so it can be restored.
 * @param {{id: string, kept: Kept}} entry
 */
function cardOf({ id, kept }) {
  const draft = new Draft(kept.board);
  /** @param {() => unknown} action */
  const leaving = (action) => () => {
    kept = read(id) ?? kept; // another tab may have drawn on
    action();
    closeDialogs();
  };
  const open = button(word("chooser.open"), leaving(() => desk.open(id, kept)));
  const copy = button(
    word("editor.drafts.copy"),
    leaving(() => desk.begin(new Draft(kept.board), { title: kept.title, author: kept.author, symmetry: kept.symmetry })),
  );
  const drop = button(word("games.delete"), () => {
    const deleted = card.classList.toggle("deleted");
    drop.textContent = deleted ? word("games.restore") : word("games.delete");
    open.disabled = copy.disabled = deleted;
    kept = read(id) ?? kept;
    if (deleted) remove(id);
    else write(id, kept);
    if (deleted && id === desk.id) desk.begin(Draft.blank(draft.layout.width, draft.layout.height));
    else desk.catchUp();
  });
  const when = new Date(kept.changed).toLocaleString(word("locale"), { dateStyle: "medium", timeStyle: "short" });
  const card = html(
    "li",
    { "aria-current": id === desk.id },
    html("div", { class: "picture" }, new Board(draft.layout).element),
    html("p", {}, html("b", { dir: "auto" }, kept.title || word("editor.untitled"))),
    html("p", { class: "facts" }, kindOf(kept.board), html("br"), when),
    html("div", { class: "row" }, open, copy, drop),
  );
  return card;
}

export function showDrafts() {
  const { drafts, unread } = keptDrafts();
  find("#drafts ul").replaceChildren(...drafts.map(cardOf));
  find("#unread").textContent = unread ? word("editor.drafts.unread", { count: unread }) : "";
  find("#drafts").showModal();
}
