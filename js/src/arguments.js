// @ts-check
// Checks of what callers pass, so that each fault becomes an error that names it.

/** @import { ErrorCode } from "./index.js" */

export const MAX_SIDE = 300;
const MAX_SCORE = 100;
const MOST_SHOWN = 40; // characters

export class HeyawakeError extends Error {
  /** @param {ErrorCode} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.name = "HeyawakeError";
    this.code = code;
  }
}

/** @param {string} message */
export const badInput = (message) => new HeyawakeError("bad_input", message);

/** @param {unknown} error @param {ErrorCode} code @returns {error is HeyawakeError} */
export const hasCode = (error, code) => error instanceof HeyawakeError && error.code === code;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/**
 * A value for an error message: one line, and short however large the value is.
 * @param {unknown} value
 */
export function shown(value) {
  /** @param {any} item @returns {string} */
  const brief = (item) => {
    if (typeof item === "string") return `'${JSON.stringify(item.slice(0, 99)).slice(1, -1)}'`;
    if (Array.isArray(item)) return "[...]";
    return typeof item === "function" ? "a function" : isObject(item) ? "an object" : String(item);
  };
  const text = Array.isArray(value) ? `[${value.slice(0, 20).map(brief).join(", ")}]` : brief(value);
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}...` : text;
}

/** @param {any} value @param {string} name @returns {number} */
export function wholeNumber(value, name, least = 0, most = Infinity) {
  if (!Number.isInteger(value)) throw badInput(`${name} must be a whole number, not ${shown(value)}`);
  if (value >= least && value <= most) return value;
  const allowed = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
  throw badInput(`${name} must be ${allowed}, not ${value}`);
}

/** @param {unknown} value @param {string} name */
export function trueOrFalse(value, name) {
  if (typeof value === "boolean") return value;
  throw badInput(`${name} must be true or false, not ${shown(value)}`);
}

/** @param {unknown} value @param {string} name @param {number} [length] @returns {any[]} */
export function list(value, name, length) {
  if (!Array.isArray(value)) throw badInput(`${name} must be a list, not ${shown(value)}`);
  if (length === undefined || value.length === length) return value;
  throw badInput(`${name} has ${value.length} items, expected ${length}`);
}

/** @param {unknown} width @param {unknown} height */
export const boardSize = (width, height) => ({
  width: wholeNumber(width, "the board's width", 1, MAX_SIDE),
  height: wholeNumber(height, "the board's height", 1, MAX_SIDE),
});

/**
 * The one of `words` that `value` spells, in any letter case.
 * @param {string[]} words @param {unknown} value @param {string} name
 */
export function word(words, value, name) {
  const spelt = typeof value === "string" ? value.trim().toLowerCase().replaceAll("-", "_") : "";
  if (words.includes(spelt)) return spelt;
  throw badInput(`unknown ${name} ${shown(value)}: choose from ${words.join(", ")}`);
}

/** @param {unknown} score @returns {number[]} */
export function scoreRange(score) {
  const [low, high] = Array.isArray(score) && score.length === 2 ? score : [];
  if (typeof low !== "number" || typeof high !== "number") {
    throw badInput(`score must be two numbers, [low, high], not ${shown(score)}`);
  }
  if (low >= 0 && low <= high && high <= MAX_SCORE) return [low, high];
  throw badInput(`score must go from low to high, in 0 to ${MAX_SCORE}, not ${shown(score)}`);
}

/** @param {unknown} timeout */
export function seconds(timeout) {
  if (typeof timeout === "number" && timeout >= 0) return timeout;
  throw badInput(`timeout must be a number of seconds, 0 or more, not ${shown(timeout)}`);
}
