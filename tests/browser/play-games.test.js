// A hand of every refereed game, through the card table's page.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { enter, enterDeal, newTable, open, playOn, settled, simulate } from "./cards.js";
import { PHONE, openClub } from "./support.js";

const club = await openClub();
after(club.close);
const page = await club.device(PHONE);
const games = (await club.api("GET", "/games?limit=100")).items.filter((game) => game.refereed);
assert.ok(games.length > 30);

/** Random play can take a thousand moves, so this is the shortest of a few hands that are not over at once. */
function shortHand(game) {
  const length = (request) => request.hands[0].record.moves.length;
  const all = [1, 2, 3, 4].map((seed) => simulate(game, seed)).sort((a, b) => length(a) - length(b));
  return all.find((request) => length(request) >= 8) ?? all.at(-1);
}

for (const { id: game } of games) {
  test(`a hand of ${game} is dealt and played through the page`, async () => {
    const request = shortHand(game);
    const { deal, moves } = request.hands[0].record;
    const recorded = await newTable(club, game, request.seats);
    await open(club, `/play/${recorded.id}#${recorded.tableKey}`, page);
    await enterDeal(page, deal);
    await enter(page, moves);
    const { hand_count: count, sheet } = await recorded.match();
    assert.deepEqual([count, sheet.totals], [1, (await club.api("POST", `/games/${game}/score`, request)).totals]);

    // A seat has the service roll and draw, which a scorer does not.
    const shuffled = await newTable(club, game, request.seats);
    const { play } = await shuffled.as(shuffled.keys[0], "PUT", "/hands/1/play", {});
    if (!play) return;
    const seen = await Promise.all(shuffled.keys.map((key) => shuffled.as(key, "GET", "/hands/1/play")));
    await open(club, `/play/${shuffled.id}#${shuffled.keys[play.to_move.find((seat) => seen[seat].legal.length > 0)]}`, page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the table is too wide");
    await playOn(page);
    await settled(page);
  });
}
