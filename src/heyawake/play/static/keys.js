// @ts-check
// The keyboard. Keys work anywhere in their scope but in a field or a dialog.

import { BLANK, DOT, SHADED } from "./game.js";

/** @import { Table } from "./table.js" */
/** @typedef {Record<string, () => unknown>} Actions What to do, by the key's name in lower case. */

const TAPS = [" ", "enter"];

/** @param {[string[], () => unknown][]} rows */
const keyed = (rows) => new Map(rows.flatMap(([keys, act]) => keys.map((key) => [key, act])));

export class Keys {
  /**
   * A button that has the focus only as it was clicked.
   * @type {Element | null}
   */
  #clicked = null;
  #keyed = false; // whether the cursor is where the keys put it
  #frame;
  #table;
  #atCursor;
  #zooms;
  #others;

  /**
   * @param {HTMLElement} frame
   * @param {Table} table
   * @param {HTMLElement} scope
   * @param {Actions} extra
   * @param {AbortSignal} signal
   */
  constructor(frame, table, scope, extra, signal) {
    const { cursor } = table;
    this.#frame = frame;
    this.#table = table;
    this.#atCursor = keyed([
      [["arrowup"], () => cursor.step(-1, 0)],
      [["arrowdown"], () => cursor.step(1, 0)],
      [["arrowleft"], () => cursor.step(0, -1)],
      [["arrowright"], () => cursor.step(0, 1)],
      [TAPS, () => cursor.tap()],
      [["s", "1"], () => cursor.put(SHADED)],
      [["x", "d", "e", "2"], () => cursor.put(DOT)],
      [["backspace", "delete", "0"], () => cursor.put(BLANK)],
      [["r"], () => cursor.say()],
    ]);
    this.#zooms = keyed([
      [["+", "="], () => table.zoom(1, this.#keyed)],
      [["-", "_"], () => table.zoom(-1, this.#keyed)],
    ]);
    const pencil = { p: () => table.switchPencil(), k: () => table.endPencil(true), t: () => table.endPencil(false) };
    this.#others = new Map(Object.entries({ m: () => table.switchMode(), ...pencil, ...extra }));
    scope.addEventListener("keydown", (event) => this.#hear(event), { signal });
    scope.addEventListener("pointerdown", (event) => this.#point(event), { signal });
  }

  /** @param {PointerEvent} event */
  #point({ target }) {
    // Any press hides the cursor, as a button too may hand the focus to the board.
    this.#frame.classList.add("pointed");
    const button = /** @type {Element} */ (target).closest("button");
    if (!button) this.#keyed = false;
    this.#clicked = button?.closest("[data-keeps-keys]") ? null : button;
  }

  /** @param {KeyboardEvent} event */
  #hear(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Tab") this.#clicked = null;
    if (target.closest("input, textarea, select, dialog[open]")) return;
    const action = this.#actionFor(event, target.closest("button, a"));
    if (event.key === "Tab") this.#frame.classList.remove("pointed");
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** @param {KeyboardEvent} event @param {Element | null} control the one with the focus */
  #actionFor(event, control) {
    const key = this.#nameOf(event);
    if (event.altKey) return null;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" && !event.shiftKey) return () => this.#table.undo();
      return key === "y" || key === "z" ? () => this.#table.redo() : null;
    }
    // A clicked button gives up Space and Enter only to a player who knows where the cursor is.
    const buttons = this.#clicked ? !this.#keyed || (control && control !== this.#clicked) : control;
    if (TAPS.includes(key) && buttons) return null;
    // A key held down would make a mark flicker, or play the whole game by hints.
    if (event.repeat && (TAPS.includes(key) || this.#others.has(key))) return () => {};
    const action = this.#atCursor.get(key);
    if (!action) return this.#zooms.get(key) ?? this.#others.get(key);
    const blind = TAPS.includes(key) && !this.#keyed && this.#frame.classList.contains("pointed");
    return () => {
      this.#keyed = true;
      this.#frame.classList.remove("pointed");
      this.#frame.focus({ preventScroll: true });
      if (blind) this.#table.cursor.step(0, 0); // only show it
      else action();
    };
  }

  /**
   * A key is known by its place if it is a letter of another script, or a digit that needs Shift.
   * @param {KeyboardEvent} event
   */
  #nameOf({ key, code, shiftKey }) {
    const foreign = /^[^ -\u024f]$/.test(key) && /^Key.$/.test(code);
    const digit = /^Digit.$/.test(code) && !shiftKey && !this.#zooms.has(key);
    return (foreign || digit ? code.slice(-1) : key).toLowerCase();
  }
}
