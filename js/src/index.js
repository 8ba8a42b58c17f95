// @ts-check
// Loads the engine, and gives it a method for each JSON route. index.d.ts documents them.

import { Engine } from "./engine.js";
import { convert, parse } from "./formats.js";
import { complete, daily, generate } from "./generating.js";
import { translate } from "./phrases.js";
import { Request } from "./request.js";
import { check, explain, grade, hint, review, solve } from "./solving.js";

export { HeyawakeError } from "./arguments.js";
export { SENTENCES, SHORT_SENTENCES } from "./sentences.js";
export { translate };

const AIMS = ["difficulty", "score", "seed", "rooms", "symmetry", "generator_version"];

/** @type {typeof import("./index.js").load} */
export async function load({ wasm = new URL("./engine.wasm", import.meta.url) } = {}) {
  const engine = await Engine.from(await compiled(wasm));
  /**
   * @param {(request: Request) => any} answer @param {string[]} required @param {string[]} optional
   */
  const route =
    (answer, required, optional = []) =>
    (/** @type {unknown} */ fields = {}) =>
      answer(new Request(engine, fields, required, optional));
  return {
    generate: route(generate, ["width"], ["height", "clues", "require", ...AIMS]),
    daily: route(daily, [], ["date"]),
    parse: route(parse, ["puzzle"]),
    convert: route(convert, ["puzzle", "format"], ["marks"]),
    solve: route(solve, ["puzzle"], ["marks", "max_nodes"]),
    check: route(check, ["puzzle", "marks"], ["implied"]),
    hint: route(hint, ["puzzle"], ["marks"]),
    explain: route(explain, ["puzzle"], ["marks", "level"]),
    grade: route(grade, ["puzzle"]),
    complete: route(complete, ["puzzle"], ["add_walls", ...AIMS]),
    review: route(review, ["puzzle"]),
    translate,
  };
}

/** @param {URL | string | BufferSource | WebAssembly.Module} wasm */
async function compiled(wasm) {
  if (wasm instanceof WebAssembly.Module) return wasm;
  if (typeof wasm !== "string" && !(wasm instanceof URL)) return WebAssembly.compile(wasm);
  if (String(wasm).startsWith("file:") && "process" in globalThis) {
    const files = "node:fs/promises"; // in a variable, so that bundlers for browsers pass over it
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
    return WebAssembly.compile(await readFile(new URL(wasm)));
  }
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`heyawake's engine is not at ${wasm}: status ${response.status}`);
  // Not the streaming call, which refuses a host that does not know the file's media type.
  return WebAssembly.compile(await response.arrayBuffer());
}
