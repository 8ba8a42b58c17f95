// @ts-check
// What would mend or trim the open draft, in words and as buttons that do it.

import { button, html } from "../dom.js";
import { sentence, word } from "../words.js";
import { desk } from "./desk.js";
import { find } from "./elements.js";
import { findings } from "./findings.js";

/** @import { Clue } from "./draft.js" */
/** @import { Found } from "./findings.js" */

const MOST_LISTED = 60;

/** @param {number} room @param {Clue} [clue] */
function roomFields(room, clue = desk.draft.puzzle.clues[room]) {
  const [row, column] = desk.draft.layout.place(desk.draft.cellsOf(room)[0]);
  return { clue, row: row + 1, column: column + 1 };
}

/** @param {string} lead @param {(string | Element)[]} items */
function list(lead, items) {
  if (!items.length) return [];
  const more = items.length > MOST_LISTED ? [word("more", { count: items.length - MOST_LISTED })] : [];
  return [lead, html("ul", {}, ...[...items.slice(0, MOST_LISTED), ...more].map((item) => html("li", {}, item)))];
}

/** @param {string} label @param {number} room @param {Clue} clue */
const clueButton = (label, room, clue) =>
  button(label, () => {
    find("#board").focus({ preventScroll: true }); // the button is about to go
    desk.change(desk.draft.withClue(room, clue));
  });

/** @param {{conflict: number[], asymmetric: number[]}} review */
function clashAdvice({ conflict, asymmetric }) {
  if (asymmetric.length) {
    const rooms = asymmetric.map((room) => word("editor.room", roomFields(room)));
    return [...list(word("editor.asymmetric", { count: rooms.length }), rooms), word("editor.asymmetric.open")];
  }
  if (!conflict.length) return [word("editor.conflict.walls")];
  const buttons = conflict.map((room) => clueButton(word("editor.drop", roomFields(room)), room, null));
  return list(word("editor.conflict", { count: conflict.length }), buttons);
}

/** @param {{fixes: [number, number][], exhaustive: boolean}} review */
function fixAdvice({ fixes, exhaustive }) {
  if (!fixes.length) return [exhaustive ? word("editor.fixes.none") : word("editor.fixes.unfound")];
  const buttons = fixes.map(([room, clue]) => clueButton(word("editor.fix", roomFields(room, clue)), room, clue));
  return [...list(word("editor.fixes", { count: fixes.length }), buttons), ...(exhaustive ? [] : [word("editor.fixes.more")])];
}

/** @param {{needless: number[], all_white: boolean}} review */
function spareAdvice({ needless, all_white: allWhite }) {
  const buttons = needless.map((room) => clueButton(word("editor.drop", roomFields(room)), room, null));
  const spare = needless.length ? list(word("editor.needless", { count: needless.length }), buttons) : [word("editor.needless.none")];
  return allWhite ? [word("editor.all_white"), ...spare] : spare;
}

/** @type {Record<string, (review: any) => (string | Element)[]>} */
const ADVICE = { none: clashAdvice, multiple: fixAdvice, unique: spareAdvice };

/** @param {Found} found */
export function adviceOf({ solve, review, failure, slow, done }) {
  const status = (review ?? solve)?.status;
  if (status === "undecided") return [word("editor.undecided")];
  if (status === "multiple" && desk.draft.isBlank) return [word("editor.help.start")];
  const advice = review ? ADVICE[status](review) : [];
  if (failure) advice.push(sentence(failure.message), button(word("button.retry"), () => findings.refresh()));
  if (slow && !done) advice.push(word("editor.thinking.more"));
  return advice;
}
