// @ts-check
// Asking the engine in workers. A search gets one to itself, so it holds up no check and no other.

import { loaded, textsOf } from "./languages.js";
import { STARTERS } from "./starting.js";

const QUICK = ["daily", "parse", "convert", "check"];
const MOST_SEARCHES = 4; // at once; further ones wait

/**
 * @typedef {object} Question
 * @property {{route: string, fields: any}} message
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** @param {string} code @param {string} message */
const refusal = (code, message) => Object.assign(new Error(message), { code });

/** @param {string} reason the browser's, if it gave one @param {string} language */
function unavailable(reason, language = "en") {
  const { refusals } = textsOf(language);
  return refusal("unavailable", refusals["host.stopped"].replace("{reason}", () => reason || refusals["host.files"]));
}

class Lane {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Question[]} */
  #waiting = []; // the first is with the worker
  #starter = 0;
  #taught = 1; // how many of the loaded languages the worker has

  get load() {
    return this.#waiting.length;
  }

  #start() {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = STARTERS[this.#starter]());
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = () => this.#hear({});
    return worker;
  }

  /** @param {Question["message"]} message @param {AbortSignal} [signal] */
  ask(message, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const question = { message, resolve, reject };
      signal?.addEventListener("abort", () => this.#cancel(question));
      if (this.#waiting.push(question) === 1) this.#send();
    });
  }

  #send() {
    if (!this.#waiting.length) return;
    try {
      // A worker that was started from text could not import a language.
      this.#start().postMessage({ ...this.#waiting[0].message, languages: [...loaded].slice(this.#taught) });
      this.#taught = loaded.size;
    } catch (error) {
      this.#hear({ message: /** @type {Error} */ (error).message });
    }
  }

  /** @param {{reply?: object, code?: unknown, message?: string}} answer */
  #hear({ reply, code, message = "" }) {
    if (reply) this.#waiting.shift()?.resolve(reply);
    else if (typeof code === "string") this.#waiting.shift()?.reject(refusal(code, message));
    else {
      this.#stop();
      // The question fails once each way to start a worker has. The next one tries them anew.
      this.#starter = (this.#starter + 1) % STARTERS.length;
      const failed = this.#starter ? null : this.#waiting.shift();
      failed?.reject(unavailable(message, failed.message.fields.language));
    }
    this.#send();
  }

  /** @param {Question} question */
  #cancel(question) {
    const at = this.#waiting.indexOf(question);
    if (at < 0) return;
    this.#waiting.splice(at, 1);
    question.reject(refusal("cancelled", "the call was cancelled"));
    if (at > 0) return;
    this.#stop(); // a busy worker reads no message
    this.#send();
  }

  #stop() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#taught = 1;
  }
}

// A lane starts its worker only when it is first asked.
const quick = new Lane();
const searching = Array.from({ length: MOST_SEARCHES }, () => new Lane());

/** @param {string} route */
const laneOf = (route) =>
  QUICK.includes(route) ? quick : searching.reduce((best, lane) => (lane.load < best.load ? lane : best));

/** @param {string} route @param {object} fields @param {AbortSignal} [signal] @returns {Promise<any>} */
export const ask = (route, fields, signal) => laneOf(route).ask({ route, fields }, signal);
