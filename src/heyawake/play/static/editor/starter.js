// @ts-check
// Starting on a draft: a blank one, one from a link, or the one that was open last.

import { readText } from "../address.js";
import { ask } from "../api.js";
import { sentence } from "../words.js";
import { desk } from "./desk.js";
import { Draft } from "./draft.js";
import { closeDialogs, find, onClick, onSubmit, sizeIn } from "./elements.js";
import { keptDrafts, lastId } from "./store.js";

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

function reopen() {
  const { drafts } = keptDrafts();
  const last = drafts.find(({ id }) => id === lastId()) ?? drafts[0];
  if (last) desk.open(last.id, last.kept);
  else desk.begin(desk.draft);
}

export async function setUpStarter() {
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
