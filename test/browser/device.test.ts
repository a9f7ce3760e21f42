import { expect, test } from "vitest";
import { cardsOf, FOURTEEN, letSleep, narrate, tapSeats } from "./console-table.ts";
import {
  called,
  dawn,
  outsideTheStrip,
  passTheDeal,
  readCard,
  seatsOf,
  setUp,
  startCalls,
  stripOn,
  useSite,
  voteOut,
} from "./device-site.ts";
import { describeInBrowser, expectAccessible, see, shot, tap } from "./harness.ts";
import { saidOn } from "./speech.ts";

describeInBrowser("one device", () => {
  const site = useSite();

  test("passes round fourteen players, offline, through a reload", async () => {
    const page = await site.offline();
    await shot(page, "device-home");
    await setUp(page, "classic", "Pass it round", FOURTEEN);
    await shot(page, "device-cover");
    const deal = await passTheDeal(page, FOURTEEN);
    const mafia = seatsOf(deal, "mafia");
    const [first, second, third, fourth] = seatsOf(deal, "townsperson");
    const [healer] = seatsOf(deal, "healer");
    let living = [...deal.keys()];
    expect(mafia).toHaveLength(3);

    /** Exactly one lap. It gives what each strip said after its holder's pick. */
    async function lap(kills: number[], patient: number): Promise<string[]> {
      await shot(page, "device-dusk");
      await tap(page, "Start passing");
      const cards = [];
      const screens = new Set();
      for (const seat of living) {
        await tap(page, `I am ${FOURTEEN[seat]}`);
        screens.add(await outsideTheStrip(page));
        const other = living.find((each) => each !== seat);
        const picks = {
          mafia: deal[seat] === "mafia" && kills.shift(),
          detective: mafia[2],
          healer: patient,
        };
        if (seat === 0) await shot(page, "device-pick");
        await tapSeats(page, picks[deal[seat]] ?? other);
        await see(page, "You are done");
        if (living.length === 14 && seat === mafia[2]) {
          await page.reload();
          await tap(page, `I am ${FOURTEEN[seat]}`);
        }
        if (seat === 0) await shot(page, "device-check");
        cards[seat] = await stripOn(page);
        await tap(page, "Pass it on");
      }
      expect(screens.size, "different night screens").toBe(1);
      return cards;
    }

    const cards = await lap([first, second, second], healer);
    expect(cards[mafia[1]]).toContain(`${FOURTEEN[mafia[0]]} chose ${FOURTEEN[first]}.`);
    expect(cards[mafia[2]]).toContain("The name that most of you choose is attacked.");
    expect(cards[deal.indexOf("detective")]).toContain(`${FOURTEEN[mafia[2]]} is guilty.`);
    expect(cards[first]).not.toContain("chose");
    await shot(page, "device-dawn");
    await dawn(page, `${FOURTEEN[second]} did not wake up`);

    await narrate(page, { deal, name: "device", until: /verdict/ });
    await expectAccessible(page);
    await tap(page, "Make it final");
    await tap(page, "Next");
    living = living.filter((seat) => seat !== second && seat !== mafia[0]);
    await lap([third, third], third);
    await dawn(page, "Nobody died");
    await voteOut(page, mafia[1]);
    living = living.filter((seat) => seat !== mafia[1]);
    await lap([fourth], healer);
    await dawn(page, `${FOURTEEN[fourth]} did not wake up`);
    await voteOut(page, mafia[2]);
    await see(page, "Victory for the town");
    await shot(page, "device-result");
    await tap(page, "Play again");
    await see(page, "I am Ann");
  });

  test("lies among fourteen players and calls the night aloud, offline, through a reload", async () => {
    const page = await site.offline();
    await setUp(page, "midnight-crew", "Lay it in the middle", FOURTEEN);
    const deal = await passTheDeal(page, FOURTEEN, "midnight-crew");
    const mafia = seatsOf(deal, "mafia");
    const town = seatsOf(deal, "townsperson");
    async function wake(role: string, ...taps: number[]): Promise<void> {
      await called(page, role);
      await tapSeats(page, ...taps);
      await shot(page, `device-call-${role}`);
      await letSleep(page);
    }

    await see(page, "This device has no voice");
    await shot(page, "device-calls");
    await startCalls(page);
    await called(page, "mafia");
    await tapSeats(page, mafia[0]);
    await see(page, "That did not count");
    await expectAccessible(page);
    await wake("mafia", town[0]);
    await called(page, "detective");
    await tapSeats(page, mafia[1]);
    await see(page, `${FOURTEEN[mafia[1]]} is guilty`);

    await page.reload();
    await see(page, "Start the calls");
    expect(await page.locator("main").innerText()).not.toContain("is guilty");
    await startCalls(page);
    await called(page, "detective");
    expect(await page.locator(".picker-name").count(), "a second look").toBe(0);
    await wake("detective");
    await wake("healer", town[1]);
    await dawn(page, `${FOURTEEN[town[0]]} did not wake up`);
    await voteOut(page, deal.indexOf("detective"));

    for (const [night, seat] of mafia.entries()) {
      await startCalls(page);
      await wake("mafia", town[night + 1]);
      await wake("detective");
      await wake("healer", town[1]);
      await dawn(page, night === 0 ? "Nobody died" : /did not wake up/);
      await voteOut(page, seat);
    }
    await see(page, "Victory for the Felt");
    const said = await saidOn(page);
    const between = (from, to) => said.slice(said.lastIndexOf(from) + 1, said.lastIndexOf(to));
    const forTheDead = between("Whom will you investigate?", "Problem Sleuth, close your eyes.");
    expect(forTheDead).toHaveLength(10);
    expect(forTheDead).toEqual(
      between("Whom will you save with a kiss?", "John Egbert, close your eyes."),
    );
  });

  test("is the console for fourteen players, offline, through a reload", async () => {
    const page = await site.offline();
    const deal = cardsOf("TMTTDMTTHMTTMT");
    await setUp(page, "dorm-mafia", "Narrate from it", FOURTEEN);
    await tap(page, "the first one out narrates");
    await narrate(page, { deal, name: "device", until: /victim/ });
    await tapSeats(page, 2);
    await narrate(page, { deal, name: "device", until: /answer/ });
    await see(page, "Ben is one of the Mafia");
    await page.reload();
    await see(page, "Ben is one of the Mafia");
    await narrate(page, { deal, until: /day\/2.*hands/ });
    await page.reload();
    await narrate(page, { deal });
    await see(page, "Victory for the Mob");
    await tap(page, "Play again");
    await see(page, "Read this out");
  });

  test("passes round for Reversal, and shows no hand between players", async () => {
    const page = await site.offline();
    await setUp(page, "reversal", null, FOURTEEN.slice(0, 4));
    const dock = page.locator(".device-dock button");
    const over = page.getByRole("button", { name: "Play again" });
    const sheet = page.locator("dialog[open]");
    const playable = page.locator(".rev-hand .playable");
    let plays = 0;
    for (;;) {
      await dock.or(over).or(playable).first().waitFor();
      if (await over.count()) break;
      const [label] = await dock.allInnerTexts();
      if (label) {
        if (label.startsWith("I am")) expect(await page.locator(".rev-hand").count()).toBe(0);
        if (plays === 1) await shot(page, `device-reversal-${label.split(/\W/)[0]}`);
        // A beat may end by itself, and take its button away.
        await dock.evaluateAll(([button]) => button?.click());
      } else if (++plays === 3) {
        await page.reload();
        await see(page, /^I am /);
      } else if (plays > 8 && !(await sheet.count())) {
        await tap(page, /Self-destruct/);
        await sheet.locator(".button.danger").click();
      } else {
        if (!(await sheet.count())) await playable.first().click();
        const confirm = sheet.locator(".button.primary, .button.danger");
        while (await sheet.count()) {
          await confirm.or(sheet.locator(".rev-question button")).first().click();
          if (await dock.count()) break;
        }
      }
    }
    expect(plays).toBeGreaterThan(3);
  });

  test("lets bots fill a Reversal tournament, and passes only among people", async () => {
    const page = await site.open();
    await setUp(page, "reversal", null, FOURTEEN.slice(0, 5));
    await see(page, /^I am /);
    await shot(page, "device-tournament");
    await tap(page, /^I am /);
    await page.locator(".rev-hand .playable").first().waitFor();
  });

  test("hands the console to the first one out, and takes it back", async () => {
    const page = await site.open();
    await setUp(page, "classic", "Pass it round", FOURTEEN.slice(0, 8));
    const deal = await passTheDeal(page, FOURTEEN.slice(0, 8));
    await tap(page, "Menu");
    await shot(page, "device-menu");
    await page.getByLabel("The first one out narrates").check();
    await tap(page, "Let a person narrate");
    await tap(page, "Let a person narrate");
    await narrate(page, { deal, until: /talk/ });
    await tap(page, "Menu");
    await tap(page, "Let Parlour narrate again");

    await tap(page, "Players");
    await shot(page, "device-peek");
    const detective = deal.indexOf("detective");
    await tapSeats(page, detective);
    await tap(page, `I am ${FOURTEEN[detective]}`);
    expect(await readCard(page)).toContain(`${FOURTEEN[deal.indexOf("mafia")]} is guilty`);
    await tap(page, "Back to the day");

    await tap(page, "Menu");
    await tap(page, "Deal again");
    await tap(page, "Deal again");
    const again = await passTheDeal(page, FOURTEEN.slice(0, 8));
    const victim = again.indexOf("townsperson");
    await tap(page, "Start passing");
    for (const [seat, role] of again.entries()) {
      await tap(page, /^I am /);
      await tapSeats(page, role === "mafia" ? victim : role === "healer" ? seat : (seat + 1) % 8);
      await tap(page, "Pass it on");
    }
    await dawn(page, /did not wake up/);
    await tap(page, `I am ${FOURTEEN[victim]}`);
    await page.locator(".cue-say").waitFor();
  });
});
