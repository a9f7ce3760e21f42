// The practice game and saved games, which need no room.
import { expect, test } from "vitest";
import { playedOut } from "../support/recaps.ts";
import { dealt, NAMES } from "../support/reversal.ts";
import { back, tapTwice } from "./hands.ts";
import { describeInBrowser, SIZES, see, shot, tap, useParlour } from "./harness.ts";

describeInBrowser("a game with no room", () => {
  const parlour = useParlour();

  async function open(record, page) {
    await page.goto(parlour.link());
    await tap(page, "Open a saved game");
    const buffer = Buffer.from(JSON.stringify(record));
    const file = { name: "game.json", mimeType: "application/json", buffer };
    await page.getByLabel("Choose a file").setInputFiles(file);
    await page.locator(".replay").waitFor();
    return page;
  }

  test("Back closes the guide, then the practice game, and stays on the site", async () => {
    const page = await parlour.phone();
    await page.goto(parlour.link());
    await page.locator('[data-preset="reversal"]').tap();
    await tap(page, "Learn by playing");
    await page.locator(".rev-practice-bar").waitFor();
    await tap(page, "How to play");
    await see(page, "A truth closes its category");
    await back(page);
    await page.locator("dialog").waitFor({ state: "detached" });
    await see(page, /You (support|oppose) the truth/);
    await back(page);
    expect(page.url()).toBe(parlour.link());
    await see(page, "Host a game");
  });

  test("Back closes a saved game, then the choice of a file, and stays on the site", async () => {
    const page = await open(dealt([]).record(), await parlour.phone());
    await back(page);
    expect(page.url()).toBe(parlour.link());
    await see(page, "Choose a file");
    await back(page);
    await see(page, "Host a game");
  });

  test("a tournament's replay names each table, takes quick taps, and gives a win its cause", async () => {
    const page = await open(playedOut("reversal", NAMES, "tables"), await parlour.television());
    const news = page.locator(".replay-news");
    await shot(page, "saved-lots");
    await tapTwice(page.getByRole("button", { name: "Forward one move" }), () => see(page, "2 of"));
    expect(await news.textContent()).toMatch(/^3 of \d+ The (upper|lower) table: /);
    while (!/ win: /.test(await news.textContent())) {
      await page.getByLabel("Moment").press("ArrowRight");
    }
    expect(await news.textContent()).toMatch(/ table: .*(plays|destructs).* win: /);
    await shot(page, "saved-table-won");
    await page.getByLabel("Moment").press("ArrowLeft");
    await shot(page, "saved-two-tables");
    await page.getByLabel("Moment").press("End");
    await shot(page, "saved-result");
  });

  test("a cursed card is named at its seat, and no word on a card is under 11 px", async () => {
    const game = dealt(["curse designate exchange time-5", "time-1", "curse character-1"]);
    game.lay(0, "curse", { target: 3 });
    game.lay(1, "time-1");
    game.lay(2, "curse", { target: 3 });
    game.play({ type: "advance" });
    const page = await open(game.record(), await parlour.phone());
    await page.getByLabel("As seen by").selectOption("Ann");
    await page.getByLabel("Moment").press("End");
    await page.locator(".rev-hand").waitFor();
    await shot(page, "saved-hand");
    const sizesOf = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
        );
    expect((await sizesOf(".rev-cursed-name")).map((size) => size >= 11)).toEqual([true, true]);

    await page.setViewportSize(SIZES.small);
    const sizes = await sizesOf(".rev-card-name, .rev-card-band, .rev-card-tag, .rev-card-truth");
    expect(sizes.length).toBeGreaterThan(18);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
  });
});
