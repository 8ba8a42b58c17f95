// @ts-check
// The WebAssembly module, which answers every request. Its side is _engine/wasm/calls.pxi.

import { HeyawakeError } from "./errors.js";
import { LANGUAGES, languageOf, loaded, textsOf } from "./languages.js";
import { addText, addValue, isObject, prepare } from "./values.js";

function entropy() {
  // Node 18 has no global `crypto`.
  const drawn = globalThis.crypto?.getRandomValues(new BigUint64Array(1))[0];
  return drawn ?? BigInt(Math.floor(Math.random() * 2 ** 53));
}

function today() {
  const now = new Date();
  return 10000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
}

/** The engine refuses a language that it does not know. @param {any} fields */
const refusalsFor = (fields) => textsOf(languageOf(fields?.language) ?? "en").refusals;

export class Engine {
  #exports;
  #stackTop;
  #lasting;
  #words = 0;
  #languages = 0;
  #keys;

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
    this.#exports = exports;
    this.#stackTop = exports.__stack_pointer.value;
    exports._initialize();
    this.#lasting = exports.hw_begin(0, 0n, 0);
    this.routes = this.#text(exports.hw_set_up(this.#lasting)).split(", ");
    this.#keys = this.#text(exports.hw_saved_keys()).split(", ");
  }

  /** The table of _engine/requests/sentences.pxi. A language that is not loaded has only its tag. */
  #table() {
    if (this.#languages < loaded.size) {
      const rows = LANGUAGES.map((tag) => [tag, Object.entries({ ...loaded.get(tag)?.sentences, ...loaded.get(tag)?.refusals }), ""]);
      this.#words = this.#put(this.#lasting, addText([], `${rows.flat(3).join("\0")}\0\0`));
      this.#languages = loaded.size;
    }
    return this.#words;
  }

  /**
   * @template T
   * @param {string} route @param {unknown} fields @param {(call: number, trapped: boolean) => T} read
   */
  #call(route, fields, read) {
    const exports = this.#exports;
    const sent = addValue(addValue([], route, []), fields, this.#keys);
    const call = exports.hw_begin(this.#table(), entropy(), today());
    if (!call) throw new HeyawakeError("too_large", refusalsFor(fields).memory);
    try {
      return read(call, !this.#tried(() => exports.hw_answer(call, this.#put(call, sent), sent.length) ?? 1));
    } finally {
      exports.hw_end(call);
    }
  }

  /** A copy, with any of the route's fields that are inherited. @param {string} route @param {Record<string, any>} given */
  #copied(route, given) {
    const fields = { ...given };
    if (Object.getPrototypeOf(given) !== Object.prototype) {
      const known = this.#call(route, null, (call) => this.#text(this.#exports.hw_known_fields(call)));
      for (const name of known.split(", ")) fields[name] = given[name];
    }
    prepare(fields, refusalsFor(fields));
    return fields;
  }

  /** @param {string} route @param {unknown} fields */
  answer(route, fields) {
    const reply = this.#call(route, isObject(fields) ? this.#copied(route, fields) : fields, (call, trapped) => {
      const address = this.#tried(() => this.#exports.hw_conclude(call, trapped));
      return address ? JSON.parse(this.#text(address)) : { code: "too_large", error: refusalsFor(fields).memory };
    });
    if (reply.code === "failed") throw new Error(reply.error);
    if (reply.code) throw new HeyawakeError(reply.code, reply.error);
    return reply;
  }

  /** @param {() => number} work @returns {number} 0 if it trapped, as a job that must stop does */
  #tried(work) {
    try {
      return work();
    } catch (error) {
      this.#exports.__stack_pointer.value = this.#stackTop; // a trap unwinds nothing
      if (error instanceof WebAssembly.RuntimeError) return 0;
      throw error;
    }
  }

  /** @param {number} call @param {number[]} bytes @returns {number} their copy's address */
  #put(call, bytes) {
    const address = this.#exports.hw_take(call, bytes.length) >>> 0;
    new Uint8Array(this.#exports.memory.buffer).set(bytes, address);
    return address;
  }

  /** @param {number} address of text that ends with a 0 */
  #text(address) {
    const rest = new Uint8Array(this.#exports.memory.buffer, address >>> 0);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }
}
