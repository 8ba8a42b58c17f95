// Games in the browser's storage, one for each puzzle.
//
// Version 1 is {version, marks, undo, redo}: rows of "#", "." and "-", and two lists of moves.
// Every later release must go on reading it. A save that cannot be read is never written over:
// the game takes the next slot instead.

import { byId } from "./dom.js";
import { on, state } from "./state.js";

const VERSION = 1;
const PREFIX = "heyawake:game:";
const MOVES_KEPT = 200;
const NEWER = "Your saved game of this puzzle is from a newer version of Heyawake.";
const DAMAGED = "Your saved game of this puzzle is damaged.";

function decoded(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const listOf = (value, test) => Array.isArray(value) && value.every(test);
const isMark = (mark) => ["#", ".", "-"].includes(mark);

function fits(save, { width, height, area }) {
  const isRow = (row) => typeof row === "string" && row.length === width && [...row].every(isMark);
  const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < area;
  const isChange = (it) => Array.isArray(it) && isCell(it[0]) && isMark(it[1]) && isMark(it[2]);
  const isMove = (move) => listOf(move, isChange);
  return (
    save?.version === VERSION &&
    listOf(save.marks, isRow) &&
    save.marks.length === height &&
    listOf(save.undo, isMove) &&
    listOf(save.redo, isMove)
  );
}

// The first slot that is free or readable, and what was wrong with the one before it.
function locate(game) {
  let fault = null;
  for (let slot = 1; ; slot++) {
    const key = `${PREFIX}${slot}:${game.text}`;
    const text = localStorage.getItem(key);
    if (text === null) return { key, save: null, fault };
    const save = decoded(text);
    if (fits(save, game.layout)) return { key, save, fault };
    fault = save?.version > VERSION ? NEWER : DAMAGED;
  }
}

function warn(text) {
  byId("unsaved").textContent = text;
  byId("unsaved").hidden = !text;
}

function load(game) {
  warn("");
  try {
    const { save, fault } = locate(game);
    if (save) game.restore(save);
    else if (fault) warn(`${fault} It stays in the browser as it is; this game is saved beside it.`);
  } catch {
    warn("This browser does not let the page save your game, so a reload will lose the marks.");
  }
}

// Old moves take most of the room, and are worth less than any game's marks.
function forgetMoves() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
    const save = decoded(localStorage.getItem(key));
    const rows = listOf(save?.marks, (row) => typeof row === "string") ? save.marks : [];
    const [width, height] = [rows[0]?.length, rows.length];
    if (fits(save, { width, height, area: width * height })) {
      localStorage.setItem(key, JSON.stringify({ ...save, undo: [], redo: [] }));
    }
  }
}

function store(game) {
  const write = (undo, redo) => {
    const save = { version: VERSION, marks: game.rows(), undo, redo };
    localStorage.setItem(locate(game).key, JSON.stringify(save));
  };
  try {
    try {
      write(game.past.slice(-MOVES_KEPT), game.future.slice(-MOVES_KEPT));
    } catch {
      forgetMoves();
      write([], []);
    }
    warn("");
  } catch {
    warn("The browser's storage is full or switched off, so a reload will lose these marks.");
  }
}

export function setUpSaves() {
  on("open", load);
  on("move", store);
  // Follow another tab on the same puzzle, or the next move here would undo its work.
  addEventListener("storage", ({ key }) => {
    if (state.game && key?.endsWith(`:${state.game.text}`)) load(state.game);
  });
}
