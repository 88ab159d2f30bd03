// Answers from the copy that `page/offline.js` keeps, when the host does not. It stores nothing
// itself, so it knows no release and never has to change with one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

/** How long a bad connection may keep a player from the kept copy. */
const PATIENCE_MILLIS = 4000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(answer(event.request));
  }
});

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "").replace(/^index\.html$/, "");
  const kept = await caches.match(scope + path, { cacheName: `akna ${scope}` }).catch(() => {});
  // A release's folder is named after its contents, so what is in it cannot be out of date.
  if (kept && path.startsWith("game-")) return kept;

  const fresh = fetch(new Request(request, { cache: "no-cache" }));
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, kept));
  return Promise.race([fresh.then((found) => (found.status < 500 ? found : kept), () => kept), late]);
}
