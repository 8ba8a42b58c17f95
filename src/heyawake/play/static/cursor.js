// @ts-check
// The cell that the keys act on.

/** @import { Table } from "./table.js" */

export class Cursor {
  cell = 0;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.moveTo(0, false);
  }

  /** @param {number} cell @param {boolean} inHand whether the player has moved it */
  moveTo(cell, inHand = true) {
    this.cell = cell;
    this.#table.board.showCursor(cell);
    this.#table.board.showTwin(inHand ? cell : -1);
  }

  /** @param {number} down @param {number} right */
  step(down, right) {
    const { layout } = this.#table.game;
    const [row, column] = layout.place(this.cell);
    const room = layout.roomOf[this.cell];
    /** @type {[number, number]} */
    const place = [row + down, column + right];
    if (layout.holds(place)) this.moveTo(layout.cell(place));
    this.#table.reveal([this.cell], 1.5);
    this.say(layout.roomOf[this.cell] !== room);
  }

  tap() {
    const { picking } = this.#table;
    if (picking) picking(this.cell);
    else this.put(this.#table.tapped(this.cell));
  }

  /** @param {string} mark */
  put(mark) {
    const { game, speech } = this.#table;
    game.play(this.#table.written([[this.cell, mark]]));
    this.#table.reveal([this.cell], 1.5);
    speech.say(speech.mark(this.cell));
  }

  say(withRoom = true) {
    const { speech, referee } = this.#table;
    const room = withRoom ? speech.room(this.cell, referee.report) : "";
    speech.say(speech.mark(this.cell), speech.walls(this.cell), speech.twin(this.cell), room);
  }
}
