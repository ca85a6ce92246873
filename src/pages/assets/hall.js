// The hall screen: runs the clock, and turns the pages of whatever does not fit.

import { byId, each, toggleFullScreen } from "./dom.js";
import { keepCurrent } from "./follow.js";

const PAGE_MS = 10_000;
/** How far the server's clock is ahead of this one. */
let skew = 0;
let turns = 0;

function tick() {
  for (const clock of each(document, "[data-since]")) {
    const played = Math.max(0, Math.floor((Date.now() + skew - Number(clock.dataset.since)) / 1000));
    const seconds = clock.dataset.minutes ? Number(clock.dataset.minutes) * 60 - played : played;
    const isOver = clock.dataset.minutes !== undefined && seconds <= 0;
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
    const digits = parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
    clock.textContent = isOver ? (clock.dataset.over ?? "") : digits;
    clock.classList.toggle("late", clock.dataset.minutes !== undefined && seconds <= 300);
  }
}

/**
 * Cuts items into pages of at most this height.
 * @param {HTMLElement[]} items
 * @param {number} height
 */
function paginate(items, height) {
  /** @type {HTMLElement[][]} */
  const pages = [];
  let top = -Infinity;
  for (const item of items) {
    if (item.offsetTop > top && item.offsetTop + item.offsetHeight - top > height + 1) {
      top = item.offsetTop;
      pages.push([]);
    }
    pages.at(-1)?.push(item);
  }
  return pages;
}

/**
 * Shows the page whose turn it is. The leaders of the standings stay above every page.
 * @param {HTMLElement} list
 */
function showPage(list) {
  const items = each(list, ":scope > *");
  for (const item of items) item.hidden = false;
  const fitting = paginate(items, list.clientHeight)[0]?.length ?? 0;
  const turning = items.slice("pinned" in list.dataset ? Math.floor(fitting / 2) : 0);
  const pages = paginate(turning, list.clientHeight - (turning[0]?.offsetTop ?? 0) + (items[0]?.offsetTop ?? 0));
  const current = turns % pages.length;
  pages.forEach((page, index) => page.forEach((item) => (item.hidden = index !== current)));
  const folio = list.parentElement?.querySelector(".folio");
  if (folio) folio.textContent = pages.length > 1 ? `${current + 1} / ${pages.length}` : "";
}

function draw() {
  tick();
  each(document, "[data-paged]").forEach(showPage);
}

const pause = byId("pause");
pause.addEventListener("click", () => pause.setAttribute("aria-pressed", String(pause.ariaPressed !== "true")));
byId("fill").hidden = !document.fullscreenEnabled;
byId("fill").addEventListener("click", toggleFullScreen);

/** @param {number} by */
function turn(by) {
  turns = Math.max(0, turns + by);
  draw();
}

addEventListener("keydown", ({ key }) => {
  if (key === "ArrowRight" || key === "ArrowLeft") turn(key === "ArrowRight" ? 1 : -1);
});
addEventListener("resize", draw);
setInterval(tick, 250);
setInterval(() => pause.ariaPressed === "true" || turn(1), PAGE_MS);
draw();

keepCurrent((answer) => {
  byId("stale").hidden = answer !== undefined;
  // The header has whole seconds, so a small difference says nothing.
  const ahead = Date.parse(answer?.headers.get("Date") ?? "") - Date.now();
  if (!isNaN(ahead)) skew = Math.abs(ahead) > 3000 ? ahead : 0;
  draw();
});
