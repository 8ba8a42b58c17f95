// @ts-check
// The one panel that speaks to the player of a table, and the highlights that go with it. Its size is
// fixed and its three buttons have fixed places, whatever it says.

import { button, html } from "./dom.js";
import { Prose } from "./prose.js";
import { pageWords } from "./words.js";

/** @import { Ask } from "./referee.js" */
/** @import { Table } from "./table.js" */
/** @import { Words } from "./words.js" */
/**
 * A note goes with the next change of the marks, unless its `outlasts()` says otherwise.
 * @typedef {object} Note
 * @property {string} [tone]
 * @property {string | Node} [title]
 * @property {string} [text]
 * @property {Node[]} [body]
 * @property {string} [spoken] what the highlights show, for a screen reader
 * @property {any} [highlight]
 * @property {(HTMLElement | null | undefined)[]} [actions] null leaves a place empty
 * @property {HTMLElement | null} [usual] the action that takes the focus from one that has gone
 * @property {boolean} [still] whether it answers a mark, so that nothing may scroll under the hand
 * @property {() => boolean} [outlasts]
 * @property {(cell: number) => unknown} [pick] takes the next tap on a cell
 * @property {() => unknown} [onward] what Hint does, in place of another hint
 * @property {() => unknown} [place] what Hint does first
 * @property {string} [code] of a refusal
 */

/** @type {Note} */
export const RESTING = { tone: "resting" };

export class Panel {
  note = RESTING;
  /** @type {Table | null} */
  table = null;
  #asked = 0;
  #root;
  #status;
  #actions;
  #prose;
  #options;

  /**
   * @param {HTMLElement} root holds a `.prose` with `[role=status]` in it, and `.actions`
   * @param {{ask: Ask, words?: Words, heading?: string, prepare?: (note: Note) => void}} options
   */
  constructor(root, options) {
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
    this.#root = root;
    this.#status = part("[role=status]");
    this.#actions = part(".actions");
    this.#prose = new Prose(part(".prose"), part(".prose > *"));
    this.#options = options;
    this.words = options.words ?? pageWords;
    this.words.addEventListener("change", () => {
      if (!this.table) return;
      this.dismiss();
      this.show(RESTING); // the pencil's note outlasts that
    });
  }

  /** @param {Table | null} table */
  serve(table) {
    this.table = table;
    this.dismiss();
    const options = { signal: table?.signal };
    table?.game.addEventListener("change", () => this.note.outlasts?.() || this.clear(), options);
    table?.game.addEventListener("pencil", () => this.dismiss(), options);
  }

  fit() {
    this.#prose.fit();
  }

  /** @param {Note} note */
  show(note) {
    const { table } = this;
    const { word } = this.words;
    const game = table?.game;
    if (note === RESTING && game?.pencil) {
      note = { tone: "pencil", title: word("tool.pencil"), text: word("pencil.text"), still: true };
    }
    const { tone = "plain", title, text, body = [], spoken, highlight } = note;
    const actions = note.actions ?? (game?.pencil ? this.#pencilActions() : []);
    const focused = this.#root.querySelector(":focus");
    this.note = note;
    this.#root.dataset.tone = tone;
    this.#options.prepare?.(note);
    this.#status.replaceChildren(
      ...(title ? [html(this.#options.heading ?? "h2", {}, title)] : []),
      ...(text ? [html("p", {}, text)] : []),
      ...body,
      ...(spoken ? [html("span", { class: "unseen" }, spoken)] : []),
    );
    this.#actions.replaceChildren(...actions.map((action) => action ?? html("span")));
    this.fit();
    if (!table) return;
    if (focused) {
      const same = actions.find((action) => action?.id && action.id === focused.id);
      (same ?? note.usual ?? table.frame).focus({ preventScroll: true });
    }
    table.board.highlight(highlight);
    table.picking = note.pick;
    if (note.still) return;
    // On a large board, bring the reason into view, and above all the first mark.
    const { room = [], because = [], wrong = [], proposed = [] } = highlight ?? {};
    for (const cells of [room, because, wrong, [...new Map(proposed).keys()]]) table.reveal(cells);
  }

  clear() {
    if (this.note.tone !== (this.table?.game.pencil ? "pencil" : "resting")) this.show(RESTING);
  }

  // Put the note away, and drop the reply that is on its way to it.
  dismiss() {
    this.#asked += 1;
    this.#root.removeAttribute("aria-busy");
    this.clear();
  }

  /** @param {string} title @param {any} error */
  fail(title, error) {
    this.show({ tone: "wrong", title, text: this.words.sentence(error.message), code: error.code });
  }

  /**
   * Ask on a button's behalf. The reply is dropped if the marks change, or another button is pressed,
   * before it comes.
   * @param {string} route
   * @param {object} fields
   * @param {string} failure a title
   * @param {(reply: any) => any} use
   */
  async ask(route, fields, failure, use) {
    const game = this.table?.game;
    if (!game) return;
    const [turn, { revision }] = [++this.#asked, game];
    this.#root.ariaBusy = "true";
    const show = await this.#options.ask(route, { puzzle: game.text, ...fields }).then(
      (reply) => () => use(reply),
      (error) => () => this.fail(failure, error),
    );
    if (turn !== this.#asked) return;
    this.#root.removeAttribute("aria-busy");
    if (revision === game.revision) return show();
  }

  #pencilActions() {
    const { word } = this.words;
    return [
      null,
      button(word("pencil.discard"), () => this.table?.endPencil(false), { id: "discard" }),
      button(word("pencil.keep"), () => this.table?.endPencil(true), { id: "keep" }),
    ];
  }
}
