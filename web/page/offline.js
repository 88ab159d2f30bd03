// Keeps a copy of what the page downloaded, for `service-worker.js` to answer from.
// The game plays without one, so no failure here is worth a word.

const home = new URL(".", location.href);
const release = new URL(".", import.meta.url);

/** @type {Promise<unknown>[]} */
const writes = [];

/** Fails where the page is not on HTTPS, or storage is blocked. */
async function openCache() {
  return caches.open(`akna ${home}`);
}

/**
 * @param {URL} url
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function keep(url, bytes) {
  const write = openCache().then((cache) => cache.put(url, new Response(bytes)));
  write.catch(() => {});
  writes.push(write);
}

/**
 * The page is kept last, so the kept page always names a release that is kept whole.
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {URL[]} assets
 */
export async function keepForOffline(wasm, assets) {
  try {
    const cache = await openCache();
    await navigator.serviceWorker.register(new URL("service-worker.js", home));
    const files = String(document.body.dataset.files).split(" ").map((name) => new URL(name, release));
    const keepFile = async (/** @type {URL} */ file) => {
      if (await cache.match(file)) return;
      await (file.href.endsWith(".wasm") ? cache.put(file, new Response(wasm)) : cache.add(file));
    };
    // One tab at a time, or one could clear away the release that another is about to name.
    await navigator.locks.request(`akna ${home}`, async () => {
      await Promise.all([...files.map(keepFile), ...writes]);
      const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
      const isStillCurrent = page.includes(release.href.slice(home.href.length));
      if (!isStillCurrent) return;
      await cache.put(home, new Response(page, { headers: { "content-type": "text/html" } }));

      const wanted = new Set([home, ...files, ...assets].map(String));
      const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
      await Promise.all(stale.map((request) => cache.delete(request)));
      await navigator.serviceWorker.ready;
      document.body.dataset.offline = "ready";
    });
  } catch {
    document.body.dataset.offline = "unavailable";
  }
}
