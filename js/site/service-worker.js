// @ts-check
// Serves one release of the game from a cache, so that it works offline.
//
// A new release is fetched whole beside the old one, and takes over once the old one's tabs have
// closed, so modules of two releases never meet. Saves are in localStorage, which this cannot touch.
// A language is kept only once a page has used it, and from then on in every release.

/** @type {{release: string, files: string[], languages: string[]}} */
const { release, files, languages } = { release: "", files: [], languages: [] }; // the build fills these in

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = keeper.registration;
const FAMILY = `heyawake ${scope} `; // other copies of the game may share the origin
const CACHE = FAMILY + release;

/** @param {string} name */
const addressOf = (name) => new URL(name === "index.html" ? "./" : name, scope).href;

/** Fetch those that this release lacks: all of them, or none. @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(CACHE);
  const there = (await cache.keys()).map(({ url }) => url);
  const lacking = names.map(addressOf).filter((address) => !there.includes(address));
  await cache.addAll(lacking.map((address) => new Request(address, { cache: "no-cache" })));
}

async function fetchRelease() {
  const used = await Promise.all(languages.map((name) => caches.match(addressOf(name))));
  await keep([...files, ...languages.filter((_, at) => used[at])]);
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await keeper.clients.claim();
}

/** @type {Promise<void> | null} */
let mending = null;

// Another app on this origin, or the browser, may have emptied the cache.
function mendOnce() {
  const done = () => void (mending = null); // if it failed, the next visit tries again
  return (mending ??= keep(files).then(done, done));
}

/** @param {Request} request @param {string} name */
async function kept(request, name) {
  return (await caches.match(addressOf(name), { cacheName: CACHE })) ?? fetch(request);
}

keeper.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
keeper.addEventListener("activate", (event) => event.waitUntil(takeOver()));
keeper.addEventListener("message", (event) => event.waitUntil(keep(languages.filter((name) => name === event.data))));
keeper.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (!files.includes(name) && !languages.includes(name)) return;
  event.respondWith(kept(event.request, name));
  if (name.endsWith(".html")) event.waitUntil(mendOnce());
});
