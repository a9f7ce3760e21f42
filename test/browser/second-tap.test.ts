import { expect, test } from "vitest";
import { cardsOf, FOURTEEN, narrate } from "./console-table.ts";
import { useSite } from "./device-site.ts";
import { playUntil, sheetGone, useGuests } from "./guests.ts";
import { tapAgain, tapTwice } from "./hands.ts";
import { describeInBrowser, eventually, see, tap, useParlour } from "./harness.ts";

import { NEXT_TAPS } from "./reversal-taps.ts";

const GONE = { state: "detached" };
const SEVEN = FOURTEEN.slice(0, 7);
const button = (page, name) => page.getByRole("button", { name }).last();
const cueOn = (page) => page.locator("[data-cue]").getAttribute("data-cue");

describeInBrowser("a second tap on the console", () => {
  const site = useSite();

  test("never answers the next cue, nor skips the result", async () => {
    const page = await site.open();
    await page.locator('[data-preset="classic"]').click();
    await tap(page, "Narrate from it");
    await page.getByLabel("Add a name").fill(SEVEN.join(", "));
    await page.keyboard.press("Enter");
    await tap(page, /^Start/);
    await tap(page, "Deal the cards");
    await tap(page, "Real playing cards");
    const table = { deal: cardsOf("TTMDHTT"), lynch: [0] };
    const doubled = new Set();
    const result = page.locator(".mafia-result");
    // Each cue with a main button is tapped twice, and each of the others is answered with care.
    while ((await result.count()) === 0) {
      const id = await cueOn(page);
      const next = page.locator(`[data-cue]:not([data-cue="${id}"]), .mafia-result`);
      const main = page.locator("main .screen-action .button.primary:enabled");
      // Where hands are missing, the main button would count them again for ever.
      if (id.includes("/missing") || (await main.count()) === 0) {
        await narrate(page, { ...table, until: new RegExp(`^(?!${id}$)`) });
        continue;
      }
      doubled.add(await main.textContent());
      let brought: string | null;
      await tapTwice(main, async () => {
        brought = await next.getAttribute("data-cue");
      });
      await page.waitForTimeout(50);
      expect(await next.getAttribute("data-cue"), `after ${id}`).toBe(brought);
    }
    expect([...doubled]).toEqual(
      expect.arrayContaining(["All eyes are closed", "Start the morning", "Next"]),
    );
  });
});

describeInBrowser("a second tap in a room", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  test("on Start with bots leaves the briefing up", async () => {
    const { page, code } = await parlour.host("classic");
    await guests.join(code, ["Ben"]);
    const room = await guests.behind(page);
    await tapTwice(button(page, /^Start with/), () => see(page, "Before the deal"));
    await tap(page, "Menu");
    await see(page, "Leave the room");
    await eventually(() => [room.room.briefing, room.view]).toEqual([true, null]);
  });

  test("on Play again deals once, and stays in the new game", async () => {
    const { page, code } = await parlour.host("reversal");
    const room = await guests.behind(page);
    const players = await guests.join(code, ["Ben", "Cat", "Dev"]);
    await room.start();
    await playUntil([room, ...players], () => Boolean(room.view?.result));
    await page.evaluate(() => document.addEventListener("click", () => window.taps++));
    await page.evaluate("taps = 0");
    await tapTwice(button(page, "Play again"), () => page.locator(".after").waitFor(GONE));
    expect(await page.evaluate("taps")).toBe(1);
    await eventually(() => room.room.matches).toBe(2);
  });

  test("on the practice game's last Skip leaves the result up", async () => {
    const page = await parlour.phone();
    await page.clock.install();
    await page.goto(parlour.link());
    await page.locator('[data-preset="reversal"]').click();
    await tap(page, "Learn by playing");
    await tap(page, "Skip");
    const [skip, again] = [button(page, "Skip"), button(page, "Play again")];
    // Time stands still between the steps, so that the last beat waits for its tap.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    while ((await skip.count()) === 0) {
      const counts = await Promise.all(NEXT_TAPS.map((each) => page.locator(each).count()));
      const next = (await again.count()) === 0 && NEXT_TAPS[counts.findIndex(Boolean)];
      if (next && (await skip.count()) === 0) await page.locator(next).first().press("Enter");
      else await page.clock.runFor(500);
    }
    await tapTwice(skip, () => again.waitFor());
    await page.clock.runFor(100);
    await see(page, /The (supporters|opposers) win/);
  });

  test("is ignored by the browser's own clock too, and a later tap is not", async () => {
    const { page } = await parlour.host("classic");
    await page.evaluate(() => {
      Object.assign(window, { tapGap: null, taps: 0 });
      document.addEventListener("click", () => window.taps++);
    });
    const touch = await page.context().newCDPSession(page);
    const { x, y } = await button(page, "Menu").boundingBox();
    const start = Date.now() / 1000;
    async function tapAt(seconds) {
      const timestamp = start + seconds;
      const send = (type, touchPoints) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await send("touchStart", [{ x: x + 20, y: y + 20 }]);
      await send("touchEnd", []);
    }
    await tapAt(0);
    await see(page, "Leave the room");
    // Each of these falls outside the sheet, which closes it.
    for (const seconds of [0.15, 0.45, 1]) await tapAt(seconds);
    await sheetGone(page);
    expect(await page.evaluate("taps")).toBe(2);
  });

  test("counts on a counter, and anywhere else on the screen", async () => {
    const { page } = await parlour.host("classic");
    await tapTwice(button(page, "Add a bot"), async () => {});
    await see(page, "2 bots");
    const { x, y } = await button(page, "Menu").boundingBox();
    await tapAgain(page, { x: x + 20, y: y + 20 });
    await see(page, "Leave the room");
  });

  test("does not confirm the question that the first one asked", async () => {
    const { page } = await parlour.host("classic");
    await tap(page, "Menu");
    await tapTwice(button(page, "Leave the room"), () => see(page, "Leave the room?"));
    expect(await page.locator("dialog[open]").count()).toBe(2);
  });
});
