// Keeps what is typed in a page's forms while another of them is sent, or while the reader looks at another page.

import { make } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** A form's changed fields by name, each with its stored value and what was typed. @typedef {Record<string, [string, string]>} Draft */

const KEY = `cardroom:drafts:${location.pathname}`;
/** The form that is on its way, whose input is the server's to keep. @type {HTMLFormElement | undefined} */
let sent;

function forms() {
  return [...document.forms].filter((form) => form.querySelector("input[name=_once]"));
}

/**
 * Returns what a form is for, so that a draft never goes to another table, hand or seating.
 * @param {HTMLFormElement} form
 */
function keyOf(form) {
  const hidden = [...form.querySelectorAll("input")].filter((it) => it.type === "hidden");
  const ignored = ["_once", "_shown", ...(form.matches(".totals") ? ["seated"] : [])];
  return hidden.filter((it) => !ignored.includes(it.name)).map((it) => it.value).join(" ");
}

/**
 * @param {HTMLFormElement} form
 * @returns {Map<string, Control[]>} By name.
 */
function controlsOf(form) {
  const byName = new Map();
  const typed = "input[name]:not([type=hidden], [type=password], [type=file], [data-filled]), select, textarea";
  for (const control of /** @type {NodeListOf<Control>} */ (form.querySelectorAll(typed))) {
    // A total is known by its label, which names its player, so that it follows them to another seat.
    const name = form.matches(".totals") ? control.labels?.[0]?.textContent : control.name;
    byName.set(name, [...(byName.get(name) ?? []), control]);
  }
  return byName;
}

/** @param {Control} control */
function isTick(control) {
  return ["checkbox", "radio"].includes(control.type);
}

/** @param {Control[]} controls */
function read(controls) {
  return controls.filter((it) => !isTick(it) || it.matches(":checked")).map((it) => it.value).join("\n");
}

/**
 * @param {Control[]} controls
 * @param {string} text
 */
function write(controls, text) {
  for (const control of controls) {
    Object.assign(control, isTick(control) ? { checked: text.split("\n").includes(control.value) } : { value: text });
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * Returns the values that a form was drawn from, which a refused one does not show.
 * @param {HTMLFormElement} form
 * @returns {(name: string) => string}
 */
function storedIn(form) {
  /** @type {{ name: string, value?: string }[]} */
  const shown = JSON.parse(form.querySelector("[name=_shown]")?.getAttribute("value") ?? "[]");
  const values = new Map(shown.map(({ name, value }) => [name, value]));
  return (name) => values.get(name) ?? "";
}

/**
 * @param {HTMLFormElement} form
 * @returns {Draft}
 */
function draftOf(form) {
  const stored = storedIn(form);
  const fields = [...controlsOf(form)].map(([name, controls]) => [name, [stored(name), read(controls)]]);
  return Object.fromEntries(fields.filter(([, values]) => values?.[0] !== values?.[1]));
}

/**
 * Puts a draft back, except where the stored value has changed since, and says that it is not saved.
 * @param {HTMLFormElement} form
 * @param {Draft} draft
 */
function restore(form, draft) {
  const stored = storedIn(form);
  const own = [...controlsOf(form)].filter(([name, controls]) => draft[name]?.[0] === stored(name) && read(controls) === stored(name));
  if (own.length === 0) return;
  for (const [name, controls] of own) write(controls, draft[name]?.[1] ?? "");
  const discard = Object.assign(make("button", "small", document.body.dataset.discard ?? ""), { type: "button" });
  const note = make("p", "draft", document.body.dataset.draft ?? "", " ", discard);
  discard.addEventListener("click", () => {
    for (const [name, controls] of own) write(controls, stored(name));
    note.remove();
  });
  form.prepend(note);
}

// The window hears of a submission last, when it is known whether it goes ahead.
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (!defaultPrevented && target instanceof HTMLFormElement) sent = target;
});

try {
  /** @type {Record<string, Draft>} */
  const drafts = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  for (const form of forms()) restore(form, drafts[keyOf(form)] ?? {});
  const shown = forms().map(keyOf);
  addEventListener("pagehide", () => {
    if (sent?.action.endsWith("/sign-in")) return sessionStorage.clear();
    // Another round's tables have the same address, and their drafts wait for them.
    for (const key of shown) delete drafts[key];
    for (const form of forms()) drafts[keyOf(form)] = form === sent ? {} : draftOf(form);
    const kept = Object.entries(drafts).filter(([, draft]) => Object.keys(draft).length > 0);
    sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(kept)));
  });
} catch {
  // A browser that stores nothing keeps no drafts.
}
