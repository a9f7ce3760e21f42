// A real Chromium against a real server. The origin is plain HTTP and not localhost, as it is at a
// party, so whatever a home network lacks is missing here too.

import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join as joinPath } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { describeWith } from "../support/needs.ts";
import { type Server, type ServerOptions, startServer } from "../support/server.ts";
import { OTHER_LANGUAGES, saveInOtherLanguages } from "./translations.ts";

export const HOST_NAME = "parlour.test";

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  television: { width: 1920, height: 1080 },
};

/** A limit for a page that is stuck, not a measure of speed. */
const PATIENCE_MS = 60_000;

// The headless shell is the same browser without its windows, and so much lighter.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(delimiter);
const executablePath =
  process.env.PARLOUR_CHROMIUM ??
  NAMES.flatMap((name) => folders.map((folder) => joinPath(folder, name))).find(existsSync);

/** `describe`, for tests that need Chromium. */
export function describeInBrowser(title: string, body: () => void): void {
  describeWith("Chromium (on PATH, or as PARLOUR_CHROMIUM)", Boolean(executablePath), title, body);
}

/** A toast is gone in seconds, which a slow machine could miss. */
const KEEP_TOASTS = `
  window.toasts = new Set();
  new MutationObserver(() => {
    for (const toast of document.getElementsByClassName("toast")) toasts.add(toast.textContent);
  }).observe(document, { childList: true, subtree: true });`;

/**
 * The page ignores a quick second tap, and a test taps faster than any person. So each tap bears
 * the time of the one before and `tapGap` more: a careful second, unless a test says otherwise.
 */
const TIME_TAPS = `{
  let time = 0;
  window.tapGap = 1000;
  addEventListener("pointerdown", () => (time += tapGap), true);
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() { return tapGap === null ? real.call(this) : time; },
  });
}`;

/** One Chromium for a suite. Each page is a device of its own, closed when its test ends. */
export function useBrowser() {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];

  beforeAll(async () => {
    const args = [
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`,
      "--no-proxy-server",
      "--disable-gpu",
      // Repainting part of a tile smooths a round corner differently, and some tests compare pixels.
      "--disable-partial-raster",
      "--disable-quic",
    ];
    browser = await chromium.launch({ executablePath, args });
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0), "errors thrown in pages").toEqual([]);
  });
  afterAll(() => browser?.close());

  async function device(options: BrowserContextOptions): Promise<Page> {
    const context = await browser.newContext({
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (thrown) => {
      // What the browser itself rejects with has an empty stack.
      const { stack, name, message } = thrown.error();
      errors.push(stack || `${name}: ${message}`);
    });
    await context.addInitScript(KEEP_TOASTS + TIME_TAPS);
    return context.newPage();
  }

  return {
    phone: (options: BrowserContextOptions = {}) =>
      device({ viewport: SIZES.phone, hasTouch: true, ...options }),
    television: (options: BrowserContextOptions = {}) =>
      device({ viewport: SIZES.television, ...options }),
  };
}

export type Parlour = ReturnType<typeof useParlour>;

/** A server and a Chromium for a suite, and the ways into a room. */
export function useParlour(options: ServerOptions = {}) {
  const devices = useBrowser();
  let server: Server;
  beforeAll(async () => {
    // A suite opens more rooms from one address than a party does.
    const env = { PARLOUR_RATE_LIMITS: "off", ...options.env };
    server = await startServer({ web: true, ...options, env });
  }, 300_000);
  afterAll(() => server?.stop());

  const link = (code = "") => `http://${HOST_NAME}:${server.port}/${code}`;

  return {
    ...devices,
    link,
    /** `server.url` is for `parlour/client`, whose players cost far less than pages. */
    get server() {
      return server;
    },
    /** Opens a room by taps: from a phone that plays, or with a null name from a television. */
    async host(preset: string, name: string | null = "Ann") {
      const page = await (name === null ? devices.television() : devices.phone());
      await page.goto(link());
      await page.locator(`[data-preset="${preset}"]`).click();
      if (name !== null) await page.getByLabel("Your name").fill(name);
      await tap(page, name === null ? "Make this the shared screen" : "Open the room");
      await inRoom(page);
      return { page, code: new URL(page.url()).pathname.slice(1) };
    },
    async join(code: string, name: string, on?: Page): Promise<Page> {
      const page = on ?? (await devices.phone());
      await page.goto(link(code));
      await page.getByLabel("Your name").fill(name);
      await tap(page, "Join");
      await inRoom(page);
      return page;
    },
    /** The shared screen. */
    async show(code: string): Promise<Page> {
      const page = await devices.television();
      await page.goto(`${link(code)}#screen`);
      await inRoom(page);
      return page;
    },
  };
}

export function inRoom(page: Page): Promise<void> {
  return page.locator("header.frame").waitFor();
}

/** Presses a button: the one in the topmost sheet, if a sheet is open. */
export async function tap(page: Page, name: string | RegExp): Promise<void> {
  const within = page.locator("body, dialog[open]").last();
  const alike = within.getByRole("button", { name }).first();
  await alike.waitFor();
  // "Back" is also part of a card's name, which may have been dealt.
  const exact = within.getByRole("button", { name, exact: true });
  await ((await exact.count()) > 0 ? exact.first() : alike).click();
}

/** Waits until the words are on the page. */
export function see(page: Page, words: string | RegExp): Promise<void> {
  return page.getByText(words).filter({ visible: true }).first().waitFor();
}

/** Waits until a toast has said these words. */
export async function told(page: Page, words: string): Promise<void> {
  const read = () => page.evaluate<string>("[...toasts].join(' ')");
  await eventually(read).toContain(words);
}

/** From the host's lobby to dealt cards, with bots for any empty seats. */
export async function deal(host: Page): Promise<void> {
  await tap(host, /^(Start |Remove .* and start)/);
  await tap(host, "Deal the cards");
}

export async function expectAccessible(page: Page, what = "this screen"): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    // There are no frames, so axe need not open a second page to gather its results.
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe on ${what}`).toEqual([]);
  await expectNoSpill(page, what);
}

async function expectNoSpill(page: Page, what: string): Promise<void> {
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(spill, `pixels by which ${what} is too wide`).toBeLessThanOrEqual(0);
}

/**
 * Checks the screen: with axe at its own size, and for spills at every size. It also saves each, if
 * PARLOUR_SCREENSHOTS is 1 or a pattern that the name matches.
 */
export async function shot(page: Page, name: string): Promise<void> {
  const wanted = process.env.PARLOUR_SCREENSHOTS;
  const isSaved = wanted && (wanted === "1" || new RegExp(wanted).test(name));
  if (isSaved) mkdirSync("screenshots", { recursive: true });
  // Long enough for a lazy chunk to arrive.
  await page.waitForTimeout(150);
  const own = page.viewportSize() ?? SIZES.phone;
  if (OTHER_LANGUAGES.length > 0) return translated(page, name, Boolean(isSaved));
  const others = Object.values(SIZES).filter(({ width }) => width !== own.width);
  for (const size of [own, ...others]) {
    await resize(page, size);
    if (isSaved) await page.screenshot({ path: `screenshots/${name}-${size.width}.png` });
    if (size === own) await expectAccessible(page, name);
    else await expectNoSpill(page, `${name} at ${size.width}`);
  }
  await resize(page, own);
}

/** A phone's screen is shown at its narrowest. One that is not in English is left as it is. */
async function translated(page: Page, name: string, isSaved: boolean): Promise<void> {
  if ((await page.locator("html").getAttribute("lang")) !== "en") return;
  const own = page.viewportSize() ?? SIZES.phone;
  await resize(page, own.width > 1000 ? own : SIZES.small);
  await saveInOtherLanguages(page, name, isSaved);
  await resize(page, own);
}

async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  await page.locator("main").first().waitFor();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await Promise.allSettled([
      document.fonts.ready,
      ...[...document.images].map((i) => i.decode()),
    ]);
  });
}

export function eventually<T>(read: () => T) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}
