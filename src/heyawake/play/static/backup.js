// @ts-check
// My games as a file, to keep or to take to another browser.
//
// Version 1 is {format, version, games}, where a game is {puzzle, save}: the text and the value that
// storage.js keeps. Version 2 adds `drafts`, as editor/store.js keeps them, and is written only if
// there are any. Every later release must go on reading both.

import { ask } from "./api.js";
import { html } from "./dom.js";
import { isKept, keptDrafts, newId, remove, write as writeDraft } from "./editor/store.js";
import { textOf } from "./game.js";
import { today } from "./opening.js";
import { follow } from "./saves.js";
import { askToKeep, isSave, joined, slotOf, write } from "./storage.js";
import { sentence, word } from "./words.js";

/** @import { Kept } from "./editor/store.js" */
/** @import { Entry } from "./storage.js" */

const FORMAT = "heyawake-games";
const VERSION = 2;
const MOST_BYTES = 50e6; // many times what a browser's storage holds

/** @param {Entry[]} entries */
export const canExport = (entries) => entries.length + keptDrafts().drafts.length > 0;

/** @param {Entry[]} entries */
export function exportGames(entries) {
  const games = entries.map(({ text, save }) => ({ puzzle: text, save }));
  const drafts = keptDrafts().drafts.map(({ kept }) => kept);
  const parts = drafts.length ? { version: VERSION, games, drafts } : { version: 1, games };
  const text = JSON.stringify({ format: FORMAT, ...parts });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `${FORMAT}-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The text by which a game of the file is saved, or null if its save does not fit a puzzle.
 * @param {any} game
 */
async function textFor(game) {
  if (!isSave(game?.save) || typeof game.puzzle !== "string") return null;
  const { marks } = game.save;
  try {
    const puzzle = await ask("parse", { puzzle: game.puzzle });
    return puzzle.height === marks.length && puzzle.width === marks[0].length ? textOf(puzzle) : null;
  } catch (error) {
    if (/** @type {any} */ (error).code === "bad_input") return null;
    throw error;
  }
}

/**
 * No mark that is in the browser is lost. Resolves to what became of the game.
 * @param {any} game
 */
async function take(game) {
  const text = await textFor(game);
  if (text === null) return "damaged";
  const { key, save: own } = slotOf({ text, save: game.save });
  if (String(own?.marks) === String(game.save.marks)) return "same";
  if (own && (Number(own.played) || 0) > (Number(game.save.played) || 0)) return "older";
  if (!write(key, own ? joined(own, game.save) : game.save)) return "full";
  follow(key);
  return "taken";
}

/**
 * No draft is written over: one that differs from all that are here is put beside them.
 * @param {unknown[]} drafts
 * @returns {string[]} the sentences that say how it went
 */
function takeDrafts(drafts) {
  /** @param {Kept} kept */
  const essence = ({ board, title, author }) => JSON.stringify([board, title, author]);
  const here = new Set(keptDrafts().drafts.map(({ kept }) => essence(kept)));
  const counts = { taken: 0, same: 0, damaged: 0, full: 0 };
  for (const draft of drafts) {
    const id = newId();
    if (!isKept(draft)) counts.damaged += 1;
    else if (here.has(essence(draft))) counts.same += 1;
    else if (writeDraft(id, draft) === "always") counts.taken += 1;
    else {
      remove(id);
      counts.full += 1;
    }
  }
  const told = Object.entries(counts).filter(([, count]) => count);
  return told.map(([outcome, count]) => word(`editor.import.${outcome}`, { count }));
}

/**
 * Resolves to the sentences that say how it went.
 * @param {File} file
 * @returns {Promise<string[]>}
 */
export async function importGames(file) {
  const read = file.size > MOST_BYTES ? null : await file.text().then(JSON.parse).catch(() => null);
  if (read?.format === FORMAT && read.version > VERSION) return [word("import.newer")];
  const drafts = read?.version === 1 ? [] : read?.version === VERSION && read.drafts;
  if (read?.format !== FORMAT || !Array.isArray(read.games) || !Array.isArray(drafts)) {
    return [word("import.foreign")];
  }
  const counts = { taken: 0, same: 0, older: 0, damaged: 0, full: 0 };
  const failures = [];
  try {
    for (const game of read.games) counts[await take(game)] += 1;
    askToKeep();
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    failures.push(error instanceof DOMException ? word("save.fault.refused") : sentence(message));
  }
  const told = Object.entries(counts).filter(([outcome, count]) => count || (outcome === "taken" && !drafts.length));
  const games = told.map(([outcome, count]) => word(`import.count.${outcome}`, { count }));
  return [...games, ...takeDrafts(drafts), ...failures];
}
