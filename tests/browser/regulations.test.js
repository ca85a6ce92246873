// Formats, teams, scores without tables and a bracket, as the organiser and the hall see them.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { LAPTOP, PHONE, PROJECTOR, arriving, checkAccessibility, expectTexts, openClub, signIn } from "./support.js";

const club = await openClub();
after(club.close);

const press = (desk, name) => arriving(desk, () => desk.getByRole("button", { name, exact: true }).click());
const pressMain = (desk) => arriving(desk, () => desk.locator("main .primary").click());

async function begin(game, format) {
  const desk = await club.device(LAPTOP);
  await signIn(desk);
  await desk.goto(`/organiser/new?game=${game}`);
  await desk.locator("[name=name]").fill(format);
  await desk.locator("[name=public]").check();
  await press(desk, format);
  return desk;
}

async function create(desk) {
  await checkAccessibility(desk);
  await arriving(desk, () => desk.locator(".savebar .primary").click());
  return /tournaments\/([^/]+)/.exec(desk.url())[1];
}

async function paste(desk, names, team) {
  await desk.locator("[name=names]").fill(names.join("\n"));
  if (team) await desk.locator("form:has([name=names]) [name=team]").fill(team);
  await arriving(desk, () => desk.locator("form:has([name=names]) button").first().click());
  await arriving(desk, () => desk.locator("[name=_sure]").click());
}

/** Seats a round, and types each table's totals. A player's name ends in their total. */
async function play(desk) {
  await pressMain(desk);
  while ((await desk.locator("form.totals").count()) > 0) {
    const form = desk.locator("form.totals").first();
    const names = await form.locator(".side .grow").allTextContents();
    await form.locator(".field input").first().focus();
    await desk.keyboard.type(names.map((name) => /\d+/.exec(name)[0]).join("\n"));
    await arriving(desk, () => desk.keyboard.press("Enter"));
  }
}

async function checkWhatOthersSee(desk, id) {
  for (const [viewport, address] of [[PROJECTOR, `/hall/${id}`], [PHONE, `/tournaments/${id}`]]) {
    const page = await club.device(viewport);
    await page.goto(address);
    await checkAccessibility(page);
    await page.close();
  }
  for (const tail of ["print/standings", "standings"]) {
    await desk.goto(`/organiser/tournaments/${id}/${tail}`);
    await checkAccessibility(desk);
  }
}

test("the page says what will happen as the settings change, and why they cannot work", async () => {
  const desk = await begin("thousand", "Best 3 of 4");
  await desk.locator("#plan", { hasText: "best 3 results count" }).waitFor();
  await desk.locator('[name="count/drop_worst"]').fill("4");
  await desk.keyboard.press("Tab");
  await desk.locator("#plan.warn", { hasText: "This would drop every round" }).waitFor();
  await desk.locator("[name=rounds]").fill("9");
  await desk.keyboard.press("Tab");
  await desk.locator("#plan:not(.warn)", { hasText: "9 rounds are played" }).waitFor();
  const { count } = await club.api("GET", `/tournaments/${await create(desk)}`);
  assert.deepEqual(count, { drop_worst: 4, best: 3 });
});

test("a team evening", async () => {
  const desk = await begin("thousand", "Team evening");
  await desk.locator("[name=rounds]").fill("2");
  await desk.locator('[name="teams/count/best"]').fill("2");
  const id = await create(desk);
  await paste(desk, ["Anna 500", "Boris 10", "Clara 400"], "North");
  await paste(desk, ["Denis 300", "Eva 305", "Felix 310"], "South");
  await paste(desk, ["Greta 0", "Hans 50", "Inga 700"], "East");
  await desk.goto(`/organiser/tournaments/${id}`);
  await play(desk);
  await play(desk);
  await pressMain(desk);
  await checkWhatOthersSee(desk, id);
  const teams = desk.locator("table", { has: desk.getByRole("columnheader", { name: "Team", exact: true }) }).last();
  await expectTexts(teams.getByRole("rowheader"), ["North", "East", "South"]);
  await expectTexts(teams.locator("s"), ["20", "0", "600"]);
});

test("scores are typed down a list of names", async () => {
  const desk = await begin("thousand", "Scores only");
  const id = await create(desk);
  await paste(desk, ["Olga", "Maria", "Nina"]);
  await desk.goto(`/organiser/tournaments/${id}`);
  await pressMain(desk);
  await checkAccessibility(desk);
  await desk.keyboard.type("10,5\n-20\n30");
  await arriving(desk, () => desk.keyboard.press("Enter"));
  const { items } = await club.api("GET", `/tournaments/${id}/standings`);
  assert.deepEqual(items.map((row) => `${row.players[0].name} ${row.score}`), ["Olga 30", "Maria 10.5", "Nina -20"]);
});

test("groups lead to a bracket, by the main button alone", async () => {
  const desk = await begin("custom", "Groups and play-off");
  await desk.locator("[name=table_sizes]").fill("2");
  await desk.locator("[name=groups]").fill("2");
  await desk.locator("[name=rounds]").fill("1");
  await desk.locator("[name=seeding]").selectOption("entry");
  await desk.locator('[name="stages/0/third_place"]').check();
  const id = await create(desk);
  await paste(desk, [80, 70, 60, 50, 40, 30, 20, 10].map((total) => `Player ${total}`));
  await desk.goto(`/organiser/tournaments/${id}`);
  await play(desk);
  await expectTexts(desk.locator("main .primary"), ["Begin “Play-off”"]);
  await play(desk);
  await play(desk);
  await checkWhatOthersSee(desk, id);
  await expectTexts(desk.locator(".bracket .won bdi"), ["Player 80", "Player 70", "Player 80"]);
  await expectTexts(desk.locator(".consolation :is(h3, .won bdi)"), ["Match for third place", "Player 60"]);
});
