// @ts-check
// Who has the board: strokes, which mark, or a pinch, which moves the view.
//
// Each finger on a cell begins a stroke, so taps may overlap and a thumb may rest. Two fingers become
// a pinch only by moving, and never turn back. A pen or a mouse puts all fingers out of play.

import { ROLL, TOGETHER, between, distance, pointOf } from "./stroke.js";

/** @import { Place, Point, View } from "./view.js" */
/**
 * @typedef {Pick<import("./stroke.js").Stroke, "dragged" | "move" | "lift" | "crowd" | "drop">} Stroke
 * @typedef {object} Table the game's, or the editor's
 * @property {View} view
 * @property {(place: Place) => boolean} holds
 * @property {(event: PointerEvent, place: Place) => Stroke} stroke
 * @typedef {object} Finger
 * @property {number} began
 * @property {Point} point
 * @property {Point} from where it was when the last finger landed
 * @property {"screen" | "frame" | "board"} on where it landed
 * @property {boolean} pinched whether it has been part of a pinch
 */

/** @param {Finger} finger */
const moved = ({ from, point }) => distance(from, point) >= ROLL.finger;
/** @param {Finger} one @param {Finger} other */
const together = (one, other) => Math.abs(one.began - other.began) <= TOGETHER;

// Each move is measured from where the fingers began, so that no rounding or limit adds up.
class Pinch {
  #view;
  #size;
  #spread;
  #place;

  /** @param {Table} table @param {Finger} one @param {Finger} other */
  constructor({ view }, one, other) {
    this.fingers = [one, other];
    one.pinched = other.pinched = true;
    this.#view = view;
    this.#size = view.size;
    this.#spread = distance(one.from, other.from) || 1;
    this.#place = view.placeAt(between(one.from, other.from, 0.5));
  }

  move() {
    const [one, other] = this.fingers.map(({ point }) => point);
    const ratio = distance(one, other) / this.#spread;
    // Two fingers that pan never keep their distance quite.
    const factor = ratio > 1 ? Math.max(1, ratio / 1.1) : Math.min(1, ratio * 1.1);
    this.#view.hold(this.#size * factor, this.#place, between(one, other, 0.5));
  }
}

export class Gestures {
  /**
   * Every finger on the screen, as one of a pinch often lands beside the board.
   * @type {Map<number, Finger>}
   */
  #fingers = new Map();
  /** @type {Map<number, Stroke>} */
  #strokes = new Map();
  /** @type {Pinch | null} */
  #pinch = null;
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

  // Whether a pen or a mouse is marking.
  get #penned() {
    return [...this.#strokes.keys()].some((pointer) => !this.#fingers.has(pointer));
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) this.#forgetFingers(); // in case the browser kept a lift from us
    if (this.#penned) return;
    for (const finger of this.#fingers.values()) finger.from = finger.point;
    for (const stroke of this.#strokes.values()) stroke.crowd();
    const point = pointOf(event);
    this.#fingers.set(event.pointerId, { began: event.timeStamp, point, from: point, on: "screen", pinched: false });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { view } = this.#table;
    const finger = this.#fingers.get(event.pointerId);
    const place = /** @type {Place} */ (view.placeAt(pointOf(event)).map(Math.floor));
    const onCell = event.target !== this.#frame && this.#table.holds(place) && view.shows(pointOf(event));
    if (finger) finger.on = onCell ? "board" : "frame";
    if (!onCell || ![0, 2].includes(event.button)) return;
    if (event.pointerType !== "touch") {
      this.#forgetFingers();
      for (const stroke of this.#strokes.values()) stroke.lift(event.timeStamp);
      this.#strokes.clear();
    } else if (!finger || this.#pinch || [...this.#strokes.values()].some(({ dragged }) => dragged)) return;
    this.#frame.setPointerCapture(event.pointerId);
    const stroke = this.#table.stroke(event, place);
    this.#strokes.set(event.pointerId, stroke);
    if (finger && this.#beside(finger).some((other) => together(finger, other))) stroke.crowd();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (finger) {
      finger.point = pointOf(event);
      if (!this.#pinch && moved(finger)) this.#pair(finger);
      this.#pinch?.move();
    }
    this.#strokes.get(event.pointerId)?.move(event);
  }

  /**
   * The other fingers, the last to land first.
   * @param {Finger} finger
   */
  #beside(finger) {
    return [...this.#fingers.values()].filter((other) => other !== finger).reverse();
  }

  /**
   * Begin a pinch, unless the other fingers only rest.
   * @param {Finger} finger one that moves
   */
  #pair(finger) {
    const anchors = this.#table.view.zoomable && finger.on === "board";
    const other = this.#beside(finger)
      .filter(({ on }) => on !== "screen" || finger.on !== "screen")
      .find((one) => moved(one) || together(finger, one) || one.pinched || (anchors && one.on === "board"));
    if (!other) return;
    for (const [pointer, stroke] of this.#strokes) {
      // A drag that was well under way is kept.
      if (stroke.dragged && this.#drewAlone(pointer, Math.max(finger.began, other.began))) stroke.lift(0);
      else stroke.drop();
    }
    this.#strokes.clear();
    this.#pinch = new Pinch(this.#table, finger, other);
  }

  /** @param {number} pointer @param {number} until */
  #drewAlone(pointer, until) {
    return until - (this.#fingers.get(pointer)?.began ?? until) > TOGETHER;
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId, type, timeStamp }) {
    const finger = this.#fingers.get(pointerId);
    const stroke = this.#strokes.get(pointerId);
    this.#fingers.delete(pointerId);
    this.#strokes.delete(pointerId);
    if (type === "pointercancel" && !stroke?.dragged) stroke?.drop();
    else stroke?.lift(timeStamp);
    if (!finger || !this.#pinch?.fingers.includes(finger)) return;
    this.#pinch = null;
    for (const other of this.#fingers.values()) other.from = other.point;
  }

  #forgetFingers() {
    for (const pointer of this.#fingers.keys()) {
      this.#strokes.get(pointer)?.drop();
      this.#strokes.delete(pointer);
    }
    this.#fingers.clear();
    this.#pinch = null;
  }

  /** @param {TouchEvent} event */
  #claim(event) {
    if (event.cancelable && (this.#pinch || event.target !== this.#frame)) event.preventDefault();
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
