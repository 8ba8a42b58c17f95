// @ts-check
// What a setter does to the board, whether by pointer, button or key.

import { enable } from "../dom.js";
import { Gestures } from "../gestures.js";
import { Speech } from "../speech.js";
import { word } from "../words.js";
import { desk } from "./desk.js";
import { upTo } from "./draft.js";
import { all, find, onClick, press } from "./elements.js";
import { newStroke, tappedWall } from "./strokes.js";

/** @import { Clue, Walling } from "./draft.js" */
/** @import { Drawing } from "./drawing.js" */

const ZOOM = 1.4;
const SECOND_FIGURE = 1000; // milliseconds within which a figure joins the last
const FIX_REACH = 0.42; // in cells, from the middle

export class Tools {
  mode = "rooms";
  cursor = 0;
  #chosen = false; // whether the cursor's room takes clues
  #typed = { draft: desk.draft, room: -1, time: 0, changed: false }; // the last figure
  #drawing;
  #speech;

  /** @param {Drawing} drawing */
  constructor(drawing) {
    /** @type {HTMLElement} */
    const frame = find("#board");
    this.#drawing = drawing;
    const game = {
      get layout() {
        return desk.draft.layout;
      },
    };
    this.#speech = new Speech(find("main"), /** @type {any} */ (game));
    new Gestures(frame, this, new AbortController().signal);
    frame.addEventListener("pointermove", (event) => event.buttons || this.preview(tappedWall(this, event)));
    frame.addEventListener("pointerleave", (event) => event.buttons || this.preview(new Map()));
    onClick("#modes button", ({ value }) => this.setMode(value));
    onClick("#keypad [value]", ({ value }) => this.type(value));
    onClick("#lock", () => this.lock());
    onClick("#undo", () => this.undo());
    onClick("#redo", () => this.redo());
    onClick("#zoom-in", () => this.zoom(1));
    onClick("#zoom-out", () => this.zoom(-1));
    drawing.addEventListener("zoom", () => this.#showButtons());
    desk.on("open", () => (this.#chosen = false));
    let size = "";
    desk.on("change", () => {
      const { width, height } = desk.draft.layout;
      if (size !== (size = `${width} ${height}`)) [this.cursor, this.#chosen] = [0, false];
      drawing.draw(desk.draft);
      this.#showChoice();
    });
  }

  get view() {
    return this.#drawing.view;
  }

  /** @returns {number | null} */
  get room() {
    return this.#chosen ? desk.draft.layout.roomOf[this.cursor] : null;
  }

  /** @param {number[]} place */
  holds([row, column]) {
    const { height, width } = desk.draft.layout;
    return row >= -1 && row <= height && column >= -1 && column <= width;
  }

  /** @param {PointerEvent} event */
  stroke(event) {
    return newStroke(this, event);
  }

  /** @param {string} mode */
  setMode(mode) {
    this.mode = mode;
    press("#modes button", mode);
  }

  /** @param {number} cell */
  choose(cell, chosen = true) {
    [this.cursor, this.#chosen] = [cell, chosen];
    this.#typed.room = -1;
    this.#showChoice();
  }

  /** @param {number[]} place of a cell @param {number[]} exact the same, with fractions */
  tap([row, column], [y, x]) {
    const cell = desk.draft.layout.cell([row, column]);
    const fix = this.#drawing.scene.fixes?.get(cell);
    this.choose(cell);
    if (fix !== undefined && Math.hypot(y - row - 0.5, x - column - 0.5) < FIX_REACH) this.#setClue(fix);
  }

  /** @param {Walling} walling @param {number[]} [cells] */
  preview(walling, cells) {
    this.#drawing.preview(desk.draft.symmetric(walling, desk.about.symmetry), cells);
  }

  /** @param {number[]} from @param {number[]} to */
  previewRoom(from, to) {
    const [rows, columns] = [0, 1].map((axis) =>
      upTo(Math.abs(to[axis] - from[axis]) + 1).map((at) => at + Math.min(from[axis], to[axis])),
    );
    const cells = rows.flatMap((row) => columns.map((column) => desk.draft.layout.cell([row, column])));
    this.preview(desk.draft.rectangle(from, to), cells);
  }

  /** @param {Walling} walling */
  build(walling) {
    desk.change(desk.draft.withWalls(desk.draft.symmetric(walling, desk.about.symmetry)));
  }

  /** @param {number[]} from @param {number[]} to */
  makeRoom(from, [row, column]) {
    this.build(desk.draft.rectangle(from, [row, column]));
    this.choose(desk.draft.layout.cell([row, column]));
  }

  /** @param {string} sign a figure, "?", or nothing to clear the clue */
  type(sign) {
    const { room } = this;
    if (room === null) return;
    if (!/\d/.test(sign)) return void this.#setClue(sign ? "?" : null);
    const { draft } = desk;
    const last = this.#typed;
    const old = draft.puzzle.clues[room];
    const longer = 10 * Number(old) + Number(sign);
    const follows = last.room === room && last.draft === draft && performance.now() - last.time < SECOND_FIGURE;
    const joins = follows && Boolean(old) && longer <= draft.cellsOf(room).length;
    this.#setClue(joins ? longer : Number(sign), joins && last.changed);
    this.#typed = { draft: desk.draft, room, time: performance.now(), changed: desk.draft !== draft };
  }

  lock() {
    const { room } = this;
    if (room === null) return;
    const others = desk.draft.locked.filter((other) => other !== room);
    desk.change(desk.draft.withLocks(others.length < desk.draft.locked.length ? others : [...others, room]));
    this.say();
  }

  undo() {
    this.#speech.say(desk.undo() ? word("speech.undo.done") : word("speech.undo.none"));
  }

  redo() {
    this.#speech.say(desk.redo() ? word("speech.redo.done") : word("speech.redo.none"));
  }

  /** @param {number} steps in, or out if negative */
  zoom(steps) {
    this.view.zoom(ZOOM ** steps);
  }

  /** Tell a screen reader of the cursor's cell and room. */
  say() {
    const { layout, locked, puzzle } = desk.draft;
    const room = layout.roomOf[this.cursor];
    const clue = puzzle.clues[room] === null ? word("speech.no_clue") : word("speech.clue", { clue: puzzle.clues[room] });
    const fields = { cell: layout.name(this.cursor), count: desk.draft.cellsOf(room).length, clue };
    const lock = locked.includes(room) ? word("editor.speech.locked") : "";
    this.#speech.say(word("editor.speech.room", fields), lock, this.#speech.walls(this.cursor));
  }

  /** @param {Clue} clue @param {boolean} [amends] */
  #setClue(clue, amends) {
    desk.change(desk.draft.withClue(desk.draft.layout.roomOf[this.cursor], clue), amends);
    this.say();
  }

  #showChoice() {
    this.#drawing.choose(this.cursor, this.room);
    this.#showButtons();
  }

  #showButtons() {
    const { room, view } = this;
    for (const key of all("#keypad button")) enable(key, room !== null);
    find("#lock").ariaPressed = String(room !== null && desk.draft.locked.includes(room));
    const usable = { undo: desk.past.length, redo: desk.future.length, "zoom-in": view.canGrow, "zoom-out": view.canShrink };
    for (const [id, enabled] of Object.entries(usable)) enable(find(`#${id}`), Boolean(enabled));
    for (const zoom of all(".zoom")) zoom.hidden = !view.zoomable;
  }
}
