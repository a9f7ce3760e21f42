// Players who come in through `parlour/client`, to fill a table round the pages under test.
import { setTimeout } from "node:timers/promises";
import type { Page } from "playwright-core";
import { afterEach, expect } from "vitest";
import { type Connection, joinRoom, resumeRoom } from "../../src/client/index.ts";
import { createBot } from "../../src/index.ts";
import { type Parlour, tap } from "./harness.ts";

export const LONG_NAMES = [
  "Maximiliana Featherstone",
  "WWWWWWWWWWWWWWWWWWWWWWWW",
  "欧阳锋的远房表妹",
  "🦊 Fox",
  "عبد الرحمن",
];

export function useGuests(parlour: Parlour) {
  const connections: Connection[] = [];
  afterEach(() => {
    for (const connection of connections.splice(0)) connection.close();
  });
  const kept = (connection: Connection) => {
    connections.push(connection);
    return connection;
  };
  return {
    async join(code: string, names: string[]): Promise<Connection[]> {
      const joined = [];
      for (const name of names)
        joined.push(kept(await joinRoom(parlour.server.url, code, { name })));
      return joined;
    },
    /** A second connection of a page's own member, through which a test sees what that page may. */
    async behind(page: Page): Promise<Connection> {
      const { code, token } = await page.evaluate(() => history.state);
      return kept(await resumeRoom(parlour.server.url, code, token));
    },
  };
}

/** Has each connection play as a bot would, until the test says that it has seen enough. */
export async function playUntil(players: Connection[], isDone: () => boolean): Promise<void> {
  const bots = players.map((_, at) => createBot({ level: "random", seed: `guest ${at}` }));
  while (!isDone()) {
    for (const [at, player] of players.entries()) {
      const move = !isDone() && player.view && bots[at](player.view);
      // Another's move may have closed the step since this view was sent.
      if (move) await player.play(move).catch((error) => expect(error.code).toMatch(/-move$/));
    }
    await setTimeout(5);
  }
}

/** Taps down through the menu and its sheets. */
export async function menu(page: Page, ...path: (string | RegExp)[]): Promise<void> {
  await tap(page, "Menu");
  for (const name of path) {
    await page.locator("dialog[open]").last().getByRole("button", { name }).first().click();
  }
}

/** Waits until no sheet is in the page. One that is only shut keeps its words there a moment more. */
export function sheetGone(page: Page): Promise<void> {
  return page.locator("dialog").waitFor({ state: "detached" });
}

export async function closeSheet(page: Page): Promise<void> {
  await page.locator("dialog[open]").waitFor();
  await page.keyboard.press("Escape");
  await sheetGone(page);
}

/** The names round the lobby's table. */
export const atTable = (page: Page) =>
  page.locator(":is(.circle-players, .lobby-crowd) .token-name").allTextContents();
