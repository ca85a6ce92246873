// What makes the form for a hand quick: only the fields that apply, and sums that complete themselves.

import { each, inputs, make, say } from "./dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function valueOf(form, name) {
  return String(new FormData(form).get(name) ?? "");
}

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @param {HTMLFormElement} form */
export function enliven(form) {
  form.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    delete target.dataset.filled;
    if (target instanceof HTMLInputElement && target.checked && target.closest(".marriages")) {
      for (const rival of inputs(form, `.marriages input[value="${target.value}"]`)) rival.checked = rival === target;
    }
    clearRefusal(form);
    adjust(form, target);
  });
  form.addEventListener("click", ({ target }) => {
    const [contract] = inputs(form, "#contract");
    if (!(target instanceof HTMLElement) || !target.dataset.step || !contract) return;
    const value = Number(contract.value) + Number(target.dataset.step);
    contract.value = String(Math.min(Math.max(value, Number(contract.min)), Number(contract.max)));
    contract.dispatchEvent(new Event("input", { bubbles: true }));
  });
  form.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "number") target.select();
  });
  form.addEventListener("focusout", () => adjust(form));
  adjust(form);
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
export function fill(form, fields) {
  for (const control of each(form, "input:not([type=hidden]), select")) {
    if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
      control.checked = fields.getAll(control.name).includes(control.value);
    } else if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) {
      control.value = fields.get(control.name) ?? control.value;
    }
  }
  adjust(form);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} [typedIn]
 */
function adjust(form, typedIn) {
  const kind = valueOf(form, "kind");
  for (const part of form.querySelectorAll("fieldset")) {
    if (part.dataset.kinds) part.hidden = part.disabled = !part.dataset.kinds.split(" ").includes(kind);
  }
  const absent = form.querySelector("[data-sits-out]") ? valueOf(form, "dealer") : undefined;
  for (const part of each(form, "[data-seat]")) leaveOut(part, part.dataset.seat === absent);
  const declarer = valueOf(form, "summary/declarer");
  for (const part of each(form, "[data-unless-declarer]")) {
    leaveOut(part, part.dataset.unlessDeclarer?.split(" ").includes(declarer) ?? false);
  }
  for (const group of each(form, "[data-sum], [data-needed]")) complete(form, group, typedIn);
  for (const group of each(form, "[data-pick]")) {
    const isRight = inputs(group, ":checked").length === Number(group.dataset.pick);
    inputs(group)[0]?.setCustomValidity(isRight ? "" : (group.dataset.wrong ?? ""));
  }
}

/**
 * @param {HTMLElement} part
 * @param {boolean} isOut
 */
function leaveOut(part, isOut) {
  part.hidden = isOut;
  for (const input of inputs(part)) input.disabled = isOut;
}

/**
 * Fills in the one share that was not typed. A wrong sum is caught here, since there may be no signal.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} group
 * @param {HTMLElement} [typedIn]
 */
function complete(form, group, typedIn) {
  const shares = inputs(group, "[type=number]").filter((input) => !input.disabled);
  const open = shares.filter((input) => input.value === "" || input.dataset.filled);
  const isNeeded = "needed" in group.dataset || open.length < shares.length;
  for (const input of shares) input.required = isNeeded;
  if (!group.dataset.sum) return;
  const sum = Number(group.dataset.sum) - (Number(valueOf(form, group.dataset.less ?? "")) || 0);
  const left = shares.reduce((left, input) => (open.includes(input) ? left : left - Number(input.value)), sum);
  for (const input of open.filter((input) => input !== typedIn)) {
    const value = left === 0 || (open.length === 1 && left > 0) ? String(left) : "";
    if (input.value !== value) input.value = value;
    input.dataset.filled = "true";
  }
  const isWrong = left < 0 || (open.length === 0 && left > 0);
  for (const input of inputs(group, "[type=number]")) {
    input.setCustomValidity(isWrong && input === shares[0] ? say("wrong-sum", sum) : "");
  }
}

/** @param {HTMLFormElement} form */
function clearRefusal(form) {
  form.querySelector("#refusal")?.remove();
  for (const control of each(form, "[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

/**
 * Puts the words beside the field that the pointer leads into, or else above the button.
 * @param {HTMLFormElement} form
 * @param {{ detail: string, pointer?: string }} problem
 */
export function showRefusal(form, { detail, pointer }) {
  clearRefusal(form);
  const note = Object.assign(make("p", "refusal", detail), { id: "refusal", tabIndex: -1 });
  note.setAttribute("role", "alert");
  const fields = each(form, "[data-name]").filter((it) => `${pointer}/`.startsWith(`/${it.dataset.name}/`));
  const field = fields.filter((it) => !it.closest("[hidden]")).pop();
  if (field) field.append(note);
  else form.querySelector("button.primary")?.before(note);
  field?.closest("details")?.setAttribute("open", "");
  const [control] = field ? each(field, "input:enabled, select") : [];
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", note.id);
  (control ?? note).focus({ preventScroll: true });
  note.scrollIntoView({ block: "center" });
}

/**
 * Like the server's refusals, for what the browser can tell by itself.
 * @param {HTMLFormElement} form
 */
export function checkBeforeSending(form) {
  adjust(form);
  const [wrong] = inputs(form, "input:invalid");
  if (!wrong) return true;
  const group = wrong.validity.customError ? wrong.closest("fieldset")?.dataset.name : undefined;
  const lack = say(!wrong.validity.valueMissing ? "not-allowed" : wrong.type === "radio" ? "choose" : "needed");
  showRefusal(form, { detail: group ? wrong.validationMessage : lack, pointer: `/${group ?? wrong.name}` });
  return false;
}

/**
 * What is filled in, in the form's own words, for a hand that waits on the phone.
 * @param {HTMLFormElement} form
 */
export function describe(form) {
  /** @type {Map<string, string[]>} */
  const lines = new Map();
  for (const control of each(form, "input:enabled:not([type=hidden]), select:enabled")) {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement) || control.value === "") continue;
    const label = control.labels?.[0]?.textContent ?? "";
    const legend = control.closest("fieldset:not([data-kinds])")?.querySelector("legend")?.textContent ?? "";
    const isChoice = control.matches("[type=radio], [type=checkbox]");
    if ((isChoice && !control.matches(":checked")) || control.matches("[name=kind][value=played]")) continue;
    const value = control instanceof HTMLSelectElement ? (control.selectedOptions[0]?.text ?? "") : control.value;
    const words = isChoice ? [label] : [legend ? `${label} ${value}` : value];
    lines.set(legend || label, [...(lines.get(legend || label) ?? []), ...(isChoice && !legend ? [] : words)]);
  }
  return [...lines].map(([name, values]) => (values.length ? `${name}: ${values.join(", ")}` : name));
}

/**
 * Who deals after this hand, in a form that asks who dealt it.
 * @param {HTMLFormElement} form
 */
export function nextDealer(form) {
  const dealer = form.elements.namedItem("dealer");
  if (!(dealer instanceof HTMLSelectElement)) return undefined;
  const dealsAgain = valueOf(form, "kind") === "redeal" || valueOf(form, "fine/reason") === "nine_at_cut";
  return String((dealer.selectedIndex + (dealsAgain ? 0 : 1)) % dealer.length);
}
