// @ts-check
// Typing totals without the mouse: "/" and a number go to a table, and Enter to its next total.

const jump = /** @type {HTMLInputElement | null} */ (document.getElementById("jump"));
jump?.closest("label")?.removeAttribute("hidden");

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/" && jump) {
    event.preventDefault();
    jump.focus();
    jump.select();
  } else if (event.key === "Enter" && jump && field === jump) {
    event.preventDefault();
    const table = document.getElementById(`table-${jump.value.trim()}`);
    const first = table?.querySelector(".field input, .foot :is(button, a)");
    if (first instanceof HTMLElement) first.focus();
    else jump.select();
  } else if (event.key === "Enter" && field instanceof HTMLInputElement && field.form?.matches(".totals")) {
    const totals = [...field.form.querySelectorAll(".field input")];
    const next = totals[totals.indexOf(field) + 1];
    if (next instanceof HTMLInputElement) {
      event.preventDefault();
      next.focus();
      next.select();
    }
  }
});
