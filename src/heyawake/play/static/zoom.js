// How large the board is drawn, and which part of a large one shows. Sizes are pixels a cell.

import { byId, enable } from "./dom.js";
import { on, state } from "./state.js";

const LARGEST = 84;
const COMFORTABLE = 30; // below this, the zoom buttons appear
const SMALLEST_FIT = 16; // a board that fits only smaller than this starts zoomed in
const frame = byId("frame");
let chosen = null; // null: fit the frame
let size = 0;

function fitting() {
  const [across, down] = state.board.span;
  const tallest = parseFloat(getComputedStyle(frame).maxHeight);
  return Math.min(frame.offsetWidth / across, tallest / down, LARGEST);
}

function draw() {
  if (!state.board || matchMedia("print").matches) return;
  const fit = fitting();
  if (fit >= COMFORTABLE) chosen = null;
  size = Math.max(fit, Math.min(chosen ?? fit, 2 * COMFORTABLE));
  byId("board").style.width = `${Math.floor(size * state.board.span[0])}px`;
  byId("zoom").hidden = fit >= COMFORTABLE;
  enable(byId("zoom-out"), size > fit);
  enable(byId("zoom-in"), size < 2 * COMFORTABLE);
}

// Whatever lay under the point `from` of the window comes to lie under `to`.
function zoom(factor, from, to = from) {
  const [row, column] = state.board.placeAt(...from);
  chosen = size * factor;
  draw();
  const { x, y, width } = state.board.boxOf(0);
  frame.scrollBy(x + column * width - to[0], y + row * width - to[1]);
}

function zoomMiddle(factor) {
  const { x, y, width, height } = frame.getBoundingClientRect();
  zoom(factor, [x + width / 2, y + height / 2]);
}

export function pinch(before, after) {
  const middle = ([one, other]) => one.map((at, axis) => (at + other[axis]) / 2);
  const spread = ([one, other]) => Math.hypot(one[0] - other[0], one[1] - other[1]) || 1;
  zoom(spread(after) / spread(before), middle(before), middle(after));
}

export function reveal(cell) {
  const box = state.board.boxOf(cell);
  const view = frame.getBoundingClientRect();
  const margin = 1.5 * box.width;
  const beyond = (low, high) => Math.min(low - margin, 0) + Math.max(high + margin, 0);
  frame.scrollBy(
    beyond(box.left - view.left, box.right - view.right),
    beyond(box.top - view.top, box.bottom - view.bottom),
  );
}

export function setUpZoom() {
  on("open", ({ layout }) => {
    byId("game").classList.toggle("wide", layout.width > Math.max(14, layout.height));
    chosen = fitting() < SMALLEST_FIT ? 0.8 * COMFORTABLE : null;
    draw();
    frame.scrollTo(0, 0);
  });
  addEventListener("resize", draw);
  addEventListener("afterprint", draw);
  byId("zoom-in").addEventListener("click", () => zoomMiddle(1.4));
  byId("zoom-out").addEventListener("click", () => zoomMiddle(1 / 1.4));
}
