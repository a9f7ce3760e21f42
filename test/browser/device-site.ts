// The built static site, served from a folder of a plain file host that a test can switch off.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import fastifyStatic from "@fastify/static";
import fastify, { type FastifyInstance } from "fastify";
import type { Page } from "playwright-core";
import { afterEach, beforeAll } from "vitest";
import { root } from "../../scripts/stamps.js";
import { ROLE_IDS } from "../../src/games/mafia/roles/index.ts";
import { defaults } from "../../src/games/mafia/rules.ts";
import { namesOf } from "../../src/text/mafia/names.ts";
import { enterNames, hurry, tapPrimary, tapSeats } from "./console-table.ts";
import { see, shot, tap, useBrowser } from "./harness.ts";
import { loadVoices, standInSpeech } from "./speech.ts";

const FOLDER = "/some/deep/folder/";

export function useSite() {
  let host: FastifyInstance;
  // These hooks run last first, so the pages are closed before the host goes from under them.
  afterEach(() => host?.close());
  const devices = useBrowser();
  beforeAll(async () => {
    await promisify(execFile)(process.execPath, [join(root, "scripts/ready.js"), "--site"]);
  }, 300_000);

  async function open(prepare = async (_: Page) => {}): Promise<Page> {
    host = fastify({ forceCloseConnections: true });
    host.register(fastifyStatic, { root: join(root, "dist/site"), prefix: FOLDER });
    await host.listen({ host: "127.0.0.1", port: 0 });
    const page = await devices.phone();
    await hurry(page);
    await standInSpeech(page, { sticksEvery: 17 });
    await prepare(page);
    await page.goto(`http://localhost:${host.server.address().port}${FOLDER}`);
    return page;
  }

  return {
    open,
    /** Loads the home page once, and then takes both the host and the network away. */
    async offline(): Promise<Page> {
      const page = await open();
      await see(page, "Ready to play offline");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await host.close();
      await page.context().setOffline(true);
      return page;
    },
  };
}

/** From the home page to the deal. */
export async function setUp(page: Page, preset: string, way: string | null, names: string[]) {
  await page.locator(`[data-preset="${preset}"]`).click();
  if (way) await tap(page, way);
  await enterNames(page, names);
  await shot(page, `device-players-${preset}`);
  await tap(page, /^Start/);
  await shot(page, `device-briefing-${preset}`);
  await tap(page, "Deal the cards");
}

/** Takes the device, and gives all that the held card says. */
export async function readCard(page: Page): Promise<string> {
  await page.locator(".held-back").focus();
  await page.keyboard.down("Space");
  const words = await page.getByRole("region", { name: "Your card" }).textContent();
  await page.keyboard.up("Space");
  return words;
}

/** The role whose title a card begins with, in a theme. */
function roleOn(card: string, theme: string): string {
  const names = namesOf("en", { theme, names: {} });
  return ROLE_IDS.find((role) => card.startsWith(names[role].title));
}

/** One lap for the deal. It gives each player's role, as their own card told them. */
export async function passTheDeal(
  page: Page,
  names: string[],
  theme = defaults.theme,
): Promise<string[]> {
  const deal = [];
  for (const name of names) {
    await tap(page, `I am ${name}`);
    deal.push(roleOn(await readCard(page), theme));
    await tap(page, "I know my card");
  }
  return deal;
}

export const seatsOf = (deal, role) => [...deal.keys()].filter((seat) => deal[seat] === role);

export async function stripOn(page: Page): Promise<string> {
  return (await page.locator(".strip-lines p").allTextContents()).join(" ");
}

/** All the words and buttons of a turn that lie outside the strip, less whose turn it is. */
export function outsideTheStrip(page: Page): Promise<string> {
  return page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const part of copy.querySelectorAll(".strip-lines, h1, .eyebrow")) part.remove();
    return copy.textContent;
  });
}

/** Waits for a piece of news, and taps past it. */
export async function hear(page: Page, news: string | RegExp): Promise<void> {
  await page.locator(".device-news").getByText(news).first().waitFor();
  await tapPrimary(page);
}

export async function dawn(page: Page, news: string | RegExp): Promise<void> {
  await tap(page, "Start the morning");
  await shot(page, "device-news");
  await hear(page, news);
}

export async function voteOut(page: Page, seat: number): Promise<void> {
  await tap(page, "We have decided");
  await tapSeats(page, seat);
  await tap(page, "Make it final");
  await hear(page, "is voted out");
}

export async function startCalls(page: Page): Promise<void> {
  await loadVoices(page);
  await tap(page, "Start the calls");
}

/** Waits until a role, or a player by their seat, is called. */
export function called(page: Page, whom: string | number): Promise<void> {
  return page.locator(`[data-call="${whom}"]:not([data-done])`).waitFor();
}
