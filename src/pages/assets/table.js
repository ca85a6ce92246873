// The phone at a table: shows the sheet, and takes hands whether or not there is a signal.

import { byId, inputs, make, say } from "./dom.js";
import { follow, parse, swapIn } from "./follow.js";
import * as handForm from "./hand-form.js";
import * as outbox from "./outbox.js";
import { drawOutbox } from "./outbox-view.js";
import * as storage from "./storage.js";
import { ask, credentials, keepToken } from "./table-server.js";

/** @typedef {import("./outbox.js").Letter} Letter */

/** How long a hand may take before the form moves on without the answer. */
const PATIENCE_MS = 2500;
const RETRY_MS = 4000;
const SHEETS_KEPT = 8;

const match = document.querySelector("main")?.dataset.match ?? "";
const entry = byId("entry");
/** The newest form for a next hand, untouched. @type {Element | null} */
let blank = null;
/** Once it is touched, the form keeps its hand's number, so that two phones cannot enter one hand as two. */
let isTouched = false;
/** The refused hand that is in the form. @type {Letter | undefined} */
let editing;
/** The hand whose answer the form is waiting for. @type {string | undefined} */
let awaited;
/** The last new hand, which the sheet may not show yet. @type {Letter | undefined} */
let latest;
let isOffline = false;
let sheetsAsked = 0;

/** @param {string} html */
function showSheet(html) {
  const fresh = parse(html);
  if (!fresh.getElementById("entry")) return false;
  blank = fresh.getElementById("entry");
  swapIn(fresh);
  return true;
}

/** @param {string} html */
function keepSheet(html) {
  const kept = storage.keys("sheet:").sort();
  for (const key of kept.slice(0, -SHEETS_KEPT)) storage.remove(key);
  storage.write(`sheet:${match}`, html);
}

/** Sends what waits, then fetches the sheet. */
async function sync() {
  const isAllSent = await outbox.flush();
  const [turn, known] = [++sheetsAsked, latest];
  const answer = await ask(match, "sheet");
  if (turn !== sheetsAsked) return;
  const isAnswered = answer !== undefined && (answer.problem !== undefined || showSheet(answer.text));
  isOffline = !isAnswered || !isAllSent;
  if (isAnswered) {
    lockOut(answer.problem);
    if (!answer.problem) keepSheet(answer.text);
    if (latest === known) latest = undefined;
  }
  draw();
}

/** @param {import("./table-server.js").Problem | undefined} problem Nothing if the phone is let in. */
function lockOut(problem) {
  const lacksToken = problem?.code === "unauthorized" && !credentials(match).Authorization;
  byId("locked-out").hidden = !problem;
  byId("locked-out").querySelector(".muted")?.replaceChildren(lacksToken ? "" : (problem?.detail ?? ""));
  if (!problem) return;
  blank = null;
  storage.remove(`sheet:${match}`);
}

function draw() {
  byId("no-signal").hidden = !isOffline;
  const shown = outbox.all().filter((letter) => letter.id !== awaited && letter.id !== editing?.id);
  drawOutbox(match, shown, { changed: () => (draw(), sync()), edit });
  if (!isTouched) offerNextHand();
}

function offerNextHand() {
  const form = blank?.hasAttribute("data-open") ? copyOfBlank() : undefined;
  if (!form) return entry.replaceChildren();
  const waiting = [latest ?? [], outbox.all()].flat().filter((letter) => letter.match === match && !letter.version);
  const last = waiting.filter((letter) => letter.number >= Number(handForm.valueOf(form, "number"))).pop();
  if (last) setHidden(form, "number", String(last.number + 1));
  form.dataset.drawn = `${last?.nextDealer} ${form.innerHTML}`;
  if (entry.querySelector("form")?.dataset.drawn === form.dataset.drawn) return;
  const dealer = form.querySelector("select[name=dealer]");
  if (last?.nextDealer && dealer instanceof HTMLSelectElement) dealer.value = last.nextDealer;
  present(form);
}

function copyOfBlank() {
  const form = blank?.querySelector("form");
  return form ? document.importNode(form, true) : undefined;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
function setHidden(form, name, value) {
  for (const input of inputs(form, `[name=${name}]`)) input.value = value;
}

/** @param {HTMLFormElement} form */
function present(form) {
  const hadFocus = entry.contains(document.activeElement);
  form.noValidate = true;
  entry.replaceChildren(form);
  byId("hand-title").textContent = say("hand", Number(handForm.valueOf(form, "number")));
  handForm.enliven(form);
  if (hadFocus) byId("hand-title").focus({ preventScroll: true });
}

/** @param {HTMLFormElement} form */
function presentToChange(form) {
  present(form);
  touch();
  byId("hand-title").focus();
}

function touch() {
  isTouched = true;
  entry.querySelector("[data-cancel]")?.removeAttribute("hidden");
}

function release() {
  [isTouched, editing] = [false, undefined];
  delete entry.querySelector("form")?.dataset.drawn;
  draw();
}

/** @param {Letter} letter */
function edit(letter) {
  const form = copyOfBlank();
  if (!form) return;
  editing = letter;
  setHidden(form, "number", String(letter.number));
  setHidden(form, "version", letter.version);
  presentToChange(form);
  handForm.fill(form, new URLSearchParams(letter.fields));
  if (letter.problem) handForm.showRefusal(form, letter.problem);
}

/** @param {string} number */
async function correct(number) {
  const answer = await ask(match, `hands/${number}`);
  const form = parse(answer?.text ?? "").querySelector("form.hand");
  if (answer?.problem || !(form instanceof HTMLFormElement)) return announce(answer?.problem?.detail ?? say("no-signal"));
  editing = undefined;
  presentToChange(document.importNode(form, true));
}

/** @param {HTMLFormElement} form */
async function save(form) {
  if (awaited || !handForm.checkBeforeSending(form)) return;
  /** @type {Letter} */
  const letter = {
    id: editing?.id ?? outbox.freshId(),
    match,
    order: editing?.order ?? Math.max(0, ...outbox.all().map((it) => it.order)) + 1,
    number: Number(handForm.valueOf(form, "number")),
    version: handForm.valueOf(form, "version"),
    fields: handForm.fieldsOf(form).toString(),
    words: handForm.describe(form),
    nextDealer: handForm.nextDealer(form),
  };
  outbox.put(letter);
  touch();
  [awaited, form.ariaBusy] = [letter.id, "true"];
  await Promise.race([sync(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  [awaited, form.ariaBusy] = [undefined, null];
  const kept = outbox.find(letter.id);
  if (kept?.problem?.pointer && kept.problem.code !== "seating_changed") {
    if (!editing) outbox.remove(kept);
    return handForm.showRefusal(form, kept.problem);
  }
  if (!kept) announce(say("saved", letter.number));
  if (!letter.version && !kept?.problem) latest = letter;
  release();
  scrollTo({ top: 0 });
}

/**
 * For what makes no sense later, and so is not kept.
 * @param {HTMLFormElement} form
 * @param {string} action
 */
async function sendNow(form, action) {
  const answer = await ask(match, action, handForm.fieldsOf(form));
  if (!answer || answer.problem) return handForm.showRefusal(form, answer?.problem ?? { detail: say("no-signal") });
  await sync();
  release();
}

/** @param {string} words */
function announce(words) {
  const toast = make("p", "toast", words);
  byId("news").replaceChildren(toast);
  setTimeout(() => toast.remove(), 3000);
}

entry.addEventListener("input", touch);

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  if (form.id === "confirm") sendNow(form, "confirm");
  else save(form);
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const { correct: number, strike: question } = target.dataset;
  if (number) correct(number);
  else if (question && target.form && confirm(question)) sendNow(target.form, "strike");
  else if ("cancel" in target.dataset) release();
});

addEventListener("beforeunload", (event) => outbox.isAtRisk() && event.preventDefault());
addEventListener("hashchange", () => location.reload());
addEventListener("online", sync);
addEventListener("storage", draw);

keepToken(match, location.hash.slice(1));
showSheet(storage.read(`sheet:${match}`) ?? "");
draw();
follow(`/matches/${match}/events`, credentials(match), sync);
await sync();
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  if (isOffline) await sync();
}
