// Where a puzzle's rooms and walls lie. In the page, a cell is its number in reading order.

import { pageWords } from "./words.js";

export class Layout {
  constructor({ width, height, rooms, clues, inner_walls = [], variant }, words = pageWords) {
    this.words = words; // in which all that shows this board speaks
    this.hasTwins = variant === "ayeheya";
    this.width = width;
    this.height = height;
    this.area = width * height;
    this.roomOf = rooms.flat();
    this.rooms = clues.map((clue) => ({ clue, cells: [] }));
    this.roomOf.forEach((room, cell) => this.rooms[room].cells.push(cell));
    this.inner = new Set(inner_walls.map((ends) => ends.map((end) => this.cell(end)).join()));
  }

  cell([row, column]) {
    return row * this.width + column;
  }

  /** @returns {number[]} */
  cells(places) {
    return places.map((place) => this.cell(place));
  }

  rows(signs) {
    const all = signs.join("");
    return Array.from({ length: this.height }, (_, row) => all.slice(row * this.width, (row + 1) * this.width));
  }

  // Where a half turn of its room takes a cell, in Ayeheya. Undefined if that is no other cell of the room.
  twin(cell) {
    if (!this.hasTwins || !(cell in this.roomOf)) return undefined;
    const { cells } = this.rooms[this.roomOf[cell]];
    const twin = cells[0] + cells.at(-1) - cell;
    const opposite = this.place(cell)[1] + this.place(twin)[1] === (cells[0] % this.width) + (cells.at(-1) % this.width);
    return opposite && twin !== cell && this.roomOf[twin] === this.roomOf[cell] ? twin : undefined;
  }

  place(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /** @param {number[]} place */
  holds([row, column]) {
    return row >= 0 && row < this.height && column >= 0 && column < this.width;
  }

  name(cell) {
    const [row, column] = this.place(cell);
    return this.words.word("cell", { row: row + 1, column: column + 1 });
  }

  // Whether a wall parts a cell from its neighbour. The board's edge is no wall.
  wall(cell, down, right) {
    const [row, column] = this.place(cell);
    if (!this.holds([row + down, column + right])) return false;
    const other = this.cell([row + down, column + right]);
    const pair = `${Math.min(cell, other)},${Math.max(cell, other)}`;
    return this.roomOf[cell] !== this.roomOf[other] || this.inner.has(pair);
  }
}
