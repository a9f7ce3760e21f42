// Rules that no table can play go no further from a screen, and those already stored say why.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { resolveRules } from "../../src/games/rules.ts";
import { linkTo } from "../../src/web/rules/link.ts";
import { useSite } from "./device-site.ts";
import { useGuests } from "./guests.ts";
import { describeInBrowser, inRoom, see, shot, tap, useParlour } from "./harness.ts";

const CROWDED = resolveRules({ name: "Crowded", mafia: "5/4" }).rules;
const WHY = /No table can play these rules\. .*more than/;

const buttons = (page: Page, name: RegExp) => page.getByRole("button", { name, disabled: false });

async function openShelf(page: Page): Promise<void> {
  await page.getByRole("radio", { name: "Other rules" }).check();
  await page.locator("summary", { hasText: "Keep, share or load" }).click();
}

function load(page: Page, buffer: Buffer): Promise<void> {
  return page.locator("[type=file]").setInputFiles({ name: "x", mimeType: "text/plain", buffer });
}

describeInBrowser("rules that no table can play", () => {
  const p = useParlour({ pace: 0.1 });
  const guests = useGuests(p);
  const site = useSite();

  test("a file of them is shown with its notes, and cannot be used, kept or shared", async () => {
    const { page } = await p.host("classic");
    await tap(page, "Cards");
    await openShelf(page);
    await load(page, Buffer.from("mafia: 5/4\r\nname: Torta de ma\xe7\xe3\r\n", "latin1"));
    await see(page, /^Line 2: This file is not saved as UTF-8/);
    await see(page, "Loaded “Torta de maçã”.");
    await shot(page, "rules-unplayable-file");
    expect(await buttons(page, /^(Use these|Keep in|Save to|Copy the link)/).count()).toBe(0);
    await see(page, WHY);
  });

  test("kept ones open with the reason, and are hosted once they are mended", async () => {
    const page = await p.phone();
    const kept = JSON.stringify([CROWDED]);
    await page.addInitScript((rules) => localStorage.setItem("parlour.rules.v1", rules), kept);
    await page.goto(p.link());
    await tap(page, /^Crowded/);
    await page.getByRole("alert").getByText(WHY).waitFor();
    expect(await buttons(page, /^(Use this deck|Open the room)/).count()).toBe(0);
    await shot(page, "rules-unplayable-kept");
    await tap(page, /^Mafia: /);
    await page.getByRole("radio", { name: "A number" }).check();
    await page.getByRole("spinbutton", { name: "Cards" }).fill("1");
    await tap(page, "Done");
    await tap(page, "Use this deck");
    await page.getByLabel("Your name").fill("Ann");
    await tap(page, "Open the room");
    await inRoom(page);
    expect((await guests.behind(page)).room.rules).toEqual({ ...CROWDED, mafia: 1 });
  });

  test("a program may still give them to a room, whose host is told why", async () => {
    const { page } = await p.host("classic");
    await (await guests.behind(page)).setRules(CROWDED);
    await see(page, WHY);
  });

  test("one device that was left with them says why, and asks for no more names", async () => {
    const page = await site.open();
    await page.locator('[data-preset="classic"]').click();
    await page.locator(".device-way").first().click();
    await page.evaluate((rules) => {
      const key = Object.keys(localStorage).find((each) => localStorage[each].includes('"stage"'));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), rules });
    }, CROWDED);
    await page.reload();
    await see(page, /special roles, which is more than/);
  });

  test("a link to them opens on the static site with the reason", async () => {
    const page = await site.open();
    await page.goto(linkTo(CROWDED, page.url()));
    await page.reload();
    await tap(page, "Play the house rules from this link");
    await see(page, WHY);
  });
});
