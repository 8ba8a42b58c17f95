// @ts-check
// How large a board is drawn in its frame, and which part of it shows. Sizes are pixels a cell.
// The frame takes its own size from the page, never from the board, so zooming moves no control.

import { html } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {[number, number]} Point A point of the window, as x and y. */
/** @typedef {[number, number]} Place A row and a column. */

const LARGEST = 84;
const COMFORTABLE = 30; // a board that fits only smaller than this can be zoomed
const SMALLEST_FIT = 16; // and one that fits only smaller than this starts zoomed in
const RULER = 15;
const DRAWN = 40; // the size at which table.css lays out a board that can be zoomed

/** @param {string} kind @param {number} length */
const ruler = (kind, length) =>
  html(
    "div",
    { class: `ruler ${kind}` },
    ...Array.from({ length }, (_, at) => html("span", {}, String(at + 1))),
  );

/** Fires "zoom" when it has drawn the board at a size. */
export class View extends EventTarget {
  size = 0;
  #fit = 0;
  #chosen = 0;
  #frame;
  #board;
  #sheet;
  #cue;
  #left;

  /**
   * @param {HTMLElement} frame
   * @param {Board} board
   * @param {Layout} layout
   * @param {AbortSignal} signal
   */
  constructor(frame, board, { width, height, words }, signal) {
    super();
    this.#frame = frame;
    this.#board = board;
    this.#left = 6 + 6 * String(height).length;
    const rulers = [ruler("corner", 0), ruler("columns", width), ruler("rows", height)];
    const fingers = matchMedia("(any-pointer: coarse)").matches;
    this.#cue = html("div", { class: "cue" });
    words.always(() => (this.#cue.textContent = fingers ? words.word("board.pan.fingers") : words.word("board.pan.wheel")), signal);
    this.#sheet = html("div", { class: "sheet", "aria-hidden": true }, ...rulers, board.element, this.#cue);
    const [across, down] = board.span;
    const sizes = { across, down, top: `${RULER}px`, left: `${this.#left}px` };
    const { style } = this.#sheet;
    for (const [name, size] of Object.entries(sizes)) style.setProperty(`--${name}`, size);
    frame.replaceChildren(this.#sheet);
    this.#draw();
    frame.scrollTo(0, 0);
    frame.addEventListener("scroll", () => frame.scrollLeft + frame.scrollTop && this.#cue.remove(), { signal });
    const watcher = new ResizeObserver(() => this.#draw());
    watcher.observe(frame, { box: "border-box" });
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  get zoomable() {
    return this.#fit < COMFORTABLE;
  }

  get canGrow() {
    return this.zoomable && this.size < 2 * COMFORTABLE;
  }

  get canShrink() {
    return this.size > this.#fit;
  }

  /**
   * The size and the place in the middle, for `goTo`. Null if the view is as it opens.
   * @returns {number[] | null}
   */
  get position() {
    if (!this.#chosen && !this.#frame.scrollLeft && !this.#frame.scrollTop) return null;
    return [this.size, ...this.placeAt(this.#middle())];
  }

  /** @param {number[]} position */
  goTo([size, row, column]) {
    this.hold(size, [row, column], this.#middle());
  }

  /**
   * The [row, column] under a point, with fractions. It may lie off the board.
   * @param {Point} point
   * @returns {Place}
   */
  placeAt([x, y]) {
    const first = this.#board.boxOf(0);
    return [(y - first.y) / first.height, (x - first.x) / first.width];
  }

  /**
   * Whether a cell at this point is in sight.
   * @param {Point} point
   */
  shows([x, y]) {
    const { left, top, right, bottom } = this.#opening();
    return x >= left && x < right && y >= Math.max(top, 0) && y < Math.min(bottom, innerHeight);
  }

  /**
   * Draw the board at a size, with a place under a point.
   * @param {number} size
   * @param {Place} place
   * @param {Point} point
   */
  hold(size, [row, column], [x, y]) {
    if (!this.zoomable) return;
    this.#chosen = size;
    this.#draw();
    const first = this.#board.boxOf(0);
    this.#frame.scrollBy(first.x + column * first.width - x, first.y + row * first.height - y);
  }

  /** @param {number} factor @param {Point} [point] what stays still, if not the middle */
  zoom(factor, point = this.#middle()) {
    this.hold(this.size * factor, this.placeAt(point), point);
  }

  /**
   * Move as little as shows a cell.
   * @param {number} cell
   * @param {number} margin in cells
   */
  reveal(cell, margin = 0.1) {
    const box = this.#board.boxOf(cell);
    const view = this.#opening();
    const spare = margin * box.width;
    /** @param {number} low @param {number} high */
    const beyond = (low, high) => Math.min(low - spare, 0) + Math.max(high + spare, 0);
    this.#frame.scrollBy(
      beyond(box.left - view.left, box.right - view.right),
      beyond(box.top - view.top, box.bottom - view.bottom),
    );
  }

  /** @returns {Point} */
  #middle() {
    const { x, y, width, height } = this.#opening();
    return [x + width / 2, y + height / 2];
  }

  // The frame, less its rulers and scroll bars.
  #opening() {
    const { x, y } = this.#frame.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.#frame;
    return new DOMRect(x + this.#left, y + RULER, clientWidth - this.#left, clientHeight - RULER);
  }

  #draw() {
    const { offsetWidth, offsetHeight, classList } = this.#frame;
    if (!offsetWidth || matchMedia("print").matches) return;
    const [across, down] = this.#board.span;
    const room = [(offsetWidth - this.#left - 1) / across, (offsetHeight - RULER - 1) / down];
    this.#fit = Math.max(0.1, Math.min(...room, LARGEST));
    const wanted = this.#chosen || (this.#fit < SMALLEST_FIT ? 0.8 * COMFORTABLE : 0);
    this.size = Math.max(this.#fit, this.zoomable ? Math.min(wanted, 2 * COMFORTABLE) : 0);
    this.#sheet.style.setProperty("--cell", `${this.size}px`);
    this.#board.element.style.setProperty("scale", this.zoomable ? String(this.size / DRAWN) : null);
    // Small cells have room for only some of their numbers.
    this.#sheet.dataset.every = this.size >= 14 ? 1 : this.size >= 4 ? 5 : 25;
    classList.toggle("zoomable", this.zoomable);
    classList.toggle("zoomed", this.canShrink);
    this.dispatchEvent(new Event("zoom"));
  }
}
