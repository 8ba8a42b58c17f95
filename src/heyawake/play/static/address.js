// The page's address. What follows "#" names the puzzle, and never reaches a server's log.

const USUAL = { clues: "thin", rooms: "rectangles" };
const NUMBERS = ["width", "height", "generator_version"];
const WORDS = ["puzzle", "date", "difficulty", "seed", "clues", "rooms", "symmetry"];

// The generator's options that differ from the usual ones, as [name, text].
export const unusualOptions = ({ options = {} }) =>
  Object.entries(options)
    .map(([name, value]) => [name, String(value ?? "")])
    .filter(([name, text]) => name !== "difficulty" && text && text !== USUAL[name]);

export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const fields = {};
  for (const [name, text] of given) {
    if (WORDS.includes(name)) fields[name] = text;
    // What is no number goes to the server as it is, which then names the fault.
    if (NUMBERS.includes(name)) fields[name] = /^\d{1,9}$/.test(text) ? Number(text) : text;
    if (name === "require") fields[name] = text.split(",");
  }
  return fields;
}

export function addressOf({ text, puzzle }) {
  const { date, seed, generator_version, options } = puzzle;
  const fields = { puzzle: text, date, difficulty: options?.difficulty, seed, generator_version };
  const known = Object.entries(fields).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams([...known, ...unusualOptions(puzzle)]);
  return `#${String(query).replaceAll("%2F", "/")}`;
}
