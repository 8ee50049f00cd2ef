// web/build fills these in, so every release has a worker and a cache of its own.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
// Each bundle's address, and the hash by which the browser refuses a damaged file or another release's.
const BUNDLES = new Map(
  "@BUNDLES@"
    .split(" ")
    .map((entry) => entry.split(":"))
    .map(([path, hash]) => [`${registration.scope}bundles/${path}`, hash]),
);
const STALLED_MILLISECONDS = 120_000;

// Other copies of the game may live under other paths of the same origin.
const PREFIX = `quadrille ${registration.scope} `;

// A bundle that finds no room in the cache still serves this visit.
async function fetchAndKeep(url, cacheMode) {
  const signal = AbortSignal.timeout(STALLED_MILLISECONDS);
  const response = await fetch(url, { integrity: BUNDLES.get(url), cache: cacheMode, signal });
  const cache = await caches.open(PREFIX + RELEASE);
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => {
  const keepAll = async () => {
    const cache = await caches.open(PREFIX + RELEASE);
    await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
    // The game plays without a bundle. One that fails now is kept when the page next asks for it.
    await Promise.allSettled([...BUNDLES.keys()].map((url) => fetchAndKeep(url, "no-cache")));
    await skipWaiting();
  };
  event.waitUntil(keepAll());
});

addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(dropOld());
});

addEventListener("fetch", (event) => {
  const respond = async () => {
    const url = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
    const kept = await caches.match(url, { cacheName: PREFIX + RELEASE, ignoreSearch: true, ignoreVary: true });
    return kept ?? (BUNDLES.has(url) ? fetchAndKeep(url, "reload") : fetch(event.request));
  };
  event.respondWith(respond());
});
