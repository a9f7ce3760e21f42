import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createBot } from "../../src/index.ts";
import { closeSheet, sheetGone, useGuests } from "./guests.ts";
import { describeInBrowser, eventually, SIZES, shot, tap, told, useParlour } from "./harness.ts";
import { holderOf, takePhone } from "./lending.ts";
import { heading, holdingCard, NAMES, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";
import { tapOnce } from "./reversal-taps.ts";

const PAUSED = "The game is paused";

async function pause(host, page: Page): Promise<void> {
  await host.pause();
  await page.locator(".banner", { hasText: PAUSED }).waitFor();
}

async function resume(host, page: Page): Promise<void> {
  await host.pause(false);
  await page.locator(".banner", { hasText: PAUSED }).waitFor({ state: "detached" });
}

describeInBrowser("a paused game", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  test("takes no vote, by finger or key, and can still be read", async () => {
    const { host, open, advance } = await seatTable(parlour, "MTTTT", { start: "day" });
    while (host.view.phase !== "vote") await advance();
    const page = await open(1, { viewport: SIZES.phone });
    await pause(host, page);
    await shot(page, "paused-vote");
    await tapName(page, 2);
    await page.locator('.picker-name[data-seat="3"]').press("Enter");
    await told(page, PAUSED);
    await holdingCard(page, async (card) =>
      expect(await card.innerText()).toContain("Townsperson"),
    );
    await tap(page, "So far");
    await closeSheet(page);

    await resume(host, page);
    await tapName(page, 0);
    const votes = () => host.view.events.filter(({ type }) => type === "voted");
    await eventually(votes).toEqual([expect.objectContaining({ seat: 1, target: 0 })]);
  });

  test("lets a borrowed phone be hidden, and nothing else", async () => {
    const { host, seats, open, advance } = await seatTable(parlour, "TMTTT");
    await advance();
    const phone = await open(0);
    await host.lend(seats[1].me.id, seats[0].me.id);
    await takePhone(phone, "Ben");
    await pause(host, phone);
    await tapName(phone, 2);
    await told(phone, PAUSED);
    await phone.locator(".lent-holder button").click();
    await eventually(() => holderOf(phone)).toBeUndefined();
    expect(seats[1].view.players[1].pick).toBeUndefined();
  });

  test("holds the narrator's console", async () => {
    const { page, code } = await parlour.host("classic", "Nora");
    const nora = await guests.behind(page);
    await guests.join(code, NAMES.slice(0, 5));
    await nora.setNarrator(nora.me.id);
    await nora.start();
    const next = page.locator("main.cue .button.primary");
    await next.waitFor();
    const title = await page.getByRole("heading", { level: 1 }).innerText();
    await pause(nora, page);
    await next.click();
    await told(page, PAUSED);
    await heading(page, title);
    expect(nora.me.canUndo).toBe(false);
    await tap(page, "Resume");
    await eventually(() => nora.room.paused).toBe(false);
  });

  test("lets a card of Reversal be read, and not played", async () => {
    const { page, code } = await parlour.host("reversal", NAMES[0]);
    const ann = await guests.behind(page);
    const seats = [ann, ...(await guests.join(code, NAMES.slice(1, 4)))];
    const choose = createBot({ level: "random", seed: "pause" });
    await ann.start();
    const mayPlay = () => ann.view.moves.some(({ type }) => type === "play");
    while (!mayPlay() || ann.view.tables[0].wait.type !== "turn") {
      if (ann.view.result) await ann.start();
      const { step, tables } = ann.view;
      const mover = seats[tables[0].awaited];
      await eventually(() => mover.view?.step).toBe(step);
      await mover.play(choose(mover.view));
      await eventually(() => ann.view.step).not.toBe(step);
    }
    while (ann.room.beats.some(({ endsAt }) => endsAt > ann.now())) await ann.carryOn();
    await pause(ann, page);
    await page.locator(".rev-hand .playable").first().tap();
    const { step } = ann.view;
    await page.locator("dialog[open]").waitFor();
    await tapOnce(page);
    await told(page, PAUSED);
    await tap(page, "Close");
    await sheetGone(page);
    expect(ann.view.step).toBe(step);
    await shot(page, "paused-reversal");
  });
});
