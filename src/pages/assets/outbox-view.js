// Shows the hands that wait on this phone, and what can be done about one that was refused.

import { byId, make, say } from "./dom.js";
import * as outbox from "./outbox.js";

/** @typedef {import("./outbox.js").Letter} Letter */
/** @typedef {{ changed: () => void, edit: (letter: Letter) => void }} Listener */

let drawn = "";

/**
 * @param {string} match
 * @param {Letter[]} letters
 * @param {Listener} listener
 */
export function drawOutbox(match, letters, listener) {
  byId("no-storage").hidden = !outbox.isAtRisk();
  if (drawn === JSON.stringify(letters)) return;
  drawn = JSON.stringify(letters);
  const others = new Set(letters.map((letter) => letter.match).filter((other) => other !== match));
  const links = [...others].map((other) => {
    return make("p", "notice warn", Object.assign(make("a", "", say("another-table")), { href: `/table/${other}` }));
  });
  const cards = letters.filter((letter) => letter.match === match).map((letter) => card(letter, listener));
  byId("outbox").replaceChildren(...links, ...cards);
}

/** @param {string[]} lines */
function list(lines) {
  return make("ul", "facts", ...lines.map((line) => make("li", "", line)));
}

/**
 * @param {Letter} letter
 * @param {Listener} listener
 */
function card(letter, listener) {
  const { problem, number } = letter;
  if (!problem) {
    const about = make("p", "hint", say("waiting-about"));
    return make("section", "card letter", make("h2", "", say("waiting", number)), list(letter.words), about);
  }
  /** @type {(key: string, act: () => void) => HTMLButtonElement} */
  const button = (key, act) => {
    const element = make("button", "", say(key, problem.next));
    element.addEventListener("click", () => {
      act();
      listener.changed();
    });
    return element;
  };
  const discard = () => confirm(say("discard-ask", number)) && outbox.discard(letter);
  const actions = make("p", "actions");
  let versions = /** @type {HTMLElement} */ (list(letter.words));
  if (problem.stored) {
    const stored = make("div", "", make("h3", "", say("on-sheet")), list(problem.stored));
    const submitted = make("div", "", make("h3", "", say("on-phone")), list(problem.submitted ?? letter.words));
    versions = make("div", "versions", stored, submitted);
    actions.append(button("keep-stored", discard));
    actions.append(button("replace", () => outbox.resend(letter, { version: String(problem.version) })));
  } else {
    actions.append(button("change", () => listener.edit(letter)));
    actions.append(button("retry", () => outbox.resend(letter, {})), button("discard", discard));
  }
  if (problem.next && !letter.version) {
    actions.append(button("add-next", () => outbox.resend(letter, { number: problem.next })));
  }
  const heading = make("h2", "", say("refused", number));
  return make("section", "card letter refused", heading, make("p", "refusal", problem.detail), versions, actions);
}
