// @ts-check
// The WebAssembly module, which answers every request. Its side is _engine/wasm/calls.pxi.

import { HeyawakeError } from "./errors.js";
import { REFUSALS, SENTENCES } from "./sentences.js";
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

export class Engine {
  #exports;
  #stackTop;
  #words;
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
    const lasting = exports.hw_begin(0, 0n, 0);
    const table = Object.entries({ ...SENTENCES, ...REFUSALS }).flat();
    this.routes = this.#text(exports.hw_set_up(lasting)).split(", ");
    this.#keys = this.#text(exports.hw_saved_keys()).split(", ");
    this.#words = this.#put(lasting, addText([], `en\0${table.join("\0")}\0\0\0`));
  }

  /**
   * @template T
   * @param {string} route @param {unknown} fields @param {(call: number, trapped: boolean) => T} read
   */
  #call(route, fields, read) {
    const exports = this.#exports;
    const sent = addValue(addValue([], route, []), fields, this.#keys);
    const call = exports.hw_begin(this.#words, entropy(), today());
    if (!call) throw new HeyawakeError("too_large", REFUSALS.memory);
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
    prepare(fields);
    return fields;
  }

  /** @param {string} route @param {unknown} fields */
  answer(route, fields) {
    const reply = this.#call(route, isObject(fields) ? this.#copied(route, fields) : fields, (call, trapped) => {
      const address = this.#tried(() => this.#exports.hw_conclude(call, trapped));
      return address ? JSON.parse(this.#text(address)) : { code: "too_large", error: REFUSALS.memory };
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
