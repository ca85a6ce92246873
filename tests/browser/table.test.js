// The table's page when things go wrong, and its forms for the two main games.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { NAMES, enterHand, expectTotals, fillHand, phoneWithoutRules, save, sitDown, startCorrection } from "./phone.js";
import { PHONE, checkAccessibility, expectTexts, openClub } from "./support.js";

const club = await openClub();
after(club.close);

const MADE = { declarer: 0, contract: 100, points: [100, 12, null] };
const FAILED = { declarer: 1, contract: 120, points: [30, 60, null] };

test("a refusal appears beside its field, and the token is in no address", async () => {
  const { phone, key, hands } = await sitDown(club, 3);
  /** @type {string[]} */
  const addresses = [];
  phone.on("request", (request) => addresses.push(request.url().split("#")[0]));
  await phone.reload();
  await save(phone);
  await expectTexts(phone.locator('[data-name="summary/declarer"] > .refusal'), ["Choose one."]);
  await enterHand(phone, 1, { declarer: 0, contract: 100, points: [100, 30, 5] });
  await expectTexts(phone.locator('[data-name="summary/points"] > .refusal'), ["These must add up to 120."]);
  await enterHand(phone, 1, { declarer: 0, contract: 100, points: [100, 1, 19] });
  await expectTexts(phone.locator('[data-name="summary/points/1"] .refusal'), ["No cards add up to 1 point."]);
  await checkAccessibility(phone);
  await enterHand(phone, 1, { declarer: 0, contract: 100, points: [100, 12, 8] });
  await expectTotals(phone, [100, 12, 8]);
  await expectTexts(phone.locator(".scoreboard .who"), NAMES.slice(0, 3));
  assert.equal((await hands()).length, 1);
  assert.ok(addresses.length > 3 && !addresses.join().includes(key) && !club.output().includes(key));
});

test("a hand whose answer is lost is stored once", async () => {
  const { phone, id, hands } = await sitDown(club, 3);
  await phone.route(/\/hands\?/, async (route) => {
    const url = route.request().url().replace("hall.test", "127.0.0.1");
    await route.fetch({ url, headers: { ...route.request().headers(), origin: new URL(url).origin } });
    await route.abort();
  });
  await enterHand(phone, 1, MADE);
  await phone.getByText("Hand 1 is waiting to be sent").waitFor();
  assert.equal((await hands()).length, 1);
  await phone.unrouteAll({ behavior: "wait" });
  await expectTexts(phone.locator(".letter"), []);
  await expectTotals(phone, [100, 12, 8]);
  assert.equal((await club.api("GET", `/matches/${id}`)).hand_count, 1);
});

for (const [choice, contracts] of Object.entries({
  "Both were played": [110, 100, 120],
  "This phone is right": [100, 120],
  "The sheet is right": [110, 120],
})) {
  test(`a conflict shows both versions: ${choice}`, async () => {
    const { phone, id, hands } = await sitDown(club, 3);
    await phone.context().setOffline(true);
    await enterHand(phone, 1, MADE);
    await enterHand(phone, 2, FAILED);
    await phone.getByText("Hand 2 is waiting to be sent").waitFor();
    await club.api("PUT", `/matches/${id}/hands/1`, { summary: { declarer: 2, contract: 110, points: [4, 6, 110] } });
    await phone.context().setOffline(false);
    await expectTexts(phone.locator(".versions li", { hasText: "Contract" }), ["Contract: 110", "Contract: 100"]);
    await phone.reload();
    await phone.locator(".versions").waitFor();
    await checkAccessibility(phone);
    await phone.getByRole("button", { name: choice }).click();
    await expectTexts(phone.locator(".letter"), []);
    assert.deepEqual((await hands()).map((/** @type {any} */ hand) => hand.summary.contract), contracts);
    assert.deepEqual((await hands()).map((/** @type {any} */ hand) => hand.dealer), [2, 0, 1].slice(0, contracts.length));
  });
}

test("two phones that enter the same hand add it once", async () => {
  const { phone, id, key, hands } = await sitDown(club, 3);
  const other = await club.device(PHONE);
  await other.goto(`/table/${id}#${key}`);
  await fillHand(other, MADE);
  await enterHand(phone, 1, MADE);
  await expectTotals(other, [100, 12, 8]);
  await save(other);
  await other.getByRole("heading", { name: "Hand 2", exact: true }).waitFor();
  assert.equal((await hands()).length, 1);
});

test("a waiting hand that is refused can be changed, and follows the phone to its next table", async () => {
  const { phone, id, hands } = await sitDown(club, 3, {}, await phoneWithoutRules(club));
  await phone.route(`**/${id}/hands?*`, (route) => route.abort());
  await enterHand(phone, 1, { declarer: 0, contract: 100, points: [100, 1, null] });
  await phone.getByText("Hand 1 is waiting to be sent").waitFor();
  await sitDown(club, 2, {}, phone);
  await phone.unrouteAll();
  await phone.getByRole("link", { name: /another table/ }).click();
  await phone.getByRole("button", { name: "Change" }).click();
  await fillHand(phone, { declarer: 0, contract: 100, points: [null, 2, 18] });
  await save(phone);
  await expectTotals(phone, [100, 2, 18]);
  assert.equal((await hands()).length, 1);
});

test("Thousand shows the barrel and bolts, and takes concessions, fines, redeals and a trick without points", async () => {
  const { phone } = await sitDown(club, 3, { start: { totals: [800, 0, 0] } });
  await enterHand(phone, 1, { declarer: 0, contract: 100, points: [100, 20, null] });
  await expectTexts(phone.locator(".scoreboard :is(small, .badge)"), ["Barrel", "Try 1 of 3", "Bolts: 1/3"]);
  await fillHand(phone, { declarer: 1, contract: 100, points: [20, 100, null] });
  await phone.locator("summary", { hasText: "Tricks" }).click();
  await phone.locator('[name="summary/tricks/0"]').fill("1");
  await phone.locator('[name="summary/tricks/2"]').fill("1");
  await save(phone);
  await expectTexts(phone.locator(".scoreboard :is(small, .badge)"), ["Barrel", "Try 2 of 3", "Bolts: 1/3"]);
  await phone.getByRole("heading", { name: "Hand 3", exact: true }).waitFor();
  await phone.getByLabel("Conceded").check();
  await enterHand(phone, 3, { declarer: 1, contract: 100 });
  await expectTotals(phone, [880, 20, 60]);
  await phone.getByRole("heading", { name: "Hand 4", exact: true }).waitFor();
  await phone.getByLabel("Fine", { exact: true }).check();
  await phone.getByLabel("Player").selectOption("Boris");
  await phone.getByRole("combobox", { name: "Reason" }).selectOption("Misdeal");
  await save(phone);
  await expectTotals(phone, [880, -100, 60]);
  await phone.getByRole("heading", { name: "Hand 5", exact: true }).waitFor();
  await phone.getByLabel("Redeal").check();
  await phone.getByLabel("Four nines").check();
  await save(phone);
  await phone.getByRole("heading", { name: "Hand 6", exact: true }).waitFor();
  await startCorrection(phone, 4);
  await phone.getByRole("button", { name: "Strike out" }).click();
  await expectTotals(phone, [880, 20, 60]);
});

test("at a table of four the deal moves on without a signal or the rules", async () => {
  const { phone } = await sitDown(club, 4, {}, await phoneWithoutRules(club));
  await phone.context().setOffline(true);
  await enterHand(phone, 1, { ...MADE, talon: ["A♠", "9♥", "J♦"] });
  await enterHand(phone, 2, { declarer: 1, contract: 100, points: [null, 100, 15], talon: ["10♠", "9♥", "9♦"] });
  await phone.getByText("Hand 2 is waiting to be sent").waitFor();
  await checkAccessibility(phone);
  await phone.context().setOffline(false);
  await expectTotals(phone, [110, 112, 23, 18]);
});

test("200 has its own form", async () => {
  const { phone } = await sitDown(club, 4, { game: "two-hundred", start: { totals: [0, 100] } });
  await fillHand(phone, { declarer: 0, contract: 60, points: [75] });
  await phone.getByRole("checkbox", { name: "Boris & Дарья" }).check();
  await checkAccessibility(phone);
  await save(phone);
  await expectTotals(phone, [75, 125]);
  await enterHand(phone, 2, { declarer: 2, contract: 80, points: [null, 30] });
  await expectTotals(phone, [-5, 125]);
});
