// The organiser's desk, by keyboard and by its main button.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { LAPTOP, PROJECTOR, arriving, checkAccessibility, expectTexts, openClub, signIn } from "./support.js";

const club = await openClub();
after(club.close);

async function openDesk(count, settings) {
  const { id } = await club.api("POST", "/tournaments", { name: "Cup", game: "thousand", table_sizes: [2], ...settings });
  for (let number = 1; number <= count; number++) {
    const player = await club.api("POST", "/players", { name: `Player ${number} of ${count}` });
    await club.api("POST", `/tournaments/${id}/entries`, { players: [player.id] });
  }
  const desk = await club.device(LAPTOP);
  await signIn(desk);
  await desk.goto(`/organiser/tournaments/${id}`);
  return { desk, id };
}

async function pressMainButton(desk, words) {
  await expectTexts(desk.locator("main .primary"), [words]);
  await arriving(desk, () => desk.locator("main .primary").click());
}

async function typeTotals(desk, table, totals) {
  await desk.keyboard.type(`/${table}\n${totals.join("\n")}`);
}

async function saveTotals(desk, table, totals) {
  await typeTotals(desk, table, totals);
  await arriving(desk, () => desk.keyboard.press("Enter"));
}

const seated = (desk) => desk.locator(".side .grow").allTextContents();

test("Swiss runs into a knockout, with a correction, by the main button alone", async () => {
  const { desk } = await openDesk(8, { pairing: "swiss", rounds: 3, top: 4 });
  for (const round of [1, 2, 3]) {
    await pressMainButton(desk, `Seat round ${round}`);
    for (const table of [1, 2, 3, 4]) await saveTotals(desk, table, [900 - 100 * table, 10 * table]);
  }
  await pressMainButton(desk, "Seat the semi-final: the best 4");
  const semifinalists = await seated(desk);
  for (const table of [1, 2]) await saveTotals(desk, table, [50, 40]);
  await pressMainButton(desk, "Seat the final");
  assert.deepEqual((await seated(desk)).sort(), [semifinalists[0], semifinalists[2]].sort());

  await desk.getByRole("link", { name: "4 · Semi-final" }).click();
  await desk.getByRole("link", { name: "Score sheet 2" }).click();
  await desk.locator('[name="totals/1"]').fill("60");
  await arriving(desk, () => desk.getByRole("button", { name: "Save the result" }).click());
  await pressMainButton(desk, "Seat the round again");
  const finalists = await seated(desk);
  assert.deepEqual([...finalists].sort(), [semifinalists[0], semifinalists[3]].sort());
  await saveTotals(desk, 1, finalists.map((name) => (name === semifinalists[3] ? 11 : 10)));
  await pressMainButton(desk, "Finish the tournament");
  assert.equal((await desk.locator(".ranking tbody th").first().innerText()).trim(), semifinalists[3]);
  await desk.getByText("The knockout decides first").waitFor();
});

test("the tables keep current before the first round, once it is seated elsewhere, and once it is removed", async () => {
  const { desk, id } = await openDesk(3, {});
  await desk.evaluate(() => (document.body.dataset.loaded = "once"));
  const late = await club.api("POST", "/players", { name: "Latecomer" });
  await club.api("POST", `/tournaments/${id}/entries`, { players: [late.id] });
  await desk.locator(".first-round .lead", { hasText: "4" }).waitFor();

  await club.api("POST", `/tournaments/${id}/rounds`, {});
  await expectTexts(desk.locator("h1 .badge"), ["Round 1"]);
  assert.equal((await seated(desk)).length, 4);
  assert.equal(await desk.locator(".first-round").count(), 0);
  await typeTotals(desk, 2, [450]);
  assert.equal(await desk.locator("#table-2 .field input").first().inputValue(), "450");

  await club.api("DELETE", `/tournaments/${id}/rounds/1`);
  await expectTexts(desk.locator("main .primary"), ["Seat round 1"]);
  assert.deepEqual(await seated(desk), []);
  assert.equal(await desk.evaluate(() => document.body.dataset.loaded), "once");
  await pressMainButton(desk, "Seat round 1");
  assert.equal((await seated(desk)).length, 4);
});

test("totals typed at one table outlast saving another, and typing them again replaces them", async () => {
  const { desk, id } = await openDesk(6, {});
  await pressMainButton(desk, "Seat round 1");
  const typed = (table) => desk.locator(`#table-${table} .field input`).evaluateAll((all) => all.map((it) => it.value));
  await typeTotals(desk, 2, [450, 30]);
  await saveTotals(desk, 3, ["120 80", 5]);
  await desk.getByText("looks like two numbers").waitFor();
  await saveTotals(desk, 1, [100, 90]);
  assert.deepEqual([await typed(2), await typed(3)], [["450", "30"], ["120 80", "5"]]);
  await desk.locator("#table-2").getByText("Not saved yet").waitFor();
  await checkAccessibility(desk);

  await desk.locator("body").dispatchEvent("keydown", { key: ".", code: "Slash" });
  await desk.keyboard.type("2\n540\n35");
  await arriving(desk, () => desk.keyboard.press("Enter"));
  await desk.locator("#table-3").getByRole("button", { name: "Discard" }).click();
  await saveTotals(desk, 3, [450540, 5]);
  await arriving(desk, () => desk.getByRole("button", { name: "Yes, go ahead" }).click());
  const { tables } = await club.api("GET", `/tournaments/${id}/rounds/1`);
  assert.deepEqual(tables.map((table) => table.totals), [[100, 90], [540, 35], [450540, 5]]);
  assert.equal(await desk.getByText("Not saved yet").count(), 0);
});

test("the desk's form for a hand asks only for its kind, and reloading a new key makes no other", async () => {
  const { desk } = await openDesk(2, {});
  await pressMainButton(desk, "Seat round 1");
  await desk.getByRole("link", { name: "Score sheet 1" }).click();
  await desk.locator('[name="summary/points/0"]').fill("100");
  assert.equal(await desk.locator('[name="summary/points/1"]').inputValue(), "20");
  await desk.getByLabel("Conceded").check();
  await desk.locator('[name="summary/declarer"]').first().check();
  await arriving(desk, () => desk.getByRole("button", { name: "Record" }).click());
  await expectTexts(desk.locator(".hands tbody strong"), ["−100", "60"]);
  assert.equal(await desk.getByText("Not saved yet").count(), 0);

  await desk.goto("/organiser/club");
  await desk.getByLabel("Who it is for").fill("Front desk");
  await arriving(desk, () => desk.getByRole("button", { name: "Make a key" }).click());
  await desk.reload();
  assert.equal((await club.api("GET", "/keys")).items.filter((key) => key.name === "Front desk").length, 1);
});

test("the second half of a double click does nothing on the next page", async () => {
  const { desk, id } = await openDesk(2, {});
  await desk.goto(`/organiser/tournaments/${id}/entries`);
  await arriving(desk, () => desk.getByRole("button", { name: "Withdraw" }).first().click());
  await desk.mouse.down({ clickCount: 2 });
  await desk.mouse.up({ clickCount: 2 });
  await arriving(desk, () => desk.getByRole("button", { name: "Withdraw" }).click());
  const { items } = await club.api("GET", `/tournaments/${id}/entries`);
  assert.deepEqual(items.map((entry) => entry.status), ["withdrawn", "withdrawn"]);
});

test("Back puts nothing of a saved hand into the next, and a typed total follows its player's swap", async () => {
  const { desk, id } = await openDesk(4, {});
  await pressMainButton(desk, "Seat round 1");
  const [first, second] = (await club.api("GET", `/tournaments/${id}/rounds/1`)).tables;
  await typeTotals(desk, 1, [700]);
  await club.api("POST", `/tournaments/${id}/rounds/1/swap`, { players: [first.players[1], second.players[0]] });
  await desk.reload();
  assert.equal(await desk.getByLabel(`Total: ${first.names[0]}`).inputValue(), "700");

  await desk.getByRole("link", { name: "Score sheet 2" }).click();
  await desk.locator('[name="summary/declarer"]').first().check();
  await desk.locator('[name="summary/marriages/0"][value=H]').check();
  await desk.locator('[name="summary/points/0"]').fill("70");
  await arriving(desk, () => desk.getByRole("button", { name: "Record" }).click());
  await desk.goBack();
  await desk.getByRole("heading", { name: "Hand 2" }).waitFor();
  assert.deepEqual([await desk.locator(".part :checked").count() - (await desk.locator(".part select").count()), await desk.getByLabel("Dealer").inputValue()], [0, "0"]);
});

test("the hall shows both names of a pair, and its leaders on every page", async () => {
  const { id } = await club.api("POST", "/tournaments", { name: "Pairs", game: "two-hundred", public: true });
  for (let pair = 1; pair <= 30; pair++) {
    const players = [];
    for (const name of ["Alexandra Vereshchagina", "Konstantin Rozhdestvensky"]) {
      players.push((await club.api("POST", "/players", { name: `${name} ${pair}` })).id);
    }
    await club.api("POST", `/tournaments/${id}/entries`, { players });
  }
  for (const { number, match_id } of (await club.api("POST", `/tournaments/${id}/rounds`, {})).tables) {
    await club.api("PUT", `/matches/${match_id}/result`, { totals: [200 - number, number] });
  }
  const hall = await club.device(PROJECTOR);
  await hall.clock.install();
  await hall.goto(`/hall/${id}`);
  const seen = new Set();
  for (let turn = 0; turn < 12; turn++) {
    assert.ok(await hall.locator('.leaders [data-place="1"]').isVisible());
    for (const name of await hall.locator(".leaders bdi:visible").allTextContents()) seen.add(name);
    assert.ok(await hall.locator("li bdi:visible").evaluateAll((all) => all.every((it) => it.scrollWidth <= it.clientWidth)));
    await hall.clock.fastForward(10_000);
  }
  assert.equal(seen.size, 30);
});
