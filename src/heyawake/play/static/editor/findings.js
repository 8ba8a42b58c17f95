// @ts-check
// What the engine has found of the open draft so far. The quickest question goes first, and a new
// board drops every answer and question about the last.

import { ask } from "../api.js";
import { desk } from "./desk.js";

const SLOW = 500; // milliseconds after which it owns to be thinking

/**
 * @typedef {object} Found Each reply goes by the name of its route.
 * @property {any} [solve]
 * @property {any} [forced]
 * @property {any} [review]
 * @property {any} [explain]
 * @property {Error} [failure]
 * @property {boolean} [slow]
 * @property {boolean} [done]
 */

/** @type {Record<string, string[]>} */
const FURTHER = { none: ["review"], multiple: ["forced", "review"], unique: ["review", "explain"] };

/** Fires "news" whenever `found` is another. */
class Findings extends EventTarget {
  /** @type {Found} */
  found = {};
  #asking = new AbortController();

  async refresh() {
    const { puzzle, isBlank } = desk.draft;
    const last = this.#asking;
    const { signal } = (this.#asking = new AbortController());
    // Asked before the last is stopped, it goes to an idle worker and not to one that must restart.
    const solving = ask("solve", { puzzle }, signal);
    last.abort();
    /** @param {Found} more */
    const add = (more) => {
      if (signal.aborted) return;
      this.found = { ...this.found, ...more };
      this.dispatchEvent(new Event("news"));
    };
    this.found = {};
    add({});
    const timer = setTimeout(add, SLOW, { slow: true });
    try {
      const solve = await solving;
      add({ solve });
      // Nothing more is shown of a blank board, and a large one would take long.
      const further = isBlank ? [] : (FURTHER[solve.status] ?? []);
      for (const route of further) add({ [route]: await ask(route, { puzzle }, signal) });
    } catch (error) {
      add({ failure: /** @type {Error} */ (error) });
    }
    clearTimeout(timer);
    add({ done: true });
  }
}

export const findings = new Findings();
