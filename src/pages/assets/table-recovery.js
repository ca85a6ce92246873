// Keeps a copy of each table's hands. When the server has been restored from a backup, what it lacks goes back into
// the outbox. The server passes over what it has already, so any number of phones may offer the same.

import { parse } from "./follow.js";
import * as outbox from "./outbox.js";
import * as storage from "./storage.js";
import { ask } from "./table-server.js";

/**
 * See `src/pages/table/copy.rs`.
 * @typedef {{ number: number, version: number, kept: string, words: string[] }} Line
 * @typedef {{ mark: number, version: number, lines: Line[] }} Copy
 */

/** The earlier tables that have been asked about, each with the mark that prompted it. @type {Set<string>} */
const asked = new Set();

/**
 * @param {string} match
 * @returns {Copy | undefined}
 */
function copyOf(match) {
  return JSON.parse(storage.read(`copy:${match}`) ?? "null") ?? undefined;
}

/** Returns the tables of which the phone has a copy. */
export function tables() {
  return storage.keys("copy:").map((key) => key.slice("copy:".length));
}

/**
 * Returns a table's hands as the phone last saw them, and any that it has sent since.
 * @param {string} match
 * @returns {{ number: number, words: string[] }[]}
 */
export function keptHands(match) {
  return [...(copyOf(match)?.lines ?? []), ...outbox.sent(match)];
}

/**
 * Takes in a sheet that has just come from the server.
 * @param {string} match
 * @param {Document} sheet
 * @returns {{ hasMore: boolean, lost: number }} Whether there is more to send, and how many hands the server has lost.
 */
export function takeIn(match, sheet) {
  const text = sheet.getElementById("copy")?.dataset.copy;
  if (!text) return { hasMore: false, lost: 0 };
  /** @type {Copy} */
  const fresh = JSON.parse(text);
  const old = copyOf(match);
  const isRestored = old !== undefined && old.mark !== fresh.mark;
  const versionOf = (/** @type {Line} */ line) => fresh.lines.find((it) => it.number === line.number)?.version ?? 0;
  const differing = isRestored ? old.lines.filter((line) => line.version !== versionOf(line)) : [];
  // The old copy goes only once its hands are in the outbox.
  if (isRestored) outbox.putFirst(match, differing.map((line) => letterOf(match, line, versionOf(line))));
  storage.write(`copy:${match}`, text);
  const isFreed = old?.version !== fresh.version && outbox.tryAgain(match, (fresh.lines.at(-1)?.number ?? 0) + 1);
  return { hasMore: isRestored || isFreed, lost: differing.filter((line) => line.version > versionOf(line)).length };
}

/**
 * @param {string} match
 * @param {Line} line
 * @param {number} stored The version that the server has in its place, or 0.
 * @returns {import("./outbox.js").Letter}
 */
function letterOf(match, { number, version, kept, words }, stored) {
  return {
    // Two tabs make the same letter.
    id: `${match}-${version}`,
    match,
    order: 0,
    number,
    // A lower version is the backup's, which this one had replaced.
    version: stored > 0 && stored < version ? String(stored) : "",
    fields: new URLSearchParams({ kept }).toString(),
    words,
    isOfferedAgain: true,
  };
}

/**
 * Does the same for the phone's earlier tables, if this one has shown a restore that they have not. A table that turns
 * the phone away may be one that the backup lacks, so they are then looked at too.
 * @param {string} current
 * @param {boolean} isLockedOut
 * @returns {Promise<boolean>} Whether there is more to send.
 */
export async function takeInOthers(current, isLockedOut) {
  const mark = (isLockedOut ? undefined : copyOf(current)?.mark) ?? NaN;
  let hasMore = false;
  for (const match of tables().filter((it) => it !== current)) {
    if (copyOf(match)?.mark === mark || asked.has(match + mark)) continue;
    const answer = await ask(match, "sheet");
    if (answer) asked.add(match + mark);
    if (answer && !answer.problem) hasMore = takeIn(match, parse(answer.text)).hasMore || hasMore;
  }
  return hasMore;
}
