// The built static site, served from a folder of a plain file host that a test can switch off.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import fastifyStatic from "@fastify/static";
import fastify, { type FastifyInstance } from "fastify";
import type { Page } from "playwright-core";
import { afterEach, beforeAll } from "vitest";
import { root } from "../../scripts/stamps.js";
import { enterNames, hurry } from "./console-table.ts";
import { see, shot, tap, useBrowser } from "./harness.ts";
import { standInSpeech } from "./speech.ts";

const FOLDER = "/some/deep/folder/";

export function useSite() {
  const devices = useBrowser();
  let host: FastifyInstance;
  beforeAll(async () => {
    await promisify(execFile)(process.execPath, [join(root, "scripts/ready.js"), "--site"]);
  }, 300_000);
  afterEach(() => host?.close());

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

const ROLES = {
  Mafia: "mafia",
  Detective: "detective",
  Doctor: "healer",
  Townsperson: "townsperson",
  "Midnight Crew": "mafia",
  "Problem Sleuth": "detective",
  "John Egbert": "healer",
  "The Felt": "townsperson",
};

/** One lap for the deal. It gives each player's role, as their own card told them. */
export async function passTheDeal(page: Page, names: string[]): Promise<string[]> {
  const deal = [];
  for (const name of names) {
    await tap(page, `I am ${name}`);
    const card = await readCard(page);
    deal.push(ROLES[Object.keys(ROLES).find((title) => card.startsWith(title))]);
    await tap(page, "I know my card");
  }
  return deal;
}
