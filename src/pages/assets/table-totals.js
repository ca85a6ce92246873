// The scoreboard on the phone: the server's, or else the phone's own while it has hands that the server has not shown.

import { byId, figure, make, say } from "./dom.js";

/** @typedef {import("./table-rules.js").Preview} Preview */

/** @type {Element | null} */
let served = null;
let drawn = "";

/** @param {Element | null} element */
export function setServed(element) {
  served = element;
}

/** @param {Preview | undefined} preview */
export function drawTotals(preview) {
  const isAhead = preview !== undefined && Object.keys(preview.changes).length > 0;
  const parts = isAhead ? unsent(preview) : [...(served?.children ?? [])].map((it) => document.importNode(it, true));
  const markup = parts.map((part) => part.outerHTML).join("");
  if (markup !== drawn) byId("totals").replaceChildren(...parts);
  drawn = markup;
}

/** @param {Preview} preview */
function unsent({ totals, winners, marks }) {
  const names = [...(served?.querySelectorAll(".who") ?? [])].map((it) => it.textContent ?? "");
  const sides = totals.map((total, side) => {
    const hasWon = winners?.includes(side);
    const own = marks.filter((mark) => mark.side === side).map((mark) => {
      return mark.is_notable ? make("span", "badge warn", mark.words) : make("small", mark.is_adverse ? "red" : "", mark.words);
    });
    const badges = hasWon ? [make("span", "badge good", say("public-winner"))] : own;
    return make("li", hasWon ? "won" : "", make("bdi", "who", names[side] ?? ""), make("strong", "total", figure(total)), ...badges);
  });
  const pots = marks.filter((mark) => mark.side === null).map((mark) => make("p", "pot", mark.words));
  return [make("ul", "scoreboard unsent", ...sides), make("p", "unsent-note", say("phone-unsent")), ...pots];
}
