// Starts the built program and a browser.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { KEY, PROGRAM, startProgram } from "./program.js";

/** @typedef {import("playwright-core").Page} Page */

export { KEY, PROGRAM };
export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 800 };
export const PROJECTOR = { width: 1280, height: 720 };
/** The browser sends this name to the test's own server. Unlike localhost it is no secure context, as in a hall. */
const HOST = "hall.test";

function findChromium() {
  // The shell is preferred, since it takes little more than half the work of a browser with windows.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", "chrome.exe"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("Put Chromium on PATH, or name it in CHROMIUM.");
}

/** @param {string} [origin] Where an address without a host leads. */
export async function openBrowser(origin) {
  const args = ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${HOST} 127.0.0.1`];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  /** Scripts' errors, and breaches of the security policy. @type {string[]} */
  const faults = [];

  /**
   * A device of its own, which says yes to every question.
   * @param {{ width: number, height: number }} viewport
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  async function device(viewport, options) {
    const context = await browser.newContext({ viewport, baseURL: origin, locale: "en-GB", ...options });
    const page = await context.newPage();
    page.on("dialog", (dialog) => dialog.accept());
    page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.stack}`));
    page.on("console", (line) => /Content Security Policy|Error:/.test(line.text()) && faults.push(line.text()));
    return page;
  }

  async function close() {
    await browser.close();
    assert.deepEqual(faults, []);
  }
  return { device, close };
}

/** @param {string[]} flags For the program. */
export async function openClub(...flags) {
  const program = await startProgram(flags);
  const origin = `http://${HOST}:${program.port}`;
  const browser = await openBrowser(origin).catch(async (error) => {
    await program.stop();
    throw error;
  });

  /**
   * Calls the API with the admin key.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {Record<string, string>} [more] Further headers.
   * @returns {Promise<any>}
   */
  async function api(method, path, body, more = {}) {
    const headers = { Authorization: `Bearer ${KEY}`, "Content-Type": "application/json", ...more };
    const answer = await fetch(`http://127.0.0.1:${program.port}/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await answer.text();
    assert.ok(answer.ok, text);
    return text && JSON.parse(text);
  }

  const close = () => browser.close().finally(program.stop);
  return { origin, port: program.port, device: browser.device, api, close, output: program.output, run: program.run };
}

/** @param {Page} page */
export async function signIn(page) {
  await page.goto("/sign-in");
  await page.getByLabel("Key").fill(KEY);
  await page.keyboard.press("Enter");
  await page.waitForURL("/organiser");
}

/**
 * Does something that leads to another page, and waits for that page.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function arriving(page, act) {
  await Promise.all([page.waitForEvent("load"), act()]);
}

/**
 * Fails on anything serious that axe finds, and on a page that is wider than its window.
 * @param {Page} page
 */
export async function checkAccessibility(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], `${page.url()}\n${found.join("\n")}`);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${page.url()} is too wide`);
}

/**
 * Waits until the texts of these elements are the expected ones.
 * @param {import("playwright-core").Locator} elements
 * @param {string[]} expected
 */
export async function expectTexts(elements, expected) {
  const read = async () => (await elements.allTextContents()).map((text) => text.trim());
  for (let tries = 0; tries < 300 && String(await read()) !== String(expected); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  assert.deepEqual(await read(), expected);
}
