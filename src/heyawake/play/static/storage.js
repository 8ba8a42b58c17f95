// @ts-check
// Saved games in the browser's storage, one for each puzzle. Any call throws if there is no storage.
//
// Version 1 is {version, marks, undo, redo}: rows of "#", "." and "-", and two lists of moves. It
// may also have the fields of `About`. Version 2 is the same, for what an earlier release must not
// read: pencil marks, or an Ayeheya. Every later release must go on reading both. A save that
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
 * @property {string} [journal] as in journal.js
 * @typedef {[number, string, string, string?][]} Move as in game.js
 * @typedef {About & {version: number, marks: string[], undo: Move[], redo: Move[]}} Save
 * @typedef {{key: string, text: string, save: Save}} Entry
 */

import { BLANK, lastReplacement } from "./game.js";
import { entriesOf } from "./journal.js";

export const VERSION = 2;
const PREFIX = "heyawake:game:";

/** @param {string} key */
const textIn = (key) => key.slice(key.indexOf(":", PREFIX.length) + 1);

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
const isMark = (mark) => ["#", ".", "-", "+", ":"].includes(mark);

/** @param {any} save @param {number} width @param {number} height */
function fits(save, width, height) {
  /** @param {any} row */
  const isRow = (row) => typeof row === "string" && row.length === width && /^[#.+:-]+$/.test(row);
  /** @param {any} cell */
  const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < width * height;
  /** @param {any} it */
  const isChange = (it) => Array.isArray(it) && isCell(it[0]) && isMark(it[1]) && isMark(it[2]);
  return (
    [1, VERSION].includes(save?.version) &&
    listOf(save.marks, isRow) &&
    save.marks.length === height &&
    [save.undo, save.redo].every((moves) => listOf(moves, (move) => listOf(move, isChange)))
  );
}

/** @param {any} save @returns {save is Save} */
export const isSave = (save) => Boolean(save?.marks?.[0]) && fits(save, save.marks[0].length, save.marks.length);

/** @param {string} text a puzzle's, as a link or as JSON */
export const isAyeheya = (text) => /^ayeheya\/|"ayeheya"/.test(text);

/**
 * What Undo's history tells of a game that has no journal.
 * @param {Save} save
 */
function journalFrom({ marks, undo }) {
  const first = [...marks.join("")];
  for (const [cell, before] of undo.flat().reverse()) first[cell] = before;
  /** @param {[number, string][]} pairs */
  const given = (pairs) =>
    entriesOf(pairs.flatMap(([cell, mark]) => (mark === BLANK ? [] : [[cell, "?"]]))) + entriesOf(pairs);
  let text = `older!${given([...first.entries()].filter(([, mark]) => mark !== BLANK))}`;
  for (const move of undo) {
    if (move[0]?.[3] === "answer") return `${text}answer!`;
    text += (move[0]?.[3] ? given : entriesOf)(move.map(([cell, , after]) => [cell, after]));
  }
  return text;
}

/**
 * Release 2 kept no journal, and said only of a whole save that its last move was Show answer.
 * @param {Save} save
 */
function migrated(save) {
  const first = save.undo.at(-1)?.[0];
  if (save.answer && first && lastReplacement(save.undo) < 0) first[3] = "answer";
  if (typeof save.journal !== "string") save.journal = journalFrom(save);
  return save;
}

/** @param {Save} save */
export const isBlank = ({ marks }) => !/[^-]/.test(marks.join(""));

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
    if (fits(save, layout.width, layout.height)) return { key, save: migrated(save), fault };
    fault = save?.version > VERSION ? "newer" : "damaged";
  }
}

/**
 * The slot for a save of this puzzle, with what it holds now.
 * @param {{text: string, save: Save}} entry
 */
export const slotOf = ({ text, save: { marks } }) =>
  locate({ text, layout: { width: marks[0].length, height: marks.length } });

/**
 * One game from two: the later one's marks come as a move, so Undo leads back into the earlier.
 * @param {Save} earlier
 * @param {Save} later
 * @returns {Save}
 */
export function joined(earlier, later) {
  const [before, after] = [earlier, later].map(({ marks }) => [...marks.join("")]);
  /** @type {Move} */
  const move = after.flatMap((mark, cell) => (mark === before[cell] ? [] : [[cell, before[cell], mark]]));
  if (!move.length) return earlier;
  move[0][3] = later.answer ? "answer" : "marks";
  return { ...later, undo: [...earlier.undo, move], redo: [] };
}

/**
 * A deleted game, with the marks that another tab has made on its empty board since.
 * @param {Save} deleted
 * @param {Save} since
 */
export function restored(deleted, since) {
  const marks = since.marks.map((row, at) =>
    [...row].map((mark, column) => (mark === BLANK ? deleted.marks[at][column] : mark)).join(""),
  );
  const seconds = (Number(deleted.seconds) || 0) + (Number(since.seconds) || 0);
  const answer = since.answer || deleted.answer;
  return joined(deleted, { ...deleted, marks, seconds, answer, played: since.played, solved: undefined });
}

let asked = false;

// A browser may clear a site's storage unless it is asked not to. Over plain HTTP it cannot be asked.
export function askToKeep() {
  if (!asked) navigator.storage?.persist().catch(() => null);
  asked = true;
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
      text: textIn(key),
      save: decoded(localStorage.getItem(key)),
    }))
    .filter(({ save }) => isSave(save))
    .sort((one, other) => (Number(other.save.played) || 0) - (Number(one.save.played) || 0));
}

/**
 * Returns whether there was room.
 * @param {string} key
 * @param {Save} save
 */
export function write(key, save) {
  try {
    const version = isAyeheya(textIn(key)) || /[+:]/.test(String([save.marks, save.undo, save.redo])) ? VERSION : 1;
    localStorage.setItem(key, JSON.stringify({ ...save, version }));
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
    // After Show answer or Reset, that move is all there is of the player's own marks.
    const undo = save.answer ? save.undo.slice(lastReplacement(save.undo)) : isBlank(save) ? save.undo.slice(-1) : [];
    if (key !== spared) write(key, { ...save, undo, redo: [] });
  }
}
