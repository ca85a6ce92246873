// A member scores a whole match of Thousand at home with no signal, and sends it all afterwards.

import assert from "node:assert/strict";
import { load, type Schemas } from "cardroom-rules";
import { connect, ok } from "./client.js";

// Once, at the club, the phone is given its player's link.
const organiser = connect(process.env.CARDROOM_KEY);
const anna = await ok(organiser.POST("/v1/players", { body: { name: "Anna" } }));
const link = await ok(organiser.POST("/v1/players/{id}/tokens", { params: { path: { id: anna.id } }, body: {} }));

// From here on nothing is sent. Each step joins a queue, under an id that it keeps.
const rules = await load();
const queue: Schemas["BatchItem"][] = ["Olga", "Piotr"].map((name) => ({ id: crypto.randomUUID(), guest: { name } }));
const table = { match_id: crypto.randomUUID(), players: [anna.id, ...queue.map((guest) => guest.id)] };
function enqueue(item: Omit<Schemas["BatchItem"], "id">): string {
  const id = crypto.randomUUID();
  queue.push({ id, ...table, ...item });
  return id;
}

// The match began on paper, where Piotr has two bolts.
const clean = { on_barrel: false, barrel_tries_used: 0, barrel_falls: 0, bolts: 0 };
const start = { totals: [700, 420, 310], state: { seats: [clean, clean, { ...clean, bolts: 2 }] } };
enqueue({ match: { game: "thousand", start, played_at: new Date().toISOString(), external_id: "kitchen-17" } });

/** The hands that count, each with the item that recorded it. */
const written: { id: string; number: number; hand: Schemas["Hand"] }[] = [];
let lastNumber = 0;
const score = (...more: Schemas["Hand"][]) =>
  rules.score("thousand", { seats: 3, start, hands: [...written.map((it) => it.hand), ...more] });

/** Adds a hand if the rules take it, and otherwise returns their reason. */
function write(summary: Schemas["ThousandSummary"]): string | undefined {
  const { data: sheet, error } = score({ summary });
  if (error) return error.detail;
  // A stored hand keeps its dealer when an earlier one is struck out, so the phone's does too.
  const hand = { summary, dealer: sheet.hands.at(-1)?.dealer };
  const number = ++lastNumber;
  written.push({ id: enqueue({ number, hand }), number, hand });
  return undefined;
}

function strikeLast(): void {
  const last = written.pop() ?? assert.fail("nothing is written");
  enqueue({ number: last.number, strike: true, replaces_item: last.id });
}

assert.equal(write({ declarer: 0, contract: 200, points: [100, 1, 19] }), "No cards add up to 1 point.");
write({ declarer: 0, contract: 200, points: [100, 20, 0], marriages: [["H"], [], []] });
assert.deepEqual(score().data?.totals, [880, 440, 190]);
write({ declarer: 2, contract: 100, points: [10, 10, 100] });
strikeLast();
write({ declarer: 1, contract: 100, points: [10, 100, 10] });
write({ declarer: 0, contract: 125, points: [60, 30, 30], marriages: [["H"], [], []] });
const sheet = score().data ?? assert.fail("the rules took each hand");
assert.deepEqual([sheet.finished, sheet.totals], [true, [1005, 570, 230]]);

// The signal is back. The queue is safe to send again, as when an answer is lost.
const phone = connect(link.key);
for (const expected of ["applied", "repeated"]) {
  const { items, matches } = await ok(phone.POST("/v1/batch", { body: { items: queue } }));
  assert.deepEqual(items.map((item) => item.problem?.detail ?? item.status), queue.map(() => expected));
  assert.deepEqual(matches.map((it) => [it.status, it.sheet.totals, it.sheet.state]), [["finished", sheet.totals, sheet.state]]);
}
console.log("The match at home ended", sheet.totals);
