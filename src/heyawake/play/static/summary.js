// @ts-check
// Look back's summary of a game. Marks that a hint gave away are not counted as the player's own.

import { duration } from "./clock.js";
import { button, html } from "./dom.js";
import { LEVELS } from "./english.js";
import { termOf } from "./help.js";
import { startLesson } from "./lessons.js";
import { word } from "./words.js";

/** @import { Made } from "./journal.js" */
/** @import { Save } from "./storage.js" */
/** @typedef {{moves: Made[], asked: string[], older: boolean, hints: string[]}} Record as read from a journal */

const MOST_JUMPS = 6;
const MOST_LESSONS = 3;

/** @param {string} label @param {(string | Node)[]} values */
const fact = (label, values) =>
  html("div", {}, html("dt", {}, label), html("dd", {}, ...(values.length ? values : [word("look.none")])));

/**
 * Patterns that were missed or hinted, the most often first. With none, the techniques that were hinted.
 * @param {string[]} missed
 * @param {string[]} hints
 */
function lessonsFor(missed, hints) {
  const all = [...missed, ...hints];
  const times = (/** @type {string} */ name) => all.filter((other) => other === name).length;
  const names = [...new Set(all)].sort((one, other) => times(other) - times(one));
  const [patterns, techniques] = [LEVELS.pattern, LEVELS.technique].map((known) =>
    names.filter((name) => Object.hasOwn(known, name)),
  );
  return (patterns.length ? patterns : techniques).slice(0, MOST_LESSONS);
}

/**
 * @param {Record} record
 * @param {any} replay
 * @param {(move: number) => void} goTo
 */
function findings({ moves, hints }, replay, goTo) {
  /** @param {(number | null)[]} numbers */
  const own = (numbers) => /** @type {number[]} */ (numbers.filter((at) => at !== null && !moves[at].given));
  /** @param {number[]} numbers */
  const jumps = (numbers) => [
    ...numbers.slice(0, MOST_JUMPS).map((at) => button(word("look.jump", { number: at + 1 }), () => goTo(at), { class: "term" })),
    ...(numbers.length > MOST_JUMPS ? [word("more", { count: numbers.length - MOST_JUMPS })] : []),
  ];
  const found = own([...moves.keys()]).filter((at) => !replay.moves[at].wrong && !replay.leaps.includes(at));
  const patterns = new Set(found.map((at) => replay.moves[at].steps.at(-1)?.pattern).filter(Boolean));
  const lessons = lessonsFor(replay.missed, hints).map((name) =>
    button(word(`technique.${name}.title`), () => startLesson(name), { class: "lesson" }),
  );
  const [hardest, early] = [own([replay.hardest]), own(replay.early_trials)];
  return [
    fact(word("look.mistake"), jumps(replay.first_mistake === null ? [] : [replay.first_mistake])),
    fact(word("look.leaps"), jumps(own(replay.leaps))),
    ...(hardest.length ? [fact(word("look.hardest"), jumps(hardest))] : []),
    ...(early.length ? [fact(word("look.early"), jumps(early))] : []),
    fact(word("look.patterns"), [...patterns].map(termOf)),
    ...(lessons.length ? [fact(word("look.lessons"), lessons)] : []),
  ];
}

/**
 * @param {Save} save
 * @param {Record} record
 * @param {any} replay null if there is none
 * @param {(move: number) => void} goTo
 */
export function summaryOf({ seconds, untimed }, record, replay, goTo) {
  const whys = record.asked.filter((name) => name === "why").length;
  const time = duration(seconds ?? 0);
  const facts = [
    ...(typeof seconds !== "number" || (untimed && !seconds) ? [] : [fact(word("look.time"), [untimed ? word("look.time.partly", { time }) : time])]),
    ...(record.older && !record.hints.length ? [] : [fact(word("look.hints"), [String(record.hints.length)])]),
    ...(whys ? [fact(word("look.whys"), [String(whys)])] : []),
    ...(replay ? findings(record, replay, goTo) : []),
  ];
  const remarks = [record.older && word("look.older"), record.asked.includes("answer") && word("look.answer")];
  return [html("dl", {}, ...facts), ...remarks.filter(Boolean).map((remark) => html("p", {}, remark))];
}
