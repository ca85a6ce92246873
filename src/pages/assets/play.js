// The card table's page. The server draws every part; this keeps them current, and sends what is tapped.

import { byId, each, say, toggleFullScreen } from "./dom.js";
import { follow, parse, swapIn } from "./follow.js";
import * as blanks from "./play-blanks.js";
import { announce, startClock, warn } from "./play-news.js";
import * as taps from "./play-taps.js";
import * as storage from "./storage.js";
import { AS, credentials, isToken, request } from "./table-server.js";

/** @typedef {{ form: string, fields: Record<string, string> }} Letter */

const RETRY_MS = 2000;
const SETTLE_MS = 10;
/** These would be a surprise if they arrived much later, so they are not kept for when the signal is back. */
const SENT_ONCE = ["resign", "abandon"];

const main = each(document, "main")[0];
const match = main.dataset.match ?? "";
const isWatching = main.classList.contains("watching");
const token = location.hash.slice(1);
// The token stays in the address, so each window keeps its own seat. The last one is also kept for the sheet's link.
if (isToken(token) && !isWatching) storage.write(`seat:${match}`, token);
const headers = credentials(match, isToken(token) ? token : storage.read(`seat:${match}`));

let [asked, shown] = [0, 0];
let isSending = false;
let hasLostTap = false;
/** The dealer that a scorer has chosen, and for which hand. */
let dealing = { hand: "", dealer: "" };

/** What the page shows, which goes with everything that is sent from it. */
function occasion() {
  return /** @type {Record<string, string>} */ ({ ...byId("occasion").dataset });
}

function letterKey() {
  return `move:${match}:${occasion().seat ?? "referee"}`;
}

/** @param {boolean} isLost */
function showSignal(isLost) {
  byId("no-signal").hidden = !isLost;
  const words = isLost ? say(storage.read(letterKey()) ? "play-offline" : "hall-stale") : "";
  if (byId("no-signal").textContent !== words) byId("no-signal").textContent = words;
}

/** @returns {Promise<void>} */
async function sync() {
  const own = ++asked;
  const { sheet, hand } = occasion();
  const query = `${sheet ? `sheet=${sheet}&` : ""}${hand === dealing.hand ? `dealer=${dealing.dealer}&` : ""}`;
  const answer = await request(`/${isWatching ? "watch" : "play"}/${match}/table?${query}`, headers);
  if (own < shown) return;
  shown = own;
  showSignal(!answer);
  if (!answer) return;
  byId("lapsed").hidden = !answer.hasLapsed;
  byId("locked-out").hidden = !answer.problem || Boolean(answer.hasLapsed);
  if (answer.problem) {
    each(byId("locked-out"), ".muted")[0].textContent = answer.status === 401 ? "" : answer.problem.detail;
    // Cards must not stay on a screen that is no longer let in.
    return swapIn(parse(each(document, "div[data-live]").map(({ id }) => `<div id="${id}" data-live></div>`).join("")), isHeading);
  }
  const fresh = parse(answer.text);
  const hadFocus = main.contains(document.activeElement);
  swapIn(fresh, (part) => !fresh.getElementById(part.id));
  // The dealer was chosen for a hand that is now over.
  if (hand === dealing.hand && occasion().hand !== hand) return sync();
  taps.restore(occasion());
  blanks.restore(match, occasion());
  // What had the keyboard has left the table.
  if (hadFocus && !main.contains(document.activeElement)) document.getElementById("prompt")?.focus({ preventScroll: true });
  startClock();
  announce(occasion());
}

/** @param {Element} part */
function isHeading(part) {
  return part.id === "heading";
}

/**
 * Sends a form until the server has answered. Meanwhile it is kept, so that a reload sends it again.
 * @param {Letter} letter
 */
async function deliver(letter) {
  const key = letterKey();
  const isKept = !SENT_ONCE.includes(letter.form);
  const post = () => request(`/play/${match}/${letter.form}?`, headers, new URLSearchParams(letter.fields));
  isSending = true;
  hasLostTap = false;
  main.ariaBusy = "true";
  if (isKept) storage.write(key, JSON.stringify(letter));
  let answer = await post();
  while (!answer && isKept) {
    showSignal(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await post();
  }
  if (isKept) storage.remove(key);
  warn(answer ? (answer.problem?.detail ?? (hasLostTap ? say("play-tap-lost") : "")) : say("phone-no-signal"));
  if (answer && !answer.problem) blanks.forget(match);
  await sync();
  each(main, ".sent").forEach((it) => it.classList.remove("sent"));
  isSending = false;
  main.ariaBusy = null;
}

/**
 * @param {string} form
 * @param {Record<string, string>} fields
 */
function send(form, fields) {
  const { hand, players, seat, dealt, number, version, tricks } = occasion();
  const dealer = /** @type {HTMLSelectElement | null} */ (document.getElementById("dealer"))?.value;
  const all = Object.entries({ hand, players, seat, dealt, number, version, tricks, dealer, ...fields });
  deliver({ form, fields: Object.fromEntries(all.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]))) });
}

main.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button) return;
  if (button.id === "fill") return toggleFullScreen();
  if (taps.isSecondOfDoubleTap(event)) return;
  if (isSending) {
    hasLostTap = true;
    navigator.vibrate?.(200);
    return warn(say("play-tap-lost"));
  }
  const outcome = button.dataset.send
    ? { button, form: button.dataset.send, fields: "referee" in button.dataset ? { referee: "on" } : undefined }
    : (blanks.tap(button) ?? taps.tap(button));
  if (typeof outcome === "string") return warn(outcome);
  if (!outcome) return;
  const question = outcome.button.dataset.ask;
  if (question && !confirm(question)) return;
  taps.noteSent(event);
  send(outcome.form, outcome.fields ?? {});
});

main.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  dealing = { hand: occasion().hand, dealer: target.value };
  sync();
});

// Another seat's link that is opened in this window changes only the fragment.
addEventListener("hashchange", () => location.reload());
if (isWatching) byId("fill").hidden = !document.fullscreenEnabled;

follow(`/matches/${match}/events${AS && `?${AS}`}`, headers, sync, SETTLE_MS);
let hasResumed = isWatching;
for (;;) {
  if (!asked || !byId("no-signal").hidden) await sync();
  if (!hasResumed && occasion().hand) {
    hasResumed = true;
    const kept = storage.read(letterKey());
    if (kept && !isSending) deliver(JSON.parse(kept));
  }
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}
