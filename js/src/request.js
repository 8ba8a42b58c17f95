// @ts-check
// The fields of one call. A field that is `null` counts as left out.

import { badInput, isObject, seconds, shown } from "./arguments.js";
import { outOfTime } from "./engine.js";
import { readSaved } from "./json.js";
import { packMarks } from "./marks.js";

/** @import { Engine, Packed } from "./engine.js" */

const USUAL_SECONDS = 10;

export class Request {
  #deadline;

  /** @param {Engine} engine @param {unknown} given @param {string[]} required @param {string[]} optional */
  constructor(engine, given, required, optional) {
    if (!isObject(given)) throw badInput(`expected an object of fields, not ${shown(given)}`);
    const known = [...required, ...optional, "timeout"];
    for (const name of Object.keys(given)) {
      if (!known.includes(name)) throw badInput(`unknown field ${shown(name)}: choose from ${known.join(", ")}`);
    }
    this.engine = engine;
    this.fields = Object.fromEntries(known.map((name) => [name, given[name] ?? undefined]));
    for (const name of required) {
      if (this.fields[name] === undefined) throw badInput(`the field '${name}' is missing`);
    }
    this.#deadline = performance.now() + 1000 * seconds(this.fields.timeout ?? USUAL_SECONDS);
  }

  timeLeft() {
    return Math.max(0, this.#deadline - performance.now()) / 1000;
  }

  puzzle() {
    return readSaved(this.engine, this.fields.puzzle).puzzle;
  }

  /** The puzzle with the marks of the field `marks`, not those that are saved in it. */
  position() {
    const puzzle = this.puzzle();
    return { puzzle, marks: packMarks(puzzle, this.fields.marks) };
  }

  /**
   * The reply of an export that searches, in the time that is left.
   * @param {string} name @param {{puzzle: Packed, marks?: Uint8Array}} position
   */
  ask(name, position) {
    const timeout = this.timeLeft();
    if (!timeout) throw outOfTime();
    return this.engine.call({ ...position, timeout }, (exports) => this.engine.read(exports[name]()));
  }
}
