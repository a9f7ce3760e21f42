import type { Page } from "playwright-core";
import { encode } from "uqr";
import { expect, test } from "vitest";
import { atTable, closeSheet, LONG_NAMES, menu, useGuests } from "./guests.ts";
import {
  deal,
  describeInBrowser,
  eventually,
  expectAccessible,
  inRoom,
  SIZES,
  see,
  shot,
  tap,
  told,
  useParlour,
} from "./harness.ts";

async function countTaps(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript("window.taps = 0; addEventListener('pointerdown', () => taps++, true)");
  return () => page.evaluate("taps");
}

describeInBrowser("getting a party started", () => {
  const parlour = useParlour({ pace: 0.1 });
  const guests = useGuests(parlour);

  test("a host deals in four taps and a name, and a guest is in with two", async () => {
    const [host, guest] = [await parlour.phone(), await parlour.phone()];
    const [hostTaps, guestTaps] = [await countTaps(host), await countTaps(guest)];
    await host.goto(parlour.link());
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await see(host, "Host a game");
    await expectAccessible(host);
    await shot(host, "home");
    await tap(host, "Classic Mafia");
    // The field has the focus, so the name costs no tap.
    await host.keyboard.type("Ann");
    await shot(host, "home-open-room");
    await tap(host, "Open the room");
    await see(host, "Scan to join");
    await shot(host, "lobby-host-alone");

    await guest.goto(host.url());
    await guest.getByLabel("Your name").click();
    await guest.keyboard.type("Ben");
    await shot(guest, "door");
    await tap(guest, "Join");
    await see(guest, "You’re in, Ben");
    expect(await guestTaps()).toBe(2);
    await expectAccessible(guest);

    await tap(host, "Start with 3 bots");
    await see(guest, "Before the deal");
    await shot(host, "briefing-host");
    await tap(host, "Deal the cards");
    for (const page of [host, guest]) await page.locator(".held-back").waitFor();
    expect(await hostTaps()).toBe(4);
  });

  test("a code works in lower case and with spaces, and a wrong one is explained", async () => {
    const { code } = await parlour.host("classic");
    const page = await parlour.phone();
    await page.goto(parlour.link());
    await page.getByLabel("Room code").fill("hello");
    await tap(page, /^Join$/);
    await see(page, "A room code is 5 letters");
    await page.getByLabel("Room code").fill(code === "BBBBB" ? "CCCCC" : "BBBBB");
    await tap(page, /^Join$/);
    await see(page, "No such room");
    await shot(page, "door-lost");
    await page.getByLabel("Room code").fill(` ${[...code.toLowerCase()].join(" ")} `);
    await tap(page, "Join");
    await page.getByLabel("Your name").fill("Ben");
    await tap(page, "Join");
    await see(page, "You’re in, Ben");
  });

  test("a second Sam and a blank name are refused, and a name is never markup", async () => {
    const { page: host, code } = await parlour.host("classic", "Sam");
    const page = await parlour.phone();
    await page.goto(parlour.link(code));
    const markup = "<img src=x><b>Bo</b>";
    const tries = [
      ["  \u200b ", "Type a name"],
      ["x".repeat(25), "too long"],
      [" ｓａ\u200bＭ ", "already has that name"],
    ];
    for (const [name, answer] of tries) {
      await page.getByLabel("Your name").fill(name);
      await tap(page, "Join");
      await see(page, answer);
    }
    await shot(page, "door-name-taken");
    await page.getByLabel("Your name").fill(markup);
    await tap(page, "Join");
    await eventually(() => atTable(host)).toEqual(["Sam", markup]);
  });

  test("a host who began on the laptop steers from a phone, for a table of any size", async () => {
    const { page: laptop, code } = await parlour.host("midnight-crew", null);
    await see(laptop, "Playing too?");
    await shot(laptop, "lobby-screen-empty");
    const phone = await parlour.join(code, "Ann");
    await guests.join(code, LONG_NAMES.slice(0, 4));
    await shot(phone, "lobby-guest-5");
    await guests.join(code, ["Ben", "Cat", "Dev", "Eve", "Flo", "Gus", LONG_NAMES[4]]);
    await eventually(() => atTable(laptop)).toHaveLength(12);
    await shot(laptop, "lobby-screen-12");
    await shot(phone, "lobby-guest-12");
    await tap(laptop, /^Ann/);
    await shot(laptop, "sheet-member");
    await tap(laptop, "Make co-host");
    await told(phone, "Ann is now a host");
    await guests.join(
      code,
      Array.from({ length: 28 }, (_, at) => `Guest ${at + 1}`),
    );
    await eventually(() => atTable(laptop)).toHaveLength(40);
    await shot(laptop, "lobby-screen-40");
    await shot(phone, "lobby-host-40");
    await tap(phone, "Start the game");
    await see(laptop, "Before the deal");
    await shot(laptop, "briefing-screen");
    await tap(phone, "Deal the cards");
    await laptop.locator(".mafia-shared").waitFor();
  });

  test("the host adds bots, sets their level, kicks and locks", async () => {
    const { page: host, code } = await parlour.host("classic");
    const guest = await parlour.join(code, "Ben");
    const ann = await guests.behind(host);
    await tap(host, "Add a bot");
    await tap(host, /^Barnaby/);
    await host.getByLabel("At random").click();
    await eventually(() => host.getByLabel("At random").isChecked()).toBe(true);
    await closeSheet(host);
    for (const count of [2, 3]) {
      await tap(host, "Add a bot");
      await see(host, new RegExp(`^${count} bots$`));
    }
    await see(guest, "1 Detective");
    await tap(host, "Remove a bot");
    await eventually(() => ann.room.members.flatMap(({ bot }) => bot ?? [])).toEqual([
      "random",
      "random",
    ]);

    await menu(host, "Set up");
    await shot(host, "sheet-set-up");
    await host.getByLabel("Lock the room").click();
    await closeSheet(host);
    await menu(host, "People", /^Ben/, "Remove from the room", "Remove from the room");
    await see(guest, "You are out of the room");
    await shot(guest, "door-kicked");
    await tap(guest, "Join again");
    await guest.getByLabel("Your name").waitFor();
    await tap(guest, "Join");
    await see(guest, "The host has locked this room");
  });

  test("for the other game, the host says who sits out of a full table", async () => {
    const { page: host, code } = await parlour.host("classic");
    const guest = await parlour.join(code, "Ben");
    await guests.join(code, ["Cat", "Dev", "Eve", "Flo", "Gus", "Hal", "Ivy"]);
    await menu(host, "Set up", "Change the game");
    await shot(host, "sheet-games");
    await tap(host, /^Reversal/);
    await see(guest, "Reversal of Cause and Effect");
    await see(host, "Tap a name to choose who does not play");
    await shot(host, "lobby-too-many");
    await tap(host, /^Ben/);
    await host.getByLabel("Watches, and does not play").click();
    await closeSheet(host);
    await see(guest, "Play in the next game");
    await shot(guest, "lobby-sitting-out");
    const ann = await guests.behind(host);
    await deal(host);
    await eventually(() => ann.view?.players.map(({ name }) => name).join(" ")).toBe(
      "Ann Cat Dev Eve Flo Gus Hal Ivy",
    );
  });

  test("one person can play alone with bots, and a television can be shown the room", async () => {
    const page = await parlour.phone();
    await page.goto(parlour.link());
    await tap(page, "Full Moon Trial");
    await tap(page, "Play alone with bots");
    await tap(page, "Deal the cards");
    await page.locator(".held-back").waitFor();

    // In the same browser, where the player's token is at hand and must not be used.
    const screen = await page.context().newPage();
    await screen.setViewportSize(SIZES.television);
    await screen.goto(parlour.link());
    await tap(screen, "Show a room on this screen");
    await screen.getByRole("dialog").getByLabel("Room code").fill(page.url().slice(-5));
    await tap(screen, "Show the room");
    await screen.locator(".mafia-shared").waitFor();
    expect(await atTable(screen)).toHaveLength(10);
    expect((await guests.behind(screen)).me.seat).toBe(null);
  });

  test("a host on localhost shows an address that phones can reach, and can pick another", async () => {
    const urls = ["http://192.168.1.20:4040", "http://10.0.0.7:4040"];
    const page = await parlour.television();
    await page.clock.install();
    await page.route("**/api/addresses", (route) => route.fulfill({ json: { urls } }));
    await page.goto(`http://localhost:${parlour.server.port}/`);
    await tap(page, "Classic Mafia");
    await tap(page, "Make this the shared screen");
    await inRoom(page);
    const code = new URL(page.url()).pathname.slice(1);
    const expectQr = async (link: string) => {
      const drawn = page.getByRole("img", { name: link }).locator("path");
      const squares = (await drawn.getAttribute("d"))?.match(/\d+ \d+/g);
      const { data } = encode(link, { ecc: "M", border: 2 });
      expect(squares).toEqual(
        data.flatMap((row, y) => row.flatMap((on, x) => (on ? `${x} ${y}` : []))),
      );
    };
    await expectQr(`${urls[0]}/${code}`);

    expect(await page.getByText("hotspot").count()).toBe(0);
    await page.clock.fastForward(46_000);
    await see(page, "hotspot");
    await shot(page, "lobby-nobody-came");
    await page.getByLabel("Address for phones").selectOption("10.0.0.7:4040");
    await expectQr(`${urls[1]}/${code}`);
    await guests.join(code, ["Ben"]);
    await page.getByText("hotspot").waitFor({ state: "detached" });
  });

  test("on plain HTTP with storage refused, a link is copied and a reload keeps the seat", async () => {
    const { code } = await parlour.host("classic");
    const page = await parlour.phone();
    await page.addInitScript(
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused'); } })",
    );
    await parlour.join(code, "Ben", page);
    await page.reload();
    await see(page, "You’re in, Ben");
    await tap(page, /invite someone/);
    expect(await page.getByLabel("The room’s link").inputValue()).toBe(parlour.link(code));
    await shot(page, "sheet-invite");
    await tap(page, "Copy the link");
    await told(page, "The link is copied");
    await closeSheet(page);
    await menu(page, "Change my name");
    await page.getByLabel("Your name").fill("");
    await page.keyboard.press("ControlOrMeta+V");
    expect(await page.getByLabel("Your name").inputValue()).toBe(parlour.link(code));
  });

  test("each device has its own language, at first its browser's", async () => {
    const { page: host, code } = await parlour.host("classic");
    const page = await parlour.phone({ locale: "zh-CN" });
    await page.goto(parlour.link(code));
    await page.getByLabel("你的名字").fill("小明");
    await tap(page, "加入");
    await see(page, "小明，你已入座");
    expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hans");
    await shot(page, "lobby-guest-zh");
    await eventually(() => atTable(host)).toEqual(["Ann", "小明"]);
    await see(host, "Scan to join");
    await tap(page, "菜单");
    await page.locator(".language select").selectOption("English");
    // The choice is kept only once its messages have arrived.
    await see(page, "You’re in, 小明");
    await page.reload();
    await see(page, "You’re in, 小明");
  });

  test("a keyboard alone gets from home to the deal, with text at twice the size", async () => {
    const page = await parlour.phone({ viewport: SIZES.small });
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    const press = async (name: string) => {
      const target = page.getByRole("button", { name }).first();
      await target.waitFor();
      await expectAccessible(page, name);
      await shot(page, `large-text-${name.split(" ")[0].toLowerCase()}`);
      const isReached = () => target.evaluate((button) => button === document.activeElement);
      for (let tabs = 0; tabs < 30 && !(await isReached()); tabs++)
        await page.keyboard.press("Tab");
      expect(await isReached()).toBe(true);
      await page.keyboard.press("Enter");
    };
    await page.goto(parlour.link());
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("32px");
    await press("Classic Mafia");
    await page.keyboard.type("Ann");
    await press("Open the room");
    await press("Start with 4 bots");
    await press("Deal the cards");
    await page.locator(".held-back").waitFor();
  });
});
