// Once a choice has changed, the preview no longer shows what would be imported, so the file must be read again.

document.querySelector("form.import")?.addEventListener("change", () => {
  document.querySelector("[name=for_real]")?.setAttribute("disabled", "");
  document.querySelector("[data-again]")?.classList.add("primary");
  document.querySelector("[data-stale]")?.removeAttribute("hidden");
});
