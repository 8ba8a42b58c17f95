// @ts-check
// The fields that name a puzzle, in the page's address and as the element's attributes.

const NUMBERS = ["width", "height", "generator_version"];
const WORDS = ["puzzle", "date", "difficulty", "seed", "clues", "rooms", "symmetry", "variant"];
export const FIELDS = [...NUMBERS, ...WORDS, "require", "score"];

// What is no number goes to the server as it is, which then names the fault.
/** @param {string} text */
const number = (text) => (/^\d{1,9}(\.\d+)?$/.test(text) ? Number(text) : text);

/** @param {string | string[][]} query */
export function fieldsOf(query) {
  /** @type {Record<string, any>} */
  const fields = {};
  for (const [name, text] of new URLSearchParams(query)) {
    if (WORDS.includes(name)) fields[name] = text;
    if (NUMBERS.includes(name)) fields[name] = number(text);
    if (name === "require") fields[name] = text.split(",");
    if (name === "score") fields[name] = text.split(",").map(number);
  }
  return fields;
}
