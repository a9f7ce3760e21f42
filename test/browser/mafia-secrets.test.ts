import { expect, test } from "vitest";
import { describeInBrowser, eventually, see, tap, useParlour } from "./harness.ts";
import {
  expectOnCard,
  heading,
  holdingCard,
  seatTable,
  tapName,
  UNHURRIED,
} from "./mafia-table.ts";

const DEAL = "MMDHTTT";
const [ANN, BEN, CAT, DEV, EVE, FAY, GUS] = [0, 1, 2, 3, 4, 5, 6];
const BY_ROLE = [ANN, CAT, DEV, EVE];

/** Hidden text counts too, and so do attributes and pictures. */
const markupOf = (page) => page.locator("main").evaluate((main) => main.outerHTML);
const wordsOf = (page) => page.locator("body").textContent();

/** A clock can be stopped only at a time still to come, so a slow machine tries again. */
function stopClock(page) {
  return eventually(async () => {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    return true;
  }).toBe(true);
}

describeInBrowser("secrets in a crowded room", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  async function expectAlike(pages) {
    const looks = async (page) => ({
      markup: await markupOf(page),
      pixels: (await page.screenshot()).toString("base64"),
    });
    await eventually(async () => {
      const all = await Promise.all(pages.map(looks));
      return ["markup", "pixels"].map((part) => new Set(all.map((one) => one[part])).size);
    }).toEqual([1, 1]);
  }

  test("every role's night looks the same: before a tap, after any tap, and when nudged", async () => {
    const table = await seatTable(parlour, DEAL, { selfHeal: false });
    const pages = [];
    for (const seat of BY_ROLE) {
      pages.push(await table.open(seat, { prepare: (page) => page.clock.install() }));
    }
    // Time stands still but for the test's winding, so that a slow machine nudges nobody.
    for (const page of pages) await stopClock(page);
    const wind = async (ms) => {
      for (const page of pages) await page.clock.runFor(ms);
    };
    // A page that opened soon enough was told the room's news of the deal, which has to fade.
    await wind(7000);
    await expectAlike(pages);
    await table.advance();
    for (const page of pages) await heading(page, "Night falls");
    await wind(100);
    await expectAlike(pages);
    expect(await pages[0].locator(".picker-name:enabled").count()).toBe(DEAL.length);

    // Ann may not attack her partner. The others may pick Ben.
    for (const page of pages) await tapName(page, BEN);
    await wind(100);
    for (const page of pages) await see(page, "Tap here until dawn");
    await eventually(() => table.seats[CAT].view.findings).toHaveLength(1);
    await table.act(BEN, "kill", GUS);
    await expectAlike(pages);
    expect(table.seats[ANN].view.players[ANN].pick).toBeUndefined();

    // Now it is Dev's tap that is forbidden, and the mafia disagree.
    for (const page of pages) await tapName(page, DEV);
    await wind(100);
    await eventually(() => table.seats[ANN].view.players[ANN].pick).toBe(DEV);
    await expectAlike(pages);

    await wind(21_000);
    for (const page of pages) await see(page, "Look at your card again");
    await expectAlike(pages);
    for (const page of pages) expect(await page.locator(".toast").count()).toBe(0);
  });

  test("the card explains a tap that did not count, and a quarrel", async () => {
    const table = await seatTable(parlour, DEAL, { selfHeal: false });
    await table.advance();
    const [ann, dev] = [await table.open(ANN), await table.open(DEV)];
    await tapName(ann, BEN);
    await expectOnCard(ann, "did not count: Ben is your partner", "tap your victim");
    await tapName(ann, FAY);
    await table.act(BEN, "kill", GUS);
    await expectOnCard(ann, "You chose Fay.", "Ben chose Gus.", "until you all choose the same");
    await expectOnCard(ann, "To agree, let go and tap Gus.");
    await tapName(dev, DEV);
    await expectOnCard(dev, "did not count: you cannot pick yourself");
  });

  test("every card asks to be held after a tap and after a night, until it has been", async () => {
    const table = await seatTable(parlour, DEAL);
    await table.advance();
    const pages = [await table.open(CAT), await table.open(EVE)];
    const expectCall = async (words) => {
      for (const page of pages) {
        await see(page, words);
        await holdingCard(page, () => {});
        await see(page, "Hold to see your card");
      }
    };
    for (const target of [ANN, BEN]) {
      for (const page of pages) await tapName(page, target);
      await expectCall("Hold to check your tap");
    }
    await table.act(ANN, "kill", GUS);
    await table.advance();
    await table.endBeats();
    await expectCall("Hold for any news");
  });

  test("a detective's double tap checks one player, and raises no error", async () => {
    const table = await seatTable(parlour, DEAL);
    await table.advance();
    const cat = await table.open(CAT);
    await cat.evaluate(async () => {
      for (const seat of [0, 4]) {
        document.querySelector(`.picker-name[data-seat="${seat}"]`).click();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
    });
    const picks = () => table.seats[CAT].view.events.filter(({ type }) => type === "picked");
    await eventually(() => picks().map(({ act }) => act)).toEqual(["investigate", "suspect"]);
    expect(await cat.locator(".toast.error").count()).toBe(0);
  });

  test("roles, findings, partners, the badge and a ghost's view are absent until held", async () => {
    const table = await seatTable(parlour, DEAL, { badge: true, reveal: "none" });
    await table.advance();
    await table.act(CAT, "investigate", ANN);
    await table.act(ANN, "kill", GUS);
    await table.advance();
    await table.endBeats();
    const [ann, cat, gus] = [await table.open(ANN), await table.open(CAT), await table.open(GUS)];
    const screen = await parlour.show(table.host.code);
    await heading(screen, "Talk it over");
    const expectNoSecrets = async () => {
      for (const page of [ann, cat, gus, screen]) {
        expect(await wordsOf(page)).not.toMatch(/Mafia|Detective|Doctor|partner|everyone my card/);
        expect(await markupOf(page)).not.toMatch(/mafia-side|card-portrait|held-face/);
      }
    };

    await expectNoSecrets();
    await expectOnCard(ann, "Mafia", "Your partnersBen", "To win");
    await expectOnCard(cat, "Detective", "Ann with the Mafia");
    await holdingCard(cat, () => see(cat, "Show everyone my card"));
    await expectOnCard(gus, "MafiaAnnBen", "DoctorDev", "Cat learnt that Ann is with the Mafia.");
    await expectNoSecrets();
    expect(table.host.view.players[CAT].shown).toBeUndefined();

    // A card that a key holds open closes when the window is left, for no key is seen to lift.
    await ann.locator(".held-back").focus();
    await ann.keyboard.down("Space");
    await see(ann, "Your partners");
    await eventually(async () => {
      await ann.evaluate(() => dispatchEvent(new Event("blur")));
      return ann.locator(".held-face").count();
    }).toBe(0);
  });

  test("a blind ghost's card shows only what they knew", async () => {
    const table = await seatTable(parlour, DEAL, { ghosts: "blind" });
    await table.host.play({ type: "remove", target: GUS });
    await table.endBeats();
    const words = await holdingCard(await table.open(GUS), (card) => card.textContent());
    expect(words).toContain("Townsperson");
    expect(words).not.toMatch(/Ann|Ben|Cat|Dev/);
  });

  test("a secret vote leaves its mark on the card alone", async () => {
    const table = await seatTable(parlour, DEAL, { start: "day", ballot: "secret" });
    await table.advance();
    await table.advance();
    const eve = await table.open(EVE);
    const paper = () => eve.locator(".picker").innerHTML();
    const before = await paper();
    await tapName(eve, ANN);
    await see(eve, "Your vote is in");
    expect(await paper()).toBe(before);
    await expectOnCard(eve, "You voted for Ann.");
  });

  test("a beat holds back its card, the result, the buttons and the new ghost's view", async () => {
    const table = await seatTable(parlour, "MDHTT", { start: "day" });
    await table.advance();
    const ann = await table.open(ANN, { prepare: (page) => page.clock.install() });
    await stopClock(ann);
    await table.host.play({ type: "verdict", target: ANN });
    const spoilers = /Mafia|Victory|ghost|You lost/;

    await heading(ann, "The table has decided");
    await ann.clock.runFor(100);
    expect(await wordsOf(ann)).not.toMatch(/voted out/);
    await ann.clock.runFor(2500);
    await heading(ann, "Ann is voted out");
    expect(await wordsOf(ann)).not.toMatch(spoilers);
    await ann.clock.runFor(2500);
    await ann.locator(".flip-card").getByText("Mafia").waitFor();
    expect(await wordsOf(ann)).not.toMatch(/Victory|ghost|You lost/);
    expect(await ann.locator("main button:not(.caption button)").count()).toBe(0);

    await table.endBeats();
    await heading(ann, "Victory for the town");
  });

  test("a tap meant for the last ballot is refused, and the new ballot is shown", async () => {
    const table = await seatTable(parlour, DEAL, { start: "day" });
    await table.advance();
    await table.advance();
    let delayed = null;
    const eve = await table.open(EVE, {
      prepare: (page) =>
        page.routeWebSocket(/./, (phone) => {
          phone.connectToServer().onMessage((frame) => {
            if (delayed) delayed.push(() => phone.send(frame));
            else phone.send(frame);
          });
        }),
    });
    await heading(eve, "The vote");

    delayed = [];
    await table.act(CAT, "vote", ANN);
    await table.act(DEV, "vote", BEN);
    await table.advance();
    await table.endBeats();
    await tapName(eve, ANN);
    for (const send of delayed.splice(0)) send();
    delayed = null;

    await eve.locator(".toast.error").waitFor();
    await heading(eve, "Vote again");
    expect(await eve.locator(".picker-name").count()).toBe(2);
    expect(table.host.view.players[EVE].voted).toBe(false);
    await tapName(eve, BEN);
    await eventually(() => table.host.view.players[EVE].vote).toBe(BEN);
  });

  test("anyone may claim any role and report anyone, unless the rules forbid it", async () => {
    const table = await seatTable(parlour, DEAL, { start: "day" });
    await table.advance();
    const [ann, eve] = [await table.open(ANN), await table.open(EVE)];
    await tap(ann, "Claim");
    await tap(ann, "Detective");
    await see(eve, "Ann claims to be a Detective.");
    await tap(ann, "Claim");
    await tapName(ann, CAT);
    await tap(ann, "Cat is with the Mafia");
    await see(eve, "Ann says that Cat is with the Mafia.");

    const strict = await seatTable(parlour, DEAL, { start: "day", claims: "forbidden" });
    await strict.advance();
    const page = await strict.open(ANN);
    expect(await page.getByRole("button", { name: "Claim" }).count()).toBe(0);
  });
});
