// @ts-check
// The views of the findings: what each puts on the board, and what it says of that.

import { html } from "../dom.js";
import { LEVELS } from "../english.js";
import { BLANK, DOT, SHADED } from "../game.js";
import { word } from "../words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Scene } from "./drawing.js" */
/** @import { Found } from "./findings.js" */
/** @typedef {(draft: Draft, found: Found) => Scene & {says?: (string | Element)[]}} Viewer */

const MOST_OPENINGS = 12; // that are put into words

/** @param {string[]} rows */
const signs = (rows) => [...rows.join("")];
/** @type {(draft: Draft, step: any) => [number, string][]} */
const marksOf = (draft, { shaded, dots }) =>
  [[shaded, SHADED], [dots, DOT]].flatMap(([places, mark]) =>
    draft.layout.cells(places).map((cell) => /** @type {[number, string]} */ ([cell, mark])),
  );

/** @param {any} step */
function stepText({ pattern, technique, text }) {
  return html("p", {}, html("b", {}, word(`technique.${pattern ?? technique}.title`)), html("br"), text);
}

/**
 * Each fix takes a cell of its room, and an open one while there is one.
 * @param {Draft} draft
 * @param {Found} found
 */
function placedFixes(draft, { forced, review }) {
  const marks = signs(forced?.marks ?? []);
  const placed = new Map();
  for (const [room, clue] of review?.fixes ?? []) {
    const free = draft.cellsOf(room).filter((own) => !placed.has(own));
    const cell = free.find((own) => marks[own] === BLANK) ?? free[0];
    if (cell !== undefined) placed.set(cell, clue);
  }
  return placed;
}

/** @type {Viewer} */
function forcedCells(draft, found) {
  if (!found.forced) return {};
  const marks = signs(found.forced.marks);
  const open = [...marks.keys()].filter((cell) => marks[cell] === BLANK);
  // Early on nearly every cell is open, and a tint would only hide the walls.
  const because = 2 * open.length < marks.length ? open : [];
  const says = [word("editor.forced", { count: open.length })];
  return { marks, highlight: { because }, fixes: placedFixes(draft, found), says };
}

/** @param {"solution" | "other"} which @returns {Viewer} */
const oneOfTwo = (which) => (_, { solve }) => {
  const [one, other] = [solve.solution, solve.other].map(signs);
  const because = [...one.keys()].filter((cell) => one[cell] !== other[cell]);
  return { marks: signs(solve[which]), highlight: { because }, says: [word("editor.differ", { count: because.length })] };
};

/** @type {Viewer} */
function solution(draft, { solve, review }) {
  const needless = review?.needless.map((/** @type {number} */ room) => draft.cellsOf(room)[0]);
  return { marks: signs(solve.solution.map((/** @type {string} */ row) => row.replaceAll(DOT, BLANK))), needless };
}

/** @type {Viewer} */
function solvePath(draft, found) {
  if (!found.explain) return {};
  /** @type {{cells: number[], level: string}[]} */
  const steps = found.explain.steps.map((/** @type {any} */ step) => ({
    cells: marksOf(draft, step).map(([cell]) => cell),
    level: LEVELS.technique[step.technique],
  }));
  /** @type {[number, number][]} */
  const path = steps.flatMap(({ cells }, at) =>
    cells.map((cell) => /** @type {[number, number]} */ ([cell, at / (steps.length - 1 || 1)])),
  );
  const trials = steps.filter(({ level }) => level === "hard" || level === "expert").flatMap(({ cells }) => cells);
  const ends = [word("editor.path.first"), word("editor.path.last")].map((end) => html("span", {}, end));
  const says = [html("p", { class: "legend" }, ...ends), word("editor.path", { count: steps.length })];
  if (trials.length) says.push(word("editor.path.trials"));
  if (!found.explain.solved) says.push(word("editor.path.stuck"));
  return { marks: solution(draft, found).marks, path, trials, says };
}

/** @type {Viewer} */
function waysIn(draft, { review }) {
  if (!review?.grade) return {};
  /** @type {any[]} */
  const steps = review.openings;
  const proposed = [...new Map(steps.flatMap((step) => marksOf(draft, step)))];
  const says = [word("editor.openings", { count: steps.length }), ...steps.slice(0, MOST_OPENINGS).map(stepText)];
  if (steps.length > MOST_OPENINGS) says.push(word("more", { count: steps.length - MOST_OPENINGS }));
  return { highlight: { proposed }, says };
}

/**
 * It is shown amid the marks that come before it in the explanation.
 * @type {Viewer}
 */
function hardestStep(draft, { review, explain }) {
  const step = review?.hardest;
  if (!step || !explain) return {};
  const proposed = marksOf(draft, step);
  const marks = Array(draft.layout.area).fill(BLANK);
  for (const earlier of explain.steps) {
    const made = marksOf(draft, earlier);
    if (made.some(([cell]) => cell === proposed[0][0])) break;
    for (const [cell, mark] of made) marks[cell] = mark;
  }
  return { marks, highlight: { proposed, because: draft.layout.cells(step.because) }, says: [stepText(step)] };
}

/** @type {Viewer} */
function clash(draft, { review }) {
  if (!review) return {};
  /** @param {number[]} rooms */
  const cellsOf = (rooms) => rooms.flatMap((room) => draft.cellsOf(room));
  // Open space is such a room for most of a draft's life, so it is not crossed out as a fault is.
  if (review.asymmetric.length) return { asymmetric: cellsOf(review.asymmetric) };
  return { highlight: { wrong: cellsOf(review.conflict) } };
}

/** @type {Viewer} */
const bare = () => ({});

/**
 * By status. The first of each is the usual one.
 * @type {Record<string, Record<string, Viewer>>}
 */
export const VIEWERS = {
  none: { clash },
  multiple: { forced: forcedCells, first: oneOfTwo("solution"), second: oneOfTwo("other"), bare },
  unique: { solution, path: solvePath, openings: waysIn, hardest: hardestStep, bare },
};
