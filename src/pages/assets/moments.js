// Lets a time be chosen in the reader's own zone. The field that is sent keeps it in UTC.

/** @param {Date} time */
function local(time) {
  return new Date(time.valueOf() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

for (const sent of document.querySelectorAll(".field.moment input")) {
  if (!(sent instanceof HTMLInputElement)) continue;
  const shown = Object.assign(document.createElement("input"), { type: "datetime-local", id: sent.id });
  const show = () => (shown.value = isNaN(Date.parse(sent.value)) ? "" : local(new Date(sent.value)));
  shown.setAttribute("aria-describedby", sent.getAttribute("aria-describedby") ?? "");
  shown.addEventListener("input", () => {
    const time = new Date(shown.value);
    sent.value = isNaN(time.valueOf()) ? shown.value : time.toISOString().replace(".000", "");
  });
  sent.removeAttribute("id");
  sent.hidden = true;
  sent.after(shown);
  // A draft may put the field's value back.
  sent.addEventListener("input", show);
  show();
}
