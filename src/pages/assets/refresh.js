// @ts-check
// Keeps a page current. `data-refresh` names a stream of events; on each, every `data-live` element is replaced by
// its like from a fresh copy of the page, unless someone is working in it.

const stream = document.querySelector("[data-refresh]")?.getAttribute("data-refresh");
const SETTLE_MS = 400;
const RETRY_MS = 5000;
/** @type {AbortController | undefined} */
let following;
/** @type {number | undefined} */
let timer;

/** @param {Element} part */
function isInUse(part) {
  const fields = [...part.querySelectorAll("input")];
  return part.querySelector("[role=alert]") !== null || fields.some((field) => field.value !== field.defaultValue);
}

async function refresh() {
  timer = undefined;
  const answer = await fetch(location.href).catch(() => null);
  if (!answer?.ok || answer.redirected) return;
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  const parts = [...document.querySelectorAll("[data-live]")];
  for (const part of parts.filter((part) => !isInUse(part))) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement) part.remove();
    else if (replacement.outerHTML !== part.outerHTML) replace(part, replacement);
  }
  for (const list of document.querySelectorAll("[data-live-items]")) {
    const items = [...(fresh.getElementById(list.id)?.children ?? [])];
    list.append(...items.filter((item) => !document.getElementById(item.id)));
  }
}

/**
 * Keeps the keyboard's place.
 * @param {Element} part
 * @param {Element} replacement
 */
function replace(part, replacement) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  replacement.querySelector("[autofocus]")?.removeAttribute("autofocus");
  part.replaceWith(replacement);
  if (focused) (document.getElementById(focused.id) ?? replacement.querySelector("a"))?.focus({ preventScroll: true });
}

function refreshSoon() {
  timer ??= setTimeout(refresh, SETTLE_MS);
}

/**
 * Any bytes mean news, whatever the event's name, which an `EventSource` would have to know.
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function follow(address, signal) {
  while (!signal.aborted) {
    try {
      const reader = (await fetch(address, { signal })).body?.getReader();
      while (reader && !(await reader.read()).done) refreshSoon();
    } catch {
      // The server is away or the page is hidden. The loop's condition tells which.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// A browser has only six connections to a host, so hidden tabs give theirs up.
function followWhileVisible() {
  following?.abort();
  if (!stream || document.hidden) return;
  following = new AbortController();
  follow(stream, following.signal);
}

document.addEventListener("visibilitychange", followWhileVisible);
followWhileVisible();
