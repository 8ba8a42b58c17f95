// The marks on one puzzle, and their history. A move is a list of [cell, before, after].
// Those are signs: a mark, or a mark in pencil. The engine sees only marks.
// If a move replaces the whole board, its first change also says why: "answer", "reset" or "marks".

import { Journal } from "./journal.js";
import { Layout } from "./layout.js";

export const SHADED = "#";
export const DOT = ".";
export const BLANK = "-";
/** @type {Record<string, string>} */
export const MARK_NAMES = { [SHADED]: "shaded", [DOT]: "dot", [BLANK]: "blank" };
/** @type {Record<string, string>} */
export const IN_PENCIL = { [SHADED]: "+", [DOT]: ":", [BLANK]: BLANK };

export const markOf = (sign) => (sign === "+" ? SHADED : sign === ":" ? DOT : sign);
export const isPencil = (sign) => markOf(sign) !== sign;

// A link is the short way to name a puzzle, but it cannot hold a huge clue. Saves go by this text.
export const textOf = ({ url, width, height, rooms, clues, inner_walls, variant }) =>
  url?.split("?")[1].replace(/\.\/$/, ".") ??
  JSON.stringify({ width, height, rooms, clues, inner_walls, variant });

// Where in a list of moves the whole board was last replaced, or -1.
export const lastReplacement = (moves) => moves.findLastIndex((move) => move[0]?.[3]);

// Fires "change" whenever the marks differ, "move" once a move is over, and "pencil" when that is
// taken or put down.
export class Game extends EventTarget {
  #move = null; // the drag in progress
  replaced = ""; // why the last move replaced the whole board, if it did
  pencil = false; // whether new marks are in pencil, as they are while there are any such
  pencilled = new Set(); // those cells, in the order of the trial

  constructor(puzzle, words) {
    super();
    this.puzzle = puzzle;
    this.text = textOf(puzzle);
    this.layout = new Layout(puzzle, words);
    this.marks = Array(this.layout.area).fill(BLANK);
    this.signs = [...this.marks];
    this.journal = new Journal(this.layout.area);
    this.past = [];
    this.future = [];
    this.revision = 0;
  }

  rows() {
    return this.layout.rows(this.marks);
  }

  // Whether the marks go back to Show answer.
  get answered() {
    return this.past[lastReplacement(this.past)]?.[0][3] === "answer";
  }

  // Put [cell, sign] pairs on the board, as part of a move that `finish` or `cancel` ends.
  extend(pairs) {
    const changes = pairs
      .filter(([cell, sign]) => this.signs[cell] !== sign)
      .map(([cell, sign]) => [cell, this.signs[cell], sign]);
    if (!changes.length) return;
    this.#move = (this.#move ?? []).concat(changes);
    this.#forward(changes);
  }

  finish(replaced = "") {
    if (!this.#move) return;
    if (replaced) this.#move[0].push(replaced);
    this.past.push(this.#move);
    this.future = [];
    this.#move = null;
    if (replaced === "answer") this.journal.asked(replaced);
    this.#moved(this.past.at(-1), replaced);
  }

  cancel() {
    if (this.#move) this.#backward(this.#move);
    this.#move = null;
  }

  // One whole move. Returns whether it changed anything.
  play(pairs, replaced) {
    this.finish();
    const before = this.revision;
    if (replaced) this.usePencil(false);
    this.extend(pairs);
    this.finish(replaced);
    return this.revision !== before;
  }

  fill(rows, why = "marks") {
    return this.play([...rows.join("")].map((mark, cell) => [cell, mark]), why);
  }

  reset() {
    return this.play(this.marks.map((_, cell) => [cell, BLANK]), "reset");
  }

  undo() {
    this.finish();
    const move = this.past.pop();
    if (!move) return null;
    this.future.push(move);
    this.#backward(move);
    this.#moved(move);
    return move;
  }

  redo() {
    this.finish();
    const move = this.future.pop();
    if (!move) return null;
    this.past.push(move);
    this.#forward(move);
    this.#moved(move);
    return move;
  }

  usePencil(pencil) {
    if (!pencil && !this.pencil) return;
    this.pencil = pencil;
    this.dispatchEvent(new Event("pencil"));
  }

  restore({ marks, undo, redo, journal = "" }) {
    this.#move = null;
    [...marks.join("")].forEach((sign, cell) => this.#put(cell, sign));
    this.past = undo;
    this.future = redo;
    this.journal = new Journal(this.layout.area, journal);
    this.#record([...this.marks.keys()], true);
    this.#changed();
  }

  #put(cell, sign) {
    this.signs[cell] = sign;
    this.marks[cell] = markOf(sign);
    this.pencilled.delete(cell);
    if (isPencil(sign)) this.pencilled.add(cell);
    this.pencil ||= isPencil(sign);
  }

  #record(cells, whole) {
    const inked = (cell) => [cell, this.pencilled.has(cell) ? BLANK : this.marks[cell]];
    if (!this.answered) this.journal.follow([...new Set(cells)].map(inked), whole);
  }

  #forward(move) {
    for (const [cell, , after] of move) this.#put(cell, after);
    this.#changed();
  }

  #backward(move) {
    for (const [cell, before] of [...move].reverse()) this.#put(cell, before);
    this.#changed();
  }

  #changed() {
    this.revision += 1;
    this.dispatchEvent(new Event("change"));
  }

  #moved(move, replaced = "") {
    // After an answer, the journal may differ from the board anywhere.
    const whole = Boolean(move[0]?.[3]);
    this.#record(whole ? [...this.marks.keys()] : move.map(([cell]) => cell), whole);
    this.replaced = replaced;
    this.dispatchEvent(new Event("move"));
  }
}
