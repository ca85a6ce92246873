// Asks the server on behalf of a table, with that table's token if this phone has it.

import * as storage from "./storage.js";

const TIMEOUT_MS = 10_000;
/** What has the server take a phone's personal link, and not a key that it also has. */
export const AS = new URLSearchParams(location.search).get("as") === "player" ? "as=player" : "";

/**
 * Why something was refused. A conflict has both versions of the hand in words.
 * @typedef {object} Problem
 * @property {string} detail
 * @property {string} [code]
 * @property {string} [pointer]
 * @property {number | null} [next]
 * @property {string[]} [stored]
 * @property {string[]} [submitted]
 * @property {number} [version]
 */

/** @typedef {{ status: number, text: string, problem?: Problem, hasLapsed?: boolean }} Answer */

/** @param {string} text */
export function isToken(text) {
  return /^[\w.~+/=-]+$/.test(text);
}

/**
 * Keeps the token of a table's card. The card table then uses it too, in place of any seat's that came earlier.
 * @param {string} match
 * @param {string} token
 */
export function keepToken(match, token) {
  if (!isToken(token)) return;
  storage.write(`token:${match}`, token);
  storage.remove(`seat:${match}`);
}

/**
 * @param {string} match
 * @param {string} [token] In place of the one that is kept for the match.
 * @returns {Record<string, string>}
 */
export function credentials(match, token = storage.read(`token:${match}`) ?? storage.read(`seat:${match}`)) {
  return token && !AS ? { Authorization: `Bearer ${token}` } : {};
}

/**
 * @param {string} match
 * @param {string} tail
 * @param {URLSearchParams} [body]
 */
export function ask(match, tail, body) {
  return request(`/table/${match}/${tail}?`, credentials(match), body);
}

/**
 * @param {string} start The address, up to where another parameter can follow.
 * @param {Record<string, string>} headers
 * @param {URLSearchParams} [body]
 * @returns {Promise<Answer | undefined>} Nothing if it is worth trying again later.
 */
export async function request(start, headers, body) {
  const address = `${start}lang=${document.documentElement.lang}${AS && `&${AS}`}`;
  const answer = await exchange(address, headers, body);
  if (answer?.status !== 401 || !headers.Authorization) return answer;
  // The token has lapsed, but the browser may be signed in.
  const signedIn = await exchange(address, {}, body);
  return signedIn && { ...(signedIn.status === 401 ? answer : signedIn), hasLapsed: true };
}

/**
 * @param {string} address
 * @param {Record<string, string>} headers
 * @param {URLSearchParams} [body]
 * @returns {Promise<Answer | undefined>}
 */
async function exchange(address, headers, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), TIMEOUT_MS);
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(address, { method, headers, body, redirect: "error", signal: patience.signal });
    const [status, text] = [response.status, await response.text()];
    // A network's sign-in page answers 200 to anything, which must not pass for a stored hand.
    if (status === (body ? 204 : 200)) return { status, text };
    if (status < 400 || status === 408 || status === 429 || status >= 500) return undefined;
    /** @type {Problem} */
    const problem = JSON.parse(text);
    return typeof problem.detail === "string" ? { status, text, problem } : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
