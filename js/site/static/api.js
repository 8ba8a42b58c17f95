// @ts-check
// Takes the place of the page's own api.js: the engine is on this device, in workers.

import { ask as askEngine } from "../heyawake/lanes.js";
import { loaded } from "../heyawake/languages.js";
import { pageWords } from "./words.js";

// There is no server to lose, so this never fires.
export const server = new EventTarget();
export const WRITES_TEXT = false;

/** @param {string} route @param {object} fields @param {AbortSignal} [signal] */
export function ask(route, fields, signal) {
  const { language, texts } = pageWords;
  if (texts) loaded.set(language, /** @type {any} */ (texts)); // the page's file has the engine's sentences too
  // What the player can stop needs no time limit.
  return askEngine(route, { ...fields, language, ...(signal && { timeout: Infinity }) }, signal);
}
