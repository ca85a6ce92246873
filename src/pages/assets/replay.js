// The arrow keys step through a replay.

addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey, shiftKey }) => {
  if (altKey || ctrlKey || metaKey || shiftKey || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
  const link = document.querySelector(key === "ArrowLeft" ? "a[rel=prev]" : "a[rel=next]");
  if (link instanceof HTMLAnchorElement) location.replace(link.href);
});
