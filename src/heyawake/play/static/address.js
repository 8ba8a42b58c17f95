// The page's address. What follows "#" names the puzzle, and never reaches a server's log.

const USUAL = { clues: "thin", rooms: "rectangles" };
const NUMBERS = ["width", "height", "generator_version"];
const WORDS = ["puzzle", "date", "difficulty", "seed", "clues", "rooms", "symmetry"];
export const FIELDS = [...NUMBERS, ...WORDS, "require", "score"];

// The generator's options that differ from the usual ones, as [name, text].
export const unusualOptions = ({ options = {} }) =>
  Object.entries(options)
    .map(([name, value]) => [name, String(value ?? "")])
    .filter(([name, text]) => name !== "difficulty" && text && text !== USUAL[name]);

// Chat programs drop the full stop at the end of a link.
export const shareable = (link) => link.replace(/\.$/, "./");

// What is no number goes to the server as it is, which then names the fault.
const number = (text) => (/^\d{1,9}(\.\d+)?$/.test(text) ? Number(text) : text);

export function fieldsOf(query) {
  const fields = {};
  for (const [name, text] of new URLSearchParams(query)) {
    if (WORDS.includes(name)) fields[name] = text;
    if (NUMBERS.includes(name)) fields[name] = number(text);
    if (name === "require") fields[name] = text.split(",");
    if (name === "score") fields[name] = text.split(",").map(number);
  }
  return fields;
}

// The fields in an address of this page. Any other text is taken for a puzzle.
export function readText(text) {
  const [, fragment = ""] = text.match(/^[^{]*?#(\S*)/) ?? [];
  const fields = fieldsOf(fragment);
  if (Object.keys(fields).length) return fields;
  return { puzzle: /^(heyawake\/|https?:)/i.test(fragment) ? fragment : text };
}

export const readAddress = () => (location.hash ? readText(location.hash) : {});

const queryOf = (pairs) => String(new URLSearchParams(pairs)).replace(/%2F|%2C/g, decodeURIComponent);

// How a puzzle was made.
export function labelOf(puzzle) {
  const { date, seed, generator_version, options } = puzzle;
  const fields = { date, difficulty: options?.difficulty, seed, generator_version };
  const known = Object.entries(fields).filter(([, value]) => (value ?? null) !== null);
  return queryOf([...known, ...unusualOptions(puzzle)]);
}

export const addressOf = (puzzle, text) =>
  `#${[queryOf({ puzzle: shareable(text) }), labelOf(puzzle)].filter(Boolean).join("&")}`;
