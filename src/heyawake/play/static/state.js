// The game on the page, and the events by which the page's other modules follow it: "leave" before
// another puzzle, "load" before it is drawn and "open" after; "change" for other marks, "move" once
// a move is over, and "report" when they have been checked.

import { ask } from "./api.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { Table } from "./table.js";

const events = new EventTarget();

// `keys` are the page's own, beside those of the board.
export const state = { game: null, table: null, keys: {} };

const tell = (name) => events.dispatchEvent(new Event(name));

export function on(names, listener) {
  for (const name of names.split(" ")) events.addEventListener(name, () => listener(state.game));
}

export function start(puzzle) {
  state.table?.close();
  if (state.game) tell("leave");
  const game = (state.game = new Game(puzzle));
  tell("load");
  byId("game").classList.toggle("wide", puzzle.width > 14);
  state.table = new Table(byId("game"), game, { ask, keyScope: document.body, keys: state.keys });
  for (const name of ["change", "move"]) game.addEventListener(name, () => tell(name));
  state.table.referee.addEventListener("report", () => tell("report"));
  tell("open");
  return game;
}
