// @ts-check
// puzz.link and pzv.jp links: `HOST/p?[key=value&]TYPE/[FLAGS/]WIDTH/HEIGHT/BODY`.
// The engine reads and writes the body. This finds it in a text, and refuses one that was damaged.

import { badInput, boardSize, hasCode, shown } from "./arguments.js";

/** @import { Engine, Packed } from "./engine.js" */

const START = /(?:\bp(?:\.html)?\/?\?(?:\w{1,40}=[^&\s]{0,200}&(?:amp;)?){0,8}([\w-]+)|(?:^|[^a-z0-9/.-])(heyawa(?:ke|cky)(?:_edit|_play)?))(?=\/)/gi;
const SIZE = /^\/(?:[^/\s0-9-][^/\s]*\/)?(-?\d+)\/(-?\d+)(?:\/|(?![\w/]))/;
// Without their digits, `*`, `$` and `=` are the text's and no clue's.
const BODY_END = /[^0-9a-z.+@%=*$-]|\*(?![0-9a-f]{4})|\$(?![0-9a-f]{5})|=(?![0-9a-f]{3})|$/;
// What may follow a body whose clues end early: anything else may be damage within the body.
const ENDING = /^\/?(?:[&#=<>]|\?\w+=|[)\]}"'`|\u2018-\u201f\u3000-\u9fff](?![0-9a-z])|[.,;:!?*_~)\]}"'`\u00bb]*(?:$|[<>]))/;
const NEXT_WORD = /^[\s>]+([0-9a-z.+*$@=-]+)\/?(?:\s|$)/;
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const MOST_LINKS = 100;
// As in board/link.pxi.
const [WALLS_CUT_SHORT, STRAY_IN_WALLS, CLUES_PAST_ROOMS, CLUE_CUT_SHORT] = [1, 2, 4, 5];

export const ONLY_PYTHON = "Penpa+, pzprv3, Kanpen and the text formats need heyawake for Python";

/** @param {Packed} one @param {Packed} other */
export const samePuzzle = (one, other) =>
  one.width === other.width && `${one.walls};${one.clues}` === `${other.walls};${other.clues}`;

/** @param {Engine} engine @param {Packed} puzzle @returns {string | null} none for a huge clue */
export const linkTo = (engine, puzzle) =>
  engine.call({ puzzle }, (exports) => {
    const body = exports.hw_write_link();
    const size = `${puzzle.width}/${puzzle.height}`;
    return body ? `https://puzz.link/p?heyawake/${size}/${engine.text(body)}` : null;
  });

/**
 * The one puzzle that the links in a text hold.
 * @param {Engine} engine @param {string} given
 */
export function readLink(engine, given) {
  const text = given
    .replace(/%25(?=2[bf]|3[adf])/gi, "%")
    .replace(/%([0-7][0-9a-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\\(?=[/_.+*$#&?=-])/g, "")
    .replace(INVISIBLE, "")
    .toLowerCase();
  let puzzle;
  let count = 0;
  for (const found of text.matchAll(START)) {
    const type = (found[1] ?? found[2]).replace(/_(edit|play)$/, "");
    if (type.startsWith("pzprv3")) break;
    if (type !== "heyawake" && type !== "heyawacky") {
      throw badInput(`the puzzle's type is ${shown(type)}, not Heyawake`);
    }
    const next = readPath(engine, text.slice(found.index + found[0].length));
    if ((puzzle && !samePuzzle(puzzle, next)) || ++count > MOST_LINKS) {
      throw badInput("the text holds several puzzles: give one");
    }
    puzzle = next;
  }
  if (puzzle) return puzzle;
  if (!text.trim()) throw badInput("the input is empty: it holds no puzzle");
  throw badInput(`this is not a puzz.link link or heyawake's JSON; ${ONLY_PYTHON}`);
}

/** @param {Engine} engine @param {string} path from `/WIDTH/HEIGHT/BODY` to the text's end */
function readPath(engine, path) {
  if (path.startsWith("/v:")) {
    throw badInput("the link declares variant rules ('v:'), and only the usual are known");
  }
  const size = SIZE.exec(path);
  if (!size) throw badInput("the link has no size, so no puzzle: expected /WIDTH/HEIGHT/BODY");
  const { width, height } = boardSize(Number(size[1]), Number(size[2]));
  const rest = path.slice(size[0].length);
  const body = rest.slice(0, rest.search(BODY_END));
  const after = rest.slice(body.length);
  const tail = after.slice(0, 400).split(/\s/)[0];
  /** @param {string} text */
  const read = (text) => readBody(engine, width, height, text);
  /** @param {string} text */
  const fits = (text) => {
    try {
      return Boolean(read(text));
    } catch (error) {
      if (hasCode(error, "bad_input")) return false;
      throw error;
    }
  };
  const whole = fits(body) && !fits(`${body}g`); // if not, the clues end early or it is damaged
  if (whole) return read(body);
  if (body.endsWith("...")) throw badInput("the link was shortened with '...': copy its full address");
  if (!ENDING.test(tail)) {
    read(body + tail);
    throw badInput(`stray character ${shown(tail[0])} in the clues, at place ${body.length + 1} of the body`);
  }
  const puzzle = read(body);
  // Mail programs break long links, and the first part alone is a puzzle with fewer clues.
  const next = NEXT_WORD.exec(after)?.[1];
  if (next && fits(body + next) && (next.length > 20 || !fits(`${body}${next}g`))) {
    throw badInput(`the link seems broken in two before ${shown(next)}: join it`);
  }
  return puzzle;
}

/** @param {Engine} engine @param {number} width @param {number} height @param {string} body */
const readBody = (engine, width, height, body) =>
  engine.call({}, (exports) => {
    const bytes = new TextEncoder().encode(body);
    const found = engine.read(exports.hw_read_link(width, height, engine.put(bytes), bytes.length));
    const { fault, at, rooms } = found;
    if (fault === WALLS_CUT_SHORT) {
      throw badInput(
        `the walls are cut short: a ${width}×${height} board needs ` +
          `${found.wall_digits} characters for them, and there are ${bytes.length}`,
      );
    }
    if (fault === CLUES_PAST_ROOMS) {
      throw badInput(`the clues go past the last room: the walls make ${rooms} rooms`);
    }
    if (fault === CLUE_CUT_SHORT) throw badInput(`the clue of room ${found.room + 1} is cut short`);
    if (fault) {
      const part = fault === STRAY_IN_WALLS ? "walls" : "clues";
      throw badInput(`stray character ${shown(body[at])} in the ${part}, at place ${at + 1} of the body`);
    }
    const walls = engine.bytes(found.walls, width * height);
    return { width, height, walls, clues: engine.ints(found.clues, rooms) };
  });
