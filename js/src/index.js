// @ts-check
// Loads the engine, and gives it a method for each JSON route. index.d.ts documents them.

import { Engine } from "./engine.js";
import { translate } from "./phrases.js";

export { HeyawakeError } from "./errors.js";
export { LANGUAGES, loadLanguage } from "./languages.js";
export { SENTENCES, SHORT_SENTENCES } from "./sentences.js";
export { translate };

/** @type {typeof import("./index.js").load} */
export async function load({ wasm = new URL("./engine.wasm", import.meta.url) } = {}) {
  const engine = await Engine.from(await compiled(wasm));
  /** @type {any} */
  const methods = { translate };
  for (const route of engine.routes) methods[route] = (fields = {}) => engine.answer(route, fields);
  return methods;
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
