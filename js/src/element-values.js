// @ts-check
// The values that <heyawake-puzzle> is given, which may be anything.

import { BLANK, DOT, SHADED } from "./page/game.js";

/** @import { Layout } from "./page/layout.js" */

/** @type {Record<string, string>} */
const SIGNS = { 1: SHADED, 0: DOT, "-1": BLANK };

/** @param {unknown} row */
const rowText = (row) => (Array.isArray(row) ? row.map((mark) => SIGNS[mark] ?? mark).join("") : String(row));

/**
 * A property's value as its attribute's. Rows of marks are joined by "/", and other lists by commas.
 * @param {string} name
 * @param {unknown} value
 */
export function attributeOf(name, value) {
  if (name === "marks" && Array.isArray(value)) return value.map(rowText).join("/");
  return name === "puzzle" && typeof value === "object" ? JSON.stringify(value) : String(value);
}

/**
 * The rows that an attribute gives a board, or null if they do not fit it. With none, it is blank.
 * @param {string | null} text
 * @param {Layout} layout
 * @returns {string[] | null}
 */
export function rowsOf(text, { width, height }) {
  const rows = text?.match(/[^\s,/]+/g) ?? Array(height).fill(BLANK.repeat(width));
  return rows.length === height && rows.every((row) => row.length === width && /^[#.-]+$/.test(row)) ? rows : null;
}

/**
 * The object in a `puzzle` attribute, or null for a link.
 * @param {string} text
 */
export function objectOf(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @param {any} puzzle */
export const boardOf = (puzzle) =>
  JSON.stringify([puzzle?.variant ?? "heyawake", puzzle?.width, puzzle?.height, puzzle?.rooms, puzzle?.clues, puzzle?.inner_walls ?? []]);

/**
 * @param {any} step
 * @param {Layout} layout
 */
export function isStepOn(step, layout) {
  /** @param {any} list @param {(item: any) => boolean} test */
  const all = (list, test) => Array.isArray(list) && list.every(test);
  const cells = ["shaded", "dots", "because", "cut_off"].every((name) => all(step[name], (at) => layout.holds(at)));
  return cells && all(step.rooms, (room) => room in layout.rooms);
}
