// Keeps a page current. On each event of a stream, every `data-live` element is replaced by its like from a fresh
// copy of the page.

const SETTLE_MS = 400;
const RETRY_MS = 5000;
/** The server speaks more often than this, so a longer silence is a dead connection. */
const SILENCE_MS = 45_000;
/** Each part as the server sent it, before scripts and readers changed it. @type {WeakMap<Element, string>} */
const served = new WeakMap();

/**
 * Returns a part's markup, less the mark by which each drawing of a form differs from the last.
 * @param {Element} part
 */
function contentOf(part) {
  return part.outerHTML.replaceAll(/name="_once" value="[^"]*"/g, "");
}

/** @param {string} html */
export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/**
 * @param {Document} fresh
 * @param {(part: Element) => boolean} [isInUse] Such parts are left alone.
 */
export function swapIn(fresh, isInUse = () => false) {
  // Another layout has other live parts, which have no place yet in this one.
  for (const frame of document.querySelectorAll("[data-layout]")) {
    const like = fresh.getElementById(frame.id);
    if (like && like.dataset.layout !== frame.getAttribute("data-layout")) frame.replaceWith(like.cloneNode(true));
  }
  for (const part of [...document.querySelectorAll("[data-live]")].filter((part) => !isInUse(part))) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement) part.remove();
    else if (contentOf(replacement) !== (served.get(part) ?? contentOf(part))) replace(part, replacement);
  }
  for (const list of document.querySelectorAll("[data-live-items]")) {
    const items = [...(fresh.getElementById(list.id)?.children ?? [])];
    list.append(...items.filter((item) => !document.getElementById(item.id)));
  }
  document.dispatchEvent(new Event("refreshed"));
}

/**
 * Keeps the keyboard's place, what is unfolded and how far tables are scrolled.
 * @param {Element} part
 * @param {Element} replacement
 */
function replace(part, replacement) {
  const focusable = "a, button, input, summary, [tabindex]";
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const place = [...part.querySelectorAll(focusable)].findIndex((it) => it === focused);
  const scrolled = [...part.querySelectorAll(".scroll")].map((it) => it.scrollLeft);
  served.set(replacement, contentOf(replacement));
  replacement.querySelector("[autofocus]")?.removeAttribute("autofocus");
  part.replaceWith(replacement);
  for (const { id } of part.querySelectorAll("details[open][id]")) document.getElementById(id)?.setAttribute("open", "");
  replacement.querySelectorAll(".scroll").forEach((it, index) => (it.scrollLeft = scrolled[index] ?? 0));
  const successor = focused && (document.getElementById(focused.id) ?? replacement.querySelectorAll(focusable)[place]);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * Calls `refresh` on any news, and whenever the stream breaks. Unlike an `EventSource`, it can send a token in a
 * header, and need not know the events' names.
 * @param {string} address
 * @param {Record<string, string>} headers
 * @param {() => Promise<void>} refresh
 * @param {number} [settleMs] How long to wait for more news, so that one refresh serves it all.
 */
export function follow(address, headers, refresh, settleMs = SETTLE_MS) {
  let [isDue, isBusy] = [false, false];
  let connection = new AbortController();
  let wake = () => {};

  async function refreshSoon() {
    isDue = true;
    if (isBusy) return;
    isBusy = true;
    while (isDue) {
      await new Promise((resolve) => setTimeout(resolve, settleMs));
      isDue = false;
      await refresh().catch(console.error);
    }
    isBusy = false;
  }

  async function listen() {
    const own = (connection = new AbortController());
    let watch = setTimeout(() => own.abort(), SILENCE_MS);
    const answer = await fetch(address, { headers, signal: own.signal });
    const reader = answer.ok ? answer.body?.getReader() : undefined;
    while (reader && !(await reader.read()).done) {
      clearTimeout(watch);
      watch = setTimeout(() => own.abort(), SILENCE_MS);
      refreshSoon();
    }
  }

  // A browser has only six connections to a host, so hidden tabs give theirs up.
  document.addEventListener("visibilitychange", () => (document.hidden ? connection.abort() : wake()));
  addEventListener("online", () => wake());
  (async () => {
    for (;;) {
      if (!document.hidden) await listen().catch(() => undefined);
      if (!document.hidden) refreshSoon();
      await new Promise((resolve) => {
        wake = () => resolve(undefined);
        setTimeout(wake, RETRY_MS);
      });
    }
  })();
}

/** @param {Document} page */
function whose(page) {
  return page.querySelector("[data-whose]")?.getAttribute("data-whose");
}

/**
 * Follows the stream that the page's `data-refresh` names.
 * @param {(answer: Response | undefined) => void} [afterwards] It is given nothing if the page could not be fetched.
 * @param {(part: Element) => boolean} [isInUse]
 */
export function keepCurrent(afterwards, isInUse) {
  const stream = document.querySelector("[data-refresh]")?.getAttribute("data-refresh");
  if (!stream) return;
  follow(stream, {}, async () => {
    // No shared cache has seen this address, so none can answer with what the event has made stale.
    const address = new URL(location.href);
    address.searchParams.set("after", Math.random().toString(36).slice(2));
    const answer = await fetch(address, { signal: AbortSignal.timeout?.(SILENCE_MS) }).catch(() => undefined);
    const fresh = parse(answer?.ok && !answer.redirected ? await answer.text().catch(() => "") : "");
    // The page is now for another player, or for nobody, and so none of it holds.
    if (fresh.querySelector("main") && whose(fresh) !== whose(document)) return location.replace(location.pathname);
    const isWhole = fresh.querySelector("[data-refresh]") !== null;
    if (isWhole) swapIn(fresh, isInUse);
    afterwards?.(isWhole ? answer : undefined);
  });
}
