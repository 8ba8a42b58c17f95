// @ts-check
// The board in words, for a screen reader.

import { html } from "./dom.js";
import { MARK_NAMES, SHADED } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Report } from "./referee.js" */

const SIDES = Object.entries({ above: [-1, 0], right: [0, 1], below: [1, 0], left: [0, -1] });
const MOST_CLUES = 3;

export class Speech {
  #region;
  #game;
  #word;

  /** @param {HTMLElement} root @param {Game} game */
  constructor(root, game) {
    // It outlasts the game, as a screen reader takes a while to notice a new one.
    this.#region =
      root.querySelector(".speech") ??
      root.appendChild(html("div", { class: "speech unseen", "aria-live": "polite" }));
    this.#game = game;
    this.#word = game.layout.words.word;
  }

  /**
   * A new node each time, so that the same words are said again.
   * @param {string[]} parts
   */
  say(...parts) {
    this.#region.replaceChildren(html("p", {}, parts.filter(Boolean).join(" ")));
  }

  /**
   * Add which clues have come to be met or broken.
   * @param {Report} before
   * @param {Report} report
   */
  sayClues(before, report) {
    const { layout } = this.#game;
    const changed = [...report.rooms.keys()].filter(
      (room) => report.rooms[room] !== before.rooms[room] && this.#clue(room) !== null,
    );
    const parts = changed.slice(0, MOST_CLUES).map((room) => {
      const fields = { clue: this.#clue(room), cell: layout.name(layout.rooms[room].cells[0]) };
      if (report.rooms[room] === "open") return this.#word(`speech.was.${before.rooms[room]}`, fields);
      const reason = this.#why(room, report);
      return reason ? this.#word("speech.why", { reason }) : this.#word(`speech.now.${report.rooms[room]}`, fields);
    });
    if (changed.length > MOST_CLUES) parts.push(this.#word("more", { count: changed.length - MOST_CLUES }));
    if (parts.length) this.#region.append(html("p", {}, parts.join(" ")));
  }

  /** @param {number} cell */
  mark(cell) {
    const { layout, marks, pencilled } = this.#game;
    const [row, column] = layout.place(cell);
    const said = this.#word(`speech.mark.${MARK_NAMES[marks[cell]]}`, { row: row + 1, column: column + 1 });
    return pencilled.has(cell) ? `${said} ${this.#word("speech.pencil")}` : said;
  }

  /** @param {number} cell */
  twin(cell) {
    const { layout } = this.#game;
    const twin = layout.twin(cell);
    return twin === undefined ? "" : this.#word("speech.twin", { cell: layout.name(twin) });
  }

  /** @param {number} cell */
  walls(cell) {
    const sides = SIDES.filter(([, [down, right]]) => this.#game.layout.wall(cell, down, right));
    const names = sides.map(([name]) => this.#word(`speech.side.${name}`));
    return names.length ? this.#word("speech.walls", { sides: this.#game.layout.words.listed(names) }) : "";
  }

  /** @param {number} cell @param {Report | null} report */
  room(cell, report) {
    const { layout, marks } = this.#game;
    const room = layout.roomOf[cell];
    /** @type {number[]} */
    const cells = layout.rooms[room].cells;
    const standing = report?.rooms[room] ?? "open";
    const clue = this.#clue(room);
    const facts = this.#word(`speech.room.${standing}`, {
      count: cells.length,
      cell: layout.name(cells[0]),
      clue: clue === null ? this.#word("speech.no_clue") : this.#word("speech.clue", { clue }),
      shaded: cells.filter((own) => marks[own] === SHADED).length,
    });
    return `${facts} ${this.#why(room, report)}`.trim();
  }

  /** @param {number} room */
  #clue(room) {
    const { clue } = this.#game.layout.rooms[room];
    return clue === "?" ? null : clue;
  }

  /** @param {number} room @param {Report | null} report */
  #why(room, report) {
    const { layout } = this.#game;
    const fault = report?.violations.find(
      ({ rule, cells }) => rule === "count" && layout.roomOf[layout.cell(cells[0])] === room,
    );
    return fault?.text ?? "";
  }
}
