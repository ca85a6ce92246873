// Gives the desk's forms for a hand the help that the phone's have.

import { enliven } from "./hand-form.js";

for (const form of document.forms) if (form.querySelector(".hand-fields")) enliven(form);
