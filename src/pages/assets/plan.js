// Keeps the sentence that says what will happen in step with a tournament's settings as they are changed.

const plan = document.getElementById("plan");
const form = plan?.closest("form");
const button = plan?.querySelector("button");
let latest = 0;

/** Has the page drawn again with the form's input, which stores nothing, and takes the sentence from it. */
async function refresh() {
  if (!plan || !form || !button) return;
  const own = ++latest;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  body.set(button.name, button.value);
  const page = await fetch(form.action, { method: "POST", body }).then(
    (reply) => reply.text(),
    () => "",
  );
  if (own !== latest) return;
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("plan");
  // A sentence that could not be had is out of date, so the button is offered in its place.
  button.hidden = fresh !== null;
  plan.className = fresh?.className ?? plan.className;
  plan.querySelector("span")?.replaceChildren(fresh?.querySelector("span")?.textContent ?? "");
}

if (button) button.hidden = true;
form?.addEventListener("change", refresh);
// A draft that was put back has changed the fields without a word.
if (form?.querySelector(".draft")) refresh();
