// @ts-check
// What one pointer draws, from its press to its lift. Until then it is only a preview, as a finger
// may yet turn out to be half of a pinch.

import { ROLL, distance, pointOf } from "../stroke.js";
import { desk } from "./desk.js";

/** @import { Draft, Walling } from "./draft.js" */
/** @import { Tools } from "./tools.js" */

const ON_LINE = 0.16; // how near a line, in cells, a mouse draws walls whatever the mode
const NEAR_LINE = 0.35; // and how near it a tap must be in Walls
const LEAST_DRAG = 0.35; // in cells
const NEXT_CORNER = 0.62; // how far a wall's drag goes before it takes the next edge

/**
 * The edge nearest to a place, and how far off it is. The rim has no edges.
 * @param {Draft} draft
 * @param {number[]} place with fractions
 */
function nearestEdge(draft, [y, x]) {
  const [row, column, level, upright] = [Math.floor(y), Math.floor(x), Math.round(y), Math.round(x)];
  const edges = [
    { edge: draft.edge([level - 1, column], [level, column]), off: Math.abs(y - level) },
    { edge: draft.edge([row, upright - 1], [row, upright]), off: Math.abs(x - upright) },
  ];
  return edges.filter(({ edge }) => edge >= 0).sort((one, other) => one.off - other.off)[0] ?? { edge: -1, off: 1 };
}

/**
 * A finger is too broad to tell a line from a cell, so it goes by the mode alone.
 * @param {Tools} tools
 * @param {PointerEvent} event
 */
function drawsWalls(tools, event) {
  if (tools.mode === "walls") return true;
  if (event.pointerType === "touch") return false;
  const { height, width } = desk.draft.layout;
  const [y, x] = tools.view.placeAt(pointOf(event));
  // A wall often begins just beyond the rim.
  const within = [Math.max(0, Math.min(y, height - 0.01)), Math.max(0, Math.min(x, width - 0.01))];
  return nearestEdge(desk.draft, within).off < ON_LINE;
}

/**
 * What a tap would do to the walls: nothing, if it would choose a room.
 * @param {Tools} tools
 * @param {PointerEvent} event
 * @returns {Walling}
 */
export function tappedWall(tools, event) {
  const { edge, off } = nearestEdge(desk.draft, tools.view.placeAt(pointOf(event)));
  return new Map(off < NEAR_LINE && drawsWalls(tools, event) ? [[edge, !desk.draft.hasWall(edge)]] : []);
}

class Stroke {
  dragged = false;
  #crowded = false;
  #start;
  #tapped;

  /** @param {Tools} tools @param {PointerEvent} event */
  constructor(tools, event) {
    this.tools = tools;
    this.draft = desk.draft;
    this.#start = pointOf(event);
    this.#tapped = tappedWall(tools, event);
    this.from = this.to = tools.view.placeAt(this.#start);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { view } = this.tools;
    const least = Math.max(event.pointerType === "touch" ? ROLL.finger : ROLL.mouse, LEAST_DRAG * view.size);
    this.dragged ||= distance(this.#start, pointOf(event)) >= least;
    this.to = view.placeAt(pointOf(event));
    if (this.dragged && this.draft === desk.draft) this.show();
  }

  lift() {
    this.drop();
    // A key may have changed the board since the press, and a thumb may only have rested on it.
    if (this.draft !== desk.draft) return;
    if (this.dragged) this.keep();
    else if (!this.#crowded) this.tap();
  }

  crowd() {
    this.#crowded = true;
  }

  drop() {
    this.tools.preview(new Map());
  }

  /** The cells under the press and under the pointer, or the nearest ones. */
  get corners() {
    const { height, width } = this.draft.layout;
    return [this.from, this.to].map((place) =>
      [height, width].map((length, axis) => Math.max(0, Math.min(Math.floor(place[axis]), length - 1))),
    );
  }

  tap() {
    if (this.#tapped.size) this.tools.build(this.#tapped);
    else this.tools.tap(this.corners[0], this.from);
  }

  show() {}

  keep() {}
}

/** A drag makes a room of the rectangle that it spans. */
class RoomStroke extends Stroke {
  show() {
    const [from, to] = this.corners;
    this.tools.previewRoom(from, to);
  }

  keep() {
    const [from, to] = this.corners;
    this.tools.makeRoom(from, to);
  }
}

/** A drag along the lines does to each edge what it did to the first. */
class WallStroke extends Stroke {
  #corner = this.from.map(Math.round);
  /** @type {number[]} */
  #edges = [];

  /** @returns {Walling} */
  get #walling() {
    const walked = this.#edges.length ? this.#edges : [nearestEdge(this.draft, this.from).edge];
    const edges = walked.filter((edge) => edge >= 0);
    return new Map(edges.map((edge) => [edge, !this.draft.hasWall(edges[0])]));
  }

  show() {
    for (;;) {
      const [down, right] = this.to.map((at, axis) => at - this.#corner[axis]);
      if (Math.max(Math.abs(down), Math.abs(right)) < NEXT_CORNER) break;
      const upright = Math.abs(down) > Math.abs(right);
      const next = [...this.#corner];
      next[upright ? 0 : 1] += Math.sign(upright ? down : right);
      const [row, column] = next.map((at, axis) => Math.min(at, this.#corner[axis]));
      const edge = this.draft.edge(upright ? [row, column - 1] : [row - 1, column], [row, column]);
      // Going back takes back.
      if (edge >= 0 && edge === this.#edges.at(-1)) this.#edges.pop();
      else this.#edges.push(edge);
      this.#corner = next;
    }
    this.tools.preview(this.#walling);
  }

  keep() {
    this.tools.build(this.#walling);
  }
}

/** @param {Tools} tools @param {PointerEvent} event */
export const newStroke = (tools, event) => new (drawsWalls(tools, event) ? WallStroke : RoomStroke)(tools, event);
