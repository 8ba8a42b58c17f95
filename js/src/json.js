// @ts-check
// Our JSON object, to and from a puzzle.

import { badInput, boardSize, hasCode, isObject, list, shown, wholeNumber } from "./arguments.js";
import { linkTo, readLink, samePuzzle } from "./links.js";
import { inRows, markRows, packMarks, place } from "./marks.js";
import { GENERATOR_VERSION, readOptions } from "./options.js";

/** @import { Engine, Packed } from "./engine.js" */
/** @typedef {Record<string, any>} Json */

const VERSION = 1;
const SECONDS_TO_GRADE = 10;
// As in board/packed.pxi.
const [WALL_RIGHT, WALL_BELOW, NO_CLUE, QUESTION_MARK] = [1, 2, -1, -2];
const MAX_CLUE = 2 ** 31 - 1;

/**
 * Each cell's room, for cells and rooms in reading order.
 * @param {Engine} engine @param {Packed} puzzle
 */
export const roomNumbers = (engine, puzzle) =>
  engine.call({ puzzle }, (exports) => engine.ints(exports.hw_number_rooms(), puzzle.walls.length));

/** @param {Engine} engine @param {Packed} puzzle @param {Uint8Array | null} [marks] */
export function writeObject(engine, puzzle, marks) {
  const { width, height, origin } = puzzle;
  const labels = roomNumbers(engine, puzzle);
  /** @type {Json} */
  const made = {
    format: "heyawake",
    version: VERSION,
    width,
    height,
    rooms: inRows(labels, width),
    clues: Array.from(puzzle.clues, (clue) => (clue >= 0 ? clue : clue === NO_CLUE ? null : "?")),
  };
  const inner = innerWalls(puzzle, labels);
  if (inner.length) made.inner_walls = inner;
  const url = linkTo(engine, puzzle);
  if (url) made.url = url;
  if (marks) made.marks = markRows(marks, width);
  if (!origin) return made;
  const { seed, version, difficulty, clues, rooms, symmetry, require, score } = origin;
  const level = difficulty ?? levelOf(engine, puzzle);
  const options = { difficulty, clues, rooms, symmetry, require, ...(score && { score }) };
  return { ...made, ...(level && { level }), seed, generator_version: version, options };
}

/**
 * As Python writes it: in ASCII, and with a point in each score.
 * @param {Json} object
 */
export const jsonText = (object) =>
  JSON.stringify(object)
    .replace(/[\u007f-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/"score":\[[^\]]*\]\}\}$/, (score) => score.replace(/([[,]\d+)(?=[,\]])/g, "$1.0"));

/** @param {Packed} puzzle @param {Int32Array} labels */
function innerWalls({ width, walls }, labels) {
  const found = [];
  for (let cell = 0; cell < walls.length; cell++) {
    const flags = walls[cell];
    if (flags & WALL_RIGHT && labels[cell] === labels[cell + 1]) found.push([cell, cell + 1]);
    if (flags & WALL_BELOW && labels[cell] === labels[cell + width]) found.push([cell, cell + width]);
  }
  return found.map((ends) => ends.map((cell) => [Math.floor(cell / width), cell % width]));
}

/**
 * For a puzzle made to a score. Its origin may be from a file whose clues were edited.
 * @param {Engine} engine @param {Packed} puzzle @returns {string | null}
 */
function levelOf(engine, puzzle) {
  /** @param {any} exports */
  const find = (exports) => engine.read(exports.hw_level());
  const reply = engine.call({ puzzle, timeout: SECONDS_TO_GRADE }, find, () => ({}));
  return reply.status === "unique" ? reply.level : null;
}

/**
 * The puzzle in a link, in our object or in its JSON, and any marks that are saved with it.
 * @param {Engine} engine @param {unknown} value
 * @returns {{puzzle: Packed, marks: Uint8Array | null}}
 */
export function readSaved(engine, value) {
  if (typeof value === "string") {
    const text = value.trim();
    if (!text.startsWith("{")) return { puzzle: readLink(engine, text), marks: null };
    try {
      value = JSON.parse(text);
    } catch (error) {
      throw badInput(`the puzzle is not valid JSON: ${/** @type {Error} */ (error).message}`);
    }
  }
  if (!isObject(value)) throw badInput(`'puzzle' must be a text or an object, not ${shown(value)}`);
  const puzzle = readPuzzle(engine, value);
  puzzle.origin = readOrigin(engine, value, puzzle);
  const marks = packMarks(puzzle, value.marks);
  return { puzzle, marks: marks.some(Boolean) ? marks : null };
}

/** @param {Engine} engine @param {Json} value @returns {Packed} */
function readPuzzle(engine, value) {
  const { format, url, version = VERSION } = value;
  const linked = () => {
    if (typeof url === "string") return readLink(engine, url);
    throw badInput(`'url' must be a link, not ${shown(url)}`);
  };
  if (typeof format !== "string" || format.trim().toLowerCase() !== "heyawake") {
    if (value.rooms === undefined || value.clues === undefined) {
      if (url !== undefined) return linked();
      throw badInput("the object is no Heyawake puzzle: it needs 'rooms' and 'clues', or a 'url'");
    }
    if (format !== undefined) throw badInput(`the format is ${shown(format)}, not 'heyawake'`);
  }
  if (wholeNumber(version, "'version'", 1) > VERSION) {
    throw badInput(
      `this is version ${version} of the format, and only version ${VERSION} ` +
        "is known here: upgrade heyawake",
    );
  }
  const puzzle = readBoard(engine, value);
  if ((url ?? null) !== null && !samePuzzle(linked(), puzzle)) {
    throw badInput("'url' is another puzzle than 'rooms' and 'clues': correct or remove it");
  }
  return puzzle;
}

/** @param {Engine} engine @param {Json} value */
function readBoard(engine, value) {
  for (const key of ["width", "height", "rooms", "clues"]) {
    if (value[key] === undefined) throw badInput(`the key '${key}' is missing`);
  }
  const { width, height } = boardSize(value.width, value.height);
  const given = list(value.clues, "'clues'");
  const rows = [...list(value.rooms, "'rooms'", height)];
  const labels = rows.flatMap((row, r) => [...list(row, `row ${r + 1} of 'rooms'`, width)]);
  const walls = Uint8Array.from(labels, (label, cell) => {
    if (!Number.isInteger(label) || label < 0 || label >= given.length) {
      throw badInput(
        `the room at ${place(cell, width)} is ${shown(label)}, ` +
          `which is no index into the ${given.length} 'clues'`,
      );
    }
    const right = (cell + 1) % width > 0 && labels[cell + 1] !== label;
    const below = cell + width < labels.length && labels[cell + width] !== label;
    return (right ? WALL_RIGHT : 0) | (below ? WALL_BELOW : 0);
  });
  for (const wall of list(value.inner_walls ?? [], "'inner_walls'")) {
    const ends = [...list(wall, "an inner wall", 2)].map((end) => list(end, "a cell", 2));
    const [one, other] = ends.map(([r, c]) => ({
      r: wholeNumber(r, "a cell's row", 0, height - 1),
      c: wholeNumber(c, "a cell's column", 0, width - 1),
    }));
    if (Math.abs(one.r - other.r) + Math.abs(one.c - other.c) !== 1) {
      throw badInput(`an inner wall must part two neighbouring cells: ${ends.map(shown).join(", ")}`);
    }
    const first = Math.min(one.r, other.r) * width + Math.min(one.c, other.c);
    walls[first] |= one.r === other.r ? WALL_RIGHT : WALL_BELOW;
  }
  const clues = [];
  const seen = new Set();
  const bare = { width, height, walls, clues: new Int32Array() };
  for (const [cell, room] of roomNumbers(engine, bare).entries()) {
    if (room < clues.length) continue;
    const label = labels[cell];
    if (seen.has(label)) throw badInput(`room ${label} is in separate pieces: see ${place(cell, width)}`);
    seen.add(label);
    clues.push(packClue(given[label], label));
  }
  if (clues.length !== given.length) {
    throw badInput(`there are ${given.length} 'clues' for ${clues.length} rooms`);
  }
  return { ...bare, clues: Int32Array.from(clues) };
}

/** @param {unknown} clue @param {number} room */
function packClue(clue, room) {
  if (clue === null || clue === undefined) return NO_CLUE;
  return clue === "?" ? QUESTION_MARK : wholeNumber(clue, `the clue of room ${room}`, 0, MAX_CLUE);
}

/** @param {Engine} engine @param {Json} value @param {Packed} puzzle */
function readOrigin(engine, { seed, generator_version, options }, { width, height }) {
  if ([seed, generator_version, options].some((part) => (part ?? null) === null)) return null;
  const version = wholeNumber(generator_version, "'generator_version'", 1);
  if (typeof seed !== "string" && !Number.isInteger(seed)) {
    throw badInput(`'seed' must be a text, not ${shown(seed)}`);
  }
  if (!isObject(options)) throw badInput(`'options' must be an object, not ${shown(options)}`);
  try {
    const read = readOptions(engine, options);
    if (!read.difficulty && !read.score) throw badInput("'options' needs a 'difficulty' or a 'score'");
    return { ...read, seed: String(seed), width, height, version };
  } catch (error) {
    // A later generator's options must not cost the puzzle.
    if (version > GENERATOR_VERSION && hasCode(error, "bad_input")) return null;
    throw error;
  }
}
