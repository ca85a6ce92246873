// Typing totals without the mouse: "/" and a number go to a table, and Enter to its next total.

import "./drafts.js";
import "./moments.js";
import "./options.js";
import "./plan.js";

const TYPED_DOWN = ".totals, .down-list";

/** A total is typed whole, so whatever is typed next replaces it. */
function selectTotal() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.form?.matches(TYPED_DOWN)) field.select();
}

selectTotal();
document.addEventListener("focusin", selectTotal);

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  const jump = /** @type {HTMLInputElement | null} */ (document.getElementById("jump"));
  // On a Russian layout the key with the slash on it types a full stop.
  if (jump && (event.key === "/" || (event.code === "Slash" && event.key === "."))) {
    event.preventDefault();
    jump.focus();
    jump.select();
  } else if (event.key === "Enter" && jump && field === jump) {
    event.preventDefault();
    const first = document.getElementById(`table-${Number(jump.value)}`)?.querySelector(".field input");
    jump.setCustomValidity(first ? "" : (jump.dataset.closed ?? ""));
    if (first instanceof HTMLElement) first.focus();
    else if (!jump.reportValidity()) jump.select();
  } else if (event.key === "Enter" && field instanceof HTMLInputElement && field.form?.matches(TYPED_DOWN)) {
    const totals = [...field.form.querySelectorAll(".field input")].filter((it) => !it.matches(".down-list [name=reason]"));
    const next = totals[totals.indexOf(field) + 1];
    if (next instanceof HTMLInputElement) {
      event.preventDefault();
      next.focus();
    }
  } else if (event.key === "Enter" && field.matches(".finder input")) {
    event.preventDefault();
    field.closest(".finder")?.querySelector("button")?.click();
  }
});

function offerShortcuts() {
  for (const shortcut of document.querySelectorAll(".jump, [data-tick-all]")) shortcut.removeAttribute("hidden");
}

offerShortcuts();
document.addEventListener("refreshed", offerShortcuts);
document.addEventListener("click", (event) => {
  const form = event.target instanceof Element ? event.target.closest("[data-tick-all]")?.closest("form") : null;
  const boxes = [...(form?.querySelectorAll("input") ?? [])].filter((it) => it.type === "checkbox");
  const isAllTicked = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !isAllTicked;
});
