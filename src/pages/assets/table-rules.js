// The rules on the phone, which score the hands that the server has not shown yet. Without them the page does as
// well as it can by itself.

import * as outbox from "./outbox.js";
import { instantiate } from "./rules-module.js";

/**
 * How the table would stand. See `src/wasm/preview.rs`.
 * @typedef {object} Preview
 * @property {number[]} totals
 * @property {number[] | null} winners
 * @property {{ side: number | null, words: string, is_notable: boolean, is_adverse: boolean }[]} marks
 * @property {number} next_dealer
 * @property {number} next_number
 * @property {Record<string, string>} notes
 * @property {Record<string, number[]>} changes
 * @property {{ id: string, detail: string, pointer: string } | null} refused
 */

/** What the server's sheet says for the rules. @type {DOMStringMap} */
let facts = {};
/** The modules that are loaded or on their way, by address. @type {Map<string, Promise<void>>} */
const loading = new Map();
/** @type {Map<string, import("./rules-module.js").Ask>} */
const modules = new Map();

/** @param {HTMLElement | null} element */
export function setSheet(element) {
  facts = element?.dataset ?? {};
}

export function moduleAddress() {
  return facts.module;
}

/** @returns {string[]} */
export function sideNames() {
  return JSON.parse(facts.sheet ?? "{}").side_names ?? [];
}

/**
 * Loads the sheet's module. One that could not be fetched is tried again at the next call.
 * @returns {Promise<boolean>} Whether the phone now has the rules.
 */
export async function load() {
  const address = facts.module;
  if (!address || typeof WebAssembly === "undefined") return false;
  if (!loading.has(address)) loading.set(address, fetchModule(address).catch(() => void loading.delete(address)));
  await loading.get(address);
  return modules.has(address);
}

/** @param {string} address */
async function fetchModule(address) {
  const answer = await fetch(address);
  // A network's sign-in page answers 200 to anything.
  if (answer.headers.get("Content-Type") !== "application/wasm") throw new Error("This is not the module.");
  // A browser that cannot run it will do no better next time.
  const ask = await instantiate(await answer.arrayBuffer()).catch(console.warn);
  if (ask) modules.set(address, ask);
}

/**
 * @param {import("./outbox.js").Letter[]} letters This table's, in the order of sending.
 * @returns {Preview | undefined} Nothing if there is no such hand, or the phone cannot tell.
 */
export function preview(letters) {
  const ask = modules.get(facts.module ?? "");
  // The server takes none past a hand that waits for a decision.
  const stuck = letters.findIndex((letter) => letter.problem);
  const waiting = (stuck < 0 ? letters : letters.slice(0, stuck)).map((letter) => ({
    id: letter.id,
    number: letter.number,
    version: letter.version ? Number(letter.version) : null,
    fields: [...outbox.bodyOf(letter)],
  }));
  if (!ask || waiting.length === 0) return undefined;
  try {
    const head = { call: "preview", game: facts.game, languages: [document.documentElement.lang] };
    const body = `{"sheet": ${facts.sheet}, "waiting": ${JSON.stringify(waiting)}}`;
    return /** @type {{ data?: Preview }} */ (ask(head, body)).data;
  } catch (error) {
    console.error(error);
    return undefined;
  }
}
