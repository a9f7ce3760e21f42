// The secret side of a player's phone, worked as a player works it.
import type { Page } from "playwright-core";
import { keysFor } from "../../src/web/games/mafia/strip/taps.ts";
import { eventually } from "./harness.ts";
import { tapName } from "./mafia-table.ts";

/** Makes one of a view's listed moves of the night, on the phone that shows that view. */
export async function answerByTaps(page: Page, view, move): Promise<void> {
  const keys = keysFor(view, move);
  if (keys.length === 0) throw new Error(`No taps make ${JSON.stringify(move)}`);
  for (const key of keys) await tapName(page, key);
}

/** Holds the strip until it says all of these things. */
export async function expectOnStrip(page: Page, ...lines: string[]): Promise<void> {
  await page.locator(".strip-hold").hover();
  await page.mouse.down();
  const strip = page.locator(".strip.is-held .strip-lines");
  for (const line of lines) await eventually(() => strip.textContent()).toContain(line);
  await page.mouse.up();
}

/** A clock can be stopped only at a time still to come, so a slow machine tries again. */
export function stopClock(page: Page): Promise<void> {
  return eventually(async () => {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    return true;
  }).toBe(true);
}
