// Sits down at the card table, and plays on it.

import { execFileSync } from "node:child_process";

import { NAMES } from "./phone.js";
import { PHONE, PROGRAM } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<typeof import("./support.js").openClub>>} Club */

/** Longer than the page takes two taps on one spot for a double tap. */
export const BETWEEN_TAPS_MS = 500;

/**
 * Makes a match, with a token for its table and one for each seat.
 * @param {Club} club
 * @param {string} game
 * @param {number} seats
 * @param {object} [fields]
 */
export async function newTable(club, game, seats, fields) {
  const players = [];
  for (let seat = 0; seat < seats; seat++) {
    players.push((await club.api("POST", "/players", { name: NAMES[seat] ?? `Player ${seat + 1}` })).id);
  }
  const { id } = await club.api("POST", "/matches", { game, players, ...fields });
  const token = async (/** @type {object} */ body) => (await club.api("POST", `/matches/${id}/tokens`, body)).key;
  const keys = await Promise.all(players.map((_, seat) => token({ seat })));
  /** @type {(key: string, method: string, path: string, body?: unknown) => Promise<any>} */
  const as = (key, method, path, body) => club.api(method, `/matches/${id}${path}`, body, { Authorization: `Bearer ${key}` });
  return { id, keys, tableKey: await token({}), as, match: () => club.api("GET", `/matches/${id}`) };
}

/**
 * @param {Club} club
 * @param {string} address
 * @param {Page} [used]
 */
export async function open(club, address, used) {
  const page = used ?? (await club.device(PHONE));
  await page.goto(address);
  await page.locator("#occasion[data-hand]").waitFor({ state: "attached" });
  return page;
}

/**
 * Waits until the page has its answer to what it sent.
 * @param {Page} page
 */
export function settled(page) {
  return page.locator("main:not([aria-busy])").waitFor();
}

/**
 * Presses buttons and cards at random until a move is sent, and waits for the answer. It never gives up a hand.
 * It runs in the page, since a round trip for each tap would be slow.
 * @param {Page} page
 */
export function playOn(page) {
  return page.evaluate(async () => {
    const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
    const [main] = all("main");
    const any = (/** @type {HTMLElement[]} */ list) => list[Math.floor(Math.random() * list.length)];
    for (let taps = 0; !main.ariaBusy; taps++) {
      const buttons = all("#choices [data-move]:enabled:not([hidden], .danger, .run *)");
      const ready = buttons.filter((it) => it.dataset.pieces);
      const pieces = all(".raised:not([aria-pressed])");
      const likely = [ready, Math.random() < 0.9 ? pieces : [], buttons, pieces].find((list) => list.length > 0);
      if (!likely || taps > 100) throw new Error(`No move can be made at "${all("#prompt")[0].textContent}"`);
      any(likely).click();
    }
    await new Promise((resolve) => new MutationObserver(resolve).observe(main, { attributeFilter: ["aria-busy"] }));
    const refusal = all("#refusal")[0].textContent;
    if (refusal) throw new Error(`An offered move was refused: ${refusal}`);
  });
}

/**
 * Enters a record's moves as a scorer would: by their cards, and then by a button or the blanks if that is still needed.
 * @param {Page} page
 * @param {Record<string, any>[]} moves
 */
export function enter(page, moves) {
  return page.evaluate(async (moves) => {
    const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
    const [main] = all("main");
    const press = (/** @type {string} */ selector) => main.ariaBusy || all(selector)[0].click();
    for (const made of moves) {
      const at = (/** @type {HTMLElement} */ blank) => [(blank.dataset.pointer ?? "").split("/").slice(1).reduce((inner, step) => inner?.[step], made)].flat();
      const blanksOf = (/** @type {HTMLElement} */ way) => (way.id ? all(`#${way.id} [data-pointer]`) : []);
      const way = all("#choices :is([data-move], [data-outline])").find((way) => {
        const { move, outline = "", open, field = "", pieces } = way.dataset;
        const offered = JSON.parse(move ?? outline);
        const left = [field, ...blanksOf(way).map((blank) => blank.dataset.pointer?.split("/")[1])];
        return (
          Object.keys({ ...offered, ...made }).every((name) => left.includes(name) || String(offered[name]) === String(made[name])) &&
          blanksOf(way).every((blank) => at(blank).length === Number(blank.dataset.length ?? 1)) &&
          (open !== "cards" || made[field]?.every((/** @type {string} */ card) => pieces?.includes(card)))
        );
      });
      if (!way) throw new Error(`${JSON.stringify(made)} is not offered`);
      const { open, field = "", pieces } = way.dataset;
      if (open === "amount") /** @type {HTMLInputElement} */ (all("#amount")[0]).value = made[field];
      for (const piece of open && open !== "amount" ? made[field] : (pieces?.split(" ") ?? [])) press(`.raised[data-piece="${piece}"]`);
      for (const value of blanksOf(way).flatMap(at)) press(`#${way.id} [data-value="${value}"]`);
      if (way.dataset.outline) press(`#${way.id} [data-complete]`);
      else if (!main.ariaBusy && !way.hidden) way.click();
      if (!main.ariaBusy) throw new Error(`${JSON.stringify(made)} was not sent`);
      await new Promise((resolve) => new MutationObserver(resolve).observe(main, { attributeFilter: ["aria-busy"] }));
      if (all("#refusal")[0].textContent) throw new Error(`${JSON.stringify(made)}: ${all("#refusal")[0].textContent}`);
    }
  }, moves);
}

/**
 * Taps a deal into its blanks, and sends it.
 * @param {Page} page
 * @param {any} deal
 */
export async function enterDeal(page, deal) {
  await page.locator("#deal-whole").evaluate((form, deal) => {
    const press = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (form.querySelector(selector) ?? form).click();
    for (const blank of form.querySelectorAll("[data-pointer]")) {
      const path = blank.getAttribute("data-pointer")?.split("/").slice(1) ?? [];
      [path.reduce((inner, step) => inner[step], deal)].flat().forEach((value) => press(`[data-value="${value}"]`));
    }
    press("[data-complete]");
  }, deal);
  await settled(page);
}

/**
 * Returns a match of one recorded hand.
 * @param {string} game
 * @param {number} seed
 */
export function simulate(game, seed) {
  return JSON.parse(execFileSync(PROGRAM, ["simulate", game, "--seed", String(seed), "--hands", "1"], { encoding: "utf8" }));
}
