// A phone scores a match of Thousand with its table's token, and loses its connection on the way.

import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { address, connect, ok, type Schemas } from "./client.js";

const organiser = connect(process.env.CARDROOM_KEY);
const players: string[] = [];
for (const name of ["Anna", "Boris", "Clara"]) {
  players.push((await ok(organiser.POST("/v1/players", { body: { name } }))).id);
}
const { id } = await ok(organiser.POST("/v1/matches", { body: { game: "thousand", players, hand_limit: 3 } }));
const token = await ok(organiser.POST("/v1/matches/{id}/tokens", { params: { path: { id } }, body: {} }));

// A bad signal: the request arrives, and the connection drops before its answer does.
const signal = net.createServer((socket) => {
  const service = net.connect(Number(address.port), address.hostname);
  socket.pipe(service).once("data", () => [socket, service].forEach((end) => end.destroy()));
});
await once(signal.listen(0, "127.0.0.1").unref(), "listening");
const phoneInTheCellar = connect(token.key, `http://127.0.0.1:${(signal.address() as net.AddressInfo).port}`);
const phone = connect(token.key);

const summaries: Schemas["ThousandSummary"][] = [
  { declarer: 1, contract: 170, points: [23, 80, 17], marriages: [[], ["H", "S"], []] },
  { declarer: 0, contract: 100, points: [100, 10, 10], marriages: [[], [], []] },
  { declarer: 2, contract: 120, points: [30, 30, 60], marriages: [[], [], []] },
];
// Each hand gets its id when it is written down, and stays in the queue until the service has answered for it.
const queue: Schemas["BatchItem"][] = summaries.map((summary, index) => ({
  id: crypto.randomUUID(),
  match_id: id,
  players,
  number: index + 1,
  hand: { summary },
}));

await assert.rejects(phoneInTheCellar.POST("/v1/batch", { body: { items: queue.slice(0, 2) } }));
const answer = await ok(phone.POST("/v1/batch", { body: { items: queue } }));
assert.deepEqual(answer.items.map((item) => item.status), ["repeated", "repeated", "applied"]);

const match = await ok(phone.GET("/v1/matches/{id}", { params: { path: { id } } }));
assert.deepEqual([match.status, match.sheet.totals], ["finished", [153, 210, -93]]);
console.log("The match ended", match.sheet.totals);

// Any game, move by move, with no rules in the app: it takes the first of the legal moves.
const durak = await ok(organiser.POST("/v1/matches", { body: { game: "durak", players } }));
const path = { id: durak.id, number: 1 };
let turn = await ok(organiser.PUT("/v1/matches/{id}/hands/{number}/play", { params: { path }, body: { referee: true } }));
while (turn.play) {
  const body = turn.play.legal.find((move) => !move.choose) ?? assert.fail("no move is legal");
  const params = { path: { ...path, move: turn.play.next_move } };
  turn = await ok(organiser.PUT("/v1/matches/{id}/hands/{number}/moves/{move}", { params, body }));
}
assert.ok(turn.scored?.hand.counted);
console.log("The hand of Durak ended", turn.scored.sheet.totals);
