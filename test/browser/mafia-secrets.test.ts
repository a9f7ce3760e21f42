import { expect, test } from "vitest";
import { GLANCE_MS, SLOW_NIGHT_MS } from "../../src/web/games/mafia/strip/pace.ts";
import { tapTwice } from "./hands.ts";
import { describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";
import { expectOnStrip, stopClock } from "./mafia-night.ts";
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

/** Hidden text counts too, and so do attributes and pictures. */
const markupOf = (page) => page.locator("main").evaluate((main) => main.outerHTML);
const wordsOf = (page) => page.locator("body").textContent();

describeInBrowser("secrets in a crowded room", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test("the strip explains a tap that did not count, and a quarrel", async () => {
    const table = await seatTable(parlour, DEAL, { selfHeal: false });
    await table.advance();
    const [ann, dev] = [await table.open(ANN), await table.open(DEV)];
    await tapName(ann, BEN);
    await expectOnStrip(ann, "did not count: Ben is your partner", "Who will you attack?");
    await tapName(ann, FAY);
    await table.act(BEN, "kill", GUS);
    await expectOnStrip(ann, "You chose Fay.", "Ben chose Gus.", "until you all agree");
    await tapName(dev, DEV);
    await expectOnStrip(dev, "did not count: you cannot pick yourself");
  });

  test("the strip shows as a watch opens, after a tap, when it drags and at dawn, and no longer", async () => {
    const table = await seatTable(parlour, DEAL);
    const cat = await table.open(CAT, { prepare: (page) => page.clock.install() });
    await stopClock(cat);
    const expectGlance = async (words) => {
      await eventually(() => cat.locator(".strip-lines").textContent()).toContain(words);
      await eventually(async () => {
        await cat.clock.runFor(GLANCE_MS / 2);
        return cat.locator(".strip-lines").textContent();
      }).toBe("");
    };
    await table.advance();
    await expectGlance("Who will you check?");
    await cat.clock.runFor(SLOW_NIGHT_MS - GLANCE_MS);
    await see(cat, "Someone is not done");
    await expectGlance("The night is waiting for you.");
    await tapName(cat, ANN);
    await expectGlance("Ann is guilty.");

    await table.act(ANN, "kill", GUS);
    await table.advance();
    await table.endBeats();
    await expectGlance("Ann is guilty.");
    await see(cat, "Press and hold to check your secrets");
    await expectOnStrip(cat, "Ann is guilty.");
    await cat.clock.runFor(100);
    await see(cat, "Hold to read your secrets");
    await see(cat, "Hold to see your card");
  });

  test("a strip that is kept open marks the picks, as it does by default in a remote room", async () => {
    const table = await seatTable(parlour, DEAL);
    await table.advance();
    const ann = await table.open(ANN);
    const marked = () => ann.locator('.picker-name[aria-pressed="true"]').allTextContents();
    await tapName(ann, FAY);
    await expectOnStrip(ann, "You chose Fay.");
    expect(await marked()).toEqual([]);
    await tap(ann, "Keep my secrets showing");
    await eventually(marked).toEqual(["Fay"]);
    await shot(ann, "mafia-night-kept");

    // The choice is not stored, lest it follow its player into a crowded room.
    await ann.reload();
    await ann.locator(".strip-hold").waitFor();
    expect(await marked()).toEqual([]);
    await table.host.setSettings({ remote: true });
    await eventually(marked).toEqual(["Fay"]);
  });

  test("a witch is asked for each potion in turn, and may use both", async () => {
    const table = await seatTable(parlour, ["mafia", "witch", ..."TTTTM"]);
    await table.advance();
    await table.act(ANN, "kill", CAT);
    await table.advance();
    await table.endBeats();
    const ben = await table.open(BEN);
    await expectOnStrip(ben, "Tonight's victim is Cat.", "Tap Cat for yes");
    await tapName(ben, CAT);
    await expectOnStrip(ben, "poison someone too?");
    await shot(ben, "mafia-night-late");
    await tapName(ben, ANN);
    await expectOnStrip(ben, "You are poisoning Ann.", "You are done");
    await table.advance();
    await table.endBeats();
    await expectOnCard(ben, "Potion to save: used", "Poison: used");
  });

  test("the tap that ends a watch does not bounce into the next", async () => {
    const table = await seatTable(parlour, ["mafia", "detective", "jailer", ..."TT"]);
    await table.advance();
    for (const seat of [ANN, DEV, EVE]) await table.act(seat, "suspect", BEN);
    await table.act(CAT, "jail", DEV);
    const ben = await table.open(BEN);
    await tapTwice(ben.locator(`.picker-name[data-seat="${EVE}"]`), () => heading(ben, "Midnight"));
    await tapName(ben, ANN);
    await eventually(() => table.seats[BEN].view.findings).toMatchObject([{ target: ANN }]);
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
    await heading(screen, "Time to talk");
    const expectNoSecrets = async () => {
      for (const page of [ann, cat, gus, screen]) {
        expect(await wordsOf(page)).not.toMatch(
          /Mafia|Detective|Doctor|partner|Show everyone my card/,
        );
        expect(await markupOf(page)).not.toMatch(/mafia-side|card-portrait|held-face/);
      }
    };

    await expectNoSecrets();
    await expectOnCard(ann, "Mafia", "Your partnersBen", "To win");
    await expectOnCard(cat, "Detective", "Ann is guilty");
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

  test("the new dead see no more than their own card until the last turn is over", async () => {
    const table = await seatTable(parlour, ["mafia", "hunter", "witch", ..."TTTT"]);
    await table.advance();
    await table.act(ANN, "kill", BEN);
    await table.advance();
    await table.act(CAT, "poison", DEV);
    await table.advance();
    await table.endBeats();
    const dev = await table.open(DEV);
    expect(table.host.view).toMatchObject({ phase: "last", speaker: BEN });
    expect(await holdingCard(dev, (card) => card.textContent())).not.toMatch(/Ann|Cat/);
    await table.act(BEN, "done");
    await table.endBeats();
    await see(dev, "Hold to see every secret");
    await expectOnCard(dev, "MafiaAnn", "Cat poisoned Dev.");
  });

  test("a secret vote leaves its mark on the strip alone", async () => {
    const table = await seatTable(parlour, DEAL, { start: "day", ballot: "secret" });
    await table.advance();
    await table.advance();
    const eve = await table.open(EVE);
    const paper = () => eve.locator(".picker").innerHTML();
    const before = await paper();
    await tapName(eve, ANN);
    await see(eve, "You have voted");
    expect(await paper()).toBe(before);
    await expectOnStrip(eve, "You voted for Ann.");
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
