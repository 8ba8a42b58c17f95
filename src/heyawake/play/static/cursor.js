// The cell that the keys act on.

import { byId } from "./dom.js";
import { describeMark, describeRoom, describeWalls, say } from "./speech.js";
import { on, state } from "./state.js";
import { reveal } from "./zoom.js";

export let cursor = 0;

export function moveCursor(cell) {
  cursor = cell;
  state.board.showCursor(cell);
}

export function sayCursor(withRoom = true) {
  const words = [describeMark(cursor), describeWalls(cursor), withRoom ? describeRoom(cursor) : ""];
  say(words.filter(Boolean).join(" "));
}

export function stepCursor(down, right) {
  const { layout } = state.game;
  const [row, column] = layout.place(cursor);
  const room = layout.roomOf[cursor];
  const within = (at, length) => Math.max(0, Math.min(at, length - 1));
  moveCursor(layout.cell([within(row + down, layout.height), within(column + right, layout.width)]));
  reveal(cursor);
  sayCursor(layout.roomOf[cursor] !== room);
}

export function setUpCursor() {
  on("open", ({ layout }) => {
    moveCursor(0);
    byId("board").ariaLabel = `Board, ${layout.width} columns by ${layout.height} rows`;
    say(`A puzzle of ${layout.width} columns by ${layout.height} rows is open.`);
  });
  byId("board").addEventListener("focus", () => state.game && sayCursor());
}
