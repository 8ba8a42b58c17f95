// @ts-check
// An engine on a thread of its own. lanes.js starts it, and sends one question at a time.

import { load } from "./index.js";
import { loaded } from "./languages.js";

const loading = load();

addEventListener("message", async ({ data: { route, fields, languages } }) => {
  try {
    for (const [tag, texts] of languages) loaded.set(tag, texts);
    const routes = /** @type {any} */ (await loading);
    postMessage({ reply: routes[route](fields) });
  } catch (error) {
    const { code, message } = /** @type {any} */ (error);
    postMessage({ code, message });
  }
});
