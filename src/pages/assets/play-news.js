// What changes at the card table without a tap: the clock, and what a screen reader is told.

import { byId, each, make, say } from "./dom.js";

const TICK_MS = 250;
const SHORT_SECONDS = 10;
const WARNING_MS = 12_000;
const TITLE = document.title;

/** What the page showed before. @type {{ occasion: Record<string, string>, news: string[], held: string[], prompt: string } | undefined} */
let before;
/** The ids of the cards that have come into the hand since it last lost one. @type {string[]} */
let arrived = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let warningTimer;
/** @type {WeakMap<HTMLElement, number>} */
const deadlines = new WeakMap();

/** @param {string} words */
export function warn(words) {
  byId("refusal").textContent = words;
  clearTimeout(warningTimer);
  warningTimer = setTimeout(() => (byId("refusal").textContent = ""), WARNING_MS);
}

/** @param {Element} element */
function spoken(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  copy.querySelectorAll("[aria-hidden]").forEach((it) => it.remove());
  copy.querySelectorAll("[role=img]").forEach((it) => it.replaceWith(`${it.ariaLabel}, `));
  copy.querySelectorAll("li, h2").forEach((it) => it.append(". "));
  return copy.textContent ?? "";
}

/**
 * Tells what has happened since the page was last drawn, in its order, and whose turn it is.
 * @param {Record<string, string>} occasion
 */
export function announce(occasion) {
  const news = each(document, "[data-news]");
  const hand = each(document, '.own [data-kind="hand"] [data-piece]');
  const prompt = each(document, "#felt .last-trick > p, #prompt").map(spoken).join(". ");
  const now = { occasion, news: news.map((it) => it.dataset.news ?? ""), held: hand.map((it) => it.id), prompt };
  const last = before ?? { ...now, prompt: "" };
  before = now;

  const isSameDeal = occasion.dealt === last.occasion.dealt;
  const firstNew = occasion.dealt && !isSameDeal ? 1 : Number(last.occasion.number ?? Infinity);
  const moves = each(document, "[data-move-number]").filter((it) => Number(it.dataset.moveNumber) >= firstNew);
  if (isSameDeal && Number(occasion.number) < firstNew && occasion.dealt) warn(say("play-taken-back"));
  if (moves.some((it) => "ownForced" in it.dataset)) warn(say("play-moved-for-you"));

  const drawn = hand.filter((it) => isSameDeal && last.held.length > 0 && !last.held.includes(it.id));
  if (last.held.some((id) => !now.held.includes(id))) arrived = [];
  arrived.push(...drawn.map((it) => it.id));
  for (const card of hand) card.classList.toggle("arrived", arrived.includes(card.id));
  document.title = (document.querySelector(".yours") ? "● " : "") + TITLE;

  const cards = drawn.length > 0 ? [say("play-new-cards", { cards: drawn.map(spoken).join("") })] : [];
  const rest = news.filter((it) => !last.news.includes(it.dataset.news ?? "")).map(spoken);
  if (moves.length + cards.length + rest.length === 0 && prompt === last.prompt) return;
  const told = [...moves.reverse().map(spoken), ...cards, prompt, ...rest];
  byId("news").replaceChildren(...told.map((text) => make("p", "", text)));
}

export function startClock() {
  const [clock] = each(document, "[data-left]");
  if (!clock) return;
  if (!deadlines.has(clock)) deadlines.set(clock, Date.now() + Number(clock.dataset.left));
  const left = Math.max(0, Math.ceil(((deadlines.get(clock) ?? 0) - Date.now()) / 1000));
  const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const parts = hours > 0 ? [hours, minutes, seconds] : [minutes, seconds];
  clock.textContent = parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
  clock.classList.toggle("short", left <= SHORT_SECONDS);
  const force = document.getElementById("force");
  if (!force?.hidden || left > 0) return;
  force.hidden = false;
  byId("news").replaceChildren(make("p", "", force.textContent ?? ""));
}

setInterval(startClock, TICK_MS);
