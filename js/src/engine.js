// @ts-check
// The WebAssembly module, and values on their way in and out. Its side is in _engine/wasm.

import { HeyawakeError } from "./arguments.js";

/**
 * A puzzle in the packed form: a byte of wall bits for each cell, and a clue for each room.
 * @typedef {object} Packed
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} walls
 * @property {Int32Array} clues
 * @property {import("./options.js").Origin | null} [origin]
 * @typedef {{name: string, level: number, techniques: number, patterns: number}} Lesson
 */

// As in base/reply.pxi and base/job.pxi.
const [OPEN_LIST, OPEN_PHRASE, CLOSE, NUMBER, FLAG, WORD, CELL] = [1, 2, 3, 4, 5, 6, 7];
const TOKEN_INTS = 4;
const [OUT_OF_MEMORY, OUT_OF_TIME] = [1, 2];

export const outOfTime = (what = "before the answer was known") =>
  new HeyawakeError("budget_exceeded", `the time ran out ${what}`);

export class Engine {
  /** @type {Map<number, string>} */
  #words = new Map(); // they are literals, so their addresses tell them apart
  #width = 0; // of the call's puzzle
  #stackTop;

  /** @param {WebAssembly.Module} module */
  static async from(module) {
    /** @param {number} _clock @param {bigint} _precision @param {number} address */
    function clock_time_get(_clock, _precision, address) {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(exports.memory.buffer).setBigUint64(address, nanoseconds, true);
      return 0;
    }
    const imports = { wasi_snapshot_preview1: { clock_time_get } };
    /** @type {any} */
    const exports = (await WebAssembly.instantiate(module, imports)).exports;
    return new Engine(exports);
  }

  /** @param {any} exports */
  constructor(exports) {
    this.exports = exports;
    this.#stackTop = exports.__stack_pointer.value;
    exports._initialize();
    exports.hw_set_up();
    /** @type {{levels: string[], lessons: Lesson[]}} */
    const terms = this.call({}, () => this.read(exports.hw_terms()));
    this.levels = terms.levels;
    this.lessons = new Map(terms.lessons.map((lesson) => [lesson.name, lesson]));
  }

  /**
   * Do `work` as one job, whose memory is given back afterwards. Calls do not nest.
   * @template T
   * @param {{puzzle?: Packed, marks?: Uint8Array | null, timeout?: number}} given
   * @param {(exports: any) => T} work
   * @param {(exports: any) => T} [late] gives the answer instead, if the time runs out
   */
  call({ puzzle, marks, timeout = Infinity }, work, late) {
    const { exports } = this;
    exports.hw_begin(timeout);
    try {
      if (puzzle) {
        const { width, height, walls, clues } = puzzle;
        // The generator knows a bare size from a draft by its lack of walls.
        const addresses = [walls, clues, marks].map((array) => (array?.length ? this.put(array) : 0));
        exports.hw_set_puzzle(width, height, clues.length, ...addresses);
        this.#width = width;
      }
      return work(exports);
    } catch (error) {
      exports.__stack_pointer.value = this.#stackTop; // a trap unwinds nothing
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      const fault = exports.hw_error();
      if (fault === OUT_OF_TIME && late) return late(exports);
      if (fault === OUT_OF_TIME) throw outOfTime();
      if (fault === OUT_OF_MEMORY) throw new HeyawakeError("too_large", "the memory ran out");
      throw new Error("heyawake's engine failed; please report this puzzle", { cause: error });
    } finally {
      exports.hw_end();
    }
  }

  /** @param {Uint8Array | Int32Array} array @returns {number} its copy's address */
  put({ buffer, byteOffset, byteLength }) {
    const address = this.exports.hw_take(byteLength) >>> 0;
    this.#memory().set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return address;
  }

  /** @param {number} address @param {number} count */
  bytes(address, count) {
    return this.#memory().slice(address >>> 0, (address >>> 0) + count);
  }

  /** @param {number} address @param {number} count */
  ints(address, count) {
    return new Int32Array(this.bytes(address, 4 * count).buffer);
  }

  /** @param {number} address of text that ends with a 0 */
  text(address) {
    const rest = this.#memory().subarray(address >>> 0);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * The value that a row of tokens spells. A phrase becomes its `key` and `fields`.
   * @param {number} address
   */
  read(address) {
    const tokens = new Int32Array(this.exports.memory.buffer, address >>> 0);
    const width = this.#width;
    let at = 0;
    /** @returns {any} */
    const value = () => {
      const [kind, number, word] = [tokens[at], tokens[at + 1], tokens[at + 3]];
      at += TOKEN_INTS;
      if (kind === CELL) return [Math.floor(number / width), number % width];
      if (kind === NUMBER) return number;
      if (kind === FLAG) return number !== 0;
      if (kind === WORD) return word ? this.#word(word) : null;
      /** @type {any} */
      const parts = kind === OPEN_LIST ? [] : {};
      while (tokens[at] !== CLOSE) {
        if (kind === OPEN_LIST) parts.push(value());
        else parts[this.#word(tokens[at + 2])] = value();
      }
      at += TOKEN_INTS;
      return kind === OPEN_PHRASE ? { key: this.#word(word), fields: parts } : parts;
    };
    return value();
  }

  /** @param {number} address */
  #word(address) {
    let word = this.#words.get(address);
    if (word === undefined) this.#words.set(address, (word = this.text(address)));
    return word;
  }

  // A view does not outlive the memory's next growth.
  #memory() {
    return new Uint8Array(this.exports.memory.buffer);
  }
}
