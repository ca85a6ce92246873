// Goes from the icon on the home screen to the table that this phone was last at.

import * as storage from "./storage.js";

const last = storage.read("last-table");
if (last?.startsWith("/table/")) location.replace(last);
