// What each release has left in a browser's storage. Never edit a fixture.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/stamps.js";
import { resolveRules } from "../../src/games/rules.ts";
import { deviceText } from "../../src/text/messages/device.ts";
import { mafiaText } from "../../src/text/messages/mafia.ts";
import { linkTo } from "../../src/web/rules/link.ts";
import { enterNames, FOURTEEN } from "./console-table.ts";
import { hear, passTheDeal, setUp, useSite } from "./device-site.ts";
import { closeSheet, menu } from "./guests.ts";
import { describeInBrowser, see, tap } from "./harness.ts";

const RELEASES = join(root, "test/fixtures/releases");
const fileOf = (release) => join(RELEASES, release, "browser.json");
const FIVE = FOURTEEN.slice(0, 5);

describeInBrowser("a browser's storage", () => {
  const site = useSite();

  /** One game won, some house rules kept, a game of them half dealt, and the page in French. */
  async function storageAfterAnEvening(page) {
    await setUp(page, "classic", "Pass it round", FIVE);
    const deal = await passTheDeal(page, FIVE);
    await menu(page, "Take a player out", FIVE[deal.indexOf("mafia")], "Take out of the game");
    await hear(page, FIVE[deal.indexOf("mafia")]);
    await see(page, "Victory for the town");
    await menu(page, "Pick another game");

    await page.goto(
      linkTo(resolveRules({ extends: "village", name: "Vendredi" }).rules, page.url()),
    );
    await page.reload();
    await tap(page, "Play the house rules from this link");
    await tap(page, "Pass it round");
    await enterNames(page, FOURTEEN.slice(5, 9));
    await tap(page, "House rules");
    await page.locator("summary", { hasText: "Keep, share or load" }).click();
    await tap(page, "Keep in this browser");
    await closeSheet(page);
    await tap(page, /^Start/);
    await tap(page, "Deal the cards");
    await passTheDeal(page, FIVE.slice(0, 2), "village");
    await menu(page);
    await page.locator(".language select").selectOption("fr");
    await page.locator("html[lang=fr]").waitFor();
    return page.evaluate(() => ({ ...localStorage }));
  }

  async function expectThatEvening(page, storage) {
    await page.evaluate((items) => void Object.assign(localStorage, items), storage);
    await page.reload();
    const text = deviceText.fr;
    await tap(page, text.cover.iAm({ name: FIVE[2] }));
    await page.locator(".held-back").press("Space");
    await tap(page, mafiaText.fr.screens.deal.ready);
    await see(page, text.cover.iAm({ name: FIVE[3] }));
    await tap(page, text.menu.title);
    await page.locator(".language select").selectOption("en");
    await tap(page, "Stop the game");
    await tap(page, "Stop the game");
    await page.locator(".game-cards").getByText("Vendredi").waitFor();
    await tap(page, /^Standings/);
    await page.locator(".standings-table").waitFor();
    const wins = await page.locator("tbody .standings-wins").allTextContents();
    expect(wins).toEqual(["1", "1", "1", "1", "0"]);
  }

  test("of this version opens whole", async () => {
    const page = await site.open();
    const storage = await storageAfterAnEvening(page);
    await expectThatEvening(page, storage);
    if (process.env.PARLOUR_MAKE_FIXTURE) {
      const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
      writeFileSync(fileOf(version), `${JSON.stringify(storage)}\n`, { flag: "wx" });
    }
  });

  test.for(readdirSync(RELEASES).filter((release) => existsSync(fileOf(release))))(
    "of %s does",
    async (release) =>
      expectThatEvening(await site.open(), JSON.parse(readFileSync(fileOf(release), "utf8"))),
  );
});
