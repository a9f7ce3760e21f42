import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { atCue, cardsOf, enterNames, FOURTEEN, narrate } from "./console-table.ts";
import { dawn, passTheDeal, setUp, useSite } from "./device-site.ts";
import { menu } from "./guests.ts";
import { describeInBrowser, expectAccessible, see, shot, tap } from "./harness.ts";

const FIVE = FOURTEEN.slice(0, 5);

describeInBrowser("what one device keeps", () => {
  const site = useSite();

  test("plays in one tab at a time, and loses nothing between them", async () => {
    const page = await site.open();
    await setUp(page, "classic", "Pass it round", FIVE);
    await passTheDeal(page, ["Ann"]);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await see(page, "The game is in another tab");
    await passTheDeal(second, ["Ben"]);
    await tap(page, "Play in this tab");
    await see(page, `I am ${FIVE[2]}`);
    await see(second, "The game is in another tab");
  });

  test("plays on where storage throws, and says that it is not saving", async () => {
    const page = await site.open((page) =>
      page.addInitScript(() => {
        const refuse = () => {
          throw new DOMException("No storage here", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get: refuse });
      }),
    );
    await setUp(page, "classic", "Pass it round", FIVE);
    await passTheDeal(page, FIVE);
    await see(page, "Start passing");
    await see(page, "This browser is not saving");
  });

  test("refuses a name twice, and says how many are needed", async () => {
    const page = await site.open();
    await page.locator('[data-preset="classic"]').click();
    await shot(page, "device-ways");
    await tap(page, "Lay it in the middle");
    await shot(page, "device-nobody");
    await enterNames(page, ["Sam", "<b>Al</b>"]);
    await page.getByLabel("Add a name").fill("Bo, ｓａｍ, Cy");
    await tap(page, "Add");
    await page.getByRole("alert").waitFor();
    expect(await page.getByLabel("Add a name").inputValue()).toBe("ｓａｍ, Cy");
    await tap(page, "Move Bo up");
    await page.reload();
    await see(page, "Add 2 more names to start");
    expect(await page.locator(".name-list .token-name").allInnerTexts()).toEqual([
      "Sam",
      "Bo",
      "<b>Al</b>",
    ]);
    await expectAccessible(page);
  });

  test("forgets real cards that were put away before the game began", async () => {
    const page = await site.open();
    await setUp(page, "classic", "Narrate from it", FIVE);
    await tap(page, "Real playing cards");
    await narrate(page, { deal: cardsOf("MDHTT"), until: /kill/ });
    await menu(page, "Stop the game", "Stop the game");
    await page.locator('[data-preset="classic"]').click();
    for (const step of ["Narrate from it", "Start the game", "Deal the cards", "Parlour deals"]) {
      await tap(page, step);
    }
    expect(await narrate(page, { deal: [], until: /kill/ })).toContain("night/1/dusk");
  });

  test("can be installed from its folder", async () => {
    const page = await site.open();
    await see(page, "Ready to play offline");
    const browser = await page.context().newCDPSession(page);
    const { errors, manifest } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: page.url(), scope: page.url() });
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    // Every test's browser is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  /** Never regenerate a fixture: each is what the first version left in people's browsers. */
  async function openSaved(file: string, damage = (text: string) => text): Promise<Page> {
    const saved = JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
    const items = Object.entries(saved).map(([key, value]) => [key, damage(JSON.stringify(value))]);
    return site.open((page) =>
      page.addInitScript((items) => {
        for (const [key, text] of items) localStorage.setItem(key, text);
      }, items),
    );
  }

  test("opens what its first version saved, in the middle of a night", async () => {
    const page = await openSaved("device-saved-v1.json");
    await atCue(page, "night/2/heal/3");
    await narrate(page, { deal: cardsOf("MTDHTTMT"), until: /dawn/ });
    await see(page, "Eve dies tonight");
  });

  test("opens what its first version saved in the last turn of a lap", async () => {
    const page = await openSaved("device-saved-v1-lap.json");
    await tap(page, "I am Hal");
    await see(page, "You are done");
    await tap(page, "Pass it on");
    await dawn(page, "Cat did not wake up");
  });

  test("says so when the saved game is damaged, and keeps the players", async () => {
    const page = await openSaved("device-saved-v1.json", (text) =>
      text.replace('"type":"played"', '"type":"mangled"'),
    );
    await see(page, "The saved game cannot be opened");
    await tap(page, "Start a new game");
    await tap(page, "Start the game");
    await tap(page, "Deal the cards");
    await tap(page, "Parlour deals");
    await atCue(page, "deal/signals");
  });
});
