// What real hands do: a second tap, and the browser's Back.
import type { Locator, Page } from "playwright-core";

/** Taps where a finger has just been, as if 150 ms later, however slow this machine is. */
export async function tapAgain(page: Page, { x, y }: { x: number; y: number }): Promise<void> {
  await page.evaluate("tapGap = 150");
  await page.mouse.click(x, y);
  await page.evaluate("tapGap = 1000");
}

/** Taps a control, waits for what that brings, and lets the second tap fall on it. */
export async function tapTwice(control: Locator, brought: () => Promise<unknown>): Promise<void> {
  const page = control.page();
  await control.click({ trial: true });
  const box = await control.boundingBox();
  const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.click(place.x, place.y);
  await brought();
  await tapAgain(page, place);
}

/** Presses Back, and waits until the page has answered it. */
export async function back(page: Page): Promise<void> {
  await page.goBack({ waitUntil: "commit" });
  await page.evaluate(() => new Promise((done) => setTimeout(done, 20))).catch(() => {});
}
