// @ts-check
// One playable board, with its view, gestures, keys and tools. It looks only inside its root, so
// several can share a page. The root holds a `.board` with a size of its own, and any of the
// buttons `[data-tool=shade]`, `dot`, `pencil`, `undo`, `redo`, `zoom-in` and `zoom-out`.

import { Board } from "./board.js";
import { hearCrowdedTaps } from "./buttons.js";
import { Cursor } from "./cursor.js";
import { bringIntoView, enable } from "./dom.js";
import { BLANK, DOT, IN_PENCIL, MARK_NAMES, SHADED } from "./game.js";
import { Gestures } from "./gestures.js";
import { Keys } from "./keys.js";
import { Referee } from "./referee.js";
import { Speech } from "./speech.js";
import { Stroke, pointOf } from "./stroke.js";
import { View } from "./view.js";

/** @import { Game } from "./game.js" */
/** @import { Actions } from "./keys.js" */
/** @import { Ask, Report } from "./referee.js" */
/** @import { Place } from "./view.js" */

const ZOOM = 1.4;

export class Table {
  mode = SHADED; // the mark that a tap places
  /** @type {((cell: number) => unknown) | undefined} */
  #picking;
  #root;
  #closer = new AbortController();
  /**
   * The last report that was put into words.
   * @type {Report | null}
   */
  #heard = null;

  /**
   * @param {HTMLElement} root
   * @param {Game} game
   * @param {{ask: Ask, keyScope?: HTMLElement, keys?: Actions}} options
   */
  constructor(root, game, { ask, keyScope = root, keys = {} }) {
    const { signal } = this.#closer;
    const { width, height, hasTwins, words } = game.layout;
    const { word } = words;
    this.#root = root;
    this.signal = signal;
    this.game = game;
    this.frame = /** @type {HTMLElement} */ (root.querySelector(".board"));
    this.frame.tabIndex = 0;
    this.frame.role = "application";
    this.board = new Board(game.layout);
    this.view = new View(this.frame, this.board, game.layout, signal);
    this.speech = new Speech(root, game);
    this.referee = new Referee(game, ask, signal);
    this.cursor = new Cursor(this);
    new Gestures(this.frame, this, signal);
    new Keys(this.frame, this, keyScope, keys, signal);
    hearCrowdedTaps(keyScope, signal);

    const tools = {
      shade: () => this.#setMode(SHADED),
      dot: () => this.#setMode(DOT),
      pencil: () => this.switchPencil(),
      undo: () => this.undo(),
      redo: () => this.redo(),
      "zoom-in": () => this.zoom(1),
      "zoom-out": () => this.zoom(-1),
    };
    for (const [name, action] of Object.entries(tools)) {
      this.#tool(name)?.addEventListener("click", action, { signal });
    }
    game.addEventListener("change", () => this.#showMarks(), { signal });
    for (const name of ["move", "pencil"]) game.addEventListener(name, () => this.#showTools(), { signal });
    if (hasTwins) this.frame.addEventListener("pointermove", (event) => this.#hover(event), { signal });
    this.view.addEventListener("zoom", () => this.#showTools());
    this.referee.addEventListener("report", (event) => this.#showReport(event));
    this.frame.addEventListener("focus", () => this.cursor.say(), { signal });

    this.#setMode(this.#tool("dot")?.ariaPressed === "true" ? DOT : SHADED);
    this.picking = undefined;
    this.#showMarks();
    words.always(() => {
      this.frame.ariaLabel = hasTwins ? word("board.label.ayeheya", { width, height }) : word("board.label", { width, height });
      this.speech.say(word("speech.open", { width, height }), hasTwins ? word("rules.ayeheya") : "");
      this.referee.refresh();
    }, signal);
  }

  // Whether the marks as they are now have been checked, and solve the puzzle.
  get solved() {
    return this.board.element.classList.contains("solved");
  }

  // What takes the next tap on a cell, in place of a mark.
  get picking() {
    return this.#picking;
  }

  set picking(pick) {
    this.#picking = pick;
    this.frame.classList.toggle("picking", Boolean(pick));
    this.#tool("why")?.setAttribute("aria-pressed", String(Boolean(pick)));
  }

  close() {
    this.game.finish();
    this.#closer.abort();
  }

  /** @param {Place} place */
  holds(place) {
    return this.game.layout.holds(place);
  }

  /** @param {PointerEvent} event @param {Place} place */
  stroke(event, place) {
    return new Stroke(this, event, place);
  }

  /**
   * What a tap leaves in a cell.
   * @param {number} cell
   */
  tapped(cell, mark = this.mode) {
    return this.game.marks[cell] === mark ? BLANK : mark;
  }

  /**
   * The signs that a hand's marks become. The pencil passes over other marks.
   * @param {[number, string][]} pairs
   */
  written(pairs) {
    if (!this.game.pencil) return pairs;
    return pairs.filter(([cell]) => !this.#inked(cell)).map(([cell, mark]) => [cell, IN_PENCIL[mark]]);
  }

  /**
   * A hint's marks, which may also mend those that the pencil passes over.
   * @param {[number, string][]} pairs
   */
  place(pairs) {
    const { game } = this;
    game.play(pairs.map(([cell, mark]) => [cell, game.pencil && !this.#inked(cell) ? IN_PENCIL[mark] : mark]));
  }

  // While there are pencil marks, it only offers again to keep them or throw them away.
  switchPencil() {
    this.game.usePencil(!this.game.pencil || this.game.pencilled.size > 0);
  }

  /** @param {boolean} keep */
  endPencil(keep) {
    const { game } = this;
    game.play([...game.pencilled].map((cell) => [cell, keep ? game.marks[cell] : BLANK]));
    game.usePencil(false);
  }

  switchMode() {
    this.#setMode(this.mode === SHADED ? DOT : SHADED);
    this.speech.say(this.game.layout.words.word(`speech.mode.${MARK_NAMES[this.mode]}`));
  }

  undo() {
    this.#showMove("undo", this.game.undo());
  }

  redo() {
    this.#showMove("redo", this.game.redo());
  }

  /**
   * @param {number} steps in, or out if negative
   * @param {boolean} [atCursor] whether to keep the cursor in sight, if it is
   */
  zoom(steps, atCursor = false) {
    const { x, y, width, height } = this.board.boxOf(this.cursor.cell);
    const follows = atCursor && this.view.shows([x + width / 2, y + height / 2]);
    this.view.zoom(ZOOM ** steps);
    if (follows) this.reveal([this.cursor.cell], 1.5);
  }

  /**
   * Bring cells into the frame and the window, and above all the first.
   * @param {number[]} cells
   * @param {number} [margin]
   */
  reveal(cells, margin) {
    if (!cells.length) return;
    for (const cell of [cells[cells.length - 1], cells[0]]) this.view.reveal(cell, margin);
    const { top, bottom } = this.board.boxOf(cells[0]);
    if (top < 0 || bottom > innerHeight) bringIntoView(this.frame, this.#root);
  }

  /** @param {number} cell */
  #inked(cell) {
    return this.game.marks[cell] !== BLANK && !this.game.pencilled.has(cell);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const place = /** @type {Place} */ (this.view.placeAt(pointOf(event)).map(Math.floor));
    if (event.pointerType !== "touch") this.board.showTwin(this.holds(place) ? this.game.layout.cell(place) : -1);
  }

  /** @param {string} name @returns {HTMLElement | null} */
  #tool(name) {
    return this.#root.querySelector(`[data-tool="${name}"]`);
  }

  /** @param {string} mark */
  #setMode(mark) {
    this.mode = mark;
    this.#tool("shade")?.setAttribute("aria-pressed", String(mark === SHADED));
    this.#tool("dot")?.setAttribute("aria-pressed", String(mark === DOT));
  }

  #showMarks() {
    this.board.showMarks(this.game.signs);
    this.board.element.classList.remove("solved"); // until a check says so again
    this.frame.dataset.unchecked = "";
    this.#showTools();
  }

  #showTools() {
    const { game, view } = this;
    this.#tool("pencil")?.setAttribute("aria-pressed", String(game.pencil));
    const usable = {
      undo: game.past.length > 0,
      redo: game.future.length > 0,
      "zoom-in": view.canGrow,
      "zoom-out": view.canShrink,
    };
    for (const [name, enabled] of Object.entries(usable)) {
      const tool = this.#tool(name);
      if (!tool) continue;
      enable(tool, enabled);
      tool.hidden = name.startsWith("zoom") && !view.zoomable;
    }
  }

  /** @param {Event} event */
  #showReport(event) {
    const { report } = this.referee;
    this.board.showReport(report);
    if (!(/** @type {CustomEvent} */ (event).detail.pending)) delete this.frame.dataset.unchecked;
    if (report && this.#heard && !report.solved) this.speech.sayClues(this.#heard, report);
    this.#heard = report ?? this.#heard;
  }

  /** @param {"undo" | "redo"} way @param {[number, string, string][] | null} move */
  #showMove(way, move) {
    const { word } = this.game.layout.words;
    if (!move) return this.speech.say(word(`speech.${way}.none`));
    const cells = move.map(([cell]) => cell);
    this.cursor.moveTo(cells[0]);
    this.reveal(cells);
    this.board.flash(cells);
    const count = cells.length;
    const what = count === 1 ? this.speech.mark(cells[0]) : word("speech.cells", { count });
    this.speech.say(word(`speech.${way}.done`), what);
  }
}
