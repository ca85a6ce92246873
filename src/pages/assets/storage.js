// What a phone keeps between visits. Where the browser refuses to store it, it lasts as long as the page.

const PREFIX = "cardroom:";
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @returns {Storage | undefined} */
function store() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function read(key) {
  return unsaved.get(key) ?? store()?.getItem(PREFIX + key) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  store()?.removeItem(PREFIX + key);
}

/**
 * @param {string} start
 * @returns {string[]} The keys that begin with it.
 */
export function keys(start) {
  const saved = Object.keys(store() ?? {}).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start));
}

/** @param {string} start */
export function hasUnsaved(start) {
  return [...unsaved.keys()].some((key) => key.startsWith(start));
}
