// @ts-check
// The puzzle as a PNG, black on white. It is painted from the board's own lines, since the page's
// policy lets no image be loaded from a script's data.

import { Board, CELL } from "../board.js";

/** @import { Draft } from "./draft.js" */

const MARGIN = 16;
const LINE = 22; // of text
const LEAST_WIDTH = 240;
const LONGEST_SIDE = 4096; // pixels, which any browser's canvas holds

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width
 */
function wrapped(pen, text, width) {
  const lines = [""];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    const longer = lines[lines.length - 1] + segment;
    if (pen.measureText(longer.trimEnd()).width <= width || /^\p{P}$/u.test(segment)) lines[lines.length - 1] = longer;
    else lines.push(segment);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/**
 * @param {Draft} draft
 * @param {string[]} captions to stand under the board
 * @returns {Promise<Blob>}
 */
export function pictureOf({ layout, drawn }, captions) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const family = getComputedStyle(document.body).fontFamily;
  const [width, height] = [layout.width * CELL, layout.height * CELL];
  const across = Math.max(width, LEAST_WIDTH);
  pen.font = `15px ${family}`;
  const lines = captions.flatMap((text) => wrapped(pen, text, across));
  const size = [across + 2 * MARGIN, height + 2 * MARGIN + lines.length * LINE];
  const scale = Math.min(2, LONGEST_SIDE / Math.max(...size));
  [canvas.width, canvas.height] = size.map((length) => Math.round(length * scale));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.translate(MARGIN + (across - width) / 2, MARGIN);

  const { element } = new Board(layout);
  Object.assign(pen, { strokeStyle: "#aaa", lineWidth: 1 });
  pen.stroke(new Path2D(element.querySelector(".grid").getAttribute("d")));
  Object.assign(pen, { strokeStyle: "#000", fillStyle: "#000", lineWidth: 3, lineCap: "square", textAlign: "center" });
  pen.stroke(new Path2D(element.querySelector(".walls").getAttribute("d")));
  pen.strokeRect(0, 0, width, height);

  pen.font = `bold 24px ${family}`;
  for (const [cell, clue] of drawn.clues) {
    const [row, column] = layout.place(cell);
    pen.fillText(String(clue), (column + 0.5) * CELL, (row + 0.72) * CELL, CELL - 8);
  }
  pen.font = `15px ${family}`;
  lines.forEach((line, at) => pen.fillText(line, width / 2, height + 4 + (at + 1) * LINE, across));
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
