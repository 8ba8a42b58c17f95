// @ts-check
// The open draft, with its history and its names, kept in step with the storage.

import { askToKeep } from "../storage.js";
import { Draft } from "./draft.js";
import { PREFIX, VERSION, moveFromTab, newId, noteOpen, read, remove, write } from "./store.js";

/** @import { Drawn, Symmetry } from "./draft.js" */
/** @import { Kept } from "./store.js" */

const STEPS_KEPT = 40;
const CELLS_KEPT = 20_000; // in all of those steps, as the games share the storage

/**
 * Fires "open" for another draft, "change" for any other board, "puzzle" after that unless only the
 * locks differ, and "save".
 */
class Desk extends EventTarget {
  id = "";
  draft = Draft.blank(10, 10);
  /** @type {{title: string, author: string, symmetry: Symmetry}} */
  about = { title: "", author: "", symmetry: "" };
  /** @type {Drawn[]} */
  past = [];
  /** @type {Drawn[]} */
  future = [];
  lasts = "always"; // for how long all of this tab's work is kept
  /** @type {Kept | null} */
  #unsaved = null;
  #changed = 0;
  #key = "";

  constructor() {
    super();
    // Follow another tab, or the next stroke here would undo its work.
    addEventListener("storage", ({ key }) => {
      if (key === PREFIX + this.id) this.#follow();
      if (this.lasts !== "always") this.catchUp();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#follow();
      this.catchUp();
    });
    addEventListener("beforeunload", (event) => this.lasts === "page" && event.preventDefault());
  }

  /** @param {string} names @param {() => unknown} listener */
  on(names, listener) {
    for (const name of names.split(" ")) this.addEventListener(name, listener);
  }

  /** @param {string} id @param {Kept} kept */
  open(id, { board, title, author, symmetry, changed, undo, redo }) {
    if (id !== this.id) this.#dropIfUntouched();
    Object.assign(this, { id, about: { title, author, symmetry }, past: undo, future: redo });
    this.#changed = changed;
    this.#unsaved = null;
    noteOpen(id);
    this.#show(new Draft(board), "open");
    this.catchUp();
  }

  /** @param {Draft} draft @param {Partial<Desk["about"]>} about */
  begin({ drawn }, about = {}) {
    const named = { title: "", author: this.about.author, symmetry: /** @type {Symmetry} */ (""), ...about };
    this.open(newId(), { version: VERSION, board: drawn, ...named, changed: 0, undo: [], redo: [] });
    this.#save();
  }

  /** @param {Draft} draft @param {boolean} [amends] whether Undo takes it back with the last change */
  change(draft, amends = false) {
    if (draft.equals(this.draft)) return false;
    if (!amends) this.past.push(this.draft.drawn);
    this.future = [];
    this.#edit(draft);
    return true;
  }

  undo() {
    return this.#step(this.past, this.future);
  }

  redo() {
    return this.#step(this.future, this.past);
  }

  /** @param {Partial<Desk["about"]>} about */
  describe(about) {
    Object.assign(this.about, about);
    this.#save();
  }

  /** Stores whatever has been waiting for room. */
  catchUp() {
    if (this.#unsaved && write(this.id, this.#unsaved) !== "page") this.#unsaved = null;
    this.lasts = this.#unsaved ? "page" : moveFromTab() ? "always" : "tab";
    this.dispatchEvent(new Event("save"));
  }

  #save() {
    const steps = Math.min(STEPS_KEPT, Math.ceil(CELLS_KEPT / this.draft.layout.area));
    const [undo, redo] = [this.past, this.future].map((boards) => boards.slice(-steps));
    const changed = (this.#changed = Math.max(Date.now(), this.#changed + 1));
    this.#unsaved = { version: VERSION, board: this.draft.drawn, ...this.about, changed, undo, redo };
    this.catchUp();
  }

  /** @param {Drawn[]} from @param {Drawn[]} to */
  #step(from, to) {
    const board = from.pop();
    if (!board) return false;
    to.push(this.draft.drawn);
    this.#edit(new Draft(board));
    return true;
  }

  /** @param {Draft} draft */
  #edit(draft) {
    this.#show(draft);
    this.#save();
    askToKeep();
  }

  /** @param {Draft} draft @param {string[]} news */
  #show(draft, ...news) {
    news.push("change", ...(draft.key === this.#key ? [] : ["puzzle"]));
    [this.draft, this.#key] = [draft, draft.key];
    for (const name of news) this.dispatchEvent(new Event(name));
  }

  #follow() {
    const kept = read(this.id);
    if (!kept) this.id = newId(); // it was deleted, or a later release has it now
    else if (kept.changed > this.#changed) this.open(this.id, kept);
  }

  #dropIfUntouched() {
    if (this.draft.isBlank && !this.past.length && !this.future.length && !this.about.title) remove(this.id);
  }
}

export const desk = new Desk();
