import { expect, test } from "vitest";
import { closeSheet, menu, sheetGone } from "./guests.ts";
import { back } from "./hands.ts";
import { describeInBrowser, eventually, inRoom, see, tap, useParlour } from "./harness.ts";

describeInBrowser("the browser's Back", () => {
  const parlour = useParlour();
  const sheetsOn = (page) => page.locator("dialog[open]").count();

  test("closes one sheet at a time, and only then leaves the room", async () => {
    const { page, code } = await parlour.host("classic");
    await menu(page, "Leave the room");
    await see(page, "Leave the room?");
    await back(page);
    await eventually(() => sheetsOn(page)).toBe(1);
    await back(page);
    await sheetGone(page);
    expect(page.url()).toBe(parlour.link(code));

    await back(page);
    await see(page, "Host a game");
    await page.goForward();
    await see(page, "Start with");
  });

  test("is not used up by sheets that were closed by hand, or by a reload", async () => {
    const { page } = await parlour.host("classic");
    for (let times = 0; times < 3; times++) {
      await tap(page, "Menu");
      await closeSheet(page);
    }
    await menu(page, "Leave the room");
    await page.reload();
    await inRoom(page);
    await back(page);
    await see(page, "Host a game");
  });

  test("closes a sheet that Android's Back shuts by itself", async () => {
    const { page } = await parlour.host("classic");
    await tap(page, "Menu");
    await page.locator("dialog[open]").evaluate((dialog) => dialog.close());
    await sheetGone(page);
    await tap(page, "Menu");
    await see(page, "Leave the room");
  });
});
