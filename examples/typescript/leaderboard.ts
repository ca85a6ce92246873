// A league's site receives a webhook, and verifies it with the stock Standard Webhooks library.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { connect, ok, type Schemas } from "./client.js";

const site = http.createServer();
await once(site.listen(0, "127.0.0.1"), "listening");
const delivered = once(site, "request", { signal: AbortSignal.timeout(30_000) });

const organiser = connect(process.env.CARDROOM_KEY);
const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
const { id, secret } = await ok(organiser.POST("/v1/webhooks", { body: { url, kinds: ["league"] } }));
// For a day, deliveries are signed with the old secret too, so the site can change over at any time.
const changed = await ok(organiser.POST("/v1/webhooks/{id}/secret", { params: { path: { id } } }));
await ok(organiser.POST("/v1/leagues", { body: { name: "Зима" } }));

const [request, response] = (await delivered) as [http.IncomingMessage, http.ServerResponse];
const [body, headers] = [await text(request), request.headers as Record<string, string>];
const verifier = new Webhook(secret ?? "");
const message = verifier.verify(body, headers) as Schemas["WebhookMessage"];
response.writeHead(204).end();
site.close();

assert.equal(message.data.changes[0]?.league?.name, "Зима");
assert.deepEqual(new Webhook(changed.secret ?? "").verify(body, headers), message);
assert.throws(() => verifier.verify(body.replace("Зима", "Лето"), headers));
await organiser.DELETE("/v1/webhooks/{id}", { params: { path: { id } } });
console.log("A delivery was verified");
