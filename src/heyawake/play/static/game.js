// The marks on one puzzle, and their history. A move is a list of [cell, before, after].

import { Layout } from "./layout.js";

export const SHADED = "#";
export const DOT = ".";
export const BLANK = "-";

export class Game {
  #move = null; // the drag in progress
  #tell;

  // `tell` hears "change" whenever the marks differ, and "move" once a move is over.
  constructor(puzzle, tell) {
    const { width, height, rooms, clues, inner_walls } = puzzle;
    this.puzzle = puzzle;
    // A link is the short way to name a puzzle, but it cannot hold a huge clue.
    this.text =
      puzzle.url?.split("?")[1] ?? JSON.stringify({ width, height, rooms, clues, inner_walls });
    this.layout = new Layout(puzzle);
    this.marks = Array(this.layout.area).fill(BLANK);
    this.past = [];
    this.future = [];
    this.revision = 0;
    this.#tell = tell;
  }

  rows() {
    const { width, height } = this.layout;
    const all = this.marks.join("");
    return Array.from({ length: height }, (_, row) => all.slice(row * width, (row + 1) * width));
  }

  // Put [cell, mark] pairs on the board, as part of a move that `finish` or `cancel` ends.
  extend(pairs) {
    const changes = pairs
      .filter(([cell, mark]) => this.marks[cell] !== mark)
      .map(([cell, mark]) => [cell, this.marks[cell], mark]);
    if (!changes.length) return;
    this.#move = (this.#move ?? []).concat(changes);
    this.#forward(changes);
  }

  finish() {
    if (!this.#move) return;
    this.past.push(this.#move);
    this.future = [];
    this.#move = null;
    this.#tell("move");
  }

  cancel() {
    if (this.#move) this.#backward(this.#move);
    this.#move = null;
  }

  // One whole move. Returns whether it changed anything.
  play(pairs) {
    this.finish();
    const before = this.revision;
    this.extend(pairs);
    this.finish();
    return this.revision !== before;
  }

  fill(rows) {
    return this.play([...rows.join("")].map((mark, cell) => [cell, mark]));
  }

  reset() {
    return this.play(this.marks.map((_, cell) => [cell, BLANK]));
  }

  undo() {
    this.finish();
    const move = this.past.pop();
    if (!move) return null;
    this.future.push(move);
    this.#backward(move);
    this.#tell("move");
    return move;
  }

  redo() {
    this.finish();
    const move = this.future.pop();
    if (!move) return null;
    this.past.push(move);
    this.#forward(move);
    this.#tell("move");
    return move;
  }

  restore({ marks, undo, redo }) {
    this.#move = null;
    this.marks = [...marks.join("")];
    this.past = undo;
    this.future = redo;
    this.#changed();
  }

  #forward(move) {
    for (const [cell, , after] of move) this.marks[cell] = after;
    this.#changed();
  }

  #backward(move) {
    for (const [cell, before] of [...move].reverse()) this.marks[cell] = before;
    this.#changed();
  }

  #changed() {
    this.revision += 1;
    this.#tell("change");
  }
}
