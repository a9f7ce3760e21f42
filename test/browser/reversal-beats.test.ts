import { expect, test } from "vitest";
import { createBot } from "../../src/index.ts";
import { closeSheet, useGuests } from "./guests.ts";
import {
  describeInBrowser,
  eventually,
  expectAccessible,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";
import { NAMES, UNHURRIED } from "./mafia-table.ts";

describeInBrowser("a beat in a Reversal tournament", () => {
  const parlour = useParlour({ pace: UNHURRIED });
  const guests = useGuests(parlour);

  test("leaves the guide one tap away, and keeps a half-made choice at the other table", async () => {
    const { page, code } = await parlour.host("reversal", NAMES[0]);
    const ann = await guests.behind(page);
    const seats = [ann, ...(await guests.join(code, NAMES.slice(1, 8)))];
    const screen = await parlour.show(code);
    const choose = createBot({ level: "random", seed: "beats" });
    const ownTable = () => ann.view.tables[ann.view.players[0].table];
    const mayExchange = () =>
      ownTable().wait.type === "turn" &&
      ann.view.moves.some(({ card, give }) => card === "exchange" && give);

    await ann.start();
    for (const device of [page, screen]) {
      await see(device, "Seats, clockwise");
      await tap(device, "How to play");
      await see(device, "A truth closes its category");
      await expectAccessible(device);
      await shot(device, `reversal-guide-in-beat-${device === page ? "phone" : "shared"}`);
      await closeSheet(device);
    }
    await screen.close();

    // Ann's table is played by lot, and dealt again if it ends, until she may play an exchange.
    while (!ownTable().wait || !mayExchange()) {
      if (!ownTable().wait) {
        await ann.abandon();
        await ann.start();
        continue;
      }
      const { step } = ann.view;
      const mover = seats[ownTable().awaited];
      await eventually(() => mover.room.matches === ann.room.matches && mover.view.step).toBe(step);
      await mover.play(choose(mover.view));
      await eventually(() => ann.view.step).not.toBe(step);
    }
    await ann.carryOn();
    await page.locator('.rev-hand .playable[data-card="exchange"]').first().tap();
    await page.locator(".picker-name").last().tap();
    await see(page, "Which card do you give?");
    const chosen = await page.locator(".rev-chosen").textContent();

    const other = ann.view.tables.find((table) => table !== ownTable());
    for (const target of other.supporters) await ann.play({ type: "remove", target });
    await see(page, "They play in the final");
    expect(await page.locator("dialog[open]").count()).toBe(0);
    await ann.carryOn();
    await see(page, "Which card do you give?");
    expect(await page.locator(".rev-chosen").textContent()).toBe(chosen);
  });
});
