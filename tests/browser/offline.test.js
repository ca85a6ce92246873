// The table's page with no signal, scoring by its own copy of the rules. It needs a build with the wasm32 target.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import net from "node:net";
import { after, test } from "node:test";

import { NAMES, enterHand, expectTotals, fillHand, save, sitDown, startCorrection } from "./phone.js";
import { PHONE, checkAccessibility, expectTexts, openClub } from "./support.js";

const club = await openClub();
after(club.close);

const MADE = { declarer: 0, contract: 100, points: [100, 12, null] };

const expectUnsent = (phone, totals) => expectTexts(phone.locator(".scoreboard.unsent strong"), totals.map((it) => String(it).replace("-", "−")));
const expectMarks = (phone, marks) => expectTexts(phone.locator(".scoreboard :is(small, .badge)"), marks);

/** A way to the service that can be cut. To the browser, 127.0.0.1 is as secure as HTTPS. */
async function line(t) {
  const sockets = new Set();
  let fault;
  const server = net.createServer((socket) => {
    sockets.add(socket.on("error", () => {}));
    if (fault === "refuse") socket.destroy();
    if (!fault) socket.pipe(net.connect(club.port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const set = (next) => {
    fault = next;
    sockets.forEach((socket) => socket.destroy());
  };
  t.after(() => (set("refuse"), server.close()));
  return { origin: `http://127.0.0.1:${server.address().port}`, set };
}

test("Thousand is scored onto the barrel and won with the network cut, and the server then has the same sheet", async () => {
  const { phone, id, hands } = await sitDown(club, 3);
  await phone.context().setOffline(true);
  const big = { declarer: 0, contract: 200, points: [100, 20, null], hearts: true };
  const night = [
    [big, [200, 20, 0], ["Bolts: 1/3"]],
    [big, [400, 40, 0], ["Bolts: 2/3"]],
    [big, [600, 60, -120], []],
    [{ ...big, points: [100, 12, null] }, [800, 72, -112], []],
    [MADE, [880, 84, -104], ["Barrel", "Try 1 of 3"]],
    [{ declarer: 1, contract: 120, points: [30, 60, null] }, [880, -36, -74], ["Barrel", "Try 2 of 3"]],
    [{ ...big, contract: 125, points: [100, 12, null] }, [1005, -24, -66], ["Winner"]],
  ];
  for (const [index, [hand, totals, marks]] of night.entries()) {
    if (index === 1) {
      await enterHand(phone, 2, { declarer: 0, contract: 100, points: [100, 1, 19] });
      await expectTexts(phone.locator('[data-name="summary/points/1"] .refusal'), ["No cards add up to 1 point."]);
      await phone.getByRole("button", { name: "Cancel" }).click();
    }
    await enterHand(phone, index + 1, hand);
    await expectUnsent(phone, totals);
    await expectMarks(phone, marks);
  }
  await phone.getByText("Not sent yet").waitFor();
  await phone.getByText("That was the last hand").waitFor();
  await expectTexts(phone.locator(".scoreboard .who"), NAMES.slice(0, 3));
  await checkAccessibility(phone);
  assert.equal((await hands()).length, 0);

  await phone.context().setOffline(false);
  await expectTotals(phone, [1005, -24, -66]);
  await expectTexts(phone.locator(".letter, .unsent-note"), []);
  const { status, sheet } = await club.api("GET", `/matches/${id}`);
  assert.deepEqual([status, sheet.hands.map((hand) => hand.totals)], ["finished", night.map(([, totals]) => totals)]);
  assert.deepEqual(sheet.hands.map((hand) => hand.dealer), [2, 0, 1, 2, 0, 1, 2]);
});

test("a waiting hand that is changed or discarded moves the totals and the deal", async () => {
  const start = { totals: [300, 0, 0], state: { seats: [{}, {}, { bolts: 2 }] } };
  const { phone, hands } = await sitDown(club, 3, { start });
  await phone.context().setOffline(true);
  for (const number of [1, 2, 3]) await enterHand(phone, number, MADE);
  await expectUnsent(phone, [600, 36, 24]);
  const card = (number) => phone.locator(".letter", { hasText: `Hand ${number} ` });
  await card(2).getByRole("button", { name: "Change" }).click();
  await fillHand(phone, { declarer: 0, contract: 100, points: [100, 20, 0] });
  await save(phone);
  await expectUnsent(phone, [600, 44, -104]);
  await card(1).getByRole("button", { name: "Discard" }).click();
  await expectUnsent(phone, [500, 32, -112]);
  await phone.context().setOffline(false);
  await expectTotals(phone, [500, 32, -112]);
  assert.deepEqual((await hands()).map((hand) => hand.dealer), [2, 0]);
});

test("the second tap of a double tap on Save does not fill in the next hand", async () => {
  const { phone } = await sitDown(club, 4, { game: "thirty-one" });
  await phone.context().setOffline(true);
  await phone.locator("form.hand .chip input").first().waitFor({ state: "attached" });
  await phone.getByLabel("Anna").first().check();
  await phone.evaluate(() => {
    const probe = () => {
      const { x, y, width, height } = document.querySelector("form.hand button.primary").getBoundingClientRect();
      document.title = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("main") ? "taps" : "deaf";
    };
    new MutationObserver(probe).observe(document.querySelector("#entry"), { childList: true });
  });
  await save(phone);
  await expectTexts(phone.locator("title"), ["deaf"]);
});

test("a half-typed hand closes the gap that a discarded one leaves, and no form follows a win", async () => {
  const { phone, hands } = await sitDown(club, 3, { options: { barrel: "none" }, start: { totals: [800, 0, 0] } });
  await phone.context().setOffline(true);
  const failed = { ...MADE, contract: 120 };
  for (const number of [1, 2]) await enterHand(phone, number, failed);
  await phone.getByRole("heading", { name: "Hand 3", exact: true }).waitFor();
  await fillHand(phone, { ...MADE, declarer: 1, points: [12, 100, null] });
  await phone.locator(".letter", { hasText: "Hand 1 " }).getByRole("button", { name: "Discard" }).click();
  await phone.getByRole("heading", { name: "Hand 2", exact: true }).waitFor();
  await save(phone);
  await expectUnsent(phone, [692, 112, 16]);
  await phone.locator(".letter", { hasText: "Hand 1 " }).getByRole("button", { name: "Change" }).click();
  assert.equal(await phone.locator("[name=dealer]").inputValue(), "2");
  await fillHand(phone, { ...MADE, contract: 200, points: [100, 12, 8], hearts: true });
  await save(phone);
  await expectTexts(phone.locator(".letter.refused .refusal"), ["The match has ended, so it takes no more hands."]);
  assert.equal(await phone.locator("form.hand").count(), 0);
  await phone.context().setOffline(false);
  await expectTotals(phone, [1000, 12, 8]);
  assert.deepEqual((await hands()).map((hand) => hand.dealer), [2]);
});

test("at a table of four a half-typed hand keeps the dealer who sat out when an earlier one is discarded", async () => {
  const { phone, hands } = await sitDown(club, 4);
  await phone.context().setOffline(true);
  await enterHand(phone, 1, { ...MADE, talon: ["A♠", "9♥", "J♦"] });
  await phone.getByRole("heading", { name: "Hand 2", exact: true }).waitFor();
  await fillHand(phone, { declarer: 1, contract: 100, points: [null, 100, 15], talon: ["10♠", "9♥", "9♦"] });
  await phone.getByRole("button", { name: "Discard" }).click();
  await phone.getByRole("heading", { name: "Hand 1", exact: true }).waitFor();
  await phone.context().setOffline(false);
  await save(phone);
  await expectTotals(phone, [10, 100, 15, 5]);
  assert.equal((await hands())[0].dealer, 0);
});

test("a second tab follows a hand that is typed and saved in the first", async () => {
  const { phone, id } = await sitDown(club, 3);
  const tab = await phone.context().newPage();
  await tab.goto(`/table/${id}`);
  await tab.locator("main[data-rules]").waitFor();
  await fillHand(phone, MADE);
  await tab.locator('[name="summary/declarer"]:checked').waitFor({ state: "attached" });
  await save(phone);
  for (const page of [tab, phone]) {
    await page.getByRole("heading", { name: "Hand 2", exact: true }).waitFor();
    assert.equal(await page.locator('[name="summary/declarer"]:checked').count(), 0);
  }
});

/** Opens a table whose first hand waits on the phone, though it has arrived. */
async function withUnheardHand() {
  const table = await sitDown(club, 3);
  const { phone, id } = table;
  await phone.context().setOffline(true);
  await enterHand(phone, 1, MADE);
  await expectUnsent(phone, [100, 12, 8]);
  const handId = await phone.evaluate(() => Object.keys(localStorage).find((key) => key.includes("hand:")).slice(-36));
  await club.api("PUT", `/matches/${id}/hands/1`, { id: handId, summary: { ...MADE, points: [100, 12, 8] } });
  return table;
}

test("a moved hand that replaces a discarded one takes its turn to deal", async () => {
  const { phone, hands } = await withUnheardHand();
  for (const number of [2, 3]) await enterHand(phone, number, { ...MADE, contract: 100 + 5 * number });
  await expectUnsent(phone, [-125, 36, 24]);
  await phone.locator(".letter", { hasText: "Hand 1 " }).getByRole("button", { name: "Discard" }).click();
  await phone.context().setOffline(false);
  await phone.getByRole("button", { name: "This phone is right" }).click();
  await expectTotals(phone, [-225, 24, 16]);
  await expectTexts(phone.locator(".letter"), []);
  assert.deepEqual((await hands()).map((hand) => hand.dealer), [2, 0]);
});

test("a hand that had arrived unheard and is saved again as it was raises no alarm", async () => {
  const { phone } = await withUnheardHand();
  await phone.getByRole("button", { name: "Change" }).click();
  await save(phone);
  await phone.context().setOffline(false);
  await expectTotals(phone, [100, 12, 8]);
  await expectTexts(phone.locator(".letter"), []);
});

test("a discarded hand that had arrived unheard is pointed out until it is struck out", async () => {
  const { phone } = await withUnheardHand();
  await phone.getByRole("button", { name: "Discard" }).click();
  await phone.context().setOffline(false);
  await phone.getByText("Hand 1 had reached the sheet").waitFor();
  await startCorrection(phone, 1);
  await phone.getByRole("button", { name: "Strike out" }).click();
  await expectTotals(phone, [0, 0, 0]);
  await expectTexts(phone.locator(".letter"), []);
});

test("the player's own page points out a hand that is not sent", async () => {
  const { phone, id, players } = await sitDown(club, 3);
  await phone.route("**/hands?*", (route) => route.abort());
  await enterHand(phone, 1, MADE);
  await expectUnsent(phone, [100, 12, 8]);
  const { url } = await club.api("POST", `/players/${players[0]}/tokens`, {});
  await phone.goto(url.replace(new URL(url).origin, ""));
  assert.equal(await phone.getByRole("link", { name: /not sent yet/ }).getAttribute("href"), `/table/${id}`);
});

test("the server's sheet wins over what the phone has worked out", async () => {
  const { phone, id } = await sitDown(club, 3);
  await enterHand(phone, 1, MADE);
  await expectTotals(phone, [100, 12, 8]);
  await phone.context().setOffline(true);
  await enterHand(phone, 2, MADE);
  await expectUnsent(phone, [200, 24, 16]);
  await club.api("PATCH", `/matches/${id}`, { options: { rounding: "ten" } });
  await phone.context().setOffline(false);
  await expectTotals(phone, [200, 20, 20]);
});

test("a correction that was opened with a signal is scored without one", async () => {
  const { phone } = await sitDown(club, 3);
  for (const number of [1, 2]) await enterHand(phone, number, MADE);
  await expectTotals(phone, [200, 24, 16]);
  await startCorrection(phone, 1);
  await phone.context().setOffline(true);
  await fillHand(phone, { declarer: 0, contract: 120, points: [100, 12, 8] });
  await save(phone);
  await expectUnsent(phone, [-20, 24, 16]);
  await phone.context().setOffline(false);
  await expectTotals(phone, [-20, 24, 16]);
});

test("hands that arrived stay in the totals when the signal goes before the sheet comes", async () => {
  const { phone, id, hands } = await sitDown(club, 3);
  await phone.route("**/sheet?*", (route) => route.abort());
  for (const number of [1, 2]) await enterHand(phone, number, MADE);
  await expectUnsent(phone, [200, 24, 16]);
  await phone.goto(`/table/${id}?again`);
  await enterHand(phone, 3, MADE);
  await expectUnsent(phone, [300, 36, 24]);
  await phone.unrouteAll();
  await expectTotals(phone, [300, 36, 24]);
  assert.equal((await hands()).length, 3);
});

test("on plain HTTP the code opens the page and its rules again without a signal", async () => {
  const { phone, id, key } = await sitDown(club, 3);
  await phone.context().setOffline(true);
  await enterHand(phone, 1, MADE);
  await expectUnsent(phone, [100, 12, 8]);
  const again = await phone.context().newPage();
  await again.goto(`/table/${id}#${key}`);
  await expectUnsent(again, [100, 12, 8]);
});

test("in a secure context the page can be installed, and reloads when the network refuses or is silent", async (t) => {
  const way = await line(t);
  const { phone, hands } = await sitDown(club, 3, {}, await club.device(PHONE, { baseURL: way.origin }));
  await phone.evaluate(() => navigator.serviceWorker.ready);
  const browser = await phone.context().newCDPSession(phone);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
  const { errors, data } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  await browser.send("Network.clearBrowserCache");

  way.set("refuse");
  await enterHand(phone, 1, MADE);
  await expectUnsent(phone, [100, 12, 8]);
  await phone.reload();
  await enterHand(phone, 2, MADE);
  await expectUnsent(phone, [200, 24, 16]);
  way.set("silent");
  const fromHomeScreen = await phone.context().newPage();
  await fromHomeScreen.goto(JSON.parse(data).start_url, { waitUntil: "commit" });
  await fromHomeScreen.locator(".scoreboard").waitFor();
  await expectUnsent(fromHomeScreen, [200, 24, 16]);
  way.set(undefined);
  await expectTotals(fromHomeScreen, [200, 24, 16]);
  assert.equal((await hands()).length, 2);
});

test("the guide's stream of events outlives a proxy's 502", async () => {
  const { phone, id, key } = await sitDown(club, 3);
  const guide = readFileSync(new URL("../../docs/apps.md", import.meta.url), "utf8");
  const [, example] = /```js\n(function follow[^`]*(?:`[^`]+`[^`]*)*?)```/.exec(guide);
  await phone.goto("/sign-in");
  await phone.route("**/events?*", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 1 });
  const stubs = "const loadMatch = () => (document.title = 'open'), showTotals = (totals) => (document.title = totals)";
  await phone.evaluate(`{ ${stubs}; ${example}; follow("${id}", "${key}"); }`);
  await expectTexts(phone.locator("title"), ["open"]);
  await club.api("PUT", `/matches/${id}/hands/1`, { summary: { declarer: 0, contract: 100, points: [100, 12, 8] } });
  await expectTexts(phone.locator("title"), ["100,12,8"]);
});
