// A player's way from the club's front page to a scored hand, and a member's game at home.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { enterHand, expectTotals } from "./phone.js";
import { LAPTOP, PHONE, arriving, checkAccessibility, expectTexts, openClub, signIn } from "./support.js";

const club = await openClub();
after(club.close);

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
function press(page, name) {
  return arriving(page, () => page.getByRole("button", { name, exact: true }).click());
}

/** Adds a member, and opens their link on a phone. */
async function member(/** @type {string} */ name) {
  const { id } = await club.api("POST", "/players", { name });
  const { key } = await club.api("POST", `/players/${id}/tokens`, {});
  const phone = await club.device(PHONE);
  await phone.goto(`/me#${key}`);
  await phone.getByText("You have no table just now.").waitFor();
  assert.equal(phone.url(), `${club.origin}/me`);
  return { id, key, phone };
}

test("from signing up, through the waiting list and check-in, to a hand at my table", async () => {
  const settings = { name: "Friday", game: "thousand", public: true, played_at: "2099-01-09T19:00:00Z" };
  const { id } = await club.api("POST", "/tournaments", { ...settings, signup: { capacity: 3 } });
  for (const name of ["Anna", "Boris"]) {
    await club.api("POST", `/tournaments/${id}/entries`, { players: [(await club.api("POST", "/players", { name })).id] });
  }
  const clara = await member("Clara");
  await press(clara.phone, "Sign up");

  const phone = await club.device(PHONE);
  const status = phone.locator("#entries [role=status]");
  await phone.goto("/");
  await arriving(phone, () => phone.getByRole("link", { name: "Join the waiting list" }).click());
  await phone.getByLabel("Your name").fill("<b>Дарья</b>");
  await arriving(phone, () => phone.getByRole("button", { name: "Join the waiting list" }).dblclick());
  await checkAccessibility(phone);
  await arriving(phone, () => phone.getByRole("link", { name: "Go to my page" }).click());
  await expectTexts(status, ["You are number 1 on the waiting list."]);
  assert.equal((await club.api("GET", `/tournaments/${id}/signups`)).items.length, 1);

  await press(clara.phone, "Withdraw");
  await expectTexts(status, ["You have a place. Check in when you arrive."]);
  await press(phone, "Check in");
  await expectTexts(status, ["You are checked in."]);

  const desk = await club.device(LAPTOP);
  await signIn(desk);
  await desk.goto(`/organiser/tournaments/${id}`);
  await desk.getByRole("button", { name: "Seat round 1" }).click();
  await phone.getByRole("heading", { name: "Table 1" }).waitFor();
  await expectTexts(phone.locator(".seat .own"), ["<b>Дарья</b>"]);
  await checkAccessibility(phone);

  await phone.getByRole("link", { name: "Open the score sheet" }).click();
  await enterHand(phone, 1, { declarer: 0, contract: 100, points: [100, 15, null] });
  await expectTotals(phone, [100, 15, 5]);
  await checkAccessibility(phone);

  const visitor = await club.device(PHONE);
  await visitor.goto(`/tournaments/${id}`);
  assert.doesNotMatch(await visitor.content(), /Дарья/);
  await desk.goto(`/organiser/tournaments/${id}/entries`);
  await desk.getByRole("button", { name: "Tick all" }).click();
  await press(desk, "Accept the ticked");
  await visitor.getByText("<b>Дарья</b>").first().waitFor();
  assert.doesNotMatch(club.output(), /crk_/);
});

test("a member starts a game with a guest, looks through their pages, and signs out", async () => {
  const [emil, fatima] = [await member("Emil"), await member("Fatima")];
  const { phone } = emil;
  for (const address of ["/me/record", "/me/privacy", "/me/game", "/me/game?game=thousand"]) {
    await phone.goto(address);
    await checkAccessibility(phone);
  }
  await phone.locator("[name='players/1']").selectOption(fatima.id);
  await phone.locator("[name='guests/2']").fill("Uncle Hugo");
  await phone.getByRole("button", { name: "Start", exact: true }).click();
  await enterHand(phone, 1, { declarer: 1, contract: 110, points: [10, 110, null] });

  await fatima.phone.getByRole("link", { name: "Open the score sheet" }).click();
  await expectTotals(fatima.phone, [10, 110, 0]);

  await phone.goto("/me/privacy");
  await press(phone, "Sign out");
  await phone.getByText("Scan your member's card").waitFor();
  assert.deepEqual((await phone.context().cookies()).filter(({ value }) => value === emil.key), []);
});

test("open pages follow new sign-ups, another card and a lost link", async () => {
  const { id } = await club.api("POST", "/tournaments", { name: "Sunday", game: "durak", public: true, signup: {} });
  const desk = await club.device(LAPTOP);
  await signIn(desk);
  await desk.goto(`/organiser/tournaments/${id}/entries`);
  for (const name of ["Ivo", "Jana"]) {
    await club.api("POST", `/tournaments/${id}/signups`, { name });
    await desk.locator("#applicants").getByLabel(name).waitFor();
  }

  const [first, next] = [await member("Kira"), await member("Lev")];
  const { phone } = first;
  await (await phone.context().newPage()).goto(`/me#${next.key}`);
  await phone.context().pages()[1].getByText("Lev").waitFor();
  await club.api("PATCH", `/players/${first.id}`, { name: "Kira Lis" });
  await phone.getByText("Lev").waitFor();
  await club.api("DELETE", `/players/${next.id}/tokens`);
  await next.phone.getByText("no longer works").waitFor();
});
