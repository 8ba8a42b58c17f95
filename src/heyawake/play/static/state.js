// The game on the page, and the events by which the other modules follow it:
// "open" for another puzzle, "change" for other marks, "move" once a move is over.

import { Board } from "./board.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";

const events = new EventTarget();

export const state = { game: null, board: null, report: null };

const tell = (name) => events.dispatchEvent(new Event(name));

export function on(names, listener) {
  for (const name of names.split(" ")) events.addEventListener(name, () => listener(state.game));
}

export function start(puzzle) {
  state.game?.finish();
  const game = new Game(puzzle, (name) => game === state.game && tell(name));
  Object.assign(state, { game, board: new Board(game.layout, { rulers: true }), report: null });
  byId("board").replaceChildren(state.board.element);
  tell("open");
  return game;
}

// A test of whether the puzzle and its marks are still as they are now, for replies that come late.
export function snapshot() {
  const { game } = state;
  const { revision } = game;
  return () => state.game === game && game.revision === revision;
}

on("change", (game) => state.board.showMarks(game.marks));
