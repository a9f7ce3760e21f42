import { expect, test } from "vitest";
import { ROLE_IDS } from "../../src/games/mafia/roles/index.ts";
import { controlsOf } from "../../src/web/games/mafia/strip/controls.ts";
import { SLOW_NIGHT_MS } from "../../src/web/games/mafia/strip/pace.ts";
import { keysFor } from "../../src/web/games/mafia/strip/taps.ts";
import { describeInBrowser, eventually, see, useParlour } from "./harness.ts";
import { stopClock } from "./mafia-night.ts";
import { holdingCard, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

// One table for the whole cast would cost far more, since every tap is sent to every phone. Each
// share of it is compared with a plain mafia.
const OTHERS = ROLE_IDS.filter((role) => role !== "mafia");
const SHARES = [0, 1, 2].map((share) => ["mafia", ...OTHERS.filter((_, at) => at % 3 === share)]);

/** Seats that make any share playable, in three watches. They never answer, so no watch ends early. */
function sparesFor(share) {
  const wakers = ["cupid", "witch"].filter((role) => !share.includes(role));
  return ["mafia", "detective", "mason", "mason", ...wakers];
}

/** All but the strip, as a screen reader has it. */
function markupOf({ page }) {
  return page.evaluate(() => {
    const copy = document.querySelector("main").cloneNode(true);
    copy.querySelector(".strip").remove();
    return copy.outerHTML;
  });
}

/** The screen with the strip blacked out, so that its size counts and so would any spill. */
async function pixelsOf({ page, camera }) {
  await page.evaluate(() => {
    scrollTo(0, 0);
    // Square, since the smoothing of a round corner varies with what was last painted beside it.
    const blackout = { filter: "brightness(0)", borderRadius: "0" };
    Object.assign(document.querySelector(".strip").style, blackout);
  });
  // Playwright's own screenshot costs several times as much, and these tests take about 200.
  return (await camera.send("Page.captureScreenshot", { optimizeForSpeed: true })).data;
}

describeInBrowser("the night of the whole cast", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test.each(SHARES.map((share) => [share.join(", "), share]))(
    "the same taps, pixels and requests for %s",
    async (_, share) => {
      const deal = [...share, ...sparesFor(share)];
      const names = deal.map((_, seat) => `Guest ${seat + 1}`);
      const table = await seatTable(parlour, deal, { theme: "village" }, names);
      const phones = [];
      for (const [seat, role] of share.entries()) {
        const requests = new Set();
        const prepare = (page) => {
          page.on("request", (request) => requests.add(request.url()));
          return page.clock.install();
        };
        const page = await table.open(seat, { prepare });
        phones.push({
          seat,
          role,
          requests,
          page,
          camera: await page.context().newCDPSession(page),
        });
      }
      const onEach = (work) => Promise.all(phones.map(work));
      const viewOf = ({ seat }) => table.seats[seat].view;
      // Time stands still but for the test's winding, so that a slow machine nudges nobody.
      await onEach(({ page }) => stopClock(page));
      const wind = (ms) => onEach(({ page }) => page.clock.runFor(ms));
      const expectAlike = (lookOf) =>
        eventually(async () => {
          const looks = await onEach(lookOf);
          return phones.filter((_, index) => looks[index] !== looks[0]).map(({ role }) => role);
        }).toEqual([]);

      async function playWatch(watch) {
        await table.advance();
        await table.endBeats();
        await eventually(() => phones.every((phone) => viewOf(phone).watch === watch)).toBe(true);
        await onEach(({ page }) =>
          see(page, /Read the dark box(, then tap once|\. Everyone taps twice)/),
        );
        // Long enough for the room's toasts to fade.
        await wind(7000);
        await expectAlike(markupOf);
        await expectAlike(pixelsOf);
        // The first moves aim at the names in sight. The witch's uses both of her potions.
        const moves = phones
          .map(viewOf)
          .map(({ moves }) => moves.find(({ save }) => save) ?? moves[0]);
        const keys = phones.map((phone, index) => keysFor(viewOf(phone), moves[index]));
        for (let tap = 0; tap < controlsOf(table.host.view).taps; tap++) {
          await onEach(({ page }, index) => tapName(page, keys[index][tap]));
          await expectAlike(markupOf);
        }
        await expectAlike(pixelsOf);
        const picked = (phone) =>
          viewOf(phone).events.findLast(
            ({ type, seat }) => type === "picked" && seat === phone.seat,
          );
        await eventually(() => phones.map(picked)).toMatchObject(
          moves.map(({ type, step, ...aim }) => ({ act: type, ...aim })),
        );
      }

      await playWatch("dusk");
      await playWatch("midnight");
      await playWatch("late");

      // A tap on oneself, which few roles may make, and then a watch that drags.
      await onEach(({ page, seat }) => tapName(page, seat));
      await wind(SLOW_NIGHT_MS);
      await onEach(({ page }) => see(page, "Someone is not done"));
      await expectAlike(markupOf);
      for (const { page } of phones) expect(await page.locator(".toast").count()).toBe(0);

      await onEach(({ page }) =>
        holdingCard(page, (card) => card.locator("img").first().waitFor()),
      );
      for (const { role, requests } of phones) expect(requests, role).toEqual(phones[0].requests);
    },
  );
});
