// The board in words, for a screen reader.

import { byId, counted, html } from "./dom.js";
import { BLANK, DOT, SHADED } from "./game.js";
import { state } from "./state.js";

const MARKS = { [SHADED]: "shaded", [DOT]: "dot", [BLANK]: "blank" };
const SIDES = { above: [-1, 0], right: [0, 1], below: [1, 0], left: [0, -1] };

// A new node each time, so that the same words are said again.
export const say = (text) => byId("speech").replaceChildren(html("p", {}, text));

export function describeMark(cell) {
  const { layout, marks } = state.game;
  return `R${layout.name(cell).slice(1)}: ${MARKS[marks[cell]]}.`;
}

export function describeWalls(cell) {
  const { layout } = state.game;
  const sides = Object.keys(SIDES).filter((side) => layout.wall(cell, ...SIDES[side]));
  return sides.length ? `Wall ${sides.join(", ")}.` : "";
}

export function describeRoom(cell) {
  const { layout, marks } = state.game;
  const number = layout.roomOf[cell];
  const { clue, cells } = layout.rooms[number];
  const shaded = cells.filter((own) => marks[own] === SHADED).length;
  const standing = state.report?.rooms[number] ?? "open";
  const facts = [
    `Room of ${counted(cells.length, "cell")} from ${layout.name(cells[0])}`,
    clue === null || clue === "?" ? "no clue" : `clue ${clue}`,
    `${shaded} shaded`,
    ...(standing === "open" ? [] : [standing]),
  ];
  return `${facts.join("; ")}.`;
}
