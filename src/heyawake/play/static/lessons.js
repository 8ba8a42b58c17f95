// @ts-check
// A lesson: a new puzzle that rests on one technique or pattern.

import { LEVELS } from "./english.js";
import { panel } from "./note.js";
import { generated, open } from "./opening.js";
import { word } from "./words.js";

/** @param {string} name */
export async function startLesson(name) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const difficulty = LEVELS.pattern[name] ?? LEVELS.technique[name];
  const fields = { width: difficulty === "easy" ? 6 : 8, difficulty, require: [name] };
  const failure = await open((/** @type {AbortSignal} */ signal) => generated(fields, signal));
  if (failure) panel.fail(word("lesson.failed"), failure);
}
