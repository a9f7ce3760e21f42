import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { closeSheet, menu, useGuests } from "./guests.ts";
import { describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";

async function secondsOn(page: Page): Promise<number> {
  const [, minutes, seconds] = /(\d+):(\d+)/.exec(await page.getByRole("timer").innerText()) ?? [];
  return Number(minutes) * 60 + Number(seconds);
}

describeInBrowser("the room's pace", () => {
  // So slow that no beat or countdown ends by itself, however long a test takes.
  const parlour = useParlour({ pace: 100 });
  const guests = useGuests(parlour);

  async function firstDay(prepare?: (host: Page) => Promise<void>) {
    const { page: host, code } = await parlour.host("classic");
    const guest = await parlour.join(code, "Ben");
    await guests.join(code, ["Cat", "Dev", "Eve"]);
    const ann = await guests.behind(host);
    await prepare?.(host);
    await ann.setRules({ start: "day" });
    await ann.start();
    await ann.play({ type: "advance" });
    await see(guest, "Time to talk");
    return { host, guest, ann, code };
  }

  test("a skip is announced to the table, and can be called off", async () => {
    const { host, guest } = await firstDay();
    const place = () => guest.getByRole("heading", { level: 1 }).boundingBox();
    const before = await place();
    await menu(host, "Skip this step");
    await see(guest, /The host is skipping this step\. \d+/);
    expect(await place(), "nothing moves under a hurrying finger").toEqual(before);
    await shot(host, "room-skipping");
    expect(await guest.getByRole("button", { name: "Do not skip" }).count()).toBe(0);
    await tap(host, "Do not skip");
    await guest.getByText("is skipping").waitFor({ state: "detached" });
    await see(guest, "Time to talk");
  });

  test("the next step's buttons wait for a beat, which only the host can cut short", async () => {
    const { host, guest, ann } = await firstDay();
    await ann.play({ type: "advance" });
    await ann.play({ type: "advance" });
    await see(guest, "Nobody is voted out");
    expect(ann.view?.phase).toBe("night");
    expect(await guest.getByRole("button", { name: /Cat|Skip/ }).count()).toBe(0);
    await shot(host, "room-beat");
    await tap(host, "Skip");
    await guest.getByRole("button", { name: "Cat" }).waitFor();
  });

  test("a timer is set for one phase, paused and extended, and outlives a restart", async () => {
    const { host, guest, ann, code } = await firstDay(async (page) => {
      await menu(page, "Set up");
      await page.getByLabel("Discussion").selectOption("10:00");
      await closeSheet(page);
    });
    const screen = await parlour.show(code);
    await eventually(() => secondsOn(guest)).toBeLessThan(600);
    await shot(host, "room-timer");
    await tap(host, "Pause");
    await see(guest, "The game is paused");
    const left = await secondsOn(guest);
    await menu(host, "Add 30 seconds");
    await eventually(() => secondsOn(guest)).toBe(left + 30);
    await shot(screen, "room-timer-screen");

    await parlour.server.kill();
    await see(guest, "Reconnecting");
    await parlour.server.restart();
    await guest.getByText("Reconnecting").waitFor({ state: "detached" });
    expect(await secondsOn(guest)).toBe(left + 30);
    await tap(host, "Resume");
    await eventually(() => secondsOn(screen)).toBeLessThan(left + 30);

    await ann.play({ type: "advance" });
    await see(guest, "The vote");
    expect(await guest.getByRole("timer").count()).toBe(0);
  });
});
