// @ts-check
// The draft on the game's board, with what only a setter sees: locks, findings and a stroke's preview.

import { Board, CELL } from "../board.js";
import { svg } from "../dom.js";
import { BLANK, SHADED } from "../game.js";
import { View } from "../view.js";
import { pageWords, word } from "../words.js";

/** @import { Draft, Walling } from "./draft.js" */
/**
 * @typedef {object} Scene What the findings put on the board. Each number but a clue is a cell.
 * @property {string[]} [marks] a sign for each cell
 * @property {object} [highlight] as the board takes it
 * @property {[number, number][]} [path] cells, each with how far into the solve it is settled, up to 1
 * @property {number[]} [trials] cells that a hard or expert step settles
 * @property {number[]} [asymmetric] the cells of rooms that Ayeheya does not allow
 * @property {number[]} [needless] the cells of clues
 * @property {Map<number, number>} [fixes] by cell, a clue that a tap there gives its room
 */

const LAYERS = ["path", "asymmetric", "locked", "chosen", "findings", "padlocks", "preview"];
const PADLOCK = "M-5 -1h1.5v-2a3.5 3.5 0 0 1 7 0v2h1.5v7.5h-10zM-1.8 -1h3.6v-2a1.8 1.8 0 0 0 -3.6 0z";

/** Fires "zoom" as its view does. */
export class Drawing extends EventTarget {
  /** @type {Scene} */
  scene = {};
  #frame;
  #draft;
  #board;
  #shown; // the board whose element is in the view
  #closer = new AbortController();
  #layers = Object.fromEntries(LAYERS.map((name) => [name, svg("g", { class: name })]));

  /** @param {HTMLElement} frame @param {Draft} draft */
  constructor(frame, draft) {
    super();
    this.#frame = frame;
    this.#draft = draft;
    this.#board = this.#shown = new Board(draft.layout);
    this.view = this.#newView();
    pageWords.addEventListener("change", () => this.#label());
  }

  /**
   * A board of the same size moves into the old one's element, so the zoom and the scroll stay.
   * @param {Draft} draft
   */
  draw(draft) {
    const { path, asymmetric, locked, chosen, findings, padlocks, preview } = this.#layers;
    const old = this.#draft;
    this.#draft = draft;
    this.#board = new Board(draft.layout);
    if (String(this.#board.span) === String(this.#shown.span)) {
      this.#shown.element.replaceChildren(...this.#board.element.children);
    } else {
      this.#shown = this.#board;
      this.view = this.#newView();
    }
    this.#label();
    const { element } = this.#shown;
    element.querySelector(".paper").after(locked, asymmetric, path);
    element.querySelector(".edge").after(chosen);
    element.append(findings, padlocks, preview);
    locked.replaceChildren(this.#cells(draft.locked.flatMap((room) => draft.cellsOf(room))));
    const lasts = draft.locked.map((room) => draft.cellsOf(room).at(-1) ?? 0);
    padlocks.replaceChildren(...lasts.map((cell) => svg("path", { d: PADLOCK, ...this.#at(cell, 0.78, 0.76) })));
    this.preview(new Map());
    this.show(draft.key === old.key ? this.scene : {});
  }

  /** @param {Scene} scene */
  show(scene) {
    const { marks, highlight, path = [], trials = [], asymmetric = [], needless = [], fixes = new Map() } = (this.scene = scene);
    this.#board.showMarks(marks ?? Array(this.#draft.layout.area).fill(BLANK));
    this.#board.highlight(highlight);
    this.#layers.asymmetric.replaceChildren(this.#cells(asymmetric));
    this.#layers.path.replaceChildren(
      ...path.map(([cell, part]) => {
        const square = svg("rect", { width: CELL, height: CELL, ...this.#at(cell, 0, 0) });
        square.style.setProperty("--part", part);
        return square;
      }),
    );
    /** @type {(kind: string, cell: number) => object} */
    const inked = (kind, cell) => ({ class: marks?.[cell] === SHADED ? `${kind} on-shade` : kind });
    this.#layers.findings.replaceChildren(
      ...trials.map((cell) => svg("circle", { r: 9, ...inked("trial", cell), ...this.#at(cell) })),
      ...needless.map((cell) => svg("path", { d: "M3 19L20 4", ...inked("needless", cell), ...this.#at(cell, 0, 0) })),
      ...[...fixes].map(([cell, clue]) =>
        svg("g", { class: "fix", ...this.#at(cell) }, svg("circle", { r: 14 }), svg("text", { y: 6 }, String(clue))),
      ),
    );
  }

  /** @param {number} cursor @param {number | null} room the one that a clue would go to */
  choose(cursor, room) {
    const { layout } = this.#draft;
    let d = "";
    for (const cell of room === null ? [] : this.#draft.cellsOf(room)) {
      const [row, column] = layout.place(cell);
      /** @type {(down: number, right: number) => boolean} */
      const ends = (down, right) => this.#draft.puzzle.rooms[row + down]?.[column + right] !== room;
      for (const far of [0, 1]) {
        if (ends(2 * far - 1, 0)) d += `M${column * CELL} ${(row + far) * CELL}h${CELL}`;
        if (ends(0, 2 * far - 1)) d += `M${(column + far) * CELL} ${row * CELL}v${CELL}`;
      }
    }
    this.#layers.chosen.replaceChildren(svg("path", { d }));
    this.#board.showCursor(cursor);
  }

  /** @param {Walling} walling @param {number[]} cells of a room that is being drawn */
  preview(walling, cells = []) {
    const lines = { built: "", razed: "" };
    for (const [edge, wall] of walling) {
      const [y, x] = this.#draft.layout.place(edge >> 1).map((at) => at * CELL);
      const line = edge & 1 ? `M${x} ${y + CELL}h${CELL}` : `M${x + CELL} ${y}v${CELL}`;
      if (wall || this.#draft.hasWall(edge)) lines[wall ? "built" : "razed"] += line;
    }
    const paths = Object.entries(lines).map(([kind, d]) => svg("path", { class: kind, d }));
    this.#layers.preview.replaceChildren(this.#cells(cells), ...paths);
  }

  #label() {
    const { variant, width, height } = this.#draft.drawn;
    const size = { width, height };
    this.#frame.ariaLabel = variant === "ayeheya" ? word("board.label.ayeheya", size) : word("board.label", size);
  }

  #newView() {
    const { layout } = this.#draft;
    this.#closer.abort();
    this.#closer = new AbortController();
    const view = new View(this.#frame, this.#shown, layout, this.#closer.signal);
    view.addEventListener("zoom", () => this.dispatchEvent(new Event("zoom")));
    return view;
  }

  /** @param {number} cell */
  #at(cell, across = 0.5, down = 0.5) {
    const [row, column] = this.#draft.layout.place(cell);
    return { "data-cell": cell, transform: `translate(${(column + across) * CELL} ${(row + down) * CELL})` };
  }

  /** @param {number[]} cells */
  #cells(cells) {
    const corners = cells.map((cell) => this.#draft.layout.place(cell));
    const squares = corners.map(([row, column]) => `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`);
    return svg("path", { class: "cells", d: squares.join("") });
  }
}
