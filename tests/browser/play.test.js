// The card table: playing from a seat, recording a real table, and watching.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { BETWEEN_TAPS_MS, enter, newTable, open, playOn, settled, simulate } from "./cards.js";
import { PHONE, PROJECTOR, checkAccessibility, expectTexts, openClub } from "./support.js";

const club = await openClub();
after(club.close);

/** Seat 0 is eldest, and seat 1 speaks first. */
const DEALT = {
  dealer: 2,
  deal: {
    talon: ["QC", "JC", "9C"],
    hands: [
      ["AS", "TS", "KS", "QS", "JS", "9H", "AH"],
      ["TH", "KH", "QH", "JH", "9S", "AD", "TD"],
      ["KD", "QD", "JD", "9D", "AC", "TC", "KC"],
    ],
  },
};
const UP_TO_THE_LEAD = [
  { seat: 1, action: "pass" },
  { seat: 2, action: "pass" },
  { seat: 0, action: "give", card: "9C", to: 1 },
  { seat: 0, action: "give", card: "JC", to: 2 },
];

/** A hand of Thousand with known cards, after these moves. */
async function thousand(moves, fields) {
  const table = await newTable(club, "thousand", 3, fields);
  const hand = `/matches/${table.id}/hands/1`;
  await club.api("PUT", `${hand}/play`, DEALT);
  for (const [index, made] of moves.entries()) await club.api("PUT", `${hand}/moves/${index + 1}`, made);
  const made = async () => (await club.api("GET", `${hand}/moves`)).items.slice(moves.length).map((it) => it.move);
  return { ...table, made, sit: (seat) => open(club, `/play/${table.id}#${table.keys[seat]}`) };
}

/** Taps a card's corner, which no other card covers. */
async function tap(page, card, how = "click") {
  await page.locator(`[data-piece="${card}"]`).first().locator(".face")[how]({ position: { x: 8, y: 12 }, force: true });
  await settled(page);
}

/** Returns every card that a text names: as in JSON, with a sign, or in words. */
function cardsIn(text) {
  const suits = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
  const named = text.replaceAll('<span class="red">', "").matchAll(/\b([2-9TJQKA])([SHDC])\b|(10|[2-9JQKA])([♠♥♦♣])|\b(10|[2-9]|ace|king|queen|jack) of ([shdc])/g);
  return [...named].map((parts) => {
    const [rank, suit] = parts.slice(1).filter(Boolean);
    return (rank === "10" ? "T" : rank[0].toUpperCase()) + (suits[suit] ?? suit.toUpperCase());
  });
}

/** Has the page keep all that it is sent, streams included. */
function eavesdrop() {
  const plain = fetch;
  globalThis.heard = [];
  globalThis.fetch = async (...request) => {
    const answer = await plain(...request);
    const reader = answer.clone().body?.pipeThrough(new TextDecoderStream()).getReader();
    const listen = ({ done, value }) => done || (globalThis.heard.push(value), reader.read().then(listen));
    reader?.read().then(listen).catch(() => undefined);
    return answer;
  };
}

for (const [game, seats] of Object.entries({ thousand: 3, "two-hundred": 4, durak: 3, "one-o-one": 2 })) {
  test(`a window for each seat plays a hand of ${game}, and no hidden card reaches any`, async () => {
    const table = await newTable(club, game, seats, { public: true });
    const windows = [];
    for (const key of [...table.keys, undefined]) {
      const page = await club.device(PHONE);
      await page.addInitScript(eavesdrop);
      await open(club, key ? `/play/${table.id}#${key}` : `/watch/${table.id}`, page);
      windows.push({ page, key: key ?? table.tableKey, known: new Set(), found: new Set() });
    }
    await windows[0].page.getByRole("button", { name: "Deal hand 1" }).click();
    await settled(windows[0].page);
    while ((await table.match()).hand_in_play) {
      const plays = await Promise.all(windows.map(({ key }) => table.as(key, "GET", "/hands/1/play")));
      await Promise.all(
        windows.map(async ({ page, known, found }, seat) => {
          // What a seat may know comes from the game's own view, which the table is not drawn from.
          const { view, last_move: last, version } = plays[seat];
          cardsIn(JSON.stringify([view, last])).forEach((card) => known.add(card));
          await page.waitForFunction((it) => document.querySelector("#occasion").dataset.version === it, version, { polling: 10 });
          const text = await page.evaluate(() => document.body.outerHTML + globalThis.heard.splice(0).join(""));
          cardsIn(text).forEach((card) => found.add(card));
          assert.deepEqual([...found].filter((card) => !known.has(card)), [], `window ${seat}`);
        }),
      );
      const mover = windows[plays.findIndex((play, seat) => play.legal.length > 0 && play.to_move.includes(seat))].page;
      if (plays[0].next_move === 8) await checkAccessibility(mover);
      await playOn(mover);
    }
    const { totals } = (await table.match()).sheet;
    for (const { page, found, key } of windows) {
      assert.ok(key === table.tableKey || found.size >= 4, "a seat's own cards are found");
      await page.getByText("Hand 1 is over.").first().waitFor();
      await expectTexts(page.locator(".scoreboard .total"), totals.map((total) => String(total).replace("-", "−")));
      await page.context().close();
    }
  });
}

test("a tap plays a card, asks how if there are two ways, and says why another will not do", async () => {
  const table = await thousand(UP_TO_THE_LEAD);
  const [first, second] = [await table.sit(0), await table.sit(1)];
  await tap(second, "9S");
  await second.getByText("It is not your turn.").waitFor();
  await tap(first, "AS", "dblclick");
  await second.locator(".raised").waitFor();
  assert.deepEqual(await second.locator(".raised").evaluateAll((all) => all.map((it) => it.dataset.piece)), ["9S"]);
  assert.match(await second.locator("#news").textContent(), /Anna: Play ace of spades.*Your turn: play a card/);
  await tap(second, "AD");
  assert.match(await second.locator("#refusal").textContent(), /Boris.*spades/);
  await second.keyboard.press("ArrowRight");
  await second.keyboard.press("Enter");
  await settled(second);
  await table.as(table.keys[2], "PUT", "/hands/1/moves/7", { action: "play", card: "9D" });
  await first.getByText("Taken by Anna").first().waitFor();
  await first.waitForTimeout(BETWEEN_TAPS_MS);
  await tap(first, "KS");
  await first.getByRole("button", { name: "Play king of spades with a marriage" }).click();
  await settled(first);
  assert.deepEqual((await table.made()).map((it) => [it.card, it.marriage ?? false]), [["AS", false], ["9S", false], ["9D", false], ["KS", true]]);
  await first.getByRole("button", { name: "Undo" }).click();
  await first.locator('[data-piece="KS"].raised').waitFor();
  await second.getByText("A move was taken back.").waitFor();
  assert.doesNotMatch(await second.locator("#news").textContent(), /Give|Pass/);
});

test("a move without a signal survives a reload, and one whose answer is lost is made once", async () => {
  const table = await thousand(UP_TO_THE_LEAD);
  const page = await table.sit(0);
  await page.route("**/move?*", (route) => route.abort());
  await page.locator('[data-piece="AS"]').press("Enter");
  await page.getByText("No signal.").waitFor();
  assert.deepEqual(await table.made(), []);
  let sent = 0;
  await page.unroute("**/move?*");
  await page.route("**/move?*", async (route) => {
    if (sent++ > 0) return route.continue();
    await route.fetch({ url: route.request().url().replace("hall.test", "127.0.0.1"), headers: { ...route.request().headers(), origin: `http://127.0.0.1:${club.port}` } });
    return route.abort();
  });
  await page.reload();
  await page.getByText("Boris: play a card").first().waitFor();
  await settled(page);
  assert.equal(sent, 2);
  assert.deepEqual(await table.made(), [{ seat: 0, action: "play", card: "AS" }]);
  assert.equal(await page.locator("#refusal").textContent(), "");
});

test("the others move for a seat that is out of time, and a seat resigns", async () => {
  const table = await thousand([], { move_seconds: 1, public: true });
  const [waiting, late] = [await table.sit(0), await table.sit(1)];
  const hall = await open(club, `/watch/${table.id}`, await club.device(PROJECTOR));
  await waiting.getByRole("button", { name: "Make a move for Boris" }).click();
  await expectTexts(late.locator(".moves li"), ["Boris: Pass out of time"]);
  await late.getByText("a move was made for you").waitFor();
  await late.getByRole("button", { name: "Resign" }).click();
  await hall.locator("#prompt").getByText("Resigned: Boris").waitFor();
  await checkAccessibility(hall);
  assert.deepEqual((await table.match()).sheet.places, [1, 3, 1]);
  await waiting.getByRole("link", { name: "Open the score sheet" }).click();
  await waiting.locator("#confirm").waitFor();
  const tokens = (await club.api("GET", `/matches/${table.id}/tokens`)).items;
  await club.api("DELETE", `/matches/${table.id}/tokens/${tokens.find((it) => it.seat === 1).id}`);
  await late.getByText("This link no longer works.").waitFor();
});

for (const game of ["thousand", "two-hundred"]) {
  test(`a scorer records ${game} without its deal, and it scores as it would with it`, async () => {
    const request = simulate(game, 5);
    const { moves } = request.hands[0].record;
    const table = await newTable(club, game, request.seats);
    const page = await open(club, `/play/${table.id}#${table.tableKey}`);
    await page.getByRole("button", { name: "Record the play" }).click();
    await settled(page);
    await enter(page, moves.slice(0, 12));
    await checkAccessibility(page);
    await page.getByRole("button", { name: "Undo" }).click();
    await settled(page);
    await enter(page, moves.slice(11));
    assert.deepEqual((await table.match()).sheet.totals, (await club.api("POST", `/games/${game}/score`, request)).totals);
    await page.context().close();
  });
}

test("half a deal survives a reload, and a wrong card is erased", async () => {
  const table = await newTable(club, "durak", 2);
  const page = await open(club, `/play/${table.id}#${table.tableKey}`);
  await page.getByText("Enter the whole deal first").click();
  for (const card of ["6S", "7H", "AD"]) await page.locator(`[data-value="${card}"]`).click();
  await page.reload();
  await page.getByRole("button", { name: "Erase" }).click();
  await expectTexts(page.locator(".filled .face"), ["6", "7"]);
  await checkAccessibility(page);
});

test("a revoke is named when it shows, and a real table's dice are tapped in", async () => {
  const table = await newTable(club, "thousand", 3);
  const page = await open(club, `/play/${table.id}#${table.tableKey}`);
  await page.getByLabel("Dealer").selectOption("2");
  await page.getByRole("button", { name: "Record the play" }).click();
  await page.locator("#prompt").waitFor();
  await settled(page);
  await enter(page, [...UP_TO_THE_LEAD, ...["AS", "9H", "9S", "TS"].map((card, index) => ({ seat: index % 3, action: "play", card }))]);
  await tap(page, "JS");
  assert.match(await page.locator("#refusal").textContent(), /revoke in trick 1: Boris/);
  assert.equal(await page.getByRole("button", { name: /Redeal/ }).count(), 0);

  const goose = await newTable(club, "goose", 2);
  await open(club, `/play/${goose.id}#${goose.tableKey}`, page);
  await page.getByRole("button", { name: "Record the play" }).click();
  for (const face of ["3", "1"]) await page.locator(`[data-value="${face}"]`).click();
  await page.getByText("Square 4").waitFor();
});

test("a scorer's rare moves are folded away, and a revoke that leaves no card to play is still named", async () => {
  const table = await newTable(club, "thousand", 3);
  const hand = `/matches/${table.id}/hands/1`;
  await table.as(table.tableKey, "PUT", "/hands/1/play", { unseen: true, dealer: 2 });
  const page = await open(club, `/play/${table.id}#${table.tableKey}`);
  assert.equal(await page.getByRole("button", { name: /Redeal/ }).count(), 0);
  const moves = [
    ...[{ seat: 1, action: "pass" }, { seat: 2, action: "bid", amount: 130 }, { seat: 0, action: "pass" }],
    ...[{ seat: 2, action: "give", card: "9D", to: 1 }, { seat: 2, action: "give", card: "JD", to: 0 }],
  ];
  for (const [index, made] of moves.entries()) await table.as(table.tableKey, "PUT", `/hands/1/moves/${index + 1}`, made);
  for (const card of "KS KH 9H TC KD AD JH JD QD AH TD 9D QH".split(" ")) {
    const { to_move: [seat], next_move: number } = await club.api("GET", `${hand}/play`);
    await table.as(table.tableKey, "PUT", `/hands/1/moves/${number}`, { seat, action: "play", card });
  }
  await page.getByText("No card fits what has been entered.").waitFor();
  await tap(page, "AS");
  assert.match(await page.locator("#refusal").textContent(), /revoke in trick 1: Anna/);
});
