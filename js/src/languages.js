// @ts-check
// The languages that have been loaded. Every engine on this thread has them all.

import { badInput } from "./errors.js";
import { ENGLISH, IMPORTS, TAGS } from "./sentences.js";

/** @import { Texts } from "./sentences.js" */

export const LANGUAGES = Object.freeze(TAGS);
/** @type {Map<string, Texts>} */
export const loaded = new Map([["en", ENGLISH]]);

/** `de-AT` is `de`. @param {unknown} tag @returns {string | undefined} one of `LANGUAGES` */
export function languageOf(tag) {
  const [language] = typeof tag === "string" ? tag.trim().toLowerCase().split(/[-_]/) : [];
  return LANGUAGES.find((own) => own === language);
}

/** @param {unknown} tag */
function known(tag) {
  const language = languageOf(tag);
  if (!language) throw badInput(`the language must be one of ${LANGUAGES.join(", ")}`);
  return language;
}

/**
 * Nothing else may name `IMPORTS`. A bundler then drops them from a worker, where Vite refuses them.
 * @param {unknown} tag
 */
export async function loadLanguage(tag) {
  const language = known(tag);
  if (!loaded.has(language)) loaded.set(language, (await IMPORTS[language]()).default);
}

/** @param {unknown} tag */
export function textsOf(tag) {
  const texts = loaded.get(known(tag));
  if (!texts) throw badInput(`that language is not loaded: await loadLanguage("${known(tag)}") first`);
  return texts;
}
