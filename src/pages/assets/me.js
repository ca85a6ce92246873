// Takes a personal link's secret out of the address, and posts it so that the phone remembers the player.

function enter() {
  const field = document.querySelector("#entering input[name=link]");
  if (!(field instanceof HTMLInputElement) || !location.hash.startsWith("#crk_")) return;
  field.value = location.hash.slice(1);
  // A password manager would offer to keep it, and the history would show it.
  field.type = "hidden";
  history.replaceState(null, "", location.pathname + location.search);
  field.form?.submit();
}

enter();
addEventListener("hashchange", enter);
