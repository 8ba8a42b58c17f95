// @ts-check
// The language of an element: its own `lang`, the nearest around it, or the browser's.

import { languageOf } from "./languages.js";

/**
 * The element, and the host of each shadow tree that it lies in.
 * @param {Element} element
 * @returns {Element[]}
 */
function hostsOf(element) {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? hostsOf(root.host) : [])];
}

/** @param {Element} element */
export function languageAt(element) {
  const named = hostsOf(element).map((host) => host.closest("[lang]")).find(Boolean)?.getAttribute("lang");
  return (named ? [named] : navigator.languages).map(languageOf).find(Boolean) ?? "en";
}

/** @param {Element} element @param {() => unknown} changed @param {AbortSignal} signal */
export function watchLanguage(element, changed, signal) {
  const watcher = new MutationObserver(changed);
  for (const host of hostsOf(element)) watcher.observe(host.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => watcher.disconnect());
  addEventListener("languagechange", changed, { signal });
}
