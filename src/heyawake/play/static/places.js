// @ts-check
// Each tab remembers the zoom and the place on a large board, through a reload or another puzzle.

import { attempt } from "./attempt.js";
import { on, state } from "./state.js";

/** @import { Table } from "./table.js" */

const PREFIX = "heyawake:place:1:";

/** @param {Table} table */
function remember({ game, view, cursor }) {
  const { position } = view;
  if (position) sessionStorage.setItem(PREFIX + game.text, String([cursor.cell, ...position]));
}

/** @param {Table} table */
function recall({ game, view, cursor }) {
  const [cell, ...position] = sessionStorage.getItem(PREFIX + game.text)?.split(",").map(Number) ?? [];
  if (!(cell in game.marks) || position.filter(Number.isFinite).length !== 3) return;
  cursor.moveTo(cell);
  view.goTo(position);
}

/** @param {(table: Table) => void} action */
const atTable = (action) => () => attempt(() => state.table && action(state.table));

export function setUpPlaces() {
  on("open", atTable(recall));
  on("leave", atTable(remember));
  document.addEventListener("visibilitychange", atTable(remember));
  addEventListener("pagehide", atTable(remember));
}
