// @ts-check
// Which draft is open: a new one, one from a link, or one of those that are kept.

import { readText } from "../address.js";
import { ask } from "../api.js";
import { Board } from "../board.js";
import { button, html } from "../dom.js";
import { sentence, word } from "../words.js";
import { desk } from "./desk.js";
import { Draft } from "./draft.js";
import { all, find, onClick, onSubmit, sizeIn } from "./elements.js";
import { keptDrafts, lastId, read, remove, write } from "./store.js";

/** @import { Drawn } from "./draft.js" */
/** @import { Kept } from "./store.js" */

/** @param {Drawn} board */
export const kindOf = ({ variant, width, height }) =>
  word("editor.kind", { name: variant === "ayeheya" ? word("name.ayeheya") : word("name"), width, height });

function closeDialogs() {
  for (const dialog of all("dialog[open]")) dialog.close();
}

/** @param {string} [link] @param {string} [fault] what was wrong with it */
function showStarter(link = "", fault = "") {
  find("#link").value = link;
  find("#link-error").textContent = fault;
  if (!find("#starter").open) find("#starter").showModal();
}

/**
 * A puzzle that is among the drafts opens as that draft, with its title and locks.
 * @param {string} text a link of any kind, or a file's text
 */
async function openText(text) {
  const before = desk.draft;
  try {
    const draft = Draft.of(await ask("parse", { puzzle: readText(text).puzzle ?? text }));
    if (desk.draft !== before) return false; // the setter has gone on
    const known = keptDrafts().drafts.find(
      ({ kept: { board } }) => board.walls === draft.drawn.walls && new Draft(board).key === draft.key,
    );
    if (known) desk.open(known.id, known.kept);
    else desk.begin(draft);
    closeDialogs();
    return true;
  } catch (error) {
    showStarter(text, sentence(/** @type {Error} */ (error).message));
    return false;
  }
}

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
    if (!deleted) return write(id, kept);
    remove(id);
    if (id === desk.id) desk.begin(Draft.blank(draft.layout.width, draft.layout.height));
    else desk.save(); // there may be room for it now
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

function showDrafts() {
  const { drafts, unread } = keptDrafts();
  find("#drafts ul").replaceChildren(...drafts.map(cardOf));
  find("#unread").textContent = unread ? word("editor.drafts.unread", { count: unread }) : "";
  find("#drafts").showModal();
}

function reopen() {
  const { drafts } = keptDrafts();
  const last = drafts.find(({ id }) => id === lastId()) ?? drafts[0];
  if (last) desk.open(last.id, last.kept);
  else desk.begin(desk.draft);
}

export async function setUpDrafts() {
  onClick("#open-drafts", showDrafts);
  onClick("#open-starter", () => showStarter());
  onSubmit("#blank", () => {
    const size = sizeIn("#blank");
    if (!size) return;
    desk.begin(Draft.blank(size[0], size[1], desk.draft.drawn.variant));
    closeDialogs();
  });
  onSubmit("#opener", () => find("#link").reportValidity() && openText(find("#link").value));
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text").trim();
    if (text && !(/** @type {Element} */ (target).closest("input, textarea"))) openText(text);
  });

  // A link's own "+" is no space, so the query is not read as a form's.
  const played = new URLSearchParams(location.search.replaceAll("+", "%2B")).get("p");
  // Once it is a draft, a reload must open that draft as it is by then.
  if (played !== null && (await openText(played))) history.replaceState(null, "", location.pathname);
  else reopen();
}
