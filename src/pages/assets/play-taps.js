// From taps on cards to a move. Each legal move is a button that lists its pieces, so no rule of any game is here.

import { each, say } from "./dom.js";

/** What a tap has come to. @typedef {{ button: HTMLElement, form: string, fields?: Record<string, string> }} Outcome */

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 24;

/** The ids of the pieces that are picked, in order. @type {string[]} */
let picked = [];
let amount = "";
let pickedIn = "";
let lastSent = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

/** @param {string[]} ids */
function piecesOf(ids) {
  return ids.map((id) => document.getElementById(id)?.dataset.piece ?? "");
}

function withPieces() {
  return each(document, "#choices [data-pieces]");
}

/**
 * Returns the moves that can be made with all these pieces.
 * @param {string[]} ids
 */
function fitting(ids) {
  return withPieces().filter(({ dataset }) => {
    const own = dataset.pieces?.split(" ") ?? [];
    return ids.length <= Number(dataset.most ?? own.length) && piecesOf(ids).every((piece) => own.includes(piece));
  });
}

function amountField() {
  return /** @type {HTMLInputElement | null} */ (document.getElementById("amount"));
}

function draw() {
  const fits = fitting(picked);
  for (const piece of each(document, "[data-piece]")) piece.ariaPressed = picked.includes(piece.id) ? "true" : null;
  for (const button of withPieces()) {
    const { least } = button.dataset;
    button.hidden = !fits.includes(button) || (!least && picked.length === 0);
    if (!least) continue;
    button.toggleAttribute("disabled", picked.length < Number(least));
    each(button, "[data-count]")[0].textContent = String(picked.length);
  }
}

/**
 * Puts back what was picked and typed, as far as it still leads to a move.
 * @param {Record<string, string>} occasion
 */
export function restore({ dealt = "", tricks }) {
  const isRaised = (/** @type {string} */ id) => document.getElementById(id)?.matches(".raised");
  if (pickedIn !== dealt + tricks || !picked.every(isRaised) || fitting(picked).length === 0) picked = [];
  pickedIn = dealt + tricks;
  const field = amountField();
  if (field && amount) field.value = amount;
  draw();
}

/**
 * @param {HTMLElement} button
 * @returns {Outcome | undefined}
 */
function moveOf(button) {
  const { move = "", open, field = "" } = button.dataset;
  const made = JSON.parse(move);
  if (open === "amount" && !amountField()?.reportValidity()) return undefined;
  if (open === "amount") made[field] = Number(amountField()?.value);
  else if (open) made[field] = piecesOf(picked).map((piece) => (open === "numbers" ? Number(piece) : piece));
  if (!button.dataset.ask) {
    picked.forEach((id) => document.getElementById(id)?.classList.add("sent"));
    picked = [];
    amount = "";
    draw();
  }
  return { button, form: "move", fields: { move: JSON.stringify(made) } };
}

/**
 * Tries a card that is not raised in a move that another card could make, so that the rules say why it will not do.
 * @param {HTMLElement} piece
 * @returns {Outcome | string}
 */
function tryAnyway(piece) {
  const [model] = each(document, "#model");
  if (!model) return say(document.querySelector(".own:not(.asked)") ? "play-not-your-turn" : "play-no-move");
  const move = model.getAttribute("value")?.replace(`"${model.dataset.card}"`, `"${piece.dataset.piece}"`) ?? "";
  return { button: piece, form: "move", fields: { move } };
}

/**
 * @param {HTMLElement} button
 * @returns {Outcome | string | undefined} What to send, or why the tap makes no move, or nothing if more must follow.
 */
export function tap(button) {
  if (button.dataset.move) return moveOf(button);
  if (!button.dataset.piece) return undefined;
  if (!button.matches(".raised")) return tryAnyway(button);
  const more = [...picked, button.id];
  const full = fitting(picked).find(({ dataset }) => picked.length > 1 && Number(dataset.most) === picked.length);
  if (picked.includes(button.id)) {
    picked = picked.filter((id) => id !== button.id);
    return void draw();
  }
  if (full && fitting(more).length === 0 && fitting([button.id]).includes(full)) {
    return say("play-too-many", { most: picked.length });
  }
  picked = fitting(more).length > 0 ? more : [button.id];
  draw();
  const [only, other] = fitting(picked);
  const isAlone = only && !other && (!only.dataset.open || only.dataset.most === "1");
  if (isAlone) return moveOf(only);
  if (!only?.dataset.least) only?.scrollIntoView({ block: "nearest" });
  return undefined;
}

/** @param {MouseEvent} event */
export function noteSent(event) {
  lastSent = event;
}

/**
 * The cards close up after a move, so the second of a double tap would land on another.
 * @param {MouseEvent} event
 */
export function isSecondOfDoubleTap(event) {
  const distance = Math.hypot(event.clientX - lastSent.clientX, event.clientY - lastSent.clientY);
  return event.detail > 0 && event.timeStamp - lastSent.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

document.addEventListener("input", ({ target }) => {
  if (target === amountField()) amount = amountField()?.value ?? "";
});

// The arrow keys go round what can be played or pressed.
document.addEventListener("keydown", (event) => {
  // A key that is held down must not play card after card.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (!step || isTyping || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const all = each(document, ".at-table :is(button:enabled:not([aria-disabled]), summary)");
  const stops = all.filter((it) => it.offsetParent && (it.matches("summary") || !it.closest("details:not([open])")));
  const at = stops.findIndex((it) => it === document.activeElement);
  stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length)?.focus();
  event.preventDefault();
});
