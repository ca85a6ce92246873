// Keeps the table's page and its files for the service worker, which opens them when there is no signal. A browser
// allows that only over HTTPS. On plain HTTP its own cache opens the page, though not after a reload.

const CACHE = "cardroom-table";
const START = "/table";
const PAGES_KEPT = 8;
const ASSETS = new URL(".", import.meta.url).href;

/** @type {Promise<void> | undefined} */
let keeping;
let isKept = false;

export function survivesReload() {
  return isKept;
}

/**
 * Does its work once, or again at the next call if the signal fails meanwhile.
 * @param {string | undefined} module The address of the rules.
 */
export function keepForOffline(module) {
  if (!("serviceWorker" in navigator)) return;
  keeping ??= keep(module).catch(() => (keeping = undefined));
}

/** @param {string | undefined} module */
async function keep(module) {
  const loaded = performance.getEntriesByType("resource").map((it) => it.name).filter((it) => it.startsWith(ASSETS));
  const addresses = [START, location.pathname + location.search, `${ASSETS}table-start.js`, ...loaded, module ?? []];
  const wanted = new Set(addresses.flat().map((address) => new URL(address, location.href).href));
  const cache = await caches.open(CACHE);
  await cache.addAll([...wanted]);
  await navigator.serviceWorker.register("/table-worker.js", { scope: START });
  const others = (await cache.keys()).map((request) => request.url).filter((it) => !wanted.has(it) && !it.startsWith(ASSETS));
  // Another release's pages go with its files.
  const isOtherRelease = others.some((address) => address.endsWith(".js"));
  const pages = others.filter((address) => !address.includes("/assets/"));
  const modules = module ? others.filter((address) => address.endsWith(".wasm")) : [];
  const stale = isOtherRelease ? others : [...modules, ...pages.slice(0, -PAGES_KEPT)];
  await Promise.all(stale.map((address) => cache.delete(address)));
  await navigator.serviceWorker.ready;
  isKept = true;
}
