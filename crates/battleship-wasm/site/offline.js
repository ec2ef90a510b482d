// The service worker, which keeps one whole version of the site. build.sh fills in the two constants.

const DIGEST = "DIGEST";
/** @type {Record<string, string>} The SHA-256 of each file but the page. */
const HASHES = { FILE: "HASH" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share this origin.
const PREFIX = `battleship ${scope} `;
const PAGES = /^(|(index|assistant|rules|scores)(\.html)?)$/;
/** Every version of our page has this in its head, followed by the digest. */
const MARK = "battleship-rs ";
/** The milliseconds for which a page waits to hear that the host still serves this site. */
const PATIENCE = 2000;

/**
 * @param {string} name
 * @param {Blob} file
 * @returns {Promise<boolean>}
 */
async function isOfThisVersion(name, file) {
  // Many hosts add to the HTML that they serve, so the page has no hash.
  if (name === "./") return (await file.text()).includes(MARK + DIGEST);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === HASHES[name];
}

/**
 * @param {string} name
 * @returns {Promise<[string, Response]>}
 */
async function download(name) {
  const response = await fetch(name, { cache: "reload" });
  const file = await response.blob();
  if (!(await isOfThisVersion(name, file))) throw new Error(`${name} is of another version`);
  // It is a new response, because one that was redirected cannot answer a navigation.
  return [name, new Response(file, { headers: response.headers })];
}

/**
 * This fails during a deploy. The browser then keeps the last version, and tries at the next visit.
 * @returns {Promise<void>}
 */
async function install() {
  const files = await Promise.all(["./", ...Object.keys(HASHES)].map(download));
  const cache = await caches.open(PREFIX + DIGEST);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  // The address without its last slash is outside a service worker's reach. Asking for it once lets
  // the browser remember the host's redirect, which then works offline.
  await fetch(scope.slice(0, -1), { mode: "no-cors" }).catch(() => {});
  // An open page has loaded all that it needs, and the games are in IndexedDB.
  await worker.skipWaiting();
}

/**
 * @param {string} [kept] The one cache to keep.
 * @returns {Promise<void>}
 */
async function deleteCaches(kept) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== kept);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** @returns {Promise<void>} */
async function takeOver() {
  await deleteCaches(PREFIX + DIGEST);
  await worker.clients.claim();
}

/**
 * Gives the address up if the host now serves something else there. The stored games stay.
 * @returns {Promise<void>}
 */
async function leaveIfReplaced() {
  const response = await fetch("./", { cache: "reload", mode: "no-cors" });
  const isHostInTrouble = response.status >= 500 || response.status === 429;
  if (isHostInTrouble || (await response.text()).includes(MARK)) return;
  await deleteCaches();
  await worker.registration.unregister();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function serve(event) {
  const { request } = event;
  const isNavigation = request.mode === "navigate";
  if (isNavigation) {
    // Offline, the check fails and changes nothing.
    const check = leaveIfReplaced().catch(() => {});
    event.waitUntil(check);
    await Promise.race([check, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  }
  const isPage = isNavigation && PAGES.test(request.url.slice(scope.length).replace(/[?#].*/, ""));
  const kept = await caches.match(isPage ? "./" : request, { cacheName: PREFIX + DIGEST });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event)));
