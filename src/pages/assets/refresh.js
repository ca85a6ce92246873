// Keeps a page current, except for a part that someone is working in.

import { keepCurrent } from "./follow.js";

keepCurrent(undefined, (part) => {
  const fields = [...part.querySelectorAll("input")];
  const isChanged = fields.some((it) => {
    return ["checkbox", "radio"].includes(it.type) ? it.checked !== it.defaultChecked : it.value !== it.defaultValue;
  });
  return isChanged || part.querySelector("[role=alert]") !== null;
});
