// @ts-check
// A draft's board: walls, clues and locks. It never changes; each edit gives a new one.
//
// An edge is a side between two cells: twice the first cell's number for its right side, and one
// more for its lower side.

import { Layout } from "../layout.js";

/** @import { Place } from "../view.js" */
/**
 * @typedef {number | "?" | null} Clue
 * @typedef {Map<number, boolean>} Walling whether each of some edges is to be a wall
 * @typedef {"" | "rotate" | "mirror"} Symmetry
 * @typedef {object} Drawn a board as it is stored. Any cell of a room stands for the room.
 * @property {string} variant
 * @property {number} width
 * @property {number} height
 * @property {string} walls a digit for each cell: 1 for a wall on its right, and 2 for one below
 * @property {[number, Clue][]} clues
 * @property {number[]} locks
 */

/** @type {(count: number) => number[]} */
export const upTo = (count) => [...Array(count).keys()];

/**
 * Each cell's room, numbered in reading order as the engine numbers them.
 * @param {Drawn} drawn
 */
function roomsByCell({ width, walls }) {
  const roomOf = Array(walls.length).fill(-1);
  let count = 0;
  for (const first of roomOf.keys()) {
    if (roomOf[first] >= 0) continue;
    for (const waiting = [first]; waiting.length; ) {
      const cell = /** @type {number} */ (waiting.pop());
      if (roomOf[cell] !== -1) continue;
      roomOf[cell] = count;
      if ((cell + 1) % width && !(Number(walls[cell]) & 1)) waiting.push(cell + 1);
      if (cell % width && !(Number(walls[cell - 1]) & 1)) waiting.push(cell - 1);
      if (!(Number(walls[cell]) & 2)) waiting.push(cell + width);
      if (!(Number(walls[cell - width]) & 2)) waiting.push(cell - width);
    }
    count += 1;
  }
  return { roomOf, count };
}

export class Draft {
  /**
   * Where rooms have merged, the first of their clues stays.
   * @param {Drawn} drawn
   */
  constructor(drawn) {
    const { variant, width, height, walls } = drawn;
    const { roomOf, count } = roomsByCell(drawn);
    /** @type {Clue[]} */
    const clues = Array(count).fill(null);
    for (const [cell, clue] of drawn.clues) clues[roomOf[cell]] ??= clue;
    /** @type {Place[][]} */
    const inner = [];
    for (const [cell, room] of roomOf.entries()) {
      const [row, column] = [Math.floor(cell / width), cell % width];
      if (Number(walls[cell]) & 1 && column + 1 < width && roomOf[cell + 1] === room) {
        inner.push([[row, column], [row, column + 1]]);
      }
      if (Number(walls[cell]) & 2 && roomOf[cell + width] === room) inner.push([[row, column], [row + 1, column]]);
    }
    const rooms = upTo(height).map((row) => roomOf.slice(row * width, (row + 1) * width));
    /** As the routes take it. */
    this.puzzle = { variant, width, height, rooms, clues, inner_walls: inner };
    /** The same for two drafts that differ only in their locks. */
    this.key = JSON.stringify(this.puzzle);
    this.layout = new Layout(/** @type {any} */ (this.puzzle));
    this.locked = [...new Set(drawn.locks.map((cell) => roomOf[cell]))].sort((one, other) => one - other);
    this.clued = upTo(count).filter((room) => clues[room] !== null);
    /** @type {Drawn} */
    this.drawn = {
      variant,
      width,
      height,
      walls,
      clues: this.clued.map((room) => [this.cellsOf(room)[0], clues[room]]),
      locks: this.locked.map((room) => this.cellsOf(room)[0]),
    };
  }

  /** @param {number} width @param {number} height */
  static blank(width, height, variant = "heyawake") {
    return new Draft({ variant, width, height, walls: "0".repeat(width * height), clues: [], locks: [] });
  }

  /** @param {any} puzzle from a route @param {number[]} locks cells */
  static of(puzzle, locks = []) {
    const { variant = "heyawake", width, height } = puzzle;
    const layout = new Layout(puzzle);
    const walls = upTo(layout.area).map((cell) => +layout.wall(cell, 0, 1) + 2 * +layout.wall(cell, 1, 0));
    const clues = layout.rooms.map((/** @type {any} */ { cells, clue }) => [cells[0], clue]);
    return new Draft({ variant, width, height, walls: walls.join(""), clues, locks });
  }

  get isBlank() {
    return !this.clued.length && !/[^0]/.test(this.drawn.walls);
  }

  /** @param {Draft} other */
  equals(other) {
    return this.key === other.key && String(this.locked) === String(other.locked);
  }

  /** @param {number} room @returns {number[]} */
  cellsOf(room) {
    return this.layout.rooms[room].cells;
  }

  /**
   * The edge between two neighbours, or -1 if either is off the board.
   * @param {number[]} one
   * @param {number[]} other
   */
  edge([row, column], [otherRow, otherColumn]) {
    const { layout } = this;
    if (!layout.holds([row, column]) || !layout.holds([otherRow, otherColumn])) return -1;
    return 2 * layout.cell([Math.min(row, otherRow), Math.min(column, otherColumn)]) + Number(row !== otherRow);
  }

  /** @param {number} edge */
  hasWall(edge) {
    return Boolean(Number(this.drawn.walls[edge >> 1]) & (1 + (edge & 1)));
  }

  /**
   * What makes one room of the rectangle between two cells.
   * @param {number[]} from
   * @param {number[]} to
   * @returns {Walling}
   */
  rectangle(from, to) {
    const [top, left] = [0, 1].map((axis) => Math.min(from[axis], to[axis]));
    const [bottom, right] = [0, 1].map((axis) => Math.max(from[axis], to[axis]));
    const walling = new Map();
    for (let row = top - 1; row <= bottom; row++) {
      for (let column = left - 1; column <= right; column++) {
        if (row >= top) walling.set(this.edge([row, column], [row, column + 1]), column < left || column === right);
        if (column >= left) walling.set(this.edge([row, column], [row + 1, column]), row < top || row === bottom);
      }
    }
    walling.delete(-1);
    return walling;
  }

  /**
   * With each edge's image. Where a room overlaps its own image, both keep their walls.
   * @param {Walling} walling
   * @param {Symmetry} symmetry
   */
  symmetric(walling, symmetry) {
    if (!symmetry) return walling;
    const { width, height } = this.drawn;
    /** @type {(row: number, column: number) => number[]} */
    const image = (row, column) => [symmetry === "rotate" ? height - 1 - row : row, width - 1 - column];
    const both = new Map(walling);
    for (const [edge, wall] of walling) {
      const [row, column] = this.layout.place(edge >> 1);
      const other = this.edge(image(row, column), image(row + (edge & 1), column + 1 - (edge & 1)));
      both.set(other, wall || (walling.get(other) ?? false));
    }
    return both;
  }

  /** @param {Partial<Drawn>} parts */
  with(parts) {
    return new Draft({ ...this.drawn, ...parts });
  }

  /** @param {Walling} walling */
  withWalls(walling) {
    const walls = [...this.drawn.walls].map(Number);
    for (const [edge, wall] of walling) {
      const [cell, bit] = [edge >> 1, 1 + (edge & 1)];
      walls[cell] = wall ? walls[cell] | bit : walls[cell] & ~bit;
    }
    return this.with({ walls: walls.join("") });
  }

  /** @param {number} room @param {Clue} clue */
  withClue(room, clue) {
    const [first] = this.cellsOf(room);
    return this.with({ clues: [...this.drawn.clues.filter(([cell]) => cell !== first), [first, clue]] });
  }

  /** @param {number[]} rooms */
  withLocks(rooms) {
    return this.with({ locks: rooms.map((room) => this.cellsOf(room)[0]) });
  }

  /** The locked rooms alone, in open space. */
  lockedPart() {
    const { width, height, clues, locks } = this.drawn;
    const kept = new Set(this.locked.flatMap((room) => this.cellsOf(room)));
    const walls = upTo(width * height).map((cell) => {
      const [right, below] = [cell + 1, cell + width].map((other) => kept.has(cell) || kept.has(other));
      return Number(this.drawn.walls[cell]) & (+right + 2 * +below);
    });
    return this.with({ walls: walls.join(""), clues: clues.filter(([cell]) => locks.includes(cell)) });
  }

  /** A quarter turn, clockwise. */
  turned() {
    const { width, height } = this.drawn;
    return this.#redrawn(height, width, (row, column) => [height - 1 - column, row]);
  }

  mirrored() {
    const { width, height } = this.drawn;
    return this.#redrawn(width, height, (row, column) => [row, width - 1 - column]);
  }

  /**
   * Rooms at the edge stretch, or are cut short.
   * @param {number} width
   * @param {number} height
   * @param {number} before the part of the change that falls at the left and the top
   */
  resized(width, height, before) {
    /** @type {(at: number, length: number, old: number) => number} */
    const source = (at, length, old) => Math.max(0, Math.min(at - Math.trunc((length - old) * before), old - 1));
    const old = this.drawn;
    return this.#redrawn(width, height, (row, column) => [
      source(row, height, old.height),
      source(column, width, old.width),
    ]);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {(row: number, column: number) => Place} sourceOf the cell of this board that one shows
   */
  #redrawn(width, height, sourceOf) {
    const { layout } = this;
    const sources = upTo(width * height).map((cell) => sourceOf(Math.floor(cell / width), cell % width));
    /** @type {(one: Place, other: Place) => number} */
    const wall = (one, other) => Number(String(one) !== String(other) && this.hasWall(this.edge(one, other)));
    const walls = sources.map((source, cell) => {
      const right = (cell + 1) % width ? sources[cell + 1] : source;
      return wall(source, right) + 2 * wall(source, sources[cell + width] ?? source);
    });
    /** @type {Map<number, number>} */
    const cellOf = new Map();
    for (const [cell, source] of sources.entries()) {
      const room = layout.roomOf[layout.cell(source)];
      if (!cellOf.has(room)) cellOf.set(room, cell);
    }
    return this.with({
      width,
      height,
      walls: walls.join(""),
      clues: [...cellOf].map(([room, cell]) => [cell, this.puzzle.clues[room]]),
      locks: this.locked.flatMap((room) => cellOf.get(room) ?? []),
    });
  }
}
