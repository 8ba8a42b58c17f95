// @ts-check
// The routes that make a puzzle.

import { badInput, hasCode, shown, trueOrFalse } from "./arguments.js";
import { outOfTime } from "./engine.js";
import { roomNumbers, writeObject } from "./json.js";
import { place } from "./marks.js";
import { checkedOptions, described, noSuchPuzzle, orderFor } from "./options.js";

/** @import { Engine, Packed } from "./engine.js" */
/** @import { Origin } from "./options.js" */
/** @import { Request } from "./request.js" */

const MOST_NAMED = 8; // rooms

/** @param {Request} request */
export function generate(request) {
  const { engine, fields } = request;
  return build(engine, checkedOptions(engine, fields), request.timeLeft());
}

/** @param {Request} request */
export function daily({ engine, fields }) {
  const seed = `daily ${dayOf(fields.date)}`;
  const options = { width: 6, difficulty: "easy", seed, generator_version: 1 };
  return build(engine, checkedOptions(engine, options), Infinity);
}

/** @param {Request} request */
export function complete(request) {
  const { engine, fields } = request;
  const draft = request.puzzle();
  const origin = checkedOptions(engine, { ...fields, width: draft.width, height: draft.height });
  if (origin.version === 1) throw badInput("generator 1 cannot finish a draft: use version 2");
  const order = orderFor(engine, origin, trueOrFalse(fields.add_walls ?? true, "add_walls"));
  const goal = `no way to make the draft a unique ${described(origin)}`;
  const made = seeking(goal, () => {
    const { conflict } = request.ask("hw_conflict", { puzzle: draft });
    if (conflict) throw badInput(`the draft contradicts itself: ${blame(engine, draft, conflict)}`);
    return fillOrder(engine, draft, order, request.timeLeft(), (exports) => exports.hw_complete());
  });
  if (made) return writeObject(engine, made);
  throw notFound(origin, `${goal}: try another seed or level, or draw less`);
}

/** @param {Engine} engine @param {Origin} origin @param {number} timeout */
function build(engine, origin, timeout) {
  const { width, height, version } = origin;
  const size = { width, height, walls: new Uint8Array(), clues: new Int32Array() };
  const goal = `no ${described(origin)}`;
  const made = seeking(goal, () =>
    fillOrder(engine, size, orderFor(engine, origin), timeout, (exports) => exports.hw_generate(version)),
  );
  if (made) return writeObject(engine, { ...made, origin });
  throw notFound(origin, `${goal}: try another seed, or a larger board`);
}

/**
 * @param {Engine} engine @param {Packed} puzzle @param {unknown[]} order @param {number} timeout
 * @param {(exports: any) => number} make
 */
const fillOrder = (engine, puzzle, order, timeout, make) =>
  engine.call({ puzzle, timeout }, (exports) => {
    const { width, height } = puzzle;
    exports.hw_set_order(...order);
    const { rooms, walls, clues } = engine.read(make(exports));
    if (!rooms) return null;
    return { width, height, walls: engine.bytes(walls, width * height), clues: engine.ints(clues, rooms) };
  });

/** @template T @param {string} goal @param {() => T} seek */
function seeking(goal, seek) {
  try {
    return seek();
  } catch (error) {
    throw hasCode(error, "budget_exceeded") ? outOfTime(`with ${goal} found`) : error;
  }
}

/** @param {Origin} origin @param {string} what */
const notFound = ({ seed }, what) => noSuchPuzzle(`the seed ${shown(seed)} found ${what}`);

/** @param {Engine} engine @param {Packed} draft @param {number[]} clash */
function blame(engine, draft, clash) {
  if (!clash.length) return "its walls alone have no solution";
  const numbers = roomNumbers(engine, draft);
  const names = clash
    .slice(0, MOST_NAMED)
    .map((room) => `the ${draft.clues[room]} at ${place(numbers.indexOf(room), draft.width)}`);
  if (clash.length === 1) return `${names[0]} cannot be met`;
  if (clash.length > MOST_NAMED) names.push(`${clash.length - MOST_NAMED} more`);
  return `${names.slice(0, -1).join("; ")} and ${names.at(-1)} cannot all be met`;
}

/** @param {unknown} date today's, by the device's clock, if left out */
function dayOf(date) {
  if (date === undefined) {
    return new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);
  }
  const day = typeof date === "string" ? date.trim().replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3") : "";
  if (/^(?!0000)\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day)) return day;
  throw badInput(`${shown(date)} is not a date written as YYYY-MM-DD`);
}
