// What is in the phone's form: taking it out, saying it in words, and putting it back for the same people.

import { each, inputs, say } from "./dom.js";
import { addRow, adjust, fact, valueOf } from "./hand-form.js";

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  const filled = inputs(form, "[data-filled]").map((box) => ["filled", box.name]);
  return new URLSearchParams([...[...new FormData(form)].map(([name, value]) => [name, String(value)]), ...filled]);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
export function setHidden(form, name, value) {
  for (const input of inputs(form, `[name=${name}]`)) input.value = value;
}

/**
 * Sets who deals, and whose turn it is to. A blank is for when only the server can tell.
 * @param {HTMLFormElement} form
 * @param {string} dealer
 */
export function setDealer(form, dealer, inTurn = dealer) {
  const list = form.elements.namedItem("dealer");
  if (!(list instanceof HTMLSelectElement)) return;
  const words = fact(form, "needsDealer").length > 0 ? "—" : say("phone-in-turn");
  if (inTurn === "" && list.options[0]?.value !== "") list.prepend(new Option(words, ""));
  list.value = dealer;
  setHidden(form, "in_turn", inTurn);
}

/**
 * Returns who deals after this hand, where the form cannot do without knowing and the rule is plain.
 * @param {HTMLFormElement} form
 */
export function nextDealer(form) {
  const dealer = valueOf(form, "dealer");
  if (fact(form, "needsDealer").length === 0 || dealer === "" || valueOf(form, "kind") === "fine") return "";
  return counts(form) ? String((Number(dealer) + 1) % fact(form, "sides").length) : dealer;
}

/**
 * Returns whether the hand counts towards a limit on hands.
 * @param {HTMLFormElement} form
 */
export function counts(form) {
  return !fact(form, "uncounted").includes(valueOf(form, "kind"));
}

/**
 * Returns where each seat and side that the fields were typed for is now. A substitute takes over a seat.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @returns {Record<string, number[]>} A partnership that has parted is at -1.
 */
function moves(form, fields) {
  const [then = [], now = []] = [fields.get("players") ?? "", valueOf(form, "players")].map((it) => it.split(/,\s*/));
  const seat = then.map((player, index) => {
    return now.includes(player) ? now.indexOf(player) : then.includes(now[index] ?? "") ? -1 : index;
  });
  const sides = fact(form, "sides");
  const side = [...new Set(sides)].map((each) => {
    const reached = new Set(seat.filter((_, index) => sides[index] === each).map((to) => sides[to] ?? "-"));
    return reached.size === 1 ? parseInt([...reached][0] ?? "") : -1;
  });
  return { seat, side };
}

/**
 * Puts fields back into a form. Each stays with the player that it was typed for, wherever they sit now.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @returns {boolean} Whether anyone has moved.
 */
export function fill(form, fields) {
  const moved = moves(form, fields);
  for (const list of each(form, ".lines")) {
    const path = list.closest(".part")?.getAttribute("data-part");
    while ([...fields.keys()].some((name) => name.startsWith(`${path}/${list.children.length}/`)) && addRow(list));
  }
  /** @type {(value: string, subject: string | undefined) => string} */
  const now = (value, subject) => String(moved[subject ?? ""]?.[parseInt(value)] ?? value).replace(/^(-1|NaN)$/, "");
  for (const box of form.querySelectorAll("input:not([type=hidden]), select")) {
    const { per, subject } = /** @type {HTMLElement | null} */ (box.closest(".control"))?.dataset ?? {};
    const name = box.getAttribute("name") ?? "";
    const then = per ? name.replace(/\d+$/, (index) => String(moved[per]?.indexOf(Number(index)))) : name;
    const values = fields.getAll(then).map((value) => now(value, subject));
    if (box instanceof HTMLInputElement && ["checkbox", "radio"].includes(box.type)) {
      if (box.type === "checkbox" || values.length > 0) box.checked = values.includes(box.value);
    } else if (values.length > 0) {
      Object.assign(box, { value: values[0] }).toggleAttribute("data-filled", fields.getAll("filled").includes(then));
    }
  }
  const dealer = now(fields.get("dealer") ?? "", "seat");
  setDealer(form, dealer, dealer && valueOf(form, "in_turn"));
  adjust(form);
  return moved.seat?.some((to, from) => to !== from) ?? false;
}

/**
 * Returns what is filled in, in the form's own words, for a hand that waits on the phone.
 * @param {HTMLFormElement} form
 */
export function describe(form) {
  /** @type {(within: HTMLElement) => string} */
  const labelOf = (within) => within.querySelector("legend, label")?.textContent ?? "";
  /** @type {(within: HTMLElement) => string} */
  const held = (within) => {
    const filled = each(within, ":is(input:checked, input[type=text]):enabled, select:enabled :checked");
    const words = filled.filter((it) => "value" in it && it.value !== "").map((it) => {
      return it instanceof HTMLInputElement && it.type === "text" ? it.value : (it.nextElementSibling?.matches("bdi") ? it.nextElementSibling : it).textContent || "✓";
    });
    return words.join(", ");
  };
  const lines = each(form, ".part:not([hidden])").map((part) => {
    const items = each(part, ".party, .row").filter(held);
    const said = items.map((item) => (item.matches(".party") ? `${labelOf(item)} ${held(item)}` : held(item)));
    return held(part) && `${labelOf(part)}: ${said.join("; ") || held(part)}`;
  });
  return [...each(form, ".kinds .chip:not(:first-child):has(:checked)").map(held), ...lines].filter(Boolean);
}
