// The phone at a table: shows the sheet, and takes hands whether or not there is a signal.

import { byId, make, say } from "./dom.js";
import { follow, parse, swapIn } from "./follow.js";
import * as answers from "./hand-answers.js";
import { checkBeforeSending, showRefusal } from "./hand-check.js";
import { fact, valueOf } from "./hand-form.js";
import * as outbox from "./outbox.js";
import { drawKept, drawOutbox } from "./outbox-view.js";
import * as storage from "./storage.js";
import * as entry from "./table-entry.js";
import { moveAway, moveIn } from "./table-moving.js";
import { keepForOffline, survivesReload } from "./table-offline.js";
import * as recovery from "./table-recovery.js";
import * as rules from "./table-rules.js";
import { AS, ask, credentials, keepToken } from "./table-server.js";
import { drawTotals, setServed } from "./table-totals.js";

/** @typedef {import("./outbox.js").Letter} Letter */

/** How long a hand may take before the form moves on without the answer. */
const PATIENCE_MS = 2500;
/** How long after a save the page takes no tap, since the second of a double tap would land on the next form. */
const SETTLE_MS = 450;
const RETRY_MS = 4000;
const SHEETS_KEPT = 8;

const { match } = entry;
/** The hand whose answer the form is waiting for. @type {string | undefined} */
let awaited;
let isOffline = false;
/** Whether the page is being left with its hands, which needs no warning. */
let isMoving = false;
let sheetsAsked = 0;

/** @param {Document} fresh */
function showSheet(fresh) {
  if (!fresh.getElementById("entry")) return false;
  entry.setBlank(fresh.getElementById("entry"));
  rules.setSheet(fresh.getElementById("rules"));
  setServed(fresh.getElementById("totals"));
  swapIn(fresh);
  storage.write("last-table", location.pathname + location.search);
  rules.load().then((isLoaded) => {
    document.querySelector("main")?.setAttribute("data-rules", String(isLoaded));
    draw();
    keepForOffline(rules.moduleAddress());
  });
  return true;
}

/** @param {string} html */
function keepSheet(html) {
  for (const kind of ["sheet:", "copy:", "sent:", "withdrawn:", "draft:", "language:"]) {
    for (const key of storage.keys(kind).sort().slice(0, -SHEETS_KEPT)) if (key !== kind + match) storage.remove(key);
  }
  storage.write(`sheet:${match}`, html);
}

/**
 * Sends what waits, then fetches the sheet.
 * @returns {Promise<void>}
 */
async function sync() {
  const isAllSent = await outbox.flush();
  const turn = ++sheetsAsked;
  const sent = outbox.sent(match);
  const answer = await ask(match, "sheet");
  if (turn !== sheetsAsked) return;
  const fresh = parse(answer?.text ?? "");
  const isAnswered = answer !== undefined && (answer.problem !== undefined || showSheet(fresh));
  isOffline = !isAnswered || !isAllSent;
  if (!isAnswered) return draw();
  lockOut(answer.problem);
  const hasMore = !answer.problem && takeIn(answer.text, fresh, sent);
  draw();
  if (hasMore || (await recovery.takeInOthers(match, answer.problem !== undefined))) await sync();
}

/**
 * Keeps a new sheet, and returns whether it leaves more to send.
 * @param {string} html
 * @param {Document} fresh The same sheet, parsed.
 * @param {Letter[]} sent Those that were sent before it was asked for.
 */
function takeIn(html, fresh, sent) {
  const { hasMore, lost } = recovery.takeIn(match, fresh);
  keepSheet(html);
  outbox.forgetSent(match, sent);
  if (lost > 0) announce(say("phone-offered-again"));
  return hasMore;
}

/** @param {import("./table-server.js").Problem | undefined} problem Nothing if the phone is let in. */
function lockOut(problem) {
  const lacksToken = problem?.code === "unauthorized" && !credentials(match).Authorization;
  byId("locked-out").hidden = !problem;
  byId("locked-out").querySelector(".muted")?.replaceChildren(lacksToken ? "" : (problem?.detail ?? ""));
  drawKept(problem ? recovery.keptHands(match) : []);
  if (!problem) return;
  entry.setBlank(null);
  rules.setSheet(null);
  storage.remove(`sheet:${match}`);
}

/** Returns this table's hands that its sheet may not show yet, oldest first. */
function ahead() {
  return [...outbox.sent(match), ...outbox.all().filter((letter) => letter.match === match)];
}

function showSignal() {
  byId("no-signal").hidden = !isOffline;
  document.getElementById("moving")?.toggleAttribute("hidden", !isOffline);
}

function draw() {
  showSignal();
  // With a signal the server's sheet is about to come, so the hand is not shown as unsent meanwhile.
  const preview = rules.preview(ahead().filter((letter) => letter.id !== awaited));
  drawTotals(preview);
  const shown = outbox.all().filter((letter) => letter.id !== awaited && letter.id !== entry.editing?.id);
  drawOutbox(match, shown, preview, { changed: () => (draw(), sync()), edit: (it) => change(it.number, it) });
  entry.offerNextHand(ahead().filter((letter) => !letter.version), preview);
}

/** Syncs, and waits for that only as long as a player would. A longer silence is no signal. */
async function syncBriefly() {
  const isLate = await Promise.race([sync(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true))]);
  if (isLate) isOffline = true;
  showSignal();
}

/**
 * Returns the table's hands that come before one that waits, or all of them.
 * @param {Letter | undefined} letter
 */
function before(letter) {
  return ahead().filter((it) => !letter || !outbox.find(it.id) || it.order < letter.order);
}

/**
 * Returns the rules' reason to refuse a hand that is not in the outbox yet. If there is a signal, they are asked again
 * with the newest sheet.
 * @param {Letter} letter
 * @param {Letter | undefined} replaced
 */
async function refusalOf(letter, replaced) {
  const judge = () => {
    const refused = rules.preview([...before(replaced), letter])?.refused;
    return refused?.id === letter.id ? refused : undefined;
  };
  if (judge() && !isOffline) await syncBriefly();
  return judge();
}

/**
 * Opens the form for a stored hand, or for one that waits.
 * @param {number | string} number
 * @param {Letter} [letter]
 */
async function change(number, letter) {
  const form = letter && !letter.version ? entry.copyOfBlank() : await fetchCorrection(number);
  if (!form || awaited || !entry.mayLeave()) return;
  entry.startChange(form, letter, rules.preview(before(letter)));
  draw();
}

/** @param {number | string} number */
async function fetchCorrection(number) {
  const answer = await ask(match, `hands/${number}`);
  const form = parse(answer?.text ?? "").querySelector("form.hand");
  if (!answer?.problem && form instanceof HTMLFormElement) return document.importNode(form, true);
  announce(answer?.problem?.detail ?? say("phone-no-signal"));
  return undefined;
}

/** @param {HTMLFormElement} form */
async function save(form) {
  if (awaited || !checkBeforeSending(form)) return;
  const changed = entry.editing && (outbox.find(entry.editing.id) ?? entry.editing);
  /** @type {Letter} */
  const letter = {
    // A changed hand gets a new id, since the old one may have arrived unheard and would pass for it.
    id: outbox.freshId(),
    match,
    order: changed?.order ?? Math.max(0, ...outbox.all().map((it) => it.order)) + 1,
    number: changed?.number ?? Number(valueOf(form, "number")),
    version: valueOf(form, "version"),
    fields: answers.fieldsOf(form).toString(),
    words: answers.describe(form),
    nextDealer: answers.nextDealer(form),
    needsDealer: fact(form, "needsDealer").includes(valueOf(form, "kind")),
    counts: answers.counts(form),
    isMoved: changed?.isMoved,
  };
  [awaited, form.ariaBusy] = [letter.id, "true"];
  const refusal = await refusalOf(letter, changed);
  if (!refusal) {
    outbox.put(letter);
    if (changed) outbox.withdraw(changed);
    entry.use();
    entry.forget(form);
    // Without a signal there is no answer to wait for.
    if (isOffline && rules.preview(ahead())?.changes[letter.id]) sync();
    else await syncBriefly();
  }
  [awaited, form.ariaBusy] = [undefined, null];
  if (refusal) return showRefusal(form, refusal);
  const kept = outbox.find(letter.id);
  if (kept?.problem?.pointer && kept.problem.code !== "seating_changed") {
    if (changed) entry.setEditing(kept);
    else outbox.remove(kept);
    entry.keep(form);
    return showRefusal(form, kept.problem);
  }
  if (!kept) announce(say("phone-saved", letter));
  leave(form);
  scrollTo({ top: 0 });
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}

/** @param {HTMLFormElement} form */
function leave(form) {
  entry.forget(form);
  entry.release();
  draw();
}

/**
 * Sends what makes no sense later, and so is not kept.
 * @param {HTMLFormElement} form
 * @param {"confirm" | "strike"} action
 */
async function sendNow(form, action) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const answer = await ask(match, action, answers.fieldsOf(form));
  if (answer && !answer.problem) await sync();
  form.ariaBusy = null;
  if (!answer || answer.problem) showRefusal(form, answer?.problem ?? { detail: say("phone-no-signal") });
  else if (action === "strike") leave(form);
}

/** @param {string} words */
function announce(words) {
  const toast = make("p", "toast", words);
  byId("news").replaceChildren(toast);
  setTimeout(() => toast.remove(), 3000);
}

/** The browser keeps this page for each address, so the code's own address may open in the language that was left. */
function keepLanguage() {
  const address = new URL(location.href);
  const chosen = address.searchParams.get("lang") ?? storage.read(`language:${match}`);
  if (address.searchParams.has("lang")) return storage.write(`language:${match}`, document.documentElement.lang);
  if (!chosen || chosen === document.documentElement.lang) return;
  address.searchParams.set("lang", chosen);
  location.replace(address);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  // Once the result is confirmed, the table can no longer change it.
  const isUnsettled = entry.isChanging() || outbox.all().some((letter) => letter.match === match);
  if (form.closest("#moving")) {
    isMoving = true;
    moveAway(form, match);
    setTimeout(() => (isMoving = false), SETTLE_MS);
  } else if (form.id !== "confirm") save(form);
  else if (isUnsettled) showRefusal(form, { detail: say("phone-first-settle") });
  else sendNow(form, "confirm");
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target instanceof HTMLAnchorElement && target.lang && isOffline) {
    event.preventDefault();
    announce(say("phone-no-signal"));
  }
  if (!(target instanceof HTMLButtonElement)) return;
  const { correct: number, strike: question } = target.dataset;
  if (number) change(number);
  else if (question && target.form && confirm(question)) sendNow(target.form, "strike");
  else if ("cancel" in target.dataset && target.form) {
    leave(target.form);
    sync();
  }
});

addEventListener("beforeunload", (event) => {
  if (!isMoving && (outbox.isAtRisk() || (isOffline && !survivesReload()))) event.preventDefault();
});
addEventListener("hashchange", () => location.reload());
addEventListener("online", sync);
addEventListener("offline", sync);
addEventListener("storage", ({ key, newValue }) => {
  // Another tab has fetched a newer sheet, and may have dropped the hands that this one's lacks.
  if (key?.endsWith(`sheet:${match}`) && newValue) showSheet(parse(newValue));
  if (key?.endsWith(`draft:${match}`) && !awaited) entry.followDraft();
  draw();
});

moveIn();
keepToken(match, location.hash.slice(1));
keepLanguage();
showSheet(parse(storage.read(`sheet:${match}`) ?? ""));
draw();
follow(`/matches/${match}/events${AS && `?${AS}`}`, credentials(match), sync);
await sync();
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  if (isOffline) await sync();
}
