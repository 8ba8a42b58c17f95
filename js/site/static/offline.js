// @ts-check
// Have the browser keep the game's files. It does so only over HTTPS, or from this machine.

const KEEPER = new URL("../service-worker.js", import.meta.url);
const PAUSE = 500; // the first puzzle gets the network to itself

async function keep() {
  try {
    await navigator.serviceWorker.register(KEEPER);
  } catch {
    // A private window or a sandbox may refuse. The game then needs the network, as any page does.
  }
}

addEventListener("load", () => setTimeout(keep, PAUSE));
