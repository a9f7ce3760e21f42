// A phone that several players share, worked as they work it.
import type { Page } from "playwright-core";
import { sheetGone } from "./guests.ts";
import { tap } from "./harness.ts";

function pickPhone(page: Page, lender: string): Promise<void> {
  const name = page.locator(".token-name").and(page.getByText(lender, { exact: true }));
  return page.locator("dialog[open] .picker-name").filter({ has: name }).click();
}

/** From the lobby: a guest adds to their own phone, and a host to the lender's. */
export async function addBorrower(page: Page, name: string, lender?: string): Promise<void> {
  await tap(page, /^(Add player|Someone shares my phone)$/);
  await page.getByLabel("Their name").fill(name);
  if (lender) await pickPhone(page, lender);
  await tap(page, /^Add to /);
  await sheetGone(page);
}

/** Finishes the sheet that finds a player a phone. */
export async function lendPhone(host: Page, lender: string): Promise<void> {
  await pickPhone(host, lender);
  await tap(host, `Use ${lender}’s phone`);
  await sheetGone(host);
}

/** Whose screen is open, if anyone's. */
export async function holderOf(page: Page): Promise<string | undefined> {
  return (await page.locator(".lent-holder .token-name").allTextContents())[0];
}

/** Hides the open screen, unless the game has closed it already. */
export async function handBack(page: Page): Promise<void> {
  while (await holderOf(page)) await briefly(page.locator(".lent-holder button"));
}

/** Opens a player's own screen, from wherever the phone is. It waits out a beat. */
export async function takePhone(page: Page, name: string): Promise<void> {
  const take = page.getByRole("button", { name: `I am ${name}`, exact: true });
  const ask = page.locator(".lent-name").getByText(name, { exact: true });
  const hide = page.locator(".lent-holder button");
  while ((await holderOf(page)) !== name) {
    const next = take.or(ask).or(hide).first();
    await next.waitFor();
    if ((await holderOf(page)) === name) break;
    await briefly((await holderOf(page)) ? hide : take.or(ask).first());
  }
  await page.locator(".lent").waitFor();
}

/** The game may move on, and take the button away, between the look and the tap. */
function briefly(button: ReturnType<Page["locator"]>): Promise<void> {
  return button.click({ timeout: 3000 }).catch((error) => {
    if (error.name !== "TimeoutError") throw error;
  });
}
