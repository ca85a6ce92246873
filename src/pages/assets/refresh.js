// Keeps a page current, except for a part that someone is working in.

import { keepCurrent } from "./follow.js";

keepCurrent(undefined, (part) => {
  const fields = [...part.querySelectorAll("input")];
  const isChanged = fields.some((it) => it.value !== it.defaultValue || it.checked !== it.defaultChecked);
  return isChanged || part.querySelector("[role=alert]") !== null;
});
