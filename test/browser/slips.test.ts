// Small slips of the hand, none of which may lose work or show a secret.
import { expect, test } from "vitest";
import { resumeRoom } from "../../src/client/index.ts";
import { enterNames } from "./console-table.ts";
import { useSite } from "./device-site.ts";
import { sheetGone, useGuests } from "./guests.ts";
import { back } from "./hands.ts";
import { describeInBrowser, eventually, SIZES, see, shot, tap, useParlour } from "./harness.ts";
import { holderOf, takePhone } from "./lending.ts";
import { NAMES, seatTable, UNHURRIED } from "./mafia-table.ts";

describeInBrowser("a slip on one device", () => {
  const site = useSite();

  test("a name left in the field holds up the start, and Back or a lock covers a hand", async () => {
    const page = await site.open();
    await page.locator('[data-preset="reversal"]').click();
    await enterNames(page, NAMES.slice(0, 3));
    await page.getByLabel("Add a name").fill("Zed");
    await see(page, "Tap Add to put that name in the game");
    await shot(page, "slips-typed-name");
    expect(await page.getByRole("button", { name: /^Start/ }).count()).toBe(0);
    for (const step of ["Add", "Start the game", "Deal the cards", "Skip"]) await tap(page, step);

    const lock = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    for (const slip of [() => back(page), lock]) {
      await tap(page, /^I am /);
      await page.locator(".rev-hand").waitFor();
      await page.evaluate(() => new Promise((done) => setTimeout(done, 200)));
      await slip();
      await page.getByRole("button", { name: /^I am / }).waitFor();
      expect(await page.locator(".rev-hand").count()).toBe(0);
    }
  });
});

describeInBrowser("a slip in a room", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  test("Back asks before it drops names that were typed for a shared phone", async () => {
    const { page } = await parlour.host("classic");
    await tap(page, "Add player");
    await page.getByLabel("Their name").fill("Bo, Cy");
    await back(page);
    await see(page, "Not added yet: Bo, Cy");
    await shot(page, "slips-not-added");
    await tap(page, "Cancel");
    expect(await page.getByLabel("Their name").inputValue()).toBe("Bo, Cy");
    await back(page);
    await tap(page, "Do not add");
    await sheetGone(page);
  });

  test("Back on a shared phone covers the screen, and stays in the room", async () => {
    const { host, seats, open, advance } = await seatTable(parlour, "TMTTT");
    await advance();
    const phone = await open(0);
    await host.lend(seats[1].me.id, seats[0].me.id);
    await takePhone(phone, "Ben");
    await back(phone);
    await phone.locator(".lent.between").waitFor();
    expect(await holderOf(phone)).toBeFalsy();
  });

  test("the chat, opened as dawn is told, does not tell the victim first", async () => {
    const table = await seatTable(parlour, "MTTTTTT");
    await table.host.setSettings({ remote: true });
    await table.advance();
    await table.endBeats();
    const page = await table.open(2, { viewport: SIZES.phone });
    await table.seats[0].play({ seat: 0, type: "kill", target: 2 });
    await table.advance();
    await see(page, /The sun comes up|did not wake up/);
    await page.locator(".ticker").click();
    await page.getByRole("log").waitFor();
    expect(await page.locator("dialog.chat").innerText()).not.toContain("Ghosts");
  });

  test("a question can be cancelled during a pause", async () => {
    const table = await seatTable(parlour, "MMTTT", { start: "day", ending: "showdown" });
    await table.advance();
    await table.host.play({ type: "verdict", target: 4 });
    await table.endBeats();
    const page = await table.open(2);
    await page.locator('.picker-name[data-seat="3"]').click();
    await page.locator("dialog[open]").waitFor();
    await table.host.pause();
    await see(page, "The game is paused");
    await tap(page, "Cancel");
    await sheetGone(page);
  });

  test("one who drops while the host is asked about another can be left out too", async () => {
    const { page, code } = await parlour.host("classic");
    const ann = await guests.behind(page);
    const [ben, cat] = await guests.join(code, NAMES.slice(1, 8));
    ben.close();
    await page.locator(".token", { hasText: "away" }).waitFor();
    await tap(page, /^Start/);
    await see(page, "Ben is away");
    cat.close();
    const returned = await resumeRoom(parlour.server.url, code, ben.token);
    await see(page, "Cat is away");
    await page.getByRole("switch", { name: "Leave out Cat" }).click();
    await tap(page, "Play without Cat");
    await eventually(() => ann.room.briefing).toBe(true);
    returned.close();
  });
});
