// Taps and drags on the board. One finger marks; two move and zoom a large board.

import { moveCursor } from "./cursor.js";
import { byId } from "./dom.js";
import { DOT } from "./game.js";
import { tapped } from "./mode.js";
import { on, state } from "./state.js";
import { pinch } from "./zoom.js";

const board = byId("board");
const fingers = new Map();
let drag = null;

const pointOf = (event) => [event.clientX, event.clientY];

// A fast drag skips cells between two events, so walk the line that joins them.
function cellsBetween(from, to, layout) {
  const steps = Math.ceil(4 * Math.hypot(to[0] - from[0], to[1] - from[1])) || 1;
  const cells = new Set();
  for (let step = 0; step <= steps; step++) {
    const place = from.map((at, axis) => Math.floor(at + ((to[axis] - at) * step) / steps));
    if (layout.holds(place)) cells.add(layout.cell(place));
  }
  return [...cells];
}

function dragTo(place) {
  const cells = cellsBetween(drag.place, place, state.game.layout);
  drag.place = place;
  state.game.extend(cells.map((cell) => [cell, drag.mark]));
  if (cells.length) moveCursor(cells.at(-1));
}

function press(event) {
  if (!state.game) return;
  board.classList.add("pointed");
  if (event.pointerType === "touch") fingers.set(event.pointerId, pointOf(event));
  if (fingers.size > 1) {
    drag = null;
    return state.game.cancel();
  }
  const { layout, marks } = state.game;
  const place = state.board.placeAt(...pointOf(event));
  if (![0, 2].includes(event.button) || !layout.holds(place)) return;
  const old = marks[layout.cell(place.map(Math.floor))];
  // Control and click is the right-click of a Mac.
  const mark = event.button === 2 || event.ctrlKey ? tapped(old, DOT) : tapped(old);
  drag = { pointer: event.pointerId, place, mark };
  board.setPointerCapture(event.pointerId);
  dragTo(place);
}

function move(event) {
  if (fingers.has(event.pointerId)) {
    const before = [...fingers.values()];
    fingers.set(event.pointerId, pointOf(event));
    if (fingers.size === 2) pinch(before, [...fingers.values()]);
  }
  if (drag?.pointer === event.pointerId) dragTo(state.board.placeAt(...pointOf(event)));
}

function release(event) {
  fingers.delete(event.pointerId);
  if (drag?.pointer !== event.pointerId) return;
  drag = null;
  state.game.finish();
}

export function setUpPointer() {
  board.addEventListener("pointerdown", press);
  board.addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  on("open", () => (drag = null));
}
