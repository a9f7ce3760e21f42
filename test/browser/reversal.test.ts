import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createBot } from "../../src/index.ts";
import { closeSheet, LONG_NAMES, sheetGone, useGuests } from "./guests.ts";
import {
  deal,
  describeInBrowser,
  eventually,
  expectAccessible,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";
import { NEXT_TAPS, tapOnce } from "./reversal-taps.ts";

const card = (page: Page, id: string) =>
  page.locator(`.rev-hand .playable[data-card="${id}"]`).first();
const lastPlay = (connection) =>
  connection.view.events.findLast(
    ({ type, seat }) => type === "played" && seat === connection.view.you,
  );

describeInBrowser("Reversal of Cause and Effect", () => {
  const parlour = useParlour({ pace: 0.1 });
  const guests = useGuests(parlour);

  test("two phones and six bots play a tournament by taps, beside a shared screen", async () => {
    const { page: ann, code } = await parlour.host("reversal", "Ann");
    const max = await parlour.join(code, LONG_NAMES[0]);
    const screen = await parlour.show(code);
    const [asAnn, asMax] = [await guests.behind(ann), await guests.behind(max)];
    for (let bots = 1; bots <= 6; bots++) {
      await tap(ann, "Add a bot");
      await see(ann, `${bots} bot`);
    }
    await tap(ann, "Start the game");
    await see(screen, "Two pairs fight over one sentence");
    await shot(screen, "reversal-briefing");
    await tap(ann, "Deal the cards");
    for (const phone of [ann, max]) await tap(phone, "I’m in my new seat");
    await eventually(() => screen.locator(".rev-board").count()).toBe(2);
    await shot(screen, "reversal-two-tables");

    const tapUntil = async (isDone: () => boolean) => {
      while (!isDone()) await Promise.all([tapOnce(ann), tapOnce(max)]);
    };
    await tapUntil(() => asAnn.view.tables.length === 3);
    await screen
      .getByRole("listitem")
      .filter({ hasText: /Final (Playing|.* and )/ })
      .waitFor();
    await shot(screen, "reversal-final");
    await tapUntil(() => asAnn.view.result !== null);

    const { side, winners } = asAnn.view.result;
    await see(screen, side === "support" ? "The supporters win" : "The opposers win");
    await see(ann, winners.includes(0) ? "You won!" : "You lost this time.");
    await see(max, winners.includes(1) ? "You won!" : "You lost this time.");
    await shot(screen, "reversal-result-shared");
    await shot(ann, "reversal-result");
    const { moves } = await asMax.record();
    expect(moves.filter(({ type }) => type === "advance")).toEqual([]);
    for (const seat of [0, 1]) expect(moves.some((move) => move.seat === seat)).toBe(true);
  }, 600_000);

  test("the phone asks for each choice, and asks first before what cannot be undone", async () => {
    const { page, code } = await parlour.host("reversal", "Ann");
    const ann = await guests.behind(page);
    const seats = [ann, ...(await guests.join(code, LONG_NAMES.slice(0, 3)))];
    const choose = createBot({ level: "random", seed: "screens" });
    await ann.setRules({ extends: "reversal", curse: "chosen" });
    await ann.start();

    const isTurn = () => ann.view.moves.some(({ type }) => type === "self-destruct");
    const holds = (id) => isTurn() && ann.view.moves.some((move) => move.card === id);
    /** Plays every seat by lot, game after game, until Ann is in the position wanted. */
    async function playUntil(isWanted) {
      for (;;) {
        if (ann.view.result) await ann.start();
        const mover = seats[ann.view.tables[0].awaited];
        await eventually(() => mover.view?.step).toBe(ann.view.step);
        if (mover === ann && isWanted()) return;
        const { step, moves } = mover.view;
        const callsAnn = moves.find(({ call }) => call === "curse" && ann.view.hand.includes(call));
        await mover.play(callsAnn ?? choose(mover.view));
        await expect.poll(() => ann.view.step, { interval: 2, timeout: 60_000 }).not.toBe(step);
      }
    }

    await playUntil(() => holds("exchange") && ann.view.hand.length > 1);
    await card(page, "exchange").waitFor();
    await shot(page, "reversal-turn");
    await expectAccessible(page);
    await card(page, "exchange").tap();
    await page.locator(".picker-name").first().tap();
    await see(page, "Which card do you give?");
    await tap(page, "Back");
    const target = Number(await page.locator(".picker-name").last().getAttribute("data-seat"));
    await page.locator(".picker-name").last().tap();
    await shot(page, "reversal-give");
    await page.locator(".rev-question button").first().tap();
    const { step } = ann.view;
    await tap(page, "Play it");
    await eventually(() => ann.view.step).not.toBe(step);
    expect(lastPlay(ann)).toMatchObject({ card: "exchange", target });

    await playUntil(
      () =>
        ann.view.tables[0].wait.card === "curse" &&
        ann.view.moves.some((move) => ann.view.players[move.target]?.cursed.length === 0),
    );
    await page.getByRole("dialog", { name: "Your Curse is called" }).waitFor();
    await shot(page, "reversal-called");
    await closeSheet(page);
    await tap(page, "Answer");
    const victim = ann.view.moves.find(
      (move) => ann.view.players[move.target]?.cursed.length === 0,
    ).target;
    await page.locator(`.picker-name[data-seat="${victim}"]`).tap();
    await tap(page, "Play it");
    const offered = page
      .getByRole("dialog", { name: "Pick a card to curse" })
      .locator("[data-card]")
      .first();
    const picked = await offered.getAttribute("data-card");
    await offered.tap();
    await shot(page, "reversal-pick");
    await tap(page, "Curse it");
    await eventually(() => ann.view.events.findLast(({ type }) => type === "cursed")).toMatchObject(
      { seat: victim, card: picked },
    );

    await playUntil(
      () => ann.view.players[0].side === "oppose" && holds(ann.view.tables[0].fourth),
    );
    await card(page, ann.view.tables[0].fourth).tap();
    await tap(page, "Play it");
    await see(page, "Let them win?");
    await shot(page, "reversal-fourth-warning");
    await tap(page, "Cancel");
    await page.getByRole("button", { name: "Play it", exact: true }).waitFor();
    await closeSheet(page);
    await tap(page, "Self-destruct");
    await see(page, "Self-destruct?");
    expect(ann.view).toMatchObject({ result: null, players: { 0: { alive: true } } });
    await tap(page, "Self-destruct");
    await eventually(() => ann.view.players[0].alive).toBe(false);
  });

  test("a room goes from Mafia to Reversal and back, and nobody joins again", async () => {
    const { page: ann, code } = await parlour.host("classic", "Ann");
    const ben = await parlour.join(code, "Ben");
    const host = await guests.behind(ann);
    const changeTo = async (preset: string) => {
      while (!host.view.result)
        await host.play({
          type: "remove",
          target: host.view.players.findLastIndex(({ alive }) => alive),
        });
      await tap(ann, "Change game or players");
      await tap(ann, "Set up");
      await ann.getByRole("button", { name: "Change the game" }).click();
      await ann.locator(`[data-preset="${preset}"]`).click();
      await sheetGone(ann);
      await deal(ann);
    };
    await deal(ann);
    await ben.locator("main.mafia").waitFor();
    await eventually(() => host.view?.game).toBe("mafia");
    await changeTo("reversal");
    await ben.locator(".rev-hand").waitFor();
    await eventually(() => host.view?.players.length).toBe(4);
    await changeTo("classic");
    await ben.locator("main.mafia").waitFor();
    await eventually(() => host.view?.game).toBe("mafia");
    expect(host.view.players.slice(0, 2).map(({ name }) => name)).toEqual(["Ann", "Ben"]);
  });

  test("a practice game is two taps from the home page, and is played by keyboard", async () => {
    const page = await parlour.phone();
    await page.clock.install();
    await page.goto(parlour.link());
    await page.locator('[data-preset="reversal"]').tap();
    await page.getByRole("button", { name: "Learn by playing" }).tap();
    await see(page, /You (support|oppose) the truth/);
    await shot(page, "reversal-practice");
    await tap(page, "How to play");
    await see(page, "A truth closes its category");
    await shot(page, "reversal-guide");
    await closeSheet(page);

    const again = page.getByRole("button", { name: "Play again" });
    await page.getByRole("button", { name: "Skip" }).press("Enter");
    const advice = page.locator(".caption-words", { hasText: /I would/ });
    while ((await advice.or(again).count()) === 0) await page.clock.fastForward(2000);
    await shot(page, "reversal-coached");
    while ((await again.count()) === 0) {
      const counts = await Promise.all(NEXT_TAPS.map((each) => page.locator(each).count()));
      const selector = NEXT_TAPS[counts.findIndex(Boolean)];
      if (selector) await page.locator(selector).first().press("Enter");
      else await page.clock.fastForward(2000);
    }
    await see(page, /You won!|You lost this time|You are out/);
    await again.press("Enter");
    await see(page, /You (support|oppose) the truth/);
  });
});
