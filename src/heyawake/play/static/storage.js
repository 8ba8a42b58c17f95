// @ts-check
// Saved games in the browser's storage, one for each puzzle. Any call throws if there is no storage.
//
// Version 1 is {version, marks, undo, redo}: rows of "#", "." and "-", and two lists of moves. It
// may also have the fields of `About`. Every later release must go on reading it. A save that
// cannot be read is never written over: the game takes the next slot instead.

/**
 * @typedef {object} About
 * @property {string} [label] how the puzzle was made, as in the page's address
 * @property {string} [level]
 * @property {number} [played] when it was last changed, in milliseconds since 1970
 * @property {number} [seconds] the time taken
 * @property {boolean} [untimed] whether it was begun before the time was kept
 * @property {boolean} [solved]
 * @property {boolean} [answer] whether the marks are from Show answer
 * @typedef {[number, string, string][]} Move
 * @typedef {About & {version: number, marks: string[], undo: Move[], redo: Move[]}} Save
 * @typedef {{key: string, text: string, save: Save}} Entry
 */

export const VERSION = 1;
const PREFIX = "heyawake:game:";

/** @param {string | null} text */
function decoded(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @param {any} value @param {(item: any) => boolean} test */
const listOf = (value, test) => Array.isArray(value) && value.every(test);
/** @param {any} mark */
const isMark = (mark) => ["#", ".", "-"].includes(mark);

/** @param {any} save @param {number} width @param {number} height */
function fits(save, width, height) {
  /** @param {any} row */
  const isRow = (row) => typeof row === "string" && row.length === width && /^[#.-]+$/.test(row);
  /** @param {any} cell */
  const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < width * height;
  /** @param {any} it */
  const isChange = (it) => Array.isArray(it) && isCell(it[0]) && isMark(it[1]) && isMark(it[2]);
  return (
    save?.version === VERSION &&
    listOf(save.marks, isRow) &&
    save.marks.length === height &&
    [save.undo, save.redo].every((moves) => listOf(moves, (move) => listOf(move, isChange)))
  );
}

/** @param {Save} save */
export const isBlank = ({ marks }) => !/[#.]/.test(marks.join(""));

/**
 * A puzzle's first slot that is free or readable, and what was wrong with the one before it.
 * @param {{text: string, layout: {width: number, height: number}}} game
 * @returns {{key: string, save: Save | null, fault: "newer" | "damaged" | null}}
 */
export function locate({ text, layout }) {
  /** @type {"newer" | "damaged" | null} */
  let fault = null;
  for (let slot = 1; ; slot++) {
    const key = `${PREFIX}${slot}:${text}`;
    const stored = localStorage.getItem(key);
    if (stored === null) return { key, save: null, fault };
    const save = decoded(stored);
    if (fits(save, layout.width, layout.height)) return { key, save, fault };
    fault = save?.version > VERSION ? "newer" : "damaged";
  }
}

/**
 * Every save that can be read, the last played first.
 * @returns {Entry[]}
 */
export function entries() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({
      key,
      text: key.slice(key.indexOf(":", PREFIX.length) + 1),
      save: decoded(localStorage.getItem(key)),
    }))
    .filter(({ save }) => save?.marks?.[0] && fits(save, save.marks[0].length, save.marks.length))
    .sort((one, other) => (Number(other.save.played) || 0) - (Number(one.save.played) || 0));
}

/**
 * Returns whether there was room.
 * @param {string} key
 * @param {Save} save
 */
export function write(key, save) {
  try {
    localStorage.setItem(key, JSON.stringify(save));
    return true;
  } catch {
    return false;
  }
}

/**
 * Old moves take most of the room, and are worth less than any game's marks.
 * @param {string} spared a key
 */
export function forgetMoves(spared) {
  for (const { key, save } of entries()) {
    // After Show answer or Reset, the last move is all there is of the player's own marks.
    const undo = save.answer || isBlank(save) ? save.undo.slice(-1) : [];
    if (key !== spared) write(key, { ...save, undo, redo: [] });
  }
}
