// A Mafia room with a known deal. Every seat is a program, and any of them can be opened as a page.
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import { rolesOf, rulesFor } from "../support/mafia.ts";
import { eventually, type Parlour, SIZES } from "./harness.ts";

export const NAMES = [
  "Ann",
  "Ben",
  "Cat",
  "Dev",
  "Eve",
  "Fay",
  "Gus",
  "Hal",
  "Ida",
  "Jon",
  "Kim",
  "Lou",
];

/** A pace at which a beat lasts until the test cuts it short. */
export const UNHURRIED = 100;

/** The deal is spelt a letter a seat: M, D, H or T. */
export async function seatTable(parlour: Parlour, letters: string, switches = {}, names = NAMES) {
  const rules = rulesFor(letters, switches);
  const host = await createRoom(parlour.server.url, { rules, settings: { remote: false } });
  const seats = [];
  onTestFinished(() => {
    for (const connection of [host, ...seats]) connection.close();
  });
  for (const name of names.slice(0, letters.length)) {
    seats.push(await joinRoom(parlour.server.url, host.code, { name }));
  }
  // Only a narrator may fix the deal.
  await host.setNarrator(host.me.id);
  await host.start({ deal: rolesOf(letters) });
  await host.setNarrator(null);

  return {
    host,
    seats,
    living: () => host.view.players.flatMap(({ alive }, seat) => (alive ? [seat] : [])),
    advance: () => host.play({ type: "advance" }),
    async act(seat, type, target, extra = {}) {
      await seats[seat].play({ seat, type, ...(target !== undefined && { target }), ...extra });
      // The host has seen the move once a command sent after it has been answered.
      await host.setSettings({ remote: false });
    },
    async endBeats() {
      while (host.room.beats.some(({ endsAt }) => endsAt > host.now())) await host.carryOn();
    },
    /** A seat's phone, as if it had joined there. */
    async open(seat: number, options = {}): Promise<Page> {
      const page = await parlour.phone({ viewport: SIZES.small, ...options });
      const place = { code: host.code, token: seats[seat].token, asScreen: false, at: Date.now() };
      await page.addInitScript(
        (saved) => {
          localStorage.setItem("parlour.places.v1", saved);
        },
        JSON.stringify([place]),
      );
      await options.prepare?.(page);
      await page.goto(parlour.link(host.code));
      await page.locator("main.mafia").waitFor();
      return page;
    },
  };
}

export function heading(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("heading", { level: 1, name }).waitFor();
}

export function tapName(page: Page, seat: number): Promise<void> {
  return page.locator(`.picker-name[data-seat="${seat}"]`).tap();
}

/** Puts a real finger on the card for as long as `meanwhile` takes. */
export async function holdingCard(page: Page, meanwhile) {
  const touch = await page.context().newCDPSession(page);
  const touchOn = async (type, locator) => {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touchOn("touchStart", page.locator(".held-back"));
  const card = page.getByRole("region", { name: "Your card" });
  await card.waitFor();
  const result = await meanwhile(card, (locator) => touchOn("touchMove", locator));
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await card.waitFor({ state: "detached" });
  await touch.detach();
  return result;
}

/** Holds the card until it says all of these things. */
export function expectOnCard(page: Page, ...lines: string[]): Promise<void> {
  return holdingCard(page, async (card) => {
    for (const line of lines) await eventually(() => card.textContent()).toContain(line);
  });
}
