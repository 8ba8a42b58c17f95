// @ts-check
// Seeds: any text or integer, turned into the start of the engine's random stream.

import { badInput, shown } from "./arguments.js";

/** @import { Engine } from "./engine.js" */

const LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"; // none that is easily misread from a printed page
const MOST_MARKS = 1000; // sorting a longer run takes quadratic time
const MARKS = /[\p{M}\uff9e\uff9f]{1,1001}/gu;
const HALF_PAIR = /([\ud800-\udfff])/u;

function newSeed() {
  // Node 18 has no global `crypto`.
  const draw = () => globalThis.crypto?.getRandomValues(new Uint32Array(1))[0] ?? Math.random() * 2 ** 32;
  const group = () => Array.from({ length: 4 }, () => LETTERS[Math.floor(draw()) % LETTERS.length]);
  return [group(), group(), group()].map((letters) => letters.join("")).join("-");
}

/**
 * The one spelling of a seed, or a new seed if there is none.
 * @param {unknown} seed
 */
export function seedText(seed) {
  if (seed === undefined) return newSeed();
  if (typeof seed === "bigint" || Number.isSafeInteger(seed)) return String(seed);
  if (typeof seed !== "string") throw badInput(`a seed must be a text or a whole number, not ${shown(seed)}`);
  for (const [run] of seed.matchAll(MARKS)) {
    if ([...run].length > MOST_MARKS) {
      throw badInput(`the seed has over ${MOST_MARKS} combining marks in a row`);
    }
  }
  return seed.normalize("NFC");
}

/**
 * 64 bits. The purpose is mixed in so that, say, two levels of one seed share no layout.
 * @param {Engine} engine @param {string} seed @param {string} purpose @returns {bigint}
 */
export function seedBits(engine, seed, purpose) {
  // Half a surrogate pair keeps its own three bytes, as in Python.
  const parts = `${purpose}\n${seed}`.split(HALF_PAIR).map((part, at) => {
    const code = part.charCodeAt(0);
    if (at % 2) return [0xed, 0x80 | ((code >> 6) & 63), 0x80 | (code & 63)];
    return [...new TextEncoder().encode(part)];
  });
  const bytes = Uint8Array.from(parts.flat());
  return engine.call({}, (exports) => exports.hw_seed_bits(engine.put(bytes), bytes.length));
}
