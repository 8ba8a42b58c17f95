// @ts-check
// A browser may refuse its storage. What is only a convenience then lasts as long as the page.

/** @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
