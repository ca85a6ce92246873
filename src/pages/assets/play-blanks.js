// A deal or a roll that a scorer enters from a real table. Each tap on the pack fills the current blank.

import { each, make } from "./dom.js";
import * as storage from "./storage.js";

/** What has been entered in one form, by blank. @typedef {{ values: string[][], at: number }} Draft */

/** A move of so few taps is sent with the last of them. */
const FEW = 2;

/** @type {Record<string, Draft>} */
let drafts = {};
let key = "";
/** What the drafts were made for. */
let occasion = "";

/** @param {HTMLElement} form */
function blanksOf(form) {
  return each(form, "[data-pointer]");
}

/** @param {HTMLElement} blank */
function lengthOf(blank) {
  return Number(blank.dataset.length ?? 1);
}

/** @param {HTMLElement} form */
function draftOf(form) {
  return (drafts[form.id] ??= { values: blanksOf(form).map(() => []), at: 0 });
}

/**
 * Returns the first blank with room, from the current one on and then from the start, or -1 if all are full.
 * @param {HTMLElement} form
 */
function nextOpen(form) {
  const { values, at } = draftOf(form);
  const open = blanksOf(form).flatMap((blank, index) => (values[index].length < lengthOf(blank) ? [index] : []));
  return open.find((index) => index >= at) ?? open[0] ?? -1;
}

/** @param {HTMLElement} form */
function draw(form) {
  const { values, at } = draftOf(form);
  const keys = each(form, "[data-value]");
  blanksOf(form).forEach((blank, index) => {
    const [name] = each(blank, ".blank");
    name.ariaCurrent = String(index === at);
    each(name, "small")[0].textContent = `${values[index].length} / ${lengthOf(blank)}`;
    const entered = values[index].map((value, place) => {
      const picture = keys.find((it) => it.dataset.value === value)?.firstElementChild?.cloneNode(true);
      const button = make("button", "piece", picture ?? value);
      button.type = "button";
      button.dataset.place = String(place);
      return button;
    });
    each(blank, ".filled")[0].replaceChildren(...entered);
    if (index !== at) return;
    each(form, ".current")[0].textContent = name.textContent;
    for (const pack of each(form, "[data-for]")) pack.hidden = (pack.dataset.for === "suit") !== (blank.dataset.kind === "suit");
  });
  // A used card can be tapped again, since the card that sets trumps is also in a hand or the stock.
  for (const it of keys) it.classList.toggle("used", values.some((list) => list.includes(it.dataset.value ?? "")));
  each(form, "[data-complete]")[0].toggleAttribute("disabled", nextOpen(form) >= 0);
}

/**
 * Fills the forms in as they were before the page was drawn again, or reloaded.
 * @param {string} match
 * @param {Record<string, string>} now
 */
export function restore(match, { hand, version }) {
  const forms = each(document, ".blanks");
  if (forms.length === 0) return;
  key = `blanks:${match}`;
  const shapes = forms.map((form) => form.id + blanksOf(form).map((it) => it.dataset.pointer + `${lengthOf(it)}`));
  occasion = [hand, version, ...shapes].join();
  const kept = JSON.parse(storage.read(key) ?? "{}");
  drafts = kept.occasion === occasion ? kept.drafts : {};
  for (const form of forms) {
    if (drafts[form.id]?.values.some((list) => list.length > 0) && !form.querySelector("[aria-current]")) form.setAttribute("open", "");
    draw(form);
  }
}

/** @param {string} match */
export function forget(match) {
  storage.remove(`blanks:${match}`);
}

/**
 * @param {HTMLElement} form
 * @returns {import("./play-taps.js").Outcome}
 */
function completed(form) {
  const outline = JSON.parse(form.dataset.outline ?? "");
  blanksOf(form).forEach(({ dataset }, index) => {
    const path = dataset.pointer?.split("/").slice(1) ?? [];
    const values = draftOf(form).values[index].map((value) => (dataset.kind === "number" ? Number(value) : value));
    path.slice(0, -1).reduce((inner, step) => inner[step], outline)[path[path.length - 1]] = dataset.length ? values : values[0];
  });
  const text = JSON.stringify(outline);
  if (form.dataset.sending === "move") return { button: form, form: "move", fields: { move: text } };
  return { button: form, form: "deal", fields: form.dataset.sending === "unseen" ? { deal: text, unseen: "on" } : { deal: text } };
}

/**
 * @param {HTMLElement} button
 * @returns {import("./play-taps.js").Outcome | undefined} What to send, once the form is complete.
 */
export function tap(button) {
  const form = button.closest("[data-outline]");
  if (!(form instanceof HTMLElement)) return undefined;
  if (form === button || "complete" in button.dataset) return completed(form);
  const draft = draftOf(form);
  const blanks = blanksOf(form);
  const { value, place } = button.dataset;
  const own = blanks.findIndex((blank) => blank.contains(button));
  if (own >= 0) draft.at = own;
  if (place) draft.values[own].splice(Number(place), 1);
  if ("erase" in button.dataset) {
    while (draft.at > 0 && draft.values[draft.at].length === 0) draft.at--;
    draft.values[draft.at].pop();
  }
  if (value) {
    const list = draft.values[draft.at];
    // A blank that is full has its last value replaced.
    list[Math.min(list.length, lengthOf(blanks[draft.at]) - 1)] = value;
    if (nextOpen(form) >= 0) draft.at = nextOpen(form);
  }
  storage.write(key, JSON.stringify({ occasion, drafts }));
  draw(form);
  if (place) each(blanks[own], ".blank")[0].focus();
  const isDone = value && form.dataset.sending === "move" && nextOpen(form) < 0 && draft.values.flat().length <= FEW;
  return isDone ? completed(form) : undefined;
}
