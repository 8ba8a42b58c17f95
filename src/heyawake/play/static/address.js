// The page's address. What follows "#" names the puzzle, and never reaches a server's log.

import { FIELDS, fieldsOf } from "./fields.js";

const USUAL = { clues: "thin", rooms: "rectangles" };

// The generator's options that differ from the usual ones, as [name, text].
export const unusualOptions = ({ options = {} }) =>
  Object.entries(options)
    .map(([name, value]) => [name, String(value ?? "")])
    .filter(([name, text]) => name !== "difficulty" && text && text !== USUAL[name]);

// Chat programs drop the full stop at the end of a link.
export const shareable = (link) => link.replace(/\.$/, "./");

// A check sum for each part of an address: its puzzle, its date, and the rest.
function sumsOf({ puzzle, date, ...made }) {
  return [puzzle, date, made].map((part) => {
    const codes = new TextEncoder().encode(JSON.stringify(part ?? "", FIELDS));
    return codes.reduce((sum, code) => (sum * 257 + code) % 46649, 0).toString(36).padStart(3, "0");
  });
}

// The page's own address has both a puzzle and how it was made. Once a player has edited one part,
// the others no longer hold. A new seed or level keeps the size and variant of `like`.
function asEdited(fields, sums) {
  const { puzzle, date, ...made } = fields;
  if (puzzle === undefined || sums?.length !== 9) return fields;
  const [link, day, rest] = sumsOf(fields).map((sum, at) => sum !== sums.slice(3 * at, 3 * at + 3));
  if (link) return day || rest ? fields : { puzzle };
  if (day && date !== undefined) return { date };
  if (!rest) return fields;
  return Object.keys(made).length ? { ...made, like: puzzle } : { puzzle };
}

// The fields in an address of this page. Any other text is taken for a puzzle, hashtags and all.
export function readText(text) {
  const brace = text.includes("{") ? text.indexOf("{") : Infinity; // JSON has "#" in its marks
  const fragments = [...text.matchAll(/#(\S*)/g)].filter(({ index }) => index < brace);
  for (const [, fragment] of fragments) {
    const fields = fieldsOf(fragment);
    if (fragment.includes("=") && Object.keys(fields).length) {
      return asEdited(fields, new URLSearchParams(fragment).get("sum"));
    }
  }
  const bare = fragments.find(([, fragment]) => /^((heyawake|ayeheya)\/|https?:)/i.test(fragment));
  return { puzzle: bare?.[1] ?? text };
}

export const readAddress = () => (location.hash ? readText(location.hash) : {});

export const isFromEditor = () => /[?&]from=make(&|#|$)/.test(location.href);

const queryOf = (pairs) => String(new URLSearchParams(pairs)).replace(/%2F|%2C/g, decodeURIComponent);

// How a puzzle was made.
export function labelOf(puzzle) {
  const { date, seed, generator_version, options } = puzzle;
  const fields = { date, difficulty: options?.difficulty, seed, generator_version };
  const known = Object.entries(fields).filter(([, value]) => (value ?? null) !== null);
  return queryOf([...known, ...unusualOptions(puzzle)]);
}

export const editorAddress = (text) => `make.html?${queryOf({ p: shareable(text) })}`;

export function addressOf(puzzle, text) {
  const [link, label] = [queryOf({ puzzle: shareable(text) }), labelOf(puzzle)];
  return label ? `#${link}&${label}&sum=${sumsOf(fieldsOf(`${link}&${label}`)).join("")}` : `#${link}`;
}
