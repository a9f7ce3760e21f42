// Reversal as an impatient player plays it: whatever can be tapped next.
import type { Page } from "playwright-core";

/** What a player would tap next, the most pressing first. */
export const NEXT_TAPS = [
  "dialog[open] .button:is(.primary, .danger):enabled",
  "dialog[open] :is(.picker-name, .rev-card-button)",
  "footer .button.primary",
  ".rev-tools .button.primary",
  ".rev-hand .playable",
];

/** One tap, if there is anything to tap. A beat may take a button away before the finger lands. */
export async function tapOnce(page: Page): Promise<void> {
  for (const selector of NEXT_TAPS) {
    const button = page.locator(selector).first();
    if ((await button.count()) === 0) continue;
    await button.tap({ timeout: 3000 }).catch((error) => {
      if (error.name !== "TimeoutError") throw error;
    });
    return;
  }
  await page.waitForTimeout(50);
}
