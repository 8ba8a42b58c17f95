// @ts-check
// Step through: the links of a reason and the ways of its rooms, a page each.

import { framesOf, highlightOf, marksOf } from "./chain.js";
import { button, enable } from "./dom.js";
import { BLANK, DOT, MARK_NAMES, SHADED } from "./game.js";

/** @import { Layout } from "./layout.js" */
/** @import { Note, Panel } from "./panel.js" */
/**
 * @typedef {any} Step as the engine gives it
 * @typedef {[number, string][]} Pairs cells and their marks
 * @typedef {{layout: Layout, marks: string[], aside: number[], struck: number[]}} Position
 * @typedef {Note & {tried?: string[], faulted?: (violations: any[]) => Note}} Page
 *   One that is `faulted` needs a check of the marks that it has `tried`.
 */

const MOST_SPOKEN = 12;
const MOST_INNER_WAYS = 6; // that a link rules out; more would lose the thread

/**
 * The board that a reason starts from. Of the marks set aside, wrong ones are `struck`.
 * @param {{layout: Layout, marks: string[]}} board
 * @param {number[]} aside
 * @param {number[]} struck
 * @returns {Position}
 */
export function positionOf({ layout, marks }, aside = [], struck = aside) {
  const position = { layout, marks: [...marks], aside, struck };
  for (const cell of aside) position.marks[cell] = BLANK;
  return position;
}

/** @param {Pairs} pairs @param {Layout} layout */
export function spokenOf(pairs, layout) {
  const { word } = layout.words;
  const said = pairs
    .slice(0, MOST_SPOKEN)
    .map(([cell, mark]) => word(`hint.mark.${MARK_NAMES[mark]}`, { cell: layout.name(cell) }));
  if (pairs.length > MOST_SPOKEN) said.push(word("more", { count: pairs.length - MOST_SPOKEN }));
  return said.join(" ");
}

/** @param {string} reason @param {Position} position */
const withAside = (reason, { layout, struck }) =>
  struck.length ? layout.words.word("why.aside", { reason, count: struck.length }) : reason;

/**
 * Broken rules, with the marks that make their blank cells white.
 * @param {any[]} violations
 * @param {{layout: Layout, marks: string[]}} board
 */
export function faultsOf(violations, { layout, marks }) {
  const implied = violations.filter(({ rule, because }) => because.length && rule !== "count");
  const whitened = implied.flatMap(({ cells }) => layout.cells(cells)).filter((cell) => marks[cell] === BLANK);
  return {
    wrong: violations.flatMap(({ cells }) => layout.cells(cells)),
    because: violations.flatMap(({ because }) => layout.cells(because)),
    supposed: [...new Set(whitened)].map((cell) => [cell, DOT]),
  };
}

/**
 * The ways that are ruled out come first.
 * @param {{step: Step, supposed: Pairs}} frame
 * @param {Position} position
 * @returns {(() => Page)[]}
 */
export function waysOf({ step, supposed: before }, position) {
  const { layout, aside, struck } = position;
  const { word } = layout.words;
  const { ruled_out: out = [], ways = [], text } = step;
  const all = [...out, ...ways];
  return (out.length || ways.length > 1 ? all : []).map((places, at) => () => {
    /** @type {Pairs} */
    const way = layout.cells(places).map((cell) => [cell, SHADED]);
    const of = { number: at + 1, total: all.length };
    const supposed = [...before, ...way];
    const highlight = { room: highlightOf(step, position).room, supposed, aside, struck };
    const page = { title: word("hint.way", of), text, spoken: spokenOf(way, layout), highlight };
    if (at >= out.length) return page;
    const marks = [...position.marks];
    for (const [cell, mark] of supposed) marks[cell] = mark;
    /** @param {any[]} violations */
    function faulted(violations) {
      const cited = layout.cells(step.because);
      const fault =
        violations.find(({ rule }) => rule === "split") ??
        violations.find(({ rule, cells }) => rule === "run" && layout.cells(cells).some((one) => cited.includes(one)));
      const faults = faultsOf(fault ? [fault] : [], { layout, marks });
      const drawn = { ...highlight, ...faults, supposed: [...supposed, ...faults.supposed] };
      return { ...page, title: word("hint.way.out", of), text: fault?.text ?? text, highlight: drawn };
    }
    return { ...page, tried: layout.rows(marks), faulted };
  });
}

/**
 * All that comes before the last step's own sentence, and the marks that this step starts from.
 * @param {Step[]} steps
 * @param {Position} position
 */
export function pagesOf(steps, position) {
  const { layout } = position;
  const { word } = layout.words;
  /** @type {Pairs} */
  let supposed = [];
  const frames = steps.flatMap((step, at) => {
    if (at) supposed = supposed.concat(marksOf(steps[at - 1], layout));
    return framesOf(step, layout, supposed);
  });
  const pages = frames.flatMap((frame, at) => {
    const { step, depth } = frame;
    const ways = step.chain.length ? [] : waysOf(frame, position);
    if (at === frames.length - 1) return ways;
    const of = { number: at + 1, total: frames.length };
    const link = () => ({
      title: depth > 1 ? word("hint.link.inner", of) : word("hint.link", of),
      text: at ? step.text : withAside(step.text, position),
      spoken: spokenOf(marksOf(step, layout), layout),
      highlight: highlightOf(step, position, frame.supposed),
    });
    return [link, ...ways.slice(0, Math.min(step.ruled_out?.length ?? 0, MOST_INNER_WAYS))];
  });
  return { pages, supposed };
}

/**
 * Why a cell has its mark: the last of the steps, on top of the earlier ones.
 * @param {Step[]} steps at least one
 * @param {Position} position
 * @param {number} cell
 */
export function reasonOf(steps, position, cell) {
  const { pages, supposed } = pagesOf(steps, position);
  const { word } = position.layout.words;
  const step = steps.at(-1);
  /** @type {Pairs} */
  const made = marksOf(step, position.layout);
  const proposed = made.filter(([own]) => own === cell);
  const count = steps.length - 1;
  const text = withAside(count ? word("why.earlier", { count, reason: step.text }) : step.text, position);
  const highlight = { ...highlightOf(step, position, [...supposed, ...made.filter(([own]) => own !== cell)]), proposed };
  return { pages, text, proposed, highlight, name: step.pattern ?? step.technique };
}

/**
 * Show a note, with Step through to its pages. It stands before them, at -1, and again after them.
 * @param {Panel} panel
 * @param {(() => Page)[]} pages
 * @param {Note} whole its `actions` stand left and right of Step through
 */
export function showPaged(panel, pages, whole, at = -1) {
  const { word } = panel.words;
  const page = pages[at]?.();
  const last = at === pages.length;
  const [left, right] = whole.actions ?? [];
  const turn = (/** @type {number} */ by) => showPaged(panel, pages, { ...whole, still: false }, at + by);
  const back = button(word("hint.back"), () => turn(-1), { id: "back" });
  const next = button(at < 0 ? word("hint.through") : word("hint.next"), () => last || turn(1), { id: "next" });
  const usual = pages.length ? next : null;
  /** @param {Note} note */
  function show(note) {
    enable(next, !last);
    if (right) enable(right, !page); // a page shows other marks than it would place
    panel.show({ tone: whole.tone, ...note, actions: [at < 0 ? left : back, usual, right], usual });
  }
  const faulted = page?.faulted;
  if (!faulted) show(page ?? whole);
  else {
    const fields = { marks: page.tried, implied: true };
    panel.ask("check", fields, word("check.failed"), ({ violations }) => show(faulted(violations)));
  }
}
