import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { atCue, FOURTEEN, letSleep, narrate, tapPrimary, tapSeats } from "./console-table.ts";
import {
  called,
  dawn,
  hear,
  outsideTheStrip,
  passTheDeal,
  seatsOf,
  setUp,
  startCalls,
  stripOn,
  useSite,
} from "./device-site.ts";
import { menu } from "./guests.ts";
import { back } from "./hands.ts";
import { describeInBrowser, see, shot, tap } from "./harness.ts";

describeInBrowser("a game on one device that is interrupted", () => {
  const site = useSite();

  async function dealt(preset: string, way: string, size: number, theme?: string) {
    const page = await site.open();
    const names = FOURTEEN.slice(0, size);
    await setUp(page, preset, way, names);
    const deal = await passTheDeal(page, names, theme);
    return { page, names, deal, town: seatsOf(deal, "townsperson") };
  }

  async function takeOut(page: Page, seat: number): Promise<void> {
    await menu(page, "Take a player out");
    await page.locator(`dialog [data-seat="${seat}"]`).click();
    await page.locator("dialog .button.danger").click();
    await page.locator(".device-news").waitFor();
    await tapPrimary(page);
  }

  async function wake(page: Page, role: string, ...taps: number[]): Promise<void> {
    await called(page, role);
    await tapSeats(page, ...taps);
    await letSleep(page);
  }

  test("goes round again when the mafia's pick is taken out", async () => {
    const { page, names, deal, town } = await dealt("classic", "Pass it round", 6);
    async function lap(seats: number[], victim: number): Promise<void> {
      await tap(page, "Start passing");
      for (const seat of seats) {
        await tap(page, `I am ${names[seat]}`);
        expect(await page.getByRole("button", { name: "Pass it on" }).isDisabled()).toBe(true);
        const other = seats.find((each) => each !== seat);
        await tapSeats(page, { mafia: victim, healer: seat }[deal[seat]] ?? other);
        await tap(page, "Pass it on");
      }
    }
    await lap([...deal.keys()], town[0]);
    await takeOut(page, town[0]);
    await see(page, "everyone chooses again");
    await shot(page, "device-retake");
    await lap(
      [...deal.keys()].filter((seat) => seat !== town[0]),
      town[1],
    );
    await dawn(page, `${names[town[1]]} did not wake up`);
  });

  test("calls again when the mafia's pick is taken out", async () => {
    const { page, names, town } = await dealt("classic", "Lay it in the middle", 7);
    await startCalls(page);
    await wake(page, "mafia", town[0]);
    await called(page, "healer");
    await takeOut(page, town[0]);
    await see(page, "everyone chooses again");
    await shot(page, "device-calls-again");
    await startCalls(page);
    await wake(page, "mafia", town[1]);
    await wake(page, "healer", town[2]);
    await wake(page, "detective");
    await dawn(page, `${names[town[1]]} did not wake up`);
  });

  test("keeps the picks when a person takes over, and when they hand back", async () => {
    const { page, names, deal, town } = await dealt("classic", "Lay it in the middle", 7);
    await startCalls(page);
    await wake(page, "mafia", town[1]);
    await wake(page, "healer", town[2]);
    await called(page, "detective");
    await tapSeats(page, deal.indexOf("mafia"));
    await see(page, "is guilty");

    await menu(page, "Let a person narrate", "Let a person narrate");
    await atCue(page, "dusk");
    await shot(page, "device-handed");
    const ids = await narrate(page, { deal, until: /dawn/ });
    expect(ids.map((id) => id.split("/")[2])).toEqual(["dusk", "answer"]);
    await see(page, `${names[town[1]]} dies tonight`);

    await menu(page, "Let Parlour narrate again");
    await tap(page, "Start the calls");
    await dawn(page, `${names[town[1]]} did not wake up`);
  });

  test("tells the table nothing of two killers who would shake", async () => {
    const { page, names, deal } = await dealt("killer-in-the-night", "Pass it round", 8, "killer");
    const killers = seatsOf(deal, "mafia");
    const others = [...deal.keys()].filter((seat) => !killers.includes(seat));
    for (const seat of others.slice(2)) await takeOut(page, seat);
    await atCue(page, "showdown/pair");
    async function shake(pair: number[]): Promise<string[]> {
      const seen = [];
      await tapSeats(page, ...pair);
      await shot(page, "device-handshake");
      await tapPrimary(page);
      for (const seat of pair) {
        await tap(page, `I am ${names[seat]}`);
        await shot(page, "device-handshake-secret");
        seen.push(await stripOn(page));
        expect(await outsideTheStrip(page)).not.toMatch(/partner/);
        await tap(page, "Yes, shake");
      }
      return seen;
    }
    expect((await shake(killers))[0]).toContain("is your partner");
    await see(page, "No handshake");
    await shot(page, "device-no-handshake");
    expect(await page.locator("body").textContent()).not.toMatch(/partner/);
    await tap(page, "Next");
    await shake(others.slice(0, 2));
    await hear(page, /./);
    await see(page, "Victory for the town");
  });

  test("closes a player's secrets on Back, and leaves no refusal for the table", async () => {
    const names = FOURTEEN.slice(0, 5);
    const evening = {
      stage: "briefing",
      rules: { start: "day", confess: true },
      names,
      way: "pass",
      firstOutNarrates: false,
      countsAloud: true,
      countsTwice: false,
      room: null,
    };
    const page = await site.open((fresh) =>
      fresh.addInitScript(
        (kept) => localStorage.setItem("parlour.device.v1", kept),
        JSON.stringify(evening),
      ),
    );
    await tap(page, "Deal the cards");
    const town = seatsOf(await passTheDeal(page, names), "townsperson");
    await tap(page, "Use a power");
    await back(page);
    await atCue(page, "talk");

    await tap(page, "Use a power");
    await tapSeats(page, town[0]);
    await tap(page, `I am ${names[town[0]]}`);
    await tap(page, "Use a power");
    await page.locator(".mafia-power").click();
    await page.locator("dialog .button.danger").click();
    await see(page, "You cannot do that now");
    await back(page);
    await see(page, "card was just opened");
    expect(await page.locator("body").textContent()).not.toContain("You cannot do that now");
    await atCue(page, "talk");
  });
});
