// @ts-check
// What one pointer marks, from its press to its lift.
//
// A finger may yet turn out to be half of a pinch, or a resting thumb. So its marks are at first only
// drawn: the game, and with it an open hint, learns of them once the stroke is sure.

import { DOT, SHADED } from "./game.js";

/** @import { Table } from "./table.js" */
/** @import { Place, Point } from "./view.js" */

export const ROLL = { finger: 10, mouse: 5 }; // pixels that a tap may roll
export const TOGETHER = 250; // milliseconds between the two fingers of a pinch
export const LONG = 500; // milliseconds that make a long press
const STRAY = 0.25; // how far past a cell's side, in cells, a drag still counts as in that cell

/** @param {MouseEvent | Touch} event @returns {Point} */
export const pointOf = (event) => [event.clientX, event.clientY];
/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
/** @param {Point} from @param {Point} to @param {number} part @returns {Point} */
export const between = ([x, y], to, part) => [x + (to[0] - x) * part, y + (to[1] - y) * part];
/**
 * The row or column that a drag is in.
 * @param {number} at
 * @param {number} old
 */
const steadied = (at, old) => (at > old - STRAY && at < old + 1 + STRAY ? old : Math.floor(at));

export class Stroke {
  dragged = false; // whether it has left its first cell
  #crowded = false;
  #sure;
  #long = false;
  #timer = 0;
  #table;
  #began;
  #tool;
  #mark;
  #point;
  #roll;
  #place;
  #cells;
  #picking; // takes the cell, in place of a mark

  /** @param {Table} table @param {PointerEvent} event @param {Place} place */
  constructor(table, event, place) {
    const mouse = event.pointerType === "mouse";
    this.#table = table;
    this.#began = event.timeStamp;
    this.#picking = table.picking;
    this.#sure = mouse;
    this.#point = pointOf(event);
    this.#roll = mouse ? ROLL.mouse : ROLL.finger;
    this.#place = place;
    this.#cells = [table.game.layout.cell(place)];
    // Control and click is the right-click of a Mac.
    this.#tool = event.button === 2 || event.ctrlKey ? DOT : table.mode;
    this.#mark = table.tapped(this.#cells[0], this.#tool);
    table.board.showTwin(this.#cells[0]);
    this.#show();
    if (!mouse) this.#timer = setTimeout(() => this.#age(this.#began + LONG), LONG);
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.#age(event.timeStamp);
    const cells = this.#crossed(pointOf(event));
    if (cells.length && !this.#resting) {
      this.dragged = true;
      // A drag of dots passes over shaded cells, whether it places or clears.
      const { marks } = this.#table.game;
      this.#cells.push(...cells.filter((cell) => this.#tool !== DOT || marks[cell] !== SHADED));
    }
    this.#sure ||= this.dragged && event.timeStamp - this.#began > TOGETHER;
    this.#show();
  }

  /**
   * End it, and keep its marks as one move.
   * @param {number} time
   */
  lift(time) {
    this.#age(time);
    if (this.#resting) return this.drop();
    clearTimeout(this.#timer);
    if (this.#picking && !this.dragged) {
      this.#table.cursor.moveTo(this.#cells[0]);
      this.#picking(this.#cells[0]);
    }
    this.#sure = true;
    this.#show();
    this.#table.game.finish();
  }

  // Another finger has come with it or after it, so if it stays put it is no long press.
  crowd() {
    this.#crowded = true;
    this.#show();
  }

  // End it, and take its marks back.
  drop() {
    clearTimeout(this.#timer);
    this.#table.board.sketch(this, []);
    if (this.#sure) this.#table.game.cancel();
  }

  get #resting() {
    return this.#crowded && this.#long && !this.dragged;
  }

  /**
   * A long press takes the other mark. Events bear the hand's own time, and so overrule the timer.
   * @param {number} time
   */
  #age(time) {
    const long = time - this.#began >= LONG;
    if (this.#sure || this.dragged || long === this.#long) return;
    this.#long = long;
    this.#tool = this.#tool === DOT ? SHADED : DOT;
    this.#mark = this.#table.tapped(this.#cells[0], this.#tool);
    this.#show();
  }

  /**
   * A fast drag skips cells between two events, so walk the line that joins them.
   * @param {Point} to
   */
  #crossed(to) {
    const { view, game } = this.#table;
    const length = distance(this.#point, to);
    if (length < this.#roll) return [];
    const steps = Math.ceil((4 * length) / view.size);
    const cells = [];
    for (let step = 1; step <= steps; step++) {
      const point = between(this.#point, to, step / steps);
      const [row, column] = view.placeAt(point);
      /** @type {Place} */
      const place = [steadied(row, this.#place[0]), steadied(column, this.#place[1])];
      if (String(place) === String(this.#place) || !view.shows(point)) continue;
      this.#place = place;
      if (game.layout.holds(place)) cells.push(game.layout.cell(place));
    }
    this.#point = to;
    this.#roll = 0;
    return cells;
  }

  #show() {
    const { board, cursor, game } = this.#table;
    const cells = this.#resting || this.#picking ? [] : [...new Set(this.#cells)];
    const pairs = this.#table.written(cells.map((cell) => [cell, this.#mark]));
    if (this.#sure && cells.length) {
      cursor.moveTo(this.#cells[this.#cells.length - 1]);
      this.#cells = [];
      game.extend(pairs);
    }
    board.sketch(this, this.#sure ? [] : pairs);
  }
}
