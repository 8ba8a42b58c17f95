// @ts-check
// The generator's options: checked, and refused at once where no puzzle can have them all.

import { HeyawakeError, badInput, boardSize, list, scoreRange, wholeNumber, word } from "./arguments.js";
import { seedBits, seedText } from "./seeds.js";

/** @import { Engine, Lesson } from "./engine.js" */
/**
 * @typedef {ReturnType<typeof readOptions>} Options
 * @typedef {Options & {seed: string, width: number, height: number, version: number}} Origin
 */

export const GENERATOR_VERSION = 2;
const SYMMETRIES = ["rotate", "mirror"];
const MEDIUM = 1;

/** @param {string} message */
export const noSuchPuzzle = (message) => new HeyawakeError("no_such_puzzle", message);

/** @param {Engine} engine @param {Record<string, unknown>} given */
export function readOptions(engine, given) {
  const { difficulty = null, symmetry = null, score = null } = given;
  const names = [...engine.lessons.keys()];
  return {
    difficulty: difficulty === null ? null : word(engine.levels, difficulty, "difficulty"),
    clues: word(["thin", "all"], given.clues ?? "thin", "choice of clues"),
    rooms: word(["rectangles", "irregular"], given.rooms ?? "rectangles", "kind of rooms"),
    symmetry: symmetry === null ? null : word(SYMMETRIES, symmetry, "symmetry"),
    require: Array.from(list(given.require ?? [], "'require'"), (name) =>
      word(names, name, "technique or pattern"),
    ),
    score: score === null ? null : scoreRange(score),
  };
}

/** @param {Engine} engine @param {Record<string, unknown>} fields @returns {Origin} */
export function checkedOptions(engine, fields) {
  const size = boardSize(fields.width, fields.height ?? fields.width);
  const options = readOptions(engine, fields);
  const lessons = lessonsOf(engine, options);
  options.require = lessons.map(({ name }) => name);
  if (!options.score) options.difficulty ??= engine.levels[Math.max(MEDIUM, highestLevel(lessons))];
  const version = wholeNumber(fields.generator_version ?? GENERATOR_VERSION, "'generator_version'", 1);
  if (version > GENERATOR_VERSION) {
    throw noSuchPuzzle(
      `this seed is for generator version ${version}, and this release has ` +
        `versions 1 to ${GENERATOR_VERSION}: use the puzzle's link`,
    );
  }
  const origin = { ...options, ...size, seed: seedText(fields.seed), version };
  refuseTheImpossible(engine, origin);
  return origin;
}

/** @param {Engine} engine @param {Options} options */
const lessonsOf = (engine, { require }) =>
  [...engine.lessons.values()].filter(({ name }) => require.includes(name));

/** @param {Lesson[]} lessons */
const highestLevel = (lessons) => Math.max(0, ...lessons.map(({ level }) => level));

/** @param {Engine} engine @param {Origin} origin */
const levelNumber = ({ levels }, { difficulty }) => (difficulty ? levels.indexOf(difficulty) : levels.length);

/** @param {Engine} engine @param {Origin} origin */
function refuseTheImpossible(engine, origin) {
  const { width, height, difficulty, rooms, require, score, version } = origin;
  const lessons = lessonsOf(engine, origin);
  const own = levelNumber(engine, origin);
  if (version === 1 && score) throw badInput("generator 1 cannot aim at a score: use version 2");
  if (version === 1 && require.length) {
    throw noSuchPuzzle("generator 1's seeds with `require` cannot be made again: use the puzzle's link, or version 2");
  }
  for (const { name, level } of lessons) {
    if (level > own) {
      throw badInput(`no ${difficulty} puzzle uses ${name}: it belongs to level ${engine.levels[level]}`);
    }
  }
  if (require.includes("gap_count")) {
    throw noSuchPuzzle(
      "gap_count needs one large room wrapped round others, which the generator does not " +
        "set: draw such a puzzle yourself, and check it with `review`",
    );
  }
  if (require.includes("room_shadow") && rooms === "rectangles") {
    throw badInput("room_shadow never applies to a rectangle: ask for irregular rooms");
  }
  if (rooms === "irregular" && Math.min(width, height) === 1) {
    throw badInput("a board one cell wide has no irregular rooms");
  }
  if (!score) return;
  const [low, high] = hundredths(score);
  if (low > high) throw badInput(`scores go in hundredths, and none is ${span(score)}`);
  /** @param {number} level */
  const reach = (level) =>
    engine.call({}, (exports) => engine.read(exports.hw_reachable_scores(width, height, level)));
  // The engine takes a range that ends at 0 for none.
  const least = Math.max(1, reach(lessons.length && !difficulty ? highestLevel(lessons) : own).least);
  const { most } = reach(own);
  if (high < least || low > most) {
    const reached = span([least / 100, most / 100]);
    const lesson = require.length ? ` with ${require.join(" and ")}` : "";
    throw badInput(`a score ${span(score)} is out of reach: ${kindOf(origin)}s${lesson} go ${reached}`);
  }
}

/**
 * The first and the last score within a range.
 * @param {number[]} score
 */
function hundredths([from, to]) {
  const [low, high] = [Math.round(100 * from), Math.round(100 * to)];
  return [low + Number(low / 100 < from), high - Number(high / 100 > to)];
}

/**
 * The arguments of `hw_set_order`. A draft that gets no walls has no use for their options.
 * @param {Engine} engine @param {Origin} origin @param {boolean} [addsWalls] only for a draft
 */
export function orderFor(engine, origin, addsWalls) {
  const { width, height, difficulty, symmetry, score, version } = origin;
  const [low, high] = score ? hundredths(score) : [0, 0];
  const aim = version > 1 ? ` ${low} ${high} ${version}` : "";
  const lessons = lessonsOf(engine, origin);
  const laysWalls = addsWalls ?? true;
  return [
    seedBits(engine, origin.seed, `${width} ${height} ${difficulty ?? "any"}${aim}`),
    levelNumber(engine, origin),
    origin.clues === "all",
    laysWalls && origin.rooms === "irregular",
    laysWalls && symmetry ? SYMMETRIES.indexOf(symmetry) + 1 : 0,
    low,
    high,
    lessons.reduce((bits, { techniques }) => bits | techniques, 0),
    lessons.reduce((bits, { patterns }) => bits | patterns, 0),
    addsWalls ?? false,
  ];
}

/**
 * The kind of puzzle that is wanted, as in "hard 2×2 puzzle with irregular rooms".
 * @param {Origin} origin
 */
export function described(origin) {
  const extras = [
    origin.score && `a score ${span(origin.score)}`,
    origin.clues === "all" && "a clue in every room",
    origin.rooms === "irregular" && "irregular rooms",
    origin.symmetry && `${origin.symmetry} symmetry`,
    ...origin.require.map((name) => `a ${name} step`),
  ].filter(Boolean);
  return extras.length ? `${kindOf(origin)} with ${extras.join(" and ")}` : kindOf(origin);
}

/** @param {Origin} origin */
const kindOf = ({ difficulty, width, height }) => `${difficulty ?? ""} ${width}×${height} puzzle`.trim();

/** @param {number[]} score */
const span = ([low, high]) => `from ${low} to ${high}`;
