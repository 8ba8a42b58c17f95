// A puzzle drawn as SVG, with its marks and whatever a hint or a check points at.

import { svg } from "./dom.js";
import { BLANK, SHADED } from "./game.js";

const CELL = 40;
const EDGE = 3; // room for the outer wall
const RULER = 17;

export class Board {
  #layout;
  #margin;
  #marks;
  #drawn = new Map();
  #clues = new Map();
  #layers = {};

  constructor(layout, { rulers = false } = {}) {
    this.#layout = layout;
    this.#marks = Array(layout.area).fill(BLANK);
    // Small boards have large cells, which need less room for the same figures.
    const ruler = RULER * Math.min(1.3, Math.max(0.7, layout.width / 11));
    this.#margin = rulers ? ruler + (layout.height > 99 ? 12 : 2) : EDGE;
    const [width, height] = [layout.width * CELL, layout.height * CELL];
    const box = [width + this.#margin + EDGE, height + this.#margin + EDGE];
    this.span = box.map((length) => length / CELL); // in cells, margins included
    const layer = (name) => (this.#layers[name] = svg("g", { class: name }));
    this.element = svg(
      "svg",
      { class: "drawing", viewBox: [-this.#margin, -this.#margin, ...box], "aria-hidden": true },
      svg("rect", { class: "paper", width, height }),
      layer("tints"),
      svg("path", { class: "grid", d: this.#gridLines() }),
      layer("marks"),
      layer("notes"),
      svg("path", { class: "walls", d: this.#wallLines() }),
      svg("rect", { class: "edge", width, height, rx: 1 }),
      layer("pointer"),
      layer("clues"),
    );
    this.#drawClues();
    if (rulers) this.#drawRulers(ruler);
  }

  showMarks(marks) {
    marks.forEach((mark, cell) => {
      if (mark === this.#marks[cell]) return;
      this.#marks[cell] = mark;
      this.#drawn.get(cell)?.remove();
      if (mark !== BLANK) {
        this.#drawn.set(cell, this.#layers.marks.appendChild(this.#mark(cell, mark)));
      }
      this.#clues.get(cell)?.classList.toggle("on-shade", mark === SHADED);
    });
  }

  showReport(report) {
    this.element.classList.toggle("solved", report?.solved ?? false);
    for (const [cell, clue] of this.#clues) {
      const roomState = report?.rooms[this.#layout.roomOf[cell]] ?? "open";
      if (clue.dataset.state !== roomState) clue.dataset.state = roomState;
    }
  }

  // `room`, `because` and `wrong` are cells to tint. `supposed` and `proposed` are [cell, mark].
  highlight({ room = [], because = [], wrong = [], supposed = [], proposed = [] } = {}) {
    const { tints, notes } = this.#layers;
    tints.replaceChildren();
    notes.replaceChildren();
    for (const [kind, pairs] of Object.entries({ supposed, proposed })) {
      for (const [cell, mark] of pairs) notes.append(this.#mark(cell, mark, kind));
    }
    const imagined = new Map(supposed);
    for (const [kind, cells] of Object.entries({ room, because, wrong })) {
      for (const cell of new Set(cells)) {
        tints.append(this.#square(cell, 0, kind));
        // A shaded cell hides its tint.
        if (kind !== "room" && (imagined.get(cell) ?? this.#marks[cell]) === SHADED) {
          notes.append(this.#square(cell, 3.5, `ring ${kind}`));
        }
      }
    }
    // Colour alone would not tell a broken rule from a reason.
    for (const cell of new Set(wrong)) notes.append(this.#cross(cell));
    for (const [cell] of proposed) notes.append(this.#square(cell, 3.5, "target"));
  }

  showCursor(cell) {
    this.#layers.pointer.replaceChildren(
      this.#square(cell, 1.5, "cursor-halo"),
      this.#square(cell, 1.5, "cursor"),
    );
  }

  // The [row, column] under a point of the window, with fractions. It may lie off the board.
  placeAt(x, y) {
    const point = new DOMPoint(x, y).matrixTransform(this.element.getScreenCTM().inverse());
    return [point.y / CELL, point.x / CELL];
  }

  boxOf(cell) {
    const matrix = this.element.getScreenCTM();
    const { x, y } = new DOMPoint(...this.#corner(cell)).matrixTransform(matrix);
    return new DOMRect(x, y, CELL * matrix.a, CELL * matrix.d);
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

  #mark(cell, mark, kind = "") {
    if (mark === SHADED) return this.#square(cell, 3, `shaded ${kind}`);
    const [cx, cy] = this.#corner(cell).map((at) => at + CELL / 2);
    return svg("circle", { class: `dot ${kind}`, "data-cell": cell, cx, cy, r: 3.2 });
  }

  #cross(cell) {
    const [x, y] = this.#corner(cell);
    const kind = this.#marks[cell] === SHADED ? "cross on-shade" : "cross";
    return svg("path", { class: kind, d: `M${x + 27} ${y + 27}l5 5m0-5l-5 5` });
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

  // Hints name rows and columns by number.
  #drawRulers(size) {
    const rulers = svg("g", { class: "rulers", "font-size": size * 0.62 });
    for (let column = 0; column < this.#layout.width; column++) {
      const at = { x: (column + 0.5) * CELL, y: -6, "text-anchor": "middle" };
      rulers.append(svg("text", at, column + 1));
    }
    for (let row = 0; row < this.#layout.height; row++) {
      const at = { x: -5.5, y: (row + 0.5) * CELL + size * 0.22, "text-anchor": "end" };
      rulers.append(svg("text", at, row + 1));
    }
    this.element.append(rulers);
  }
}
