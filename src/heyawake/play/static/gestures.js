// @ts-check
// Taps, drags and pinches. From the first finger down to the last one up, the board has one owner
// at a time: a stroke, which marks, or a pinch, which moves the view. A pinch never turns back.

import { DOT } from "./game.js";

/** @import { Table } from "./table.js" */
/** @import { Place, Point } from "./view.js" */

const ROLL = { finger: 10, mouse: 5 }; // pixels that a tap may roll
const STRAY = 0.25; // how far past a cell's side, in cells, a drag still counts as in that cell
const TOGETHER = 200; // milliseconds between the two fingers of a pinch

/** @param {MouseEvent} event @returns {Point} */
const pointOf = (event) => [event.clientX, event.clientY];
/** @param {Point} from @param {Point} to */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
/** @param {Point} from @param {Point} to @param {number} part @returns {Point} */
const between = ([x, y], to, part) => [x + (to[0] - x) * part, y + (to[1] - y) * part];
/**
 * The row or column that a drag is in.
 * @param {number} at
 * @param {number} old
 */
const steadied = (at, old) => (at > old - STRAY && at < old + 1 + STRAY ? old : Math.floor(at));

class Stroke {
  dragged = false; // whether it has left its first cell
  #table;
  #mark;
  #point;
  #roll;
  #place;

  /** @param {Table} table @param {PointerEvent} event @param {Place} place */
  constructor(table, event, place) {
    this.pointer = event.pointerId;
    this.began = event.timeStamp;
    this.#table = table;
    this.#point = pointOf(event);
    this.#roll = event.pointerType === "mouse" ? ROLL.mouse : ROLL.finger;
    this.#place = place;
    const cell = table.game.layout.cell(place);
    // Control and click is the right-click of a Mac.
    this.#mark = table.tapped(cell, event.button === 2 || event.ctrlKey ? DOT : table.mode);
    this.#put([cell]);
  }

  /**
   * A fast drag skips cells between two events, so walk the line that joins them.
   * @param {Point} to
   */
  move(to) {
    const { view, game } = this.#table;
    const length = distance(this.#point, to);
    if (length < this.#roll) return;
    const steps = Math.ceil((4 * length) / view.size);
    const cells = new Set();
    for (let step = 1; step <= steps; step++) {
      const point = between(this.#point, to, step / steps);
      const [row, column] = view.placeAt(point);
      /** @type {Place} */
      const place = [steadied(row, this.#place[0]), steadied(column, this.#place[1])];
      if (String(place) === String(this.#place) || !view.shows(point)) continue;
      this.#place = place;
      if (game.layout.holds(place)) cells.add(game.layout.cell(place));
    }
    this.#point = to;
    this.#roll = 0;
    this.dragged ||= cells.size > 0;
    if (cells.size) this.#put([...cells]);
  }

  /** @param {number[]} cells */
  #put(cells) {
    this.#table.game.extend(cells.map((cell) => [cell, this.#mark]));
    this.#table.cursor.moveTo(cells[cells.length - 1]);
  }
}

// Each move is measured from where the fingers began, so that no rounding or limit adds up.
class Pinch {
  #view;
  #size;
  #spread;
  #place;

  /** @param {Table} table @param {Point[]} fingers */
  constructor({ view }, [one, other]) {
    this.#view = view;
    this.#size = view.size;
    this.#spread = distance(one, other) || 1;
    this.#place = view.placeAt(between(one, other, 0.5));
  }

  /** @param {Point[]} fingers */
  move([one, other]) {
    const ratio = distance(one, other) / this.#spread;
    // Two fingers that pan never keep their distance quite.
    const factor = ratio > 1 ? Math.max(1, ratio / 1.1) : Math.min(1, ratio * 1.1);
    this.#view.hold(this.#size * factor, this.#place, between(one, other, 0.5));
  }
}

export class Gestures {
  /**
   * Every finger on the screen, as one of a pinch often lands beside the board.
   * @type {Map<number, Point>}
   */
  #fingers = new Map();
  #touched = false; // whether one of them began in the frame
  /** @type {Stroke | Pinch | null} */
  #owner = null;
  #frame;
  #table;

  /** @param {HTMLElement} frame @param {Table} table @param {AbortSignal} signal */
  constructor(frame, table, signal) {
    this.#frame = frame;
    this.#table = table;
    const options = { signal, passive: false };
    frame.addEventListener("pointerdown", (event) => this.#press(event), options);
    addEventListener("pointerdown", (event) => this.#land(event), { signal, capture: true });
    addEventListener("pointermove", (event) => this.#move(event), options);
    addEventListener("pointerup", (event) => this.#lift(event), options);
    addEventListener("pointercancel", (event) => this.#lift(event), options);
    frame.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    frame.addEventListener("wheel", (event) => this.#wheel(event), options);
    // Or a quick drag starts a fling that moves nothing, and the next tap only stops it.
    frame.addEventListener("touchmove", (event) => this.#claim(event), options);
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) this.#end(); // in case the browser kept a lift from us
    this.#fingers.set(event.pointerId, pointOf(event));
    if (this.#touched) this.#join(event);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { view, game } = this.#table;
    if (event.pointerType === "touch") {
      const joining = !this.#touched && this.#fingers.size > 1;
      this.#touched = true;
      if (joining) this.#join(event);
    }
    if (this.#owner || event.target === this.#frame || ![0, 2].includes(event.button)) return;
    const place = /** @type {Place} */ (view.placeAt(pointOf(event)).map(Math.floor));
    if (!game.layout.holds(place) || !view.shows(pointOf(event))) return;
    this.#frame.setPointerCapture(event.pointerId);
    this.#owner = new Stroke(this.#table, event, place);
  }

  /**
   * A second finger starts a pinch, or else it only brushes a drag.
   * @param {PointerEvent} event
   */
  #join({ timeStamp }) {
    const { view, game } = this.#table;
    const stroke = this.#owner instanceof Stroke ? this.#owner : null;
    if (stroke?.dragged && !view.zoomable) return;
    if (stroke?.dragged && timeStamp - stroke.began > TOGETHER) game.finish();
    else game.cancel();
    this.#owner = new Pinch(this.#table, [...this.#fingers.values()]);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const owner = this.#owner;
    if (this.#fingers.has(event.pointerId)) this.#fingers.set(event.pointerId, pointOf(event));
    if (owner instanceof Pinch && this.#fingers.size > 1) owner.move([...this.#fingers.values()]);
    if (owner instanceof Stroke && owner.pointer === event.pointerId) owner.move(pointOf(event));
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId, type }) {
    const owner = this.#owner;
    const finger = this.#fingers.delete(pointerId);
    if (owner instanceof Stroke) {
      if (owner.pointer !== pointerId) return;
      if (type === "pointercancel" && !owner.dragged) this.#table.game.cancel();
      this.#end();
    } else if (finger && !this.#fingers.size) this.#end();
    else if (owner && this.#fingers.size > 1) {
      this.#owner = new Pinch(this.#table, [...this.#fingers.values()]);
    }
  }

  #end() {
    this.#owner = null;
    this.#touched = false;
    this.#fingers.clear();
    this.#table.game.finish();
  }

  /** @param {TouchEvent} event */
  #claim(event) {
    if (event.cancelable && (this.#owner || event.target !== this.#frame)) event.preventDefault();
  }

  /**
   * A touchpad's pinch comes as the wheel with Control.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    const { view } = this.#table;
    if (!event.ctrlKey || !view.zoomable) return;
    event.preventDefault();
    view.zoom(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), pointOf(event));
  }
}
