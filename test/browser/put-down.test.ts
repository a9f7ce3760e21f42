import { expect, test } from "vitest";
import { atCue, FOURTEEN, tapSeats } from "./console-table.ts";
import { passTheDeal, setUp, useSite } from "./device-site.ts";
import { useGuests } from "./guests.ts";
import { back } from "./hands.ts";
import { describeInBrowser, eventually, see, tap, useParlour } from "./harness.ts";

const names = FOURTEEN.slice(0, 8);

describeInBrowser("one device that is put down in a player's turn", () => {
  const site = useSite();

  test("is covered again, and still tells the table whose card was opened", async () => {
    const page = await site.open();
    await setUp(page, "killer-in-the-night", "Pass it round", names);
    async function slipOnce(slip: () => Promise<unknown>): Promise<void> {
      await tap(page, /^I am /);
      await page.locator(".device-turn").waitFor();
      // Effects run after the next paint.
      await page.evaluate(() => new Promise((go) => requestAnimationFrame(() => setTimeout(go))));
      await slip();
      await eventually(() => page.locator(".device-turn").count()).toBe(0);
    }
    const lock = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    for (const slip of [lock, () => back(page)]) await slipOnce(slip);

    await passTheDeal(page, names, "killer");
    await atCue(page, "talk");
    await tap(page, /^(Players|Use a power)$/);
    await tapSeats(page, 0);
    await slipOnce(lock);
    await tap(page, "Cancel");
    await see(page, "card was just opened");

    await tap(page, /^(Players|Use a power)$/);
    await tapSeats(page, 1);
    await slipOnce(() => back(page));
    await atCue(page, "talk");
  });
});

describeInBrowser("a console in a pause", () => {
  const parlour = useParlour();
  const guests = useGuests(parlour);

  test("can still take a player out", async () => {
    const { page } = await parlour.host("classic", "Nora");
    const nora = await guests.behind(page);
    await nora.setNarrator(nora.me.id);
    for (const name of FOURTEEN.slice(0, 9)) await nora.addPlayer(name);
    await nora.start();
    await nora.pause(true);
    await see(page, "Resume");
    await tap(page, "Players");
    await page.locator('dialog [data-seat="4"]').click({ timeout: 10_000 });
    await tap(page, "Take out of the game");
    await page.locator("dialog .button.danger").click();
    await eventually(() => nora.view.players[4].alive).toBe(false);
    expect(nora.room.paused).toBe(true);
  });
});
