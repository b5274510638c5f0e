// Serves the page's files from a cache, so that it works without a network. .ci/page fills in
// the list and its hash, so a new build is a new service worker with a cache of its own.

const version = "VERSION";
const files = ["FILES"];

/**
 * @typedef {Event & {waitUntil: (work: Promise<unknown>) => void}} LifeEvent
 * @typedef {Event & {request: Request, respondWith: (response: Promise<Response>) => void}} FetchEvent
 */
const worker = /** @type {EventTarget & {registration: {scope: string}, skipWaiting: () => Promise<void>, clients: {claim: () => Promise<void>}}} */ (
  /** @type {unknown} */ (self));
const cachePrefix = `scrip ${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(cachePrefix + version);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  // An open tab has loaded all that it needs, so it can run on while the files change.
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cachePrefix + version);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  // A mail program may add a query to a link, and some hosts send index.html on to its folder.
  const address = request.url.replace(/[?#].*/s, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: cachePrefix + version, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => /** @type {LifeEvent} */ (event).waitUntil(install()));
worker.addEventListener("activate", (event) => /** @type {LifeEvent} */ (event).waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  fetching.respondWith(respond(fetching.request));
});
