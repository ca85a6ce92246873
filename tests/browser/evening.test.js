// Thirteen players' evening of Thousand, through the pages alone.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { enterHand, expectTotals, fillHand, save, startCorrection } from "./phone.js";
import { LAPTOP, PHONE, PROJECTOR, checkAccessibility, expectTexts, openClub, signIn } from "./support.js";

const club = await openClub();
after(club.close);

const NAMES = "Anna Boris Clara Дарья Emil Fatima Greta Hugo Irina Jonas Katya Łukasz <b>Mo</b>".split(" ");
const TALON = ["A♠", "9♥", "J♦"];

test("an evening from the list of names to the final standings", async () => {
  const [desk, phone, hall] = [await club.device(LAPTOP), await club.device(PHONE), await club.device(PROJECTOR)];
  /** What each player has scored so far, worked out by hand. */
  const scores = new Map(NAMES.map((name) => [name, 0]));

  /** @param {number[]} totals By seat, at the table that the phone shows. */
  async function settle(totals) {
    await expectTotals(phone, totals);
    const names = await phone.locator(".scoreboard .who").allTextContents();
    names.forEach((name, seat) => scores.set(name, Number(scores.get(name)) + totals[seat]));
  }

  async function expectHallToShowScores() {
    const best = [...scores.values()].sort((a, b) => b - a);
    await expectTexts(hall.locator(".leaders li > b"), best.map((score) => String(score).replace("-", "−")));
    const names = await hall.locator(".leaders bdi").allTextContents();
    assert.deepEqual(names.map((name) => scores.get(name)), best);
  }

  /** @param {number} round */
  async function seat(round) {
    await desk.goto(tournament);
    await desk.getByRole("button", { name: `Seat round ${round}` }).click();
    await expectTexts(hall.locator(".eyebrow"), [`Thousand · Round ${round} of 2`]);
    assert.deepEqual((await hall.locator(".tables bdi").allTextContents()).sort(), [...NAMES].sort());
  }

  await signIn(desk);
  await desk.getByRole("link", { name: "New tournament" }).first().click();
  await desk.getByRole("heading", { name: "Thousand", exact: true }).click();
  for (const [name, value] of Object.entries({ name: "Friday", rounds: "2", hand_limit: "2", round_minutes: "45" })) {
    await desk.locator(`input[name=${name}]`).fill(value);
  }
  await desk.locator("[name=public]").check();
  await desk.locator("[name=confirm_results]").check();
  await desk.getByRole("button", { name: "Create the tournament" }).click();
  await desk.locator("[name=names]").fill(NAMES.join("\n"));
  const tournament = new URL(desk.url()).pathname.replace("/entries", "");
  await desk.getByRole("button", { name: "Check the list" }).click();
  await desk.getByRole("button", { name: "Enter them" }).click();
  await desk.getByText("13 of 13 here").waitFor();

  await hall.goto(tournament.replace("/organiser/tournaments", "/hall"));
  await hall.evaluate(() => (document.body.dataset.loaded = "once"));
  await seat(1);
  assert.match(await hall.getByRole("timer").innerText(), /^4[45]:\d\d$/);

  await desk.goto(`${tournament}/print`);
  await desk.getByRole("button", { name: "Make the cards" }).click();
  await desk.locator(".table-card").first().waitFor();
  await checkAccessibility(desk);
  const cards = await desk.locator(".table-card a").evaluateAll((links) => links.map((it) => it.getAttribute("href") ?? ""));
  assert.equal(cards.length, 4);

  for (const [index, card] of cards.entries()) {
    await phone.goto(card);
    await phone.getByRole("heading", { name: `Round 1 · Table ${index + 1}` }).waitFor();
    const isFour = (await phone.locator(".scoreboard li").count()) === 4;
    const [contract, talon] = [150 + 10 * index, isFour ? TALON : []];
    await enterHand(phone, 1, { declarer: 0, contract, points: [90, 20, null], hearts: true, talon });
    await expectTotals(phone, isFour ? [contract, 20, 10, 13] : [contract, 20, 10]);

    const second = { declarer: 1, contract: 100, points: [isFour ? null : 40, 60, isFour ? 40 : null], talon };
    if (index === 0) await phone.context().setOffline(true);
    await enterHand(phone, 2, second);
    if (index === 0) {
      await phone.getByText("Hand 2 is waiting to be sent").waitFor();
      // Chromium may give a page its signal back in the moment that it is left, and the hand would get out.
      await phone.evaluate(() => void (window.fetch = () => Promise.reject(new TypeError("No signal"))));
      await phone.goto("about:blank");
      await phone.goto(card);
      await phone.getByText("Hand 2 is waiting to be sent").waitFor();
      await checkAccessibility(phone);
      assert.equal(await hall.locator(".tables small").first().innerText(), "1 hand");
      await phone.context().setOffline(false);
    }
    await phone.getByText("The match is over").waitFor();

    if (index === 1) {
      await startCorrection(phone, 1);
      await fillHand(phone, { declarer: 0, contract: 185 });
      await save(phone);
    }
    const first = index === 1 ? 185 : contract;
    await settle(isFour ? [first + 13, -80, 50, 33] : [first + 40, -80, 30]);
    if (index === 0) await checkAccessibility(phone);
    await phone.locator("#confirm input[type=radio]").last().check();
    await phone.getByRole("button", { name: "Confirm the result" }).click();
    await phone.getByText("The result is confirmed").waitFor();
  }
  await expectHallToShowScores();

  await seat(2);
  for (const number of [1, 2, 3, 4]) {
    const table = desk.locator(`#table-${number}`);
    await table.getByRole("textbox").first().waitFor();
    for (const [seat, name] of (await table.locator(".side .grow").allTextContents()).entries()) {
      await table.getByRole("textbox").nth(seat).fill(String(100 * number + 7 * seat));
      scores.set(name, Number(scores.get(name)) + 100 * number + 7 * seat);
    }
    await table.getByRole("button", { name: "Save totals" }).click();
    await desk.waitForURL(new RegExp(`entered=${number}`));
  }
  await desk.getByRole("button", { name: "Finish the tournament" }).click();
  await hall.getByRole("heading", { name: "Final standings" }).waitFor();
  await expectHallToShowScores();
  await checkAccessibility(hall);
  assert.equal(await hall.evaluate(() => document.body.dataset.loaded), "once");
});
