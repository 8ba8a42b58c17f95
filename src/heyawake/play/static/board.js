// A puzzle drawn as SVG, with its marks and whatever a hint or a check points at.

import { svg } from "./dom.js";
import { BLANK, SHADED, isPencil, markOf } from "./game.js";

export const CELL = 40;
const EDGE = 3; // room for the outer wall
const WAY_CORNERS = [[30, 10], [10, 30], [30, 30]]; // the fourth is the clue's
const MOST_FLASHED = 400;

export class Board {
  #layout;
  #marks; // as they are drawn
  #placed;
  #sketches = new Map();
  #drawn = new Map();
  #clues = new Map();
  #layers = {};

  constructor(layout) {
    this.#layout = layout;
    this.#marks = Array(layout.area).fill(BLANK);
    this.#placed = [...this.#marks];
    const [width, height] = [layout.width * CELL, layout.height * CELL];
    const box = [width + 2 * EDGE, height + 2 * EDGE];
    this.span = box.map((length) => length / CELL); // in cells, margins included
    const layer = (name) => (this.#layers[name] = svg("g", { class: name }));
    this.element = svg(
      "svg",
      { class: "drawing", viewBox: [-EDGE, -EDGE, ...box], "aria-hidden": true },
      svg("rect", { class: "paper", width, height }),
      layer("tints"),
      svg("path", { class: "grid", d: this.#gridLines() }),
      layer("marks"),
      layer("notes"),
      svg("path", { class: "walls", d: this.#wallLines() }),
      svg("rect", { class: "edge", width, height, rx: 1 }),
      layer("reasons"),
      layer("twins"),
      layer("flash"),
      layer("pointer"),
      layer("clues"),
    );
    this.#drawClues();
  }

  showMarks(marks) {
    this.#placed = marks;
    this.#drawMarks(marks.keys());
  }

  // Draw [cell, mark] pairs that are not in the game yet, in place of their owner's last ones.
  sketch(owner, pairs) {
    const touched = [...(this.#sketches.get(owner) ?? []), ...pairs];
    if (pairs.length) this.#sketches.set(owner, pairs);
    else this.#sketches.delete(owner);
    this.#drawMarks(touched.map(([cell]) => cell));
  }

  showReport(report) {
    this.element.classList.toggle("solved", report?.solved ?? false);
    for (const [cell, clue] of this.#clues) {
      const roomState = report?.rooms[this.#layout.roomOf[cell]] ?? "open";
      if (clue.dataset.state !== roomState) clue.dataset.state = roomState;
    }
  }

  // `room`, `because` and `wrong` are cells to tint. `supposed` and `proposed` are [cell, mark].
  // `ways`, `places` and `gaps` are lists of cells. Marks set `aside` are not drawn, but for a cross
  // on those that are `struck`.
  highlight({ room = [], because = [], wrong = [], supposed = [], proposed = [], ...lists } = {}) {
    const { tints, notes, reasons } = this.#layers;
    const { ways = [], places = [], gaps = [], aside = [], struck = [] } = lists;
    this.sketch(this, aside.map((cell) => [cell, BLANK]));
    reasons.replaceChildren(...this.#ways(ways), ...this.#places(places), ...this.#gaps(gaps));
    tints.replaceChildren();
    notes.replaceChildren();
    for (const [kind, pairs] of Object.entries({ supposed, proposed })) {
      for (const [cell, mark] of pairs) notes.append(this.#mark(cell, mark, kind));
    }
    const imagined = new Map([...supposed, ...proposed]);
    for (const [kind, cells] of Object.entries({ room, because, wrong })) {
      for (const cell of new Set(cells)) {
        tints.append(this.#square(cell, 0, kind));
        // A shaded cell hides its tint.
        if (kind !== "room" && (imagined.get(cell) ?? markOf(this.#marks[cell])) === SHADED) {
          notes.append(this.#square(cell, 3.5, `ring ${kind}`));
        }
      }
    }
    // Colour alone would not tell a broken rule from a reason.
    for (const cell of new Set([...wrong, ...struck])) notes.append(this.#cross(cell));
    for (const [cell] of proposed) notes.append(this.#square(cell, 3.5, "target"));
  }

  showCursor(cell) {
    this.#layers.pointer.replaceChildren(
      this.#square(cell, 1.5, "cursor-halo"),
      this.#square(cell, 1.5, "cursor"),
    );
  }

  // Corners on the cell in hand and on its twin, if it has one.
  showTwin(cell) {
    const twin = this.#layout.twin(cell);
    const pair = twin === undefined ? [] : [this.#square(cell, 2.5, "own"), this.#square(twin, 2.5, "twin")];
    this.#layers.twins.replaceChildren(...pair);
  }

  // Outline cells for a moment.
  flash(cells) {
    const some = cells.length > MOST_FLASHED ? [] : cells;
    this.#layers.flash.replaceChildren(...some.map((cell) => this.#square(cell, 2, "changed")));
  }

  boxOf(cell) {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const [across, down] = [width / this.span[0], height / this.span[1]];
    const [left, top] = this.#corner(cell).map((at) => (at + EDGE) / CELL);
    return new DOMRect(x + left * across, y + top * down, across, down);
  }

  #drawMarks(cells) {
    const sketched = new Map([...this.#sketches.values()].flat());
    for (const cell of cells) {
      const mark = sketched.get(cell) ?? this.#placed[cell];
      if (mark === this.#marks[cell]) continue;
      this.#marks[cell] = mark;
      this.#drawn.get(cell)?.remove();
      if (mark !== BLANK) {
        this.#drawn.set(cell, this.#layers.marks.appendChild(this.#mark(cell, mark)));
      }
      this.#clues.get(cell)?.classList.toggle("on-shade", mark === SHADED); // pencil is pale;
    }
  }

  #corner(cell) {
    const [row, column] = this.#layout.place(cell);
    return [column * CELL, row * CELL];
  }

  #square(cell, inset, kind) {
    const [x, y] = this.#corner(cell);
    const side = CELL - 2 * inset;
    const shape = { x: x + inset, y: y + inset, width: side, height: side, rx: inset ? 3 : 0 };
    return svg("rect", { class: kind, "data-cell": cell, ...shape });
  }

  #mark(cell, sign, kind = isPencil(sign) ? "pencil" : "") {
    if (markOf(sign) === SHADED) return this.#square(cell, 3, `shaded ${kind}`);
    const [cx, cy] = this.#middle(cell);
    return svg("circle", { class: `dot ${kind}`, "data-cell": cell, cx, cy, r: 3.2 });
  }

  #cross(cell) {
    const [x, y] = this.#corner(cell);
    const kind = this.#marks[cell] === SHADED ? "cross on-shade" : "cross";
    return svg("path", { class: kind, d: `M${x + 27} ${y + 27}l5 5m0-5l-5 5` });
  }

  #middle(cell) {
    return this.#corner(cell).map((at) => at + CELL / 2);
  }

  // Each of a few ways has a letter and a corner of its own in the cells that it shades.
  #ways(ways) {
    if (ways.length < 2 || ways.length > WAY_CORNERS.length) return [];
    return ways.flatMap((cells, way) =>
      cells.map((cell) => {
        const at = this.#corner(cell).map((from, axis) => from + WAY_CORNERS[way][axis]);
        return svg(
          "g",
          { class: "way", "data-way": way, "data-cell": cell, transform: `translate(${at})` },
          svg("rect", { x: -6.5, y: -6.5, width: 13, height: 13, rx: 2.5 }),
          svg("text", { y: 4 }, "ABC"[way]),
        );
      }),
    );
  }

  // A bead for each place, amid its cells. Those that would hide one another stand in a row.
  #places(places) {
    const taken = new Map();
    return places.map((cells) => {
      const middles = cells.map((cell) => this.#middle(cell));
      const mean = (axis) => middles.reduce((sum, at) => sum + at[axis], 0) / cells.length;
      const [x, y] = [mean(0), mean(1)];
      const before = taken.get(`${x} ${y}`) ?? 0;
      taken.set(`${x} ${y}`, before + 1);
      const aside = 8 * Math.ceil(before / 2) * (-1) ** before;
      const cy = cells.length > 1 ? y : y + 11;
      return svg("circle", { class: "place", cx: x + aside, cy, r: 3.4 });
    });
  }

  #gaps(gaps) {
    return gaps.map((cells) => {
      const [from, to] = [Math.min(...cells), Math.max(...cells)].map((cell) => this.#middle(cell));
      const [width, height] = [to[0] - from[0] + 22, to[1] - from[1] + 22];
      return svg("rect", { class: "gap", x: from[0] - 11, y: from[1] - 11, width, height, rx: 11 });
    });
  }

  #gridLines() {
    const { width, height } = this.#layout;
    let lines = "";
    for (let column = 1; column < width; column++) lines += `M${column * CELL} 0v${height * CELL}`;
    for (let row = 1; row < height; row++) lines += `M0 ${row * CELL}h${width * CELL}`;
    return lines;
  }

  #wallLines() {
    let lines = "";
    for (let cell = 0; cell < this.#layout.area; cell++) {
      const [x, y] = this.#corner(cell);
      if (this.#layout.wall(cell, 0, 1)) lines += `M${x + CELL} ${y}v${CELL}`;
      if (this.#layout.wall(cell, 1, 0)) lines += `M${x} ${y + CELL}h${CELL}`;
    }
    return lines;
  }

  #drawClues() {
    // The small cells of a large board need larger figures.
    const scale = Math.max(this.#layout.width, this.#layout.height) > 12 ? 1.2 : 1;
    for (const { clue, cells } of this.#layout.rooms) {
      if (clue === null) continue;
      const figures = String(clue).length;
      const width = Math.min(figures * 8.5, 18);
      const squeezed = figures > 2 ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : {};
      const [x, y] = this.#corner(cells[0]);
      const transform = `translate(${x + 3} ${y + 3}) scale(${scale})`;
      const drawing = svg(
        "g",
        { class: "clue", "data-cell": cells[0], transform },
        svg("rect", { class: "badge", width: width + 5, height: 14.5, rx: 3 }),
        svg("text", { x: 2.5 + width / 2, y: 12.3, ...squeezed }, String(clue)),
        svg("path", { class: "tick", d: `M${width + 4} 6l1.8 2l3.2-4.8` }),
      );
      this.#clues.set(cells[0], this.#layers.clues.appendChild(drawing));
    }
  }
}
