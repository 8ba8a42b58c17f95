// @ts-check
// Have the browser keep the game's files. It does so only over HTTPS, or from this machine.

import { pageWords } from "./words.js";

const KEEPER = new URL("../service-worker.js", import.meta.url);
const PAUSE = 500; // the first puzzle gets the network to itself

async function keep() {
  try {
    // A release that is on its way needs the language too.
    const { installing, waiting, active } = await navigator.serviceWorker.register(KEEPER);
    for (const keeper of [installing, waiting, active]) keeper?.postMessage(`static/locales/${pageWords.language}.json`);
  } catch {
    // A private window or a sandbox may refuse. The game then needs the network, as any page does.
  }
}

addEventListener("load", () => setTimeout(() => pageWords.always(keep), PAUSE));
