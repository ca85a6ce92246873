// The service worker of the table's page. It answers from what the page has kept, and never touches a sheet or a hand.

/** How long a page may take before the kept one is shown. A hall's network often fails by staying silent. */
const PATIENCE_MS = 3000;

/** @typedef {Event & { request: Request, respondWith(answer: Promise<Response>): void }} FetchEvent */
/** @typedef {{ skipWaiting(): Promise<void> }} WorkerScope */

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request);
  const keptAs = (/** @type {boolean} */ ignoreSearch) => caches.match(request, { ignoreVary: true, ignoreSearch });
  const kept = (await keptAs(false)) ?? (await keptAs(true));
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((answer) => (answer.status < 500 ? answer : kept), () => kept), late]);
}

/** @param {Request} request */
async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", () => /** @type {WorkerScope} */ (/** @type {unknown} */ (self)).skipWaiting());
addEventListener("fetch", (any) => {
  const event = /** @type {FetchEvent} */ (any);
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (new URL(request.url).pathname.startsWith("/assets/")) event.respondWith(asset(request));
});
