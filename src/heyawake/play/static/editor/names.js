// @ts-check
// What a board and a grade are called, wherever the editor names one.

import { decimal, word } from "../words.js";

/** @import { Drawn } from "./draft.js" */

/** @param {Drawn} board */
export const kindOf = ({ variant, width, height }) =>
  word("editor.kind", { name: variant === "ayeheya" ? word("name.ayeheya") : word("name"), width, height });

/** @param {{level: string, score: number}} grade */
export const gradeFields = ({ level, score }) => ({
  level: word(`level.${level}`),
  score: decimal(score, 2),
});
