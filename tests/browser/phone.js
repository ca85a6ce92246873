// What a player does on the table's page.

import { PHONE, expectTexts } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

export const NAMES = ["Anna", "Boris", "<img src=x onerror=alert(1)>", "Дарья", "Emil"];

/**
 * Opens a new match on a phone. It is of Thousand unless `fields` say otherwise.
 * @param {Awaited<ReturnType<typeof import("./support.js").openClub>>} club
 * @param {number} seats
 * @param {object} [fields]
 * @param {Page} [used] A phone that has been at another table.
 */
export async function sitDown(club, seats, fields, used) {
  const players = [];
  for (const name of NAMES.slice(0, seats)) players.push((await club.api("POST", "/players", { name })).id);
  const { id } = await club.api("POST", "/matches", { game: "thousand", players, ...fields });
  const { key } = await club.api("POST", `/matches/${id}/tokens`, {});
  const phone = used ?? (await club.device(PHONE));
  await phone.goto(`/table/${id}#${key}`);
  await phone.locator("form.hand").waitFor();
  await phone.locator("main[data-rules]").waitFor();
  return { phone, id, key, players, hands: async () => (await club.api("GET", `/matches/${id}/hands`)).items };
}

/**
 * Taps a hand into the form. Points that are null are left to fill themselves in.
 * @param {Page} phone
 * @param {{ declarer: number, contract: number, points?: (number | null)[], hearts?: boolean, talon?: string[] }} hand
 */
export async function fillHand(phone, { declarer, contract, points = [], hearts, talon = [] }) {
  await phone.locator(`[name="summary/declarer"][value="${declarer}"]`).check();
  await phone.getByLabel("Contract", { exact: true }).fill(String(contract));
  for (const [seat, taken] of points.entries()) {
    if (taken !== null) await phone.locator(`[name="summary/points/${seat}"]`).fill(String(taken));
  }
  if (hearts) await phone.locator(`[name="summary/marriages/${declarer}"][value=H]`).check();
  for (const card of talon) await phone.getByLabel(card, { exact: true }).check();
}

/** @param {Page} phone */
export function save(phone) {
  return phone.getByRole("button", { name: /^Save the/ }).click();
}

/**
 * @param {Page} phone
 * @param {number} number
 * @param {Parameters<typeof fillHand>[1]} hand
 */
export async function enterHand(phone, number, hand) {
  await phone.getByRole("heading", { name: `Hand ${number}`, exact: true }).waitFor();
  await fillHand(phone, hand);
  await save(phone);
}

/**
 * Waits until the server's sheet has these totals on the page.
 * @param {Page} page
 * @param {number[]} totals
 */
export function expectTotals(page, totals) {
  return expectTexts(page.locator(".scoreboard:not(.unsent) strong"), totals.map((total) => String(total).replace("-", "−")));
}

/**
 * @param {Page} phone
 * @param {number} number
 */
export async function startCorrection(phone, number) {
  await phone.locator(`#correct-${number}`).click();
  await phone.getByRole("button", { name: "Save the correction" }).waitFor();
}

/**
 * Returns a phone that cannot get the rules, as with a build that has none.
 * @param {Awaited<ReturnType<typeof import("./support.js").openClub>>} club
 */
export async function phoneWithoutRules(club) {
  const phone = await club.device(PHONE);
  await phone.route("**/rules.wasm", (route) => route.abort());
  return phone;
}
