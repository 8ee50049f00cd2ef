// web/build fills these in, so every release has a worker and a cache of its own.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

// Other copies of the game may live under other paths of the same origin.
const PREFIX = `quadrille ${registration.scope} `;

addEventListener("install", (event) => {
  const requests = ["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(PREFIX + RELEASE)
      .then((cache) => cache.addAll(requests))
      .then(() => skipWaiting()),
  );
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
    const cached = await caches.match(url, { cacheName: PREFIX + RELEASE, ignoreSearch: true, ignoreVary: true });
    return cached ?? fetch(event.request);
  };
  event.respondWith(respond());
});
