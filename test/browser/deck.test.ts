// The home page's games, the deck builder and the verdict. No test here knows how well bots play.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { matchesFor, standingOf } from "../../src/games/fairness.ts";
import { essentialsOf } from "../../src/games/mafia/recount.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { playMatches } from "../../src/games/simulate.ts";
import { closeSheet, sheetGone, useGuests } from "./guests.ts";
import { describeInBrowser, eventually, inRoom, see, shot, tap, useParlour } from "./harness.ts";

const rulesOf = (input) => resolveRules(input).rules;
const VERDICT = /^(Balanced|Favours .+)$/;

/** Rules as the first release kept them: its switches, and its two roles. */
const KEPT_BY_THE_RELEASE = {
  game: "mafia",
  name: "Friday night",
  minPlayers: 6,
  mafia: { 5: 1, 8: 2 },
  roles: { detective: 1, healer: 0 },
  start: "night",
  nightOrder: ["mafia", "healer", "detective"],
  selfHeal: true,
  repeatHeal: false,
  firstLook: "side",
  nominations: "none",
  defence: false,
  ballot: "secret",
  abstain: true,
  revotes: 1,
  tie: "nobody",
  reveal: "all",
  claims: "allowed",
  badge: false,
  ending: "parity",
  ghosts: "watch",
  theme: "werewolf",
  narration: "brisk",
  names: { detective: "<i>Oracle</i>" },
};

/** Has the page itself count every tap from here on. */
async function countTaps(page: Page): Promise<() => Promise<number>> {
  await page.evaluate("window.taps = 0; onpointerdown = () => void taps++");
  return () => page.evaluate<number>("taps");
}

/** The verdict's figures, from behind its tap. */
async function figuresOn(page: Page): Promise<Record<string, number>> {
  await page.getByText(VERDICT).click();
  await see(page, "the same games every time");
  const rows = await page
    .locator("[data-figure]")
    .evaluateAll((all) => all.map((row) => [row.dataset.figure, row.lastChild.textContent]));
  await shot(page, "verdict-figures");
  await closeSheet(page);
  return Object.fromEntries(rows.map(([side, words]) => [side, Number.parseInt(words, 10)]));
}

describeInBrowser("the deck", () => {
  const p = useParlour({ pace: 0.1 });
  const guests = useGuests(p);

  test.for([
    ["classic", "Classic Mafia"],
    ["langrensha", "Langrensha"],
    ["langrensha-guard", "Wolf King and Guard"],
  ])("%s is three taps and a name from the home page", async ([preset, title]) => {
    const page = await p.phone();
    await page.goto(p.link());
    const taps = await countTaps(page);
    await tap(page, new RegExp(`^${title}`));
    await page.getByLabel("Your name").tap();
    await page.keyboard.type("Ann");
    await tap(page, "Open the room");
    await inRoom(page);
    expect(await taps()).toBe(3);
    expect((await guests.behind(page)).room.rules).toEqual(rulesOf(preset));
  });

  test.for(["classic", "killer-in-the-night", "jinro"])(
    "a hunter joins %s in three taps, and nothing else changes",
    async (preset) => {
      const { page } = await p.host(preset);
      const host = await guests.behind(page);
      const taps = await countTaps(page);
      await tap(page, "Cards");
      await tap(page, "Hunter");
      await tap(page, "Use this deck");
      const meant = rulesOf({ extends: preset, roles: { hunter: 1 } });
      await eventually(() => host.room.rules).toEqual(meant);
      expect(await taps()).toBe(3);
      await page.locator('.mafia-deck [data-role="hunter"]').waitFor();
    },
  );

  test("rules that the first release kept are a game on the home page", async () => {
    const page = await p.phone();
    const stored = JSON.stringify([KEPT_BY_THE_RELEASE, { game: "from the future" }]);
    await page.addInitScript((kept) => localStorage.setItem("parlour.rules.v1", kept), stored);
    await page.goto(p.link());
    await see(page, "Werewolf, <i>Oracle</i> and Townsperson");
    await shot(page, "home-kept");
    await tap(page, /^Friday night/);
    await page.getByLabel("Your name").fill("Ann");
    await tap(page, "Open the room");
    await inRoom(page);
    expect((await guests.behind(page)).room.rules).toMatchObject(KEPT_BY_THE_RELEASE);
  });

  test("counts by table size survive, and a deck that cannot be dealt says why", async () => {
    const { page } = await p.host("langrensha");
    const host = await guests.behind(page);
    await see(page, "12 players (11 bots)");
    await shot(page, "lobby-many-roles");
    await tap(page, "Cards");
    await tap(page, "Idiot");
    await tap(page, "Idiot");
    await tap(page, "Werewolf: one more");
    await shot(page, "deck-builder");

    await tap(page, "Apprentice");
    await tap(page, "Seer");
    await expect.poll(() => page.getByRole("alert").textContent()).toMatch(/Apprentice.*Seer/);
    expect(await page.getByRole("button", { name: "Use this deck" }).isDisabled()).toBe(true);
    await shot(page, "deck-unplayable");
    await tap(page, "Seer");
    await tap(page, "Apprentice");
    await tap(page, "Use this deck");
    const mafia = { ...rulesOf("langrensha").mafia, 12: 5 };
    await eventually(() => host.room.rules).toEqual(rulesOf({ extends: "langrensha", mafia }));
  });

  test("one tap makes a deck for tonight from more roles than there are players", async () => {
    const { page } = await p.host("classic");
    const host = await guests.behind(page);
    await tap(page, "Cards");
    await tap(page, "Players tonight: one more");
    for (const role of ["Hunter", "Mayor", "Tracker", "Godfather", "Jester"]) await tap(page, role);
    await page.getByRole("alert").waitFor();
    await tap(page, "Suggest a balanced deck");
    await see(page, /^(Suggested|The fairest found): /);
    await see(page, VERDICT);
    await shot(page, "deck-suggested");
    await tap(page, "Use this deck");
    await eventually(() => host.room.rules).not.toEqual(rulesOf("classic"));
    const { game, rules } = resolveRules(host.room.rules);
    const ticked = "mafia detective healer hunter mayor tracker godfather jester townsperson";
    expect(ticked.split(" ")).toEqual(expect.arrayContaining(Object.keys(game.deck(rules, 6))));
  });

  test("the verdict counts the bots, and its remedy moves the very figure that it judged", async () => {
    const { page, code } = await p.host("classic", null);
    const host = await guests.behind(page);
    // With no doctor, three mafia among seven win at the first dawn, however anyone plays.
    await host.setRules({ minPlayers: 7, mafia: 3, roles: { healer: 0 } });
    const guest = await p.phone();
    const fetched = [];
    guest.context().on("request", (request) => fetched.push(request.url()));
    await p.join(code, "Ben", guest);
    await see(page, "Favours the Mafia");
    await see(page, "7 players (6 bots)");
    await shot(page, "verdict-lobby");
    expect(await figuresOn(page)).toEqual({ town: 0, mafia: matchesFor(7) });

    await tap(page, "Balance it");
    await see(page, /Mafia instead of 3/);
    await tap(page, "Use this deck");
    await eventually(() => host.room.rules.mafia).toBeLessThan(3);
    await sheetGone(page);
    const { game, rules } = resolveRules(host.room.rules);
    const trial = {
      rules: essentialsOf(rules, 7),
      players: 7,
      seed: "lobby",
      count: matchesFor(7),
    };
    const wins = playMatches(trial);
    expect(wins.mafia).toBeLessThan(matchesFor(7));
    expect(await figuresOn(page)).toEqual(wins);
    const isBalanced = (await page.getByText(VERDICT).textContent()) === "Balanced";
    expect(isBalanced).toBe(standingOf(wins, game).isBalanced);

    expect(fetched.length).toBeGreaterThan(1);
    expect(fetched.filter((url) => /worker|HostsDeck|RulesEditor/.test(url))).toEqual([]);
  });
});
