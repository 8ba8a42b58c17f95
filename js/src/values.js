// @ts-check
// JavaScript's values as the bytes that _engine/requests/values.pxi reads.

import { badInput } from "./errors.js";

const [NULL, FLAG, NUMBER, TEXT, LIST, OBJECT, OTHER] = [0, 1, 2, 3, 4, 5, 6];
const DEEPEST = 5;
const LONGEST_LIST = 2 ** 20;
const MOST_MARKS = 1000; // sorting a longer run takes quadratic time
const MARKS = /[\p{M}\uff9e\uff9f]{1,1001}/gu;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/**
 * What only this host can do for a request: normalise its seed, and read a puzzle's JSON.
 * @param {Record<string, unknown>} fields which it changes
 * @param {Record<string, string>} refusals
 */
export function prepare(fields, refusals) {
  const { seed, puzzle } = fields;
  if (typeof seed === "string") {
    if (seed.match(MARKS)?.some((run) => [...run].length > MOST_MARKS)) throw badInput(refusals["seed.marks"]);
    fields.seed = seed.normalize("NFC");
  } else if (Number.isInteger(seed) && !Number.isSafeInteger(seed)) {
    throw badInput(refusals["seed.rounded"]);
  }
  if (typeof puzzle === "string" && puzzle.trim().startsWith("{")) {
    try {
      fields.puzzle = JSON.parse(puzzle.trim());
    } catch (error) {
      throw badInput(refusals["not.json"].replace("{reason}", () => /** @type {Error} */ (error).message));
    }
  }
}

/**
 * UTF-8, but half a surrogate pair keeps its own three bytes, as in Python.
 * @param {number[]} bytes @param {string} text
 */
export function addText(bytes, text) {
  for (const sign of text) {
    const code = sign.codePointAt(0) ?? 0;
    const more = Number(code > 0x7f) + Number(code > 0x7ff) + Number(code > 0xffff);
    bytes.push(more ? ((0xff80 >> more) & 0xff) | (code >> (6 * more)) : code);
    for (let left = more; left--; ) bytes.push(0x80 | ((code >> (6 * left)) & 63));
  }
  return bytes;
}

/** @param {unknown} value @returns {[number, string]} its kind and text */
function plain(value) {
  if (value === null || value === undefined) return [NULL, ""];
  if (typeof value === "string") return [TEXT, value];
  if (typeof value === "boolean") return [FLAG, String(value)];
  if (typeof value === "number" || typeof value === "bigint") return [NUMBER, String(value)];
  return [OTHER, Array.isArray(value) ? "[...]" : isObject(value) ? "{...}" : `a ${typeof value}`];
}

/**
 * Of an object within the value, only these `keys` are read: an app may keep anything beside them.
 * @param {number[]} bytes @param {unknown} value @param {string[]} keys
 * @param {unknown[]} within the values around it
 */
export function addValue(bytes, value, keys, within = []) {
  const start = bytes.push(0, 0, 0, 0, 0);
  const opens = typeof value === "object" && within.length < DEEPEST && !within.includes(value);
  let kind, size;
  if (opens && isObject(value)) {
    const names = within.length ? keys : Object.keys(value);
    const entries = names.map((name) => [name, value[name]]).filter(([, item]) => item !== undefined);
    for (const part of entries.flat()) addValue(bytes, part, keys, [...within, value]);
    [kind, size] = [OBJECT, entries.length];
  } else if (opens && Array.isArray(value) && value.length <= LONGEST_LIST) {
    const inner = [...within, value];
    [kind, size] = [LIST, value.length];
    for (let at = 0; at < size; at++) addValue(bytes, value[at], keys, inner);
  } else {
    const [own, text] = plain(value);
    [kind, size] = [own, addText(bytes, text).length - start];
  }
  bytes[start - 5] = kind;
  for (let at = 0; at < 4; at++) bytes[start - 4 + at] = (size >>> (8 * at)) & 255;
  return bytes;
}
