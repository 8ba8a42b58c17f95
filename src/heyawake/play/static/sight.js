// @ts-check
// Fill an element once it is in sight. If that fails, it does without until it is seen again.

/** @param {HTMLElement} element @param {() => Promise<unknown>} fill */
export function whenSeen(element, fill) {
  const watcher = new IntersectionObserver(async (seen) => {
    if (!seen.some(({ isIntersecting }) => isIntersecting) || element.ariaBusy) return;
    element.ariaBusy = "true";
    await fill().then(() => watcher.disconnect(), () => null);
    element.removeAttribute("aria-busy");
  });
  watcher.observe(element);
}
