// @ts-check
// A Penpa+ link that opens for solving. The static game has no Python, so this is the part of
// _formats/penpa/writing.py and header.py that a puzzle without marks needs. A test keeps them alike.

import { SHADED } from "../game.js";
import { word } from "../words.js";
import { upTo } from "./draft.js";

/** @import { Draft } from "./draft.js" */

const CELL_SIZE = 38;
const GRID_STYLE = ["1", "2", "1"];
const OBJECTS = "surface number numberS symbol freeline freelineE line lineE wall cage deletelineE";
const LISTS = "thermo arrows direction squareframe polygon killercages nobulbthermo";
const CHECKS =
  "surface_exact surface number loopline_exact loopline loopedge_exact loopedge wall " +
  "square circle tri arrow math battleship tent star akari mine";

/** @type {(names: string, entry: (name: string) => [string, unknown]) => Record<string, any>} */
const table = (names, entry) => Object.fromEntries(names.split(" ").map(entry));

const layer = () => ({
  ...table("redo undo replay", (name) => [`command_${name}`, { __a: [] }]),
  ...table(OBJECTS, (name) => [name, {}]),
  ...table(LISTS, (name) => [name, []]),
});

/** @type {(lines: number, numbers: number, digits: number) => object} */
const tools = (lines, numbers, digits) => ({
  edit_mode: "surface",
  surface: ["", 1],
  multicolor: ["", 1],
  line: ["1", lines],
  lineE: ["1", lines],
  wall: ["", lines],
  cage: ["1", 10],
  number: ["1", numbers],
  symbol: ["circle_L", 1],
  special: ["thermo", ""],
  board: ["", ""],
  move: ["1", ""],
  combi: ["battleship", 3],
  sudoku: ["1", digits],
});

/**
 * Penpa+ shows each field as HTML, after it has undone its own escapes: %2C to %2F.
 * @param {string} text
 */
const escaped = (text) =>
  text
    .replace(/[^ -~\x80-\u{10ffff}]+/gu, " ")
    .replace(/^ +| +$/g, "")
    .replace(/[<>]|&(?=[#_\p{L}\p{N}])|%(?=2[C-F])/gu, (sign) => `&#${sign.charCodeAt(0)};`)
    .replaceAll(",", "%2C");

/** @param {Draft} draft @param {{title: string, author: string}} about */
function header({ drawn: { width, height, variant } }, { title, author }) {
  const across = width + 4;
  const kind = [[1, 3], [2, 0]][width % 2][height % 2];
  const middle = across * ((height + 3) >> 1) + ((width + 3) >> 1) + kind * across * (height + 4);
  const canvas = [width, height].map((side) => (side + 1) * CELL_SIZE);
  const name = variant === "ayeheya" ? word("book.name.ayeheya") : word("book.name");
  const kept = ["count", "adjacent", "run", "split", ...(variant === "ayeheya" ? ["symmetry"] : [])];
  const rules = [name, word("book.rules.task"), ...kept.map((rule) => word(`book.rule.${rule}`))];
  const names = [`Title: ${escaped(title) || escaped(name)}`, `Author: ${escaped(author)}`];
  const grid = ["square", width, height, CELL_SIZE, 0, 1, 1, canvas, middle, middle, 0, 0, 0, 0];
  return [grid, names, "", rules.map(escaped).join("%2D"), "OFF", false].join();
}

/** @param {string} text */
async function deflated(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {Draft} draft
 * @param {{title: string, author: string}} about
 * @param {string[] | null} solution the only one, for the answer check
 */
export async function penpaLink(draft, about, solution) {
  const { layout, drawn } = draft;
  const across = layout.width + 4;
  const centres = upTo(layout.area).map((cell) => layout.place(cell)).map(([row, column]) => across * (row + 2) + column + 2);
  const given = layer();
  for (const [cell, point] of centres.entries()) {
    const corner = across * (layout.height + 4) + point; // the cell's lower right
    if (layout.wall(cell, 0, 1)) given.lineE[`${corner - across},${corner}`] = 2;
    if (layout.wall(cell, 1, 0)) given.lineE[`${corner - 1},${corner}`] = 2;
  }
  for (const [cell, clue] of drawn.clues) given.number[centres[cell]] = [String(clue), 1, "1"];
  const marks = solution?.join("") ?? "";
  const answer = centres.filter((_, cell) => marks[cell] === SHADED).map(String).sort();
  /** @param {unknown} value */
  const line = (value) => JSON.stringify(value);
  const lines = [
    header(draft, about),
    line([0, 0, 0, 0]),
    [GRID_STYLE, "surface", ["", 1]].map(line).join("~"),
    line(given),
    "",
    line(centres.map((point, cell) => point - (centres[cell - 1] ?? 0))),
    line(["Surface"]),
    line(table(`${CHECKS} ignoreloopline ignoreborder`, (name) => [`sol_${name}`, name === "surface" && answer.length > 0])),
    ...["x", "x", [3, 2, 3], { qa: "pu_a", grid: GRID_STYLE, pu_q: tools(2, 1, 1), pu_a: tools(3, 2, 9) }, "x", 0, layer()].map(line),
    "x",
    line(table(CHECKS, (name) => [`sol_or_${name}`, false])),
    line([drawn.variant === "ayeheya" ? "ayeheya (ekawayeh)" : "heyawake"]),
    "",
  ];
  const data = await deflated(lines.join("\n").replaceAll("z", "zZ"));
  const check = answer.length ? `&a=${await deflated(line([answer, [], [], [], [], []]))}` : "";
  return `https://swaroopg92.github.io/penpa-edit/#m=solve&p=${data}${check}`;
}
