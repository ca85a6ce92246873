// Every page of the demo club, as far as links lead, and the hall screen's paging.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { LAPTOP, PHONE, PROJECTOR, checkAccessibility, expectTexts, openClub, signIn } from "./support.js";

const club = await openClub("--demo");
after(club.close);

/** Pages of one kind differ only in ids, numbers and most of their queries. */
function kindOf(/** @type {string} */ address) {
  const { pathname, searchParams } = new URL(address, club.origin);
  const step = Math.min(Number(searchParams.get("step")), 2);
  return `${pathname.replace(/[\da-f-]{36}/g, "ID").replace(/\d+/g, "N")} ${searchParams.has("game")} ${step}`;
}

test("nothing serious is wrong with any page, on a light laptop or a dark phone", async () => {
  const page = await club.device(LAPTOP);
  const [tonight] = (await club.api("GET", "/tournaments?status=open")).items;
  const [table] = (await club.api("GET", `/matches?tournament_id=${tonight.id}&status=open`)).items;
  const [league] = (await club.api("GET", "/leagues")).items;
  const starts = [`/table/${table.id}`, `/matches/${table.id}`, `/organiser/matches/${table.id}`, `/leagues/${league.id}/embed`];
  const queue = [...starts, `/organiser/tournaments/${tonight.id}`, "/", "/sign-in", "/organiser", "/no-such-page"];
  const seen = new Set(queue.map(kindOf));
  await signIn(page);
  for (const address of queue) {
    await page.goto(address);
    if (address.startsWith("/table/")) await page.locator("form.hand").waitFor();
    for (const [viewport, colorScheme] of /** @type {const} */ ([[LAPTOP, "light"], [PHONE, "dark"]])) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await checkAccessibility(page);
    }
    for (const link of await page.locator("a[href^='/']").evaluateAll((all) => all.map((it) => it.getAttribute("href") ?? ""))) {
      if (/lang=|\/export|\.ics|^\/docs|^\/v1/.test(link) || seen.has(kindOf(link))) continue;
      seen.add(kindOf(link));
      queue.push(link);
    }
  }
  for (const kind of ["/hall/ID false 0", "/players/ID false 0", "/matches/ID/hands/N false 2", "/leagues/ID false 0"]) {
    assert.ok(seen.has(kind), `no link led to ${kind}`);
  }
});

test("the hall screen turns the pages of a long list by itself, and shows everyone", async () => {
  const { id } = await club.api("POST", "/tournaments", { name: "Open", game: "thousand", public: true });
  for (let number = 1; number <= 45; number++) {
    const player = await club.api("POST", "/players", { name: `Player ${number}` });
    await club.api("POST", `/tournaments/${id}/entries`, { players: [player.id] });
  }
  await club.api("POST", `/tournaments/${id}/rounds`, {});
  const hall = await club.device(PROJECTOR);
  await hall.clock.install();
  await hall.goto(`/hall/${id}`);
  const [ranked, seated] = [new Set(), new Set()];
  for (let turn = 0; turn < 8; turn++) {
    for (const [selector, names] of /** @type {const} */ ([[".leaders bdi", ranked], [".tables bdi", seated]])) {
      const shown = await hall.locator(`${selector}:visible`).evaluateAll((all) => {
        return all.filter((it) => it.getBoundingClientRect().bottom < innerHeight).map((it) => it.textContent);
      });
      assert.ok(shown.length < 45);
      shown.forEach((name) => names.add(name));
    }
    await hall.clock.fastForward(10_000);
  }
  assert.deepEqual([ranked.size, seated.size], [45, 45]);
});

test("a typed date is the same day in every time zone, and an instant is the reader's own", async () => {
  const dated = (/** @type {string} */ played_at) => ({ name: "Cup", game: "durak", public: true, played_at });
  const instant = await club.api("POST", "/tournaments", dated("2026-01-09T19:00:00Z"));
  for (const [timezoneId, local] of [["Pacific/Kiritimati", "10 Jan 2026, 09:00"], ["Pacific/Pago_Pago", "9 Jan 2026, 08:00"]]) {
    const page = await club.device(LAPTOP, { timezoneId });
    await signIn(page);
    await page.goto("/organiser/new?game=durak");
    await page.locator("[name=name]").fill("Typed");
    await page.getByLabel("Date").fill("2026-01-09");
    await page.locator(".savebar button").click();
    await page.waitForURL(/entries$/);
    await expectTexts(page.locator("time.day"), ["9 Jan 2026"]);
    await page.goto(`/tournaments/${instant.id}`);
    await expectTexts(page.locator("time.moment"), [local]);
  }
});
