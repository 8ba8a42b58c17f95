// @ts-check
// Marks, between a caller's rows and the packed form.

import { badInput, shown } from "./arguments.js";

/** @import { Packed } from "./engine.js" */

const SIGNS = "-#.";
const PACKED = new Map(/** @type {[unknown, number][]} */ ([
  ["-", 0], ["#", 1], [".", 2], [-1, 0], [1, 1], [0, 2], [true, 1], [false, 2],
]));

/**
 * A cell as sentences name it, counting from 1.
 * @param {number} cell @param {number} width
 */
export const place = (cell, width) => `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;

/** @param {Packed} puzzle @param {unknown} rows all blank if left out */
export function packMarks({ width, height }, rows) {
  const cells = new Uint8Array(width * height);
  if (rows === undefined || rows === null) return cells;
  /** @param {unknown} row */
  const isRow = (row) => typeof row === "string" || Array.isArray(row);
  if (!Array.isArray(rows) || rows.findIndex((row) => !isRow(row)) >= 0) {
    throw badInput(`'marks' must be a list of rows, not ${shown(rows)}`);
  }
  if (rows.length !== height || rows[0].length !== width) {
    throw badInput(
      `the marks are ${rows[0]?.length ?? 0} wide and ${rows.length} high, ` +
        `but the puzzle is ${width} wide and ${height} high`,
    );
  }
  rows.forEach((row, r) => {
    if (row.length !== width) {
      throw badInput(`row ${r + 1} of the marks has ${row.length} cells, expected ${width}`);
    }
    for (let c = 0; c < width; c++) {
      const mark = PACKED.get(row[c]);
      if (mark === undefined) {
        throw badInput(
          `the mark at ${place(r * width + c, width)} is ${shown(row[c])}: ` +
            "use '#' or 1 for shaded, '.' or 0 for a dot, '-' or -1 for blank",
        );
      }
      cells[r * width + c] = mark;
    }
  });
  return cells;
}

/** @param {Uint8Array | Int32Array} cells @param {number} width */
export const inRows = (cells, width) =>
  Array.from({ length: cells.length / width }, (_, r) => [...cells.subarray(r * width, (r + 1) * width)]);

/** @param {Uint8Array} cells @param {number} width */
export const markRows = (cells, width) =>
  inRows(cells, width).map((row) => row.map((mark) => SIGNS[mark]).join(""));
