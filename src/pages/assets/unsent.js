// Points out a hand that still waits on this phone, since only a table's page sends it.

import { byId } from "./dom.js";
import * as outbox from "./outbox.js";

function show() {
  const [waiting] = outbox.all();
  byId("unsent").hidden = !waiting;
  if (waiting) byId("unsent").querySelector("a")?.setAttribute("href", `/table/${waiting.match}`);
}

show();
addEventListener("pageshow", show);
addEventListener("storage", show);
