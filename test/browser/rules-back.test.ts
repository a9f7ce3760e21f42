// Back, and every other way out, loses no house rules and no names without a question.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { resolveRules } from "../../src/games/rules.ts";
import { linkTo } from "../../src/web/rules/link.ts";
import { enterNames } from "./console-table.ts";
import { menu, sheetGone, useGuests } from "./guests.ts";
import { back } from "./hands.ts";
import { describeInBrowser, eventually, inRoom, see, shot, tap, useParlour } from "./harness.ts";

const rulesOf = (input) => resolveRules(input).rules;
const QUESTION = "Use the rules that you changed?";
const NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve"];

const WAYS_OUT = [
  back,
  (page: Page) => page.keyboard.press("Escape"),
  (page: Page) => tap(page, "Close"),
  (page: Page) => page.mouse.click(2, 2),
];

const tile = (page: Page, preset: string) => page.locator(`[data-preset="${preset}"]`).click();

/** Ticks a hunter, and tries each way out. Each asks, and the same again goes back to the edit. */
async function editAndTryToLeave(page: Page): Promise<void> {
  await tap(page, "Cards");
  await tap(page, "Hunter");
  const scrolled = () => page.locator(".rules-editor .sheet-body").evaluate((it) => it.scrollTop);
  const place = await scrolled();
  for (const leave of WAYS_OUT) {
    await leave(page);
    await see(page, QUESTION);
    await leave(page);
    await page.getByText(QUESTION).waitFor({ state: "detached" });
    expect(await scrolled()).toBe(place);
  }
  await back(page);
  await see(page, QUESTION);
}

describeInBrowser("going back", () => {
  const p = useParlour({ pace: 0.1 });
  const guests = useGuests(p);

  async function atHome(address = p.link(), kept = []): Promise<Page> {
    const page = await p.phone();
    const keep = (rules) => (localStorage["parlour.rules.v1"] ??= rules);
    await page.addInitScript(keep, JSON.stringify(kept));
    await page.goto(address);
    return page;
  }

  test("in a room, the editor closes at once if untouched, and asks if edited", async () => {
    const { page, code } = await p.host("classic");
    const host = await guests.behind(page);
    await tap(page, "Cards");
    await see(page, "Players tonight");
    await back(page);
    await sheetGone(page);

    await editAndTryToLeave(page);
    await shot(page, "rules-leaving");
    await tap(page, "Use this deck");
    await eventually(() => host.room.rules.roles.hunter).toBe(1);
    expect(page.url()).toBe(p.link(code));
  });

  test("a reload asks before it drops an edit", async () => {
    const { page } = await p.host("classic");
    await tap(page, "Cards");
    await tap(page, "Hunter");
    const asking = page.waitForEvent("dialog");
    await page.evaluate("setTimeout(() => location.reload(), 200)");
    await (await asking).dismiss();
    await back(page);
    await see(page, QUESTION);
  });

  test("one device goes back a step at a time, with its names and its rules", async () => {
    const page = await atHome();
    await tap(page, "Play on one device");
    await see(page, "Pick a game");
    await tile(page, "classic");
    await page.locator(".device-way").first().click();
    await enterNames(page, NAMES);
    await editAndTryToLeave(page);
    await tap(page, "Use this deck");
    await sheetGone(page);
    await tap(page, /^Start/);
    await see(page, "Deal the cards");

    await back(page);
    await see(page, "Eve");
    await page.getByLabel("Add a name").fill("Fay, Gus");
    await back(page);
    await page.locator(".device-way").first().waitFor();
    await back(page);
    await see(page, "Pick a game");
    await shot(page, "device-own-rules");
    await tile(page, "classic");
    await see(page, "Replace your house rules?");
    await back(page);
    await sheetGone(page);

    await tap(page, /^Go on with your house rules/);
    await page.locator(".device-way").first().click();
    await page.locator('.mafia-deck [data-role="hunter"]').waitFor();
    expect(await page.locator(".name-list li").count()).toBe(NAMES.length);
    expect(await page.getByLabel("Add a name").inputValue()).toBe("Fay, Gus");
    for (const _ of ["way", "game", "home"]) await back(page);
    await see(page, "Host a game");
  });

  test("Reversal on one device has one step fewer to go back through", async () => {
    const page = await atHome(`${p.link()}#device`);
    await tile(page, "reversal");
    await enterNames(page, NAMES.slice(0, 4));
    await tap(page, /^Start/);
    await see(page, "Deal the cards");
    await back(page);
    await see(page, "Dan");
    await back(page);
    await see(page, "Pick a game");
  });

  test("at home, Back closes the form for a room and keeps the name in it", async () => {
    const page = await atHome();
    await tile(page, "classic");
    await page.getByLabel("Your name").fill("Ann");
    await back(page);
    await sheetGone(page);
    await tile(page, "jinro");
    expect(await page.getByLabel("Your name").inputValue()).toBe("Ann");
    await tap(page, "Open the room");
    await inRoom(page);
  });

  test("shared rules close a sheet at a time, and replace kept ones only if asked", async () => {
    const mine = rulesOf({ name: "Friday", badge: true });
    const page = await atHome(linkTo(rulesOf({ name: "Friday" }), p.link()), [mine]);
    await tap(page, "Keep in this browser");
    await see(page, "Replace your kept “Friday”?");
    await back(page);
    const kept = () => page.evaluate(() => JSON.parse(localStorage["parlour.rules.v1"]));
    expect(await kept()).toEqual([mine]);
    await tap(page, "Keep in this browser");
    await tap(page, "Replace them");
    await eventually(kept).toEqual([rulesOf({ name: "Friday" })]);

    await tap(page, "Host a game with them");
    await see(page, "Open the room");
    await back(page);
    await page.getByText("Open the room").waitFor({ state: "detached" });
    await see(page, "Rules that someone shared");
    await back(page);
    await sheetGone(page);
    expect(page.url()).toBe(p.link());
  });

  test("the highlighted game changes nothing, where the room's rules are kept ones", async () => {
    const mine = rulesOf({ badge: true });
    const page = await atHome(p.link(), [mine]);
    await tap(page, /^House rules, based on/);
    await page.getByLabel("Your name").fill("Ann");
    await tap(page, "Open the room");
    await inRoom(page);
    await menu(page, "Set up", "Change the game");
    await see(page, "Your own rules");
    await page.locator('.game-card[aria-current="true"]').last().click();
    await sheetGone(page);
    expect((await guests.behind(page)).room.rules).toEqual(mine);
  });
});
