// The service worker, which keeps one whole version of the site. build.sh fills in the two constants.

const DIGEST = "DIGEST";
const FILES = ["FILES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin.
const PREFIX = `battleship ${worker.registration.scope} `;
const PAGES = /^(|(index|assistant|rules|scores)(\.html)?)$/;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(PREFIX + DIGEST);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "reload" })));
  // An open page has loaded all that it needs, and the games are in IndexedDB.
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function takeOver() {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== PREFIX + DIGEST;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serve(request) {
  const name = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  const isPage = request.mode === "navigate" && PAGES.test(name);
  const kept = await caches.match(isPage ? "./" : request, { cacheName: PREFIX + DIGEST });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
