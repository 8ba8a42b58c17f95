// @ts-check
// A whole solve as one short text, to look back over. Undo's history forgets what was taken back.
//
// An entry is a word and a sign: a cell in base 36 and its new mark; a cell and "?" if its next mark
// was given away; or "!" after the name of a hint, "why", "answer", or "older" at the start of one
// that was made up from Undo's history. Pencil marks are left out.

/** @import { Layout } from "./layout.js" */
/**
 * @typedef {object} Made
 * @property {number} cell
 * @property {string} mark
 * @property {boolean} given whether it is not known to be the player's own find
 * @property {boolean} helped whether it is given, and came after a call for help
 */

const SLIP = 2000; // milliseconds within which a mark that is changed again does not count

/** @param {string} text @param {number} area */
export function readJournal(text, area) {
  /** @type {Made[]} */
  const moves = [];
  /** @type {string[]} */
  const asked = [];
  let older = false;
  const given = new Set();
  for (const [, name, sign] of text.matchAll(/(\w+)([-#.?!])/g)) {
    const cell = parseInt(name, 36);
    if (sign === "!" && name === "older") older = true;
    else if (sign === "!") asked.push(name);
    else if (sign === "?") given.add(cell);
    else if (cell < area) {
      const shown = sign !== "-" && given.delete(cell);
      moves.push({ cell, mark: sign, given: shown, helped: shown && asked.length > 0 });
    }
  }
  return { moves, asked, older, hints: asked.filter((name) => name !== "why" && name !== "answer") };
}

/** @param {{text: string, layout: Layout}} game @param {Made[]} moves */
export const replayOf = ({ text, layout }, moves) => ({
  puzzle: text,
  moves: moves.map(({ cell, mark }) => [layout.place(cell), mark]),
});

/** @param {[number, string][]} pairs */
export const entriesOf = (pairs) => pairs.map(([cell, sign]) => cell.toString(36) + sign).join("");

/** @param {[number, string][]} pairs */
const cellsOf = (pairs) => String(pairs.map(([cell]) => cell).sort());

export class Journal {
  #marks;
  /** @type {{before: [number, string][], length: number, until: number} | null} */
  #last = null;

  /** @param {number} area */
  constructor(area, text = "") {
    this.text = text;
    this.#marks = Array(area).fill("-");
    for (const { cell, mark } of readJournal(text, area).moves) this.#marks[cell] = mark;
  }

  /** @param {string} name */
  asked(name) {
    this.text += `${name}!`;
    this.#last = null;
  }

  /** @param {[number, string][]} pairs the marks that are given away */
  give(pairs) {
    this.text += entriesOf(pairs.map(([cell]) => [cell, "?"]));
    this.#last = null;
  }

  /**
   * A move that takes back a slip, or a whole board, strikes that out.
   * @param {[number, string][]} pairs
   * @param {boolean} whole whether they replace the board, and so are not the player's finds
   */
  follow(pairs, whole) {
    const changed = () => pairs.filter(([cell, mark]) => this.#marks[cell] !== mark);
    const [last, now] = [this.#last, performance.now()];
    if (last && now < last.until && cellsOf(changed()) === cellsOf(last.before)) {
      this.text = this.text.slice(0, last.length);
      for (const [cell, mark] of last.before) this.#marks[cell] = mark;
      this.#last = null;
    }
    const made = changed();
    if (!made.length) return;
    const { length } = this.text;
    if (whole) this.give(made.filter(([, mark]) => mark !== "-"));
    this.#last = { before: made.map(([cell]) => [cell, this.#marks[cell]]), length, until: whole ? Infinity : now + SLIP };
    this.text += entriesOf(made);
    for (const [cell, mark] of made) this.#marks[cell] = mark;
  }
}
