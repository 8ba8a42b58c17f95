// @ts-check
// Drafts in the browser's storage, each under an id of its own. No call throws.
//
// Version 1 is a `Kept`. Every later release must go on reading it. One that cannot be read is left
// as it is. What finds no room in localStorage goes to the tab's own storage, which outlasts a reload.

import { attempt } from "../attempt.js";

/** @import { Drawn, Symmetry } from "./draft.js" */
/**
 * @typedef {object} Kept
 * @property {number} version
 * @property {Drawn} board
 * @property {string} title
 * @property {string} author
 * @property {Symmetry} symmetry that drawing keeps
 * @property {number} changed when, in milliseconds since 1970
 * @property {Drawn[]} undo
 * @property {Drawn[]} redo
 */

export const VERSION = 1;
export const PREFIX = "heyawake:draft:";
const OPEN = "heyawake:open-draft";

/** @param {any} board */
function isDrawn(board) {
  const { variant, width, height, walls, clues, locks } = board;
  /** @param {any} cell */
  const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < walls.length;
  /** @param {any} clue */
  const isClue = (clue) => clue === "?" || (Number.isInteger(clue) && clue >= 0);
  return (
    [variant, walls].every((text) => typeof text === "string") &&
    [width, height].every((side) => Number.isInteger(side) && side > 0) &&
    walls.length === width * height &&
    /^[0-3]+$/.test(walls) &&
    clues.every((/** @type {any} */ [cell, clue]) => isCell(cell) && isClue(clue)) &&
    locks.every(isCell)
  );
}

/** @param {any} kept @returns {kept is Kept} */
export const isKept = (kept) =>
  attempt(
    () =>
      kept.version === VERSION &&
      [kept.title, kept.author].every((text) => typeof text === "string") &&
      ["", "rotate", "mirror"].includes(kept.symmetry) &&
      typeof kept.changed === "number" &&
      [[kept.board], kept.undo, kept.redo].every((boards) => boards.every(isDrawn)),
  ) ?? false;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Kept} one @param {Kept} other */
const laterFirst = (one, other) => other.changed - one.changed;

/** @param {string} id @returns {Kept | undefined} */
export function read(id) {
  const copies = [() => sessionStorage, () => localStorage].map((storage) =>
    attempt(() => JSON.parse(storage().getItem(PREFIX + id) ?? "")),
  );
  return copies.filter(isKept).sort(laterFirst)[0];
}

/** @param {() => object} stored */
function idsIn(stored) {
  const keys = attempt(() => Object.keys(stored())) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Every draft that can be read, the last changed first, and how many cannot. */
export function keptDrafts() {
  const ids = idsIn(() => ({ ...localStorage, ...sessionStorage }));
  const drafts = ids.flatMap((id) => [read(id) ?? []].flat().map((kept) => ({ id, kept })));
  return { drafts: drafts.sort((one, other) => laterFirst(one.kept, other.kept)), unread: ids.length - drafts.length };
}

/** @param {() => Storage} storage @param {string} id @param {Kept} kept */
const put = (storage, id, kept) => attempt(() => storage().setItem(PREFIX + id, JSON.stringify(kept))) !== null;

/**
 * Returns for how long it is kept.
 * @param {string} id
 * @param {Kept} kept
 */
export function write(id, kept) {
  if (put(() => localStorage, id, kept)) {
    attempt(() => sessionStorage.removeItem(PREFIX + id));
    return "always";
  }
  const bare = { ...kept, undo: [], redo: [] };
  const inTab = [kept, bare].some((form) => put(() => sessionStorage, id, form));
  return put(() => localStorage, id, bare) ? "always" : inTab ? "tab" : "page";
}

/**
 * Whether only this tab holds its last changes.
 * @param {string} id
 */
const isInTab = (id) => (read(id)?.changed ?? 0) > (attempt(() => JSON.parse(localStorage[PREFIX + id]).changed) ?? 0);

/** Moves what only this tab holds to localStorage, and returns whether there was room for it all. */
export const moveFromTab = () =>
  idsIn(() => sessionStorage)
    .filter(isInTab)
    .map((id) => write(id, /** @type {Kept} */ (read(id))))
    .every((lasts) => lasts === "always");

/** @param {string} id */
export const remove = (id) => attempt(() => [localStorage, sessionStorage].forEach((from) => from.removeItem(PREFIX + id)));

/** The draft that this tab had open. */
export const lastId = () => attempt(() => sessionStorage.getItem(OPEN));
/** @param {string} id */
export const noteOpen = (id) => attempt(() => sessionStorage.setItem(OPEN, id));
