import { expect, test } from "vitest";
import { ROLE_IDS } from "../../src/games/mafia/roles/index.ts";
import { controlsOf } from "../../src/web/games/mafia/strip/controls.ts";
import { SLOW_NIGHT_MS } from "../../src/web/games/mafia/strip/pace.ts";
import { keysFor } from "../../src/web/games/mafia/strip/taps.ts";
import { EVERY_ROLE } from "../support/mafia-cast.ts";
import { describeInBrowser, eventually, see, useParlour } from "./harness.ts";
import { stopClock } from "./mafia-night.ts";
import { holdingCard, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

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
  // Playwright's own screenshot costs several times as much, and this test takes about 200.
  return (await camera.send("Page.captureScreenshot", { optimizeForSpeed: true })).data;
}

describeInBrowser("the night of the whole cast", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test("every role answers by the same taps, looks the same outside the strip, and fetches the same files", async () => {
    const names = EVERY_ROLE.map((_, seat) => `Guest ${seat + 1}`);
    const table = await seatTable(parlour, EVERY_ROLE, { theme: "village" }, names);
    // One phone for each role. The spare seats never answer, so no watch ends before its time.
    const phones = [];
    for (const [seat, role] of ROLE_IDS.entries()) {
      const requests = new Set();
      const prepare = (page) => {
        page.on("request", (request) => requests.add(request.url()));
        return page.clock.install();
      };
      const page = await table.open(seat, { prepare });
      phones.push({ seat, role, requests, page, camera: await page.context().newCDPSession(page) });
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
        see(page, /Read the strip(, then tap once|\. Everyone taps twice)/),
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
        viewOf(phone).events.findLast(({ type, seat }) => type === "picked" && seat === phone.seat);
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

    await onEach(({ page }) => holdingCard(page, (card) => card.locator("img").first().waitFor()));
    for (const { role, requests } of phones) expect(requests, role).toEqual(phones[0].requests);
  });
});
