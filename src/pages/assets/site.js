// @ts-check
// What every page shares. Each works without it.

for (const toast of document.querySelectorAll(".toast")) {
  const address = new URL(location.href);
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
  setTimeout(() => toast.remove(), 5000);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const question = form.dataset.ask;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.ariaBusy || (question && !confirm(question))) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 2000);
  // A page that Back brings out of the browser's memory would offer what has been saved as if it had not.
  addEventListener("pageshow", ({ persisted }) => persisted && location.replace(location.href.replace(location.hash, "")));
});

// The second half of a double click may land on the next page, on whatever button has taken the first one's place.
addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail < 2 || button?.type !== "submit") return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

function showLocalTimes() {
  for (const time of document.querySelectorAll("time.day, time.moment")) {
    const stated = time.getAttribute("datetime") ?? "";
    const when = new Date(stated);
    const language = document.documentElement.lang;
    // A day without a time is read as midnight UTC, and is the same day wherever the reader is.
    const timeZone = stated.includes("T") ? undefined : "UTC";
    const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
    const timeStyle = time.matches(".moment") ? "short" : undefined;
    if (!isNaN(when.valueOf())) time.textContent = when.toLocaleString(locale, { dateStyle: "medium", timeStyle, timeZone });
  }
}

showLocalTimes();
document.addEventListener("refreshed", showLocalTimes);

document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-print]")) print();
});
