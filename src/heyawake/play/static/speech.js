// @ts-check
// The board in words, for a screen reader.

import { counted, html } from "./dom.js";
import { BLANK, DOT, SHADED } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Report } from "./referee.js" */

/** @type {Record<string, string>} */
const MARKS = { [SHADED]: "shaded", [DOT]: "dot", [BLANK]: "blank" };
const SIDES = Object.entries({ above: [-1, 0], right: [0, 1], below: [1, 0], left: [0, -1] });
const MOST_CLUES = 3;

export class Speech {
  #region;
  #game;

  /** @param {HTMLElement} root @param {Game} game */
  constructor(root, game) {
    // It outlasts the game, as a screen reader takes a while to notice a new one.
    this.#region =
      root.querySelector(".speech") ??
      root.appendChild(html("div", { class: "speech unseen", "aria-live": "polite" }));
    this.#game = game;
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
      const name = `The ${this.#clue(room)} at ${layout.name(layout.rooms[room].cells[0])}`;
      if (report.rooms[room] === "broken") return `Broken. ${this.#why(room, report) || name}`;
      if (report.rooms[room] === "done") return `${name} is met.`;
      return `${name} is no longer ${before.rooms[room] === "done" ? "met" : "broken"}.`;
    });
    if (changed.length > MOST_CLUES) parts.push(`And ${changed.length - MOST_CLUES} more.`);
    if (parts.length) this.#region.append(html("p", {}, parts.join(" ")));
  }

  /** @param {number} cell */
  mark(cell) {
    const { layout, marks } = this.#game;
    return `R${layout.name(cell).slice(1)}: ${MARKS[marks[cell]]}.`;
  }

  /** @param {number} cell */
  walls(cell) {
    const sides = SIDES.filter(([, [down, right]]) => this.#game.layout.wall(cell, down, right));
    return sides.length ? `Wall ${sides.map(([name]) => name).join(", ")}.` : "";
  }

  /** @param {number} cell @param {Report | null} report */
  room(cell, report) {
    const { layout, marks } = this.#game;
    const room = layout.roomOf[cell];
    /** @type {number[]} */
    const cells = layout.rooms[room].cells;
    const standing = report?.rooms[room] ?? "open";
    const facts = [
      `Room of ${counted(cells.length, "cell")} from ${layout.name(cells[0])}`,
      this.#clue(room) === null ? "no clue" : `clue ${this.#clue(room)}`,
      `${cells.filter((own) => marks[own] === SHADED).length} shaded`,
      ...(standing === "open" ? [] : [standing]),
    ];
    return `${facts.join("; ")}. ${this.#why(room, report)}`.trim();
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
