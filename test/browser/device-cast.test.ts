// The further roles and customs on one device, with nobody to narrate.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { NOBODY } from "../../src/web/games/mafia/strip/taps.ts";
import {
  atCue,
  enterNames,
  FOURTEEN,
  letSleep,
  narrate,
  tapPrimary,
  tapSeats,
} from "./console-table.ts";
import {
  called,
  dawn,
  hear,
  outsideTheStrip,
  passTheDeal,
  seatsOf,
  setUp,
  startCalls,
  stripOn,
  useSite,
  voteOut,
} from "./device-site.ts";
import { describeInBrowser, eventually, see, shot, tap } from "./harness.ts";

const EIGHT = FOURTEEN.slice(0, 8);
const NINE = FOURTEEN.slice(0, 9);
const TEN = FOURTEEN.slice(0, 10);

const take = (page: Page, seat: number) => tap(page, `I am ${FOURTEEN[seat]}`);

/**
 * One lap, in which those with no `taps` of their own suspect a neighbour. It gives all that each
 * player's strip said.
 */
async function lap(page: Page, living: number[], taps: Record<number, number[]>, name?: string) {
  const count = Object.values(taps)[0].length;
  const strips = [];
  const screens = new Set();
  await tap(page, "Start passing");
  for (const seat of living) {
    await take(page, seat);
    screens.add(await outsideTheStrip(page));
    strips[seat] = await stripOn(page);
    const [first, ...rest] = taps[seat] ?? Array(count).fill(living.find((it) => it !== seat));
    await tapSeats(page, first);
    if (name && taps[seat]) {
      await page.reload();
      await take(page, seat);
      await shot(page, name);
    }
    await tapSeats(page, ...rest);
    await see(page, "You are done");
    strips[seat] += await stripOn(page);
    await tap(page, "Pass it on");
  }
  expect(screens.size, "different screens in one lap").toBe(1);
  return strips;
}

/** Everyone who might have a shot has this same turn. It gives what their strip said. */
async function lastTurn(page: Page, seat: number, key: number): Promise<string> {
  await see(page, "might have a last shot");
  await shot(page, "device-last-cover");
  await take(page, seat);
  await tapSeats(page, key);
  await page.reload();
  await take(page, seat);
  await shot(page, "device-last-turn");
  const strip = await stripOn(page);
  await tap(page, "End my turn");
  return strip;
}

/** From the open screen, by way of the cover, to a power's confirmation. */
async function usePower(page: Page, seat: number, power: string): Promise<void> {
  await tap(page, "Use a power");
  await tapSeats(page, seat);
  await take(page, seat);
  await tap(page, "Use a power");
  await shot(page, "device-powers");
  await tap(page, power);
}

describeInBrowser("the full cast on one device", () => {
  const site = useSite();

  test("the village is passed round to its end, offline, through reloads", async () => {
    const page = await site.offline();
    await setUp(page, "village", "Pass it round", EIGHT);
    const deal = await passTheDeal(page, EIGHT, "village");
    const [wolf, mate] = seatsOf(deal, "mafia");
    const [romeo, juliet] = seatsOf(deal, "townsperson");
    const [seer, witch, hunter, cupid] = ["detective", "witch", "hunter", "cupid"].map((role) =>
      deal.indexOf(role),
    );
    const all = [...deal.keys()];

    await see(page, "goes round 3 times");
    await lap(page, all, { [cupid]: [juliet, romeo] }, "device-link");
    await shot(page, "device-again");
    const midnight = await lap(page, all, { [wolf]: [romeo], [mate]: [romeo], [seer]: [wolf] });
    expect(midnight[romeo]).toContain(`You are in love with ${EIGHT[juliet]}`);
    expect(midnight[mate]).toContain(`${EIGHT[wolf]} chose ${EIGHT[romeo]}`);
    expect(midnight[seer]).toContain(`${EIGHT[wolf]} is a Werewolf`);
    expect(midnight[hunter]).not.toMatch(/love|chose|Werewolf/);
    const late = await lap(page, all, { [witch]: [romeo, NOBODY] }, "device-potion");
    expect(all.filter((seat) => late[seat].includes("victim is")).sort()).toEqual(
      [wolf, mate, witch].sort(),
    );
    await dawn(page, "Nobody died");

    await shot(page, "device-election");
    await tap(page, "Ask for candidates");
    await tapSeats(page, hunter);
    await tapPrimary(page);
    await tap(page, "Make it final");
    await hear(page, EIGHT[hunter]);
    await voteOut(page, hunter);
    expect(await lastTurn(page, hunter, romeo)).toContain(`You will shoot ${EIGHT[romeo]}`);
    await hear(page, EIGHT[romeo]);
    await hear(page, EIGHT[juliet]);
    await atCue(page, "heir");
    await tapSeats(page, seer);
    await tap(page, "Make it final");
    await hear(page, EIGHT[seer]);

    const left = all.filter((seat) => ![hunter, romeo, juliet].includes(seat));
    await see(page, "goes round twice");
    await lap(page, left, { [wolf]: [cupid], [mate]: [cupid], [seer]: [mate] });
    const spent = await lap(page, left, { [witch]: [wolf, wolf] });
    expect(spent[witch]).not.toContain("victim is");
    await tap(page, "Start the morning");
    for (const seat of [wolf, cupid].sort()) await hear(page, `${EIGHT[seat]} did not wake up`);
    await voteOut(page, mate);
    await see(page, "Victory for the village");
    // A portrait that had not been kept offline would be the one silhouette.
    const portraits = page.locator(".mafia-result [data-role] > img");
    const sources = () => portraits.evaluateAll((all) => [...new Set(all.map(({ src }) => src))]);
    await eventually(sources).toHaveLength(new Set(deal).size);

    await page.evaluate(() => localStorage.setItem("parlour.language.v1", '"zh"'));
    await page.reload();
    await see(page, "丘比特");
  });

  test("a built deck is called from the middle, with lovers, morning news and day powers", async () => {
    const page = await site.open();
    await page.locator('[data-preset="village"]').click();
    await tap(page, "Lay it in the middle");
    await enterNames(page, TEN);
    await tap(page, "Cards");
    for (const card of ["Knight", "Scout", "Chief"]) await tap(page, card);
    await shot(page, "device-builder");
    await tap(page, "Use this deck");
    await shot(page, "device-players-built");
    await tap(page, /^Start/);
    await tap(page, "Deal the cards");
    const deal = await passTheDeal(page, TEN, "village");
    const [wolf] = seatsOf(deal, "mafia");
    const [plain, knight, tracker, seer] = ["townsperson", "knight", "tracker", "detective"].map(
      (role) => deal.indexOf(role),
    );
    async function wake(whom: string | number, ...taps: number[]): Promise<string> {
      await called(page, whom);
      await tapSeats(page, ...taps);
      if (typeof whom === "string" || whom === plain) await shot(page, `device-woken-${whom}`);
      const lines = await page.locator(".device-lines").innerText();
      await letSleep(page);
      return lines;
    }

    await startCalls(page);
    await wake("cupid", plain, tracker);
    const told = [];
    for (const seat of deal.keys()) told.push(await wake(seat));
    expect(told[plain]).toContain(`You are in love with ${TEN[tracker]}`);
    expect(told[wolf]).toBe("You have no secret news.");
    await wake("mafia", plain);
    expect(await wake("detective", wolf)).toContain(`${TEN[wolf]} is a Werewolf`);
    await wake("tracker", seer);
    await called(page, "witch");
    await page.reload();
    await startCalls(page);
    expect(await wake("witch", plain, NOBODY)).toContain(`victim is ${TEN[plain]}`);
    await dawn(page, "Nobody died");

    await shot(page, "device-morning");
    await tap(page, "Start passing");
    const news = [];
    for (const seat of deal.keys()) {
      if (seat === tracker) await page.reload();
      await take(page, seat);
      if (seat === tracker) await shot(page, "device-morning-turn");
      news.push(await stripOn(page));
      await tap(page, "Pass it on");
    }
    expect(news[tracker]).toContain(`${TEN[seer]} visited ${TEN[wolf]}`);
    expect(news[knight]).toBe("You have no secret news.");

    await tap(page, "We have decided");
    await tap(page, "Nobody");
    await tap(page, "Make it final");
    await tapPrimary(page);
    await atCue(page, "talk");
    await shot(page, "device-talk");
    const mayor = deal.indexOf("mayor");
    await usePower(page, mayor, "Show my card");
    await tap(page, "Show my card: do it now");
    await atCue(page, `showed/${mayor}`);
    await shot(page, "device-showed");
    await tap(page, "Next");
    await usePower(page, knight, "Duel");
    await page.locator(`dialog [data-seat="${wolf}"]`).click();
    await tap(page, `Duel: ${TEN[wolf]}`);
    await hear(page, TEN[wolf]);
    await see(page, "Start the calls");
  });

  test("is the console for a deck with a witch and a hunter", async () => {
    const page = await site.offline();
    await setUp(page, "langrensha-9", "Narrate from it", NINE);
    await tap(page, "Real playing cards");
    const plain = Array(3).fill("townsperson");
    const deal = ["mafia", "mafia", "mafia", "detective", "witch", "hunter", ...plain];
    const answers = { "night/1/kill": [5], "night/1/save/4": [5] };
    await narrate(page, { deal, answers, until: /save/ });
    await page.reload();
    await narrate(page, { deal, answers, until: /^news/ });
    await atCue(page, "news/quiet-night/1");
  });

  test("langrensha gives a hidden villager the hunter's last turn, and lets a wolf confess", async () => {
    const page = await site.open();
    await setUp(page, "langrensha-9", "Pass it round", NINE);
    const deal = await passTheDeal(page, NINE, "village");
    const [plain, other] = seatsOf(deal, "townsperson");
    const [witch, seer, hunter] = ["witch", "detective", "hunter"].map((it) => deal.indexOf(it));
    const wolves = seatsOf(deal, "mafia");
    const kills = Object.fromEntries(wolves.map((seat) => [seat, [plain]]));
    await lap(page, [...deal.keys()], { ...kills, [seer]: [other] });
    await lap(page, [...deal.keys()], { [witch]: [NOBODY, NOBODY] });
    await dawn(page, `${NINE[plain]} did not wake up`);
    await see(page, "last words");
    await tap(page, "Next");
    expect(await lastTurn(page, plain, hunter)).toContain("You have no shot");

    await shot(page, "device-speech");
    await usePower(page, wolves[0], "Confess");
    await tap(page, "Confess: do it now");
    await hear(page, NINE[wolves[0]]);
  });
});
