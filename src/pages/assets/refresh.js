// Keeps a page current, except for a part that someone is working in.

import { keepCurrent } from "./follow.js";

keepCurrent(undefined, (part) => {
  const fields = [...part.querySelectorAll("input")];
  return part.querySelector("[role=alert]") !== null || fields.some((field) => field.value !== field.defaultValue);
});
