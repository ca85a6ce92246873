// What changes at the card table without a tap: the clock, and what a screen reader is told.

import { byId, each, make } from "./dom.js";

const TICK_MS = 250;
const SHORT_SECONDS = 10;

/** The news that has been told, or that was there when the page opened. @type {Set<string> | undefined} */
let told;
let lastPrompt = "";
/** @type {WeakMap<HTMLElement, number>} */
const deadlines = new WeakMap();

/** @param {Element} element */
function spoken(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  copy.querySelectorAll("[aria-hidden]").forEach((it) => it.remove());
  copy.querySelectorAll("li, h2").forEach((it) => it.append(". "));
  return copy.textContent ?? "";
}

/** Tells the moves that are new, who took the trick, and whose turn it is. */
export function announce() {
  const news = each(document, "[data-news]").reverse();
  const fresh = news.filter((it) => told && !told.has(it.dataset.news ?? "")).map(spoken);
  told = new Set(news.map((it) => it.dataset.news ?? ""));
  const prompt = each(document, "#felt .last-trick > p, #prompt").map(spoken).join(". ");
  if (fresh.length === 0 && prompt === lastPrompt) return;
  lastPrompt = prompt;
  byId("news").replaceChildren(...[...fresh, prompt].map((text) => make("p", "", text)));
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
