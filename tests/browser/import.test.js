// A club's own sheet, from the file through a question to the standings.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { LAPTOP, PHONE, arriving, checkAccessibility, expectTexts, openClub, signIn } from "./support.js";

const club = await openClub();
after(club.close);

const SHEET = "Spring evening\n\nPlace,Name,Round 1,Round 2,Extra\n1,Anna,10,20,4\n2,Boris,1,2,9\n,Total,11,22,13\n";

for (const [device, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`a sheet is asked about, corrected and imported on a ${device}`, async () => {
    const { id } = await club.api("POST", "/tournaments", { name: device, game: "custom" });
    const desk = await club.device(viewport);
    const press = (name) => arriving(desk, () => desk.getByRole("button", { name, exact: true }).click());
    await signIn(desk);
    await desk.goto(`/organiser/tournaments/${id}/files`);
    // Each device has headers of its own, so that the first one's answer is not remembered for the second.
    const buffer = Buffer.from(SHEET.replace("Extra", `Extra ${viewport === PHONE ? "one" : "two"}`));
    await desk.locator("[name=file]").setInputFiles({ name: "spring.csv", mimeType: "text/csv", buffer });
    await press("Preview");
    await checkAccessibility(desk);
    await desk.getByLabel(/Round or night.*Anna 34, Boris 12/).check();
    await press("Go on");
    await expectTexts(desk.locator(".resulting tbody tr"), ["1Anna34", "2Boris12"]);
    await checkAccessibility(desk);

    await desk.getByLabel("Column D").selectOption("ignore");
    assert.ok(await desk.getByRole("button", { name: "Import", exact: true }).isDisabled());
    assert.ok(await desk.getByText("A choice has changed.").isVisible());
    await press("Read it again");
    await expectTexts(desk.locator(".resulting tbody tr"), ["1Anna14", "2Boris10"]);
    await press("Import");
    const { items } = await club.api("GET", `/tournaments/${id}/standings`);
    assert.deepEqual(items.map((row) => row.score), [14, 10]);
  });
}
