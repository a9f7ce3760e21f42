// What is a dead end and what is not, for a narrator and for the careless guest who looks for them.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { playCarelessly } from "./careless.ts";
import { atCue, cardsOf, enterNames, narrate, tapSeats } from "./console-table.ts";
import { useSite } from "./device-site.ts";
import { describeInBrowser, see, tap } from "./harness.ts";
import { NAMES } from "./mafia-table.ts";

/** A guest who means to finish, and whose taps never add to the work. */
const EARNEST = { seed: "earnest", carelessSteps: 0, work: async () => [], leaks: async () => [] };

describeInBrowser("a screen with no main button", () => {
  const site = useSite();

  async function nameTheWrongCard(): Promise<Page> {
    const page = await site.open();
    await page.locator('[data-preset="killer-in-the-night"]').click();
    await tap(page, "Narrate from it");
    await enterNames(page, NAMES.slice(0, 8));
    for (const name of [/^Start/, "Deal the cards", "Real playing cards"]) await tap(page, name);
    await narrate(page, { deal: cardsOf("HTMTMTDT"), until: /talk/ });
    await tap(page, "Someone shows a card");
    await tapSeats(page, 2);
    await see(page, "card cannot do that");
    return page;
  }

  test("tells a narrator who names the wrong card the way back to the day", async () => {
    const page = await nameTheWrongCard();
    await see(page, "Tap Undo to go back.");
    await tap(page, "Undo");
    await atCue(page, "/card");
    await tap(page, "Undo");
    await atCue(page, "/talk");
  });

  test("does not hold the careless guest", async () => {
    const page = await nameTheWrongCard();
    const isOver = async () => (await page.locator('[data-cue*="/card"]').count()) === 0;
    expect(await playCarelessly({ ...EARNEST, page, isOver })).toContain("Undo");
  });

  test("is a dead end if no control leads on, and its controls are named", async () => {
    const page = await site.open();
    await page.goto("about:blank");
    const buttons = "<button>Help</button><button>Undo</button>";
    await page.setContent(`<main data-repeats><h1>Stuck</h1>${buttons}</main>`);
    const playing = playCarelessly({ ...EARNEST, page, isOver: () => false, mostIdleSteps: 15 });
    await expect(playing).rejects.toThrow(/a dead end at "Stuck", with \[Help, Undo\]/);
  });
});
