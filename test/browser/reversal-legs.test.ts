import { expect, test } from "vitest";
import { createBot, resumeMatch } from "../../src/index.ts";
import { setUp, useSite } from "./device-site.ts";
import { closeSheet, LONG_NAMES, menu, useGuests } from "./guests.ts";
import { describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";
import { UNHURRIED } from "./mafia-table.ts";

const choose = createBot({ level: "random", seed: "legs" });

describeInBrowser("Reversal over two games", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  /** Has the awaited seat make the move that `pick` takes from its view. */
  async function move(seats, pick) {
    const [host] = seats;
    const { step, tables } = host.view;
    const mover = seats[tables[0].awaited];
    await expect.poll(() => mover.view?.step, { interval: 2, timeout: 60_000 }).toBe(step);
    await mover.play(pick(mover.view));
    await expect.poll(() => host.view.step, { interval: 2, timeout: 60_000 }).not.toBe(step);
  }

  /** Lays no truth while there is anything else to do, so that the table stays open. */
  const stall = (view) => {
    const { truth } = view.tables[0];
    const isIdle = ({ card, call }) => card && !call && !truth.includes(card);
    return view.moves.find(isIdle) ?? choose(view);
  };

  /** The opposers self-destruct. */
  async function concede(seats) {
    const quit = (view) =>
      view.players[view.you].side === "oppose" &&
      view.moves.find(({ type }) => type === "self-destruct");
    while (!seats[0].view.result) await move(seats, (view) => quit(view) || stall(view));
    await seats[0].carryOn();
  }

  test("swaps the sides, says what is to beat through a reload, and names the quicker pair", async () => {
    const { page, code } = await parlour.host("reversal", "Ann");
    const ann = await guests.behind(page);
    const seats = [ann, ...(await guests.join(code, [LONG_NAMES[0], "Cat", LONG_NAMES[2]]))];
    const screen = await parlour.show(code);
    await ann.start();
    while (ann.view.tables[0].turns < 16) await move(seats, stall);
    await concede(seats);
    const first = ann.view;
    const [{ turns, missing }] = first.tables;
    for (const device of [page, screen]) {
      await see(device, "Where the missing truths were");
      expect(await device.locator(".rev-missing li").count()).toBe(missing.length);
    }
    await see(screen, "Ann can swap the sides for game 2.");
    await shot(page, "reversal-leg-one");
    await shot(screen, "reversal-leg-one-shared");

    await tap(page, "Swap sides for game 2");
    for (const device of [page, screen]) await see(device, `Game 1 took ${turns} turns`);
    await shot(page, "reversal-leg-lots");
    await shot(screen, "reversal-leg-lots-shared");
    await eventually(() => ann.view.result).toBeNull();
    expect(ann.view.tables[0].supporters).toEqual(
      [0, 1, 2, 3].filter((seat) => first.players[seat].side === "oppose"),
    );
    await ann.carryOn();
    await page.reload();
    await see(
      page,
      first.result.winners.includes(0) ? `do not lose by turn ${turns}.` : `by turn ${turns - 1}.`,
    );
    await see(screen, `must win by turn ${turns - 1}.`);
    await shot(page, "reversal-leg-two");
    await shot(screen, "reversal-leg-two-shared");

    await concede(seats);
    const reason = `the quicker win decides: ${ann.view.tables[0].turns} turns against ${turns}.`;
    for (const device of [page, screen]) await see(device, reason);
    await see(page, ann.view.result.winners.includes(0) ? "You won!" : "You lost this time.");
    await shot(page, "reversal-leg-overall");
    await shot(screen, "reversal-leg-overall-shared");
    expect(await page.getByRole("button", { name: "Swap sides" }).count()).toBe(0);
    expect(resumeMatch(await ann.record()).view().tables).toEqual(ann.view.tables);
  });

  test("names cursed cards, tells the black what is in the zone, and fits a phone on its side", async () => {
    const { page, code } = await parlour.host("reversal", "Ann");
    const ann = await guests.behind(page);
    const seats = [ann, ...(await guests.join(code, ["Ben", "Cat", "Dan"]))];
    const cursed = () => ann.view.players.find((player) => player.cursed.length > 0);
    const mayTakeTruth = () =>
      ann.view.tables[0].wait?.type === "turn" &&
      ann.view.moves.some(({ take }) => ann.view.tables[0].zone.includes(take));
    // Ann keeps the black, once she has it, until there is a truth to take and a curse to read.
    const keepBlack = (view) =>
      choose(view).card === "black" && view.you === 0
        ? (view.moves.find(({ card }) => card !== "black") ?? choose(view))
        : choose(view);
    await ann.start();
    while (!(mayTakeTruth() && cursed())) {
      const { hand, result } = ann.view;
      if (hand.includes("black") && !result) await move(seats, keepBlack);
      else await (result ? ann.start() : ann.dealAgain());
    }
    await ann.carryOn();

    await tap(page, `${cursed().name}’s cursed cards`);
    expect(await page.locator("dialog[open] .rev-card").count()).toBe(cursed().cursed.length);
    await closeSheet(page);
    await page.locator('.rev-hand .playable[data-card="black"]').tap();
    const laid = page.getByRole("group", { name: "Truths in the zone" }).getByRole("button");
    await eventually(() => laid.count()).toBe(ann.view.tables[0].zone.length);
    await closeSheet(page);

    await page.setViewportSize({ width: 320, height: 568 });
    const sizes = await page
      .locator(".rev-card-name")
      .evaluateAll((names) =>
        names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize)),
      );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
    await page.setViewportSize({ width: 667, height: 375 });
    await shot(page, "reversal-leg-landscape");
    const { y, height } = await page.locator(".rev-hand").boundingBox();
    expect(y + height).toBeLessThanOrEqual(375);
  });
});

describeInBrowser("Reversal over two games on one device", () => {
  const site = useSite();

  test("offers the return leg, keeps the first through a reload, and tells both", async () => {
    const page = await site.open();
    await setUp(page, "reversal", null, ["Ann", "Ben", "Cat", "Dan"]);
    const dock = page.locator(".device-dock button");
    const quit = page.locator(".rev-tools").getByRole("button", { name: "Self-destruct" });
    const over = page.locator(".rev-result");
    async function everyoneQuits() {
      for (;;) {
        await dock.or(over).or(quit).first().waitFor();
        if (await over.count()) return;
        if (await quit.isVisible()) {
          await quit.click();
          await page.locator("dialog[open] .button.danger").click();
          await quit.waitFor({ state: "hidden" });
        }
        // A beat may end by itself, and take its button away.
        await dock.evaluateAll(([button]) => button?.click());
      }
    }
    await everyoneQuits();
    await tap(page, "Swap sides for game 2");
    await see(page, "must win by turn");
    await menu(page, "Deal again");
    await tap(page, "Deal again");
    await see(page, "Game 2: sides swapped");
    await page.reload();
    await see(page, "must win by turn");
    await everyoneQuits();
    // The sides sit as they did, so the same moves take the same turns.
    await see(page, "A draw overall");
    await shot(page, "reversal-leg-device");
  });
});
