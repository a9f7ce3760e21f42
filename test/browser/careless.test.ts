// PARLOUR_CARELESS_SEED sends other guests, who find other faults.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventsOf, viewOf } from "../../src/engine/match.ts";
import { evolve } from "../../src/rooms/evolve.ts";
import { namesOf } from "../../src/text/mafia/names.ts";
import { rolesOf } from "../support/mafia.ts";
import { playCarelessly } from "./careless.ts";
import { enterNames } from "./console-table.ts";
import { useSite } from "./device-site.ts";
import { playUntil, useGuests } from "./guests.ts";
import { describeInBrowser, tap, useParlour } from "./harness.ts";
import { NAMES, seatTable } from "./mafia-table.ts";

const seed = process.env.PARLOUR_CARELESS_SEED ?? "careless";

/** The open screen's lines, which leave out the dark box, and any card that is showing. */
function shownOn(page: Page) {
  return page.evaluate(() => {
    const textOf = (part) => part.textContent;
    const parts = [...document.querySelectorAll("p, li, h1, h2, button, .token, .toast")];
    const isLine = (part) => !part.closest(".strip-lines") && !part.querySelector("p, li, .token");
    const cards = document.querySelectorAll("section[aria-label='Your card']");
    return { lines: parts.filter(isLine).map(textOf), cards: [...cards].map(textOf) };
  });
}

/** What anyone may say, true or not. */
const CLAIM = /claim|Says:|\?|I am|I checked|is with/;

/** A card that was left open, and lines that put a living player's name beside their role. */
function rolesTold({ lines, cards }, players, rules): string[] {
  const names = namesOf("en", rules);
  const tells = (line, { alive, name, role }) =>
    alive &&
    line.includes(name) &&
    [names[role].title, names[role].one].some((it) => line.includes(it));
  const told = lines.filter((line) => players.some((player) => tells(line, player)));
  return [...told.filter((line) => !CLAIM.test(line)), ...cards];
}

function expectCareless(trail: string[]): void {
  expect(trail).toEqual(expect.arrayContaining(["twice", "Back", "reload"]));
}

const counted = (what: string, items) => [...items.keys()].map((at) => `${what} ${at}`);

function stored(page: Page, key: string) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(`parlour.${key}.v1`)), key);
}

async function notesOn(page: Page): Promise<string[]> {
  const journals = (await stored(page, "console")) ?? [];
  return journals.flatMap(({ notes }) => Object.keys(notes));
}

describeInBrowser("a careless guest in a room", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  /** The page's place in the room, and all that has happened there. */
  const workOf = (page: Page, own) => async () => [
    (await stored(page, "places"))[0].token,
    `game ${own.room.matches}, seat ${own.me.seat}`,
    ...counted("event", own.view.events),
  ];

  test("plays Mafia beside a television", async () => {
    const letters = "DTMTHTTMT";
    const { host, seats } = await seatTable(parlour, letters);
    const page = await parlour.phone();
    await page.goto(parlour.link());
    const places = JSON.stringify([{ code: host.code, token: seats[0].token, asScreen: false }]);
    await page.evaluate((saved) => localStorage.setItem("parlour.places.v1", saved), places);
    await page.goto(parlour.link(host.code));
    const television = await parlour.show(host.code);
    const isOver = () => host.view.result !== null;
    const others = playUntil(seats.slice(1), isOver);
    async function leaks(): Promise<string[]> {
      const dealt = NAMES.map((name, seat) => ({ name, role: rolesOf(letters)[seat] }));
      const screens = [await shownOn(page), await shownOn(television)];
      // Who is out is asked last, and of the server, since they may have died a moment ago.
      await host.setSettings({ remote: false });
      const players = host.view.players.map(({ alive }, seat) => ({ ...dealt[seat], alive }));
      return isOver() ? [] : screens.flatMap((shown) => rolesTold(shown, players, host.view.rules));
    }
    expectCareless(
      await playCarelessly({ page, seed, work: workOf(page, seats[0]), isOver, leaks }),
    );
    await others;
  });

  test("hosts Reversal beside a television", async () => {
    const { page, code } = await parlour.host("reversal");
    const own = await guests.behind(page);
    const players = await guests.join(code, NAMES.slice(1, 4));
    const television = await parlour.show(code);
    await own.start();
    const isOver = () => own.view.result !== null;
    const others = playUntil(players, isOver);
    const leaks = () => television.locator(".rev-hand").allTextContents();
    expectCareless(await playCarelessly({ page, seed, work: workOf(page, own), isOver, leaks }));
    await others;
  });
});

describeInBrowser("a careless guest with the one device", () => {
  const site = useSite();

  async function matchOn(page: Page) {
    const log = await stored(page, "device-log");
    return log?.entries.reduce(evolve, null).sitting?.match;
  }

  /** The device's own deals and tokens come from the seed too, and go on through a reload. */
  function seeded(page: Page) {
    return page.addInitScript((seed) => {
      if (location.protocol !== "http:") return;
      crypto.getRandomValues = (bytes) => {
        let state = Number(
          sessionStorage.drawn ?? [...seed].reduce((a, b) => a + b.charCodeAt(), 1),
        );
        for (let at = 0; at < bytes.length; at++) bytes[at] = state = (state * 48271) % 2147483647;
        sessionStorage.drawn = state;
        return bytes;
      };
    }, seed);
  }

  test.for([
    { preset: "village", way: "Pass it round", players: 8 },
    { preset: "classic", way: "Lay it in the middle", players: 7 },
    { preset: "killer-in-the-night", way: "Narrate from it", players: 8 },
    { preset: "reversal", way: null, players: 4 },
  ])("plays $preset: $way", { timeout: 600_000 }, async ({ preset, way, players }) => {
    const page = await site.open(seeded);
    const isConsole = way === "Narrate from it";
    await page.locator(`[data-preset="${preset}"]`).click();
    if (way) await tap(page, way);
    await enterNames(page, NAMES.slice(0, players));
    await tap(page, /^Start/);
    await tap(page, "Deal the cards");
    if (isConsole) await tap(page, "Real playing cards");

    async function work(): Promise<string[]> {
      const { names, rules } = await stored(page, "device");
      const match = await matchOn(page);
      const played = match ? [match.opening.seed, ...counted("event", eventsOf(match, null))] : [];
      return [...names, JSON.stringify(rules), ...played, ...(await notesOn(page))];
    }
    async function isOver(): Promise<boolean> {
      const match = await matchOn(page);
      return Boolean(match?.game.result(match.state));
    }
    async function leaks(hasReturned: boolean): Promise<string[]> {
      if (isConsole) return [];
      // Whoever had the device before a reload may not be the one who has it now.
      const held = page.locator(".strip-lines p, .rev-hand");
      if (hasReturned) return held.allTextContents();
      const shown = await shownOn(page);
      const match = await matchOn(page);
      if (preset === "reversal" || (await isOver())) return [];
      const { players, rules } = viewOf(match, "narrator");
      const open = viewOf(match, null).players;
      return rolesTold(
        shown,
        players.filter((_, seat) => !open[seat].role),
        rules,
      );
    }
    // A role that is called stays awake for a few taps.
    await page.addInitScript(() => {
      setInterval(() => document.querySelector("[data-call]")?.setAttribute("data-done", ""), 500);
    });
    await page.reload();
    expectCareless(await playCarelessly({ page, seed, work, isOver, leaks }));
  });
});
