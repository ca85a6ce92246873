// Small helpers for the pages' scripts. Text is only ever set as text.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
export function each(within, selector) {
  return [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
}

/**
 * @param {ParentNode} within
 * @param {string} [selector]
 */
export function inputs(within, selector = "input") {
  return each(within, selector).filter((it) => it instanceof HTMLInputElement);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/**
 * Returns one of the texts that came with the page.
 * @param {string} key
 * @param {Record<string, unknown>} [parameters]
 */
export function say(key, parameters = {}) {
  const words = /** @type {HTMLTemplateElement} */ (byId("words")).content.querySelector(`[data-key="${key}"]`);
  return (words?.textContent ?? key).replaceAll(/\{(\w+)\}/g, (_, name) => String(parameters[name]));
}

/**
 * Writes a number with a true minus sign, as the server's pages do.
 * @param {number} number
 */
export function figure(number) {
  return String(number).replace("-", "−");
}
