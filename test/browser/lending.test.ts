import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { atTable, closeSheet, menu, playUntil, useGuests } from "./guests.ts";
import {
  deal,
  describeInBrowser,
  eventually,
  see,
  shot,
  tap,
  told,
  useParlour,
} from "./harness.ts";
import { addBorrower, handBack, holderOf, lendPhone, takePhone } from "./lending.ts";
import { expectOnStrip } from "./mafia-night.ts";
import { expectOnCard, heading, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

const VICTIM = 4;

/** All that is in the page. The narrator's words go by the room's code, and so are left out. */
async function lookOf(page: Page): Promise<string> {
  await page.locator(".lent").waitFor();
  await eventually(() => page.locator(".lent .primary:disabled").count()).toBe(0);
  return page.locator(".lent").evaluate((lent) => {
    const copy = lent.cloneNode(true);
    for (const part of copy.querySelectorAll(".caption, .screen-backdrop")) part.remove();
    return copy.innerHTML;
  });
}

describeInBrowser("a shared phone in Mafia", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  /** Ann's phone, with Ben's seat lent to it. */
  async function share(letters: string, switches = {}) {
    const table = await seatTable(parlour, letters, switches);
    const page = await table.open(0);
    await table.host.lend(table.seats[1].me.id, table.seats[0].me.id);
    return { ...table, page };
  }

  /** Plays to the first vote, and returns every screen that an onlooker could have seen. */
  async function passRound(letters: string, lines: string[], picture) {
    const { page, seats, act, advance, endBeats, host } = await share(letters, {
      ballot: "secret",
    });
    const looks = [];
    async function passTo(name: string, what: string) {
      await heading(page, `Pass to ${name}`);
      await see(page, "Everyone else, look away");
      looks.push(await lookOf(page));
      if (name === "Ann" && what === "news") await picture(page, "lent-cover");
      await tap(page, `I am ${name}`);
      await page.locator(".lent.in-hand").waitFor();
    }
    const noteFooter = async () => looks.push(await page.locator(".lent-holder").innerHTML());
    const others = [...seats.keys()].slice(2);

    for (const name of ["Ann", "Ben"]) {
      await passTo(name, "deal");
      await expectOnCard(page);
      await page.locator(".screen-action .primary").click();
    }
    for (const seat of others) await act(seat, "ready");

    // Ben has the phone, and so he goes first.
    for (const name of ["Ben", "Ann"]) {
      await passTo(name, "night");
      const last = await page.locator(".picker-name").last().boundingBox();
      const action = await page.locator(".screen-action").boundingBox();
      expect(last.y + last.height, "the foot of the last name").toBeLessThan(action.y);
      await noteFooter();
      await tapName(page, VICTIM);
      await page.locator(".lent-holder .primary").waitFor();
      await noteFooter();
      if (name === "Ben") await picture(page, "lent-night");
      await handBack(page);
    }
    await see(page, "Anyone may look again");
    looks.push(await lookOf(page));
    for (const seat of others) {
      const target = letters[seat] === "H" || seat === VICTIM ? 2 : VICTIM;
      await seats[seat].play(seats[seat].view.moves.find((move) => move.target === target));
    }
    await page.locator(".beat").waitFor();
    expect(await page.locator(".lent .dock").count()).toBe(0);
    await eventually(() => host.view.phase).toBe("discuss");
    await endBeats();

    for (const [seat, name] of ["Ann", "Ben"].entries()) {
      await passTo(name, "news");
      await expectOnStrip(page, lines[seat]);
      await handBack(page);
    }
    await see(page, "Ready to vote?");
    looks.push(await lookOf(page));
    await picture(page, "lent-table");
    while (host.view.phase !== "vote") await advance();

    for (const name of ["Ben", "Ann"]) {
      await passTo(name, "vote");
      await tap(page, /^Pass/);
    }
    await see(page, "To change your vote");
    expect(host.view.players.slice(0, 2).map(({ voted }) => voted)).toEqual([true, true]);
    return looks;
  }

  test("has the same covers and the same order, whatever its two roles are", async () => {
    const [first, second] = await Promise.all([
      passRound("MTDHTTT", ["Eve", "Eve"], shot),
      passRound("TDTHTMT", ["Eve", "Eve is innocent"], () => {}),
    ]);
    expect(second).toEqual(first);
  });

  test("leaves nothing of one seat for the next, and covers up after a reload", async () => {
    const { page, host, seats, advance } = await share("TMDHTTT");
    await host.setSettings({ remote: true });
    await advance();
    await takePhone(page, "Ben");
    await tap(page, /^Chat/);
    await page.getByRole("textbox").fill("Eve tonight");
    await page.keyboard.press("Enter");
    await page.locator(".chat-line").waitFor();
    await page.getByRole("textbox").fill("or Fay");
    await closeSheet(page);
    // In a remote room the strip is open until its player shuts it.
    await tap(page, "Keep my secrets showing");
    const secrets = /Eve tonight|or Fay|Whispers/;
    const leftOver = async () => {
      await tap(page, /^Chat/);
      await page.locator(".chat-log").waitFor();
      const all = await page.evaluate(() => document.body.innerHTML + JSON.stringify(localStorage));
      await closeSheet(page);
      return secrets.exec(all)?.[0];
    };
    expect(await leftOver()).toBeDefined();
    await handBack(page);
    expect(await leftOver()).toBeUndefined();
    await takePhone(page, "Ann");
    expect(await leftOver()).toBeUndefined();
    expect(await page.locator(".strip-keep").getAttribute("aria-pressed")).toBe("true");

    await page.reload();
    await heading(page, "Pass to Ann");
    // Ben is holding Ann's phone when his seat leaves it.
    await takePhone(page, "Ben");
    await host.lend(seats[1].me.id, null);
    await heading(page, "Pass to Ann");
    await tap(page, "I am Ann");
    await page.locator(".strip").waitFor();
    await page.locator(".lent").waitFor({ state: "detached" });
  });
});

describeInBrowser("borrowing a phone", () => {
  const parlour = useParlour({ pace: 0.02 });
  const guests = useGuests(parlour);
  const handOn = (page: Page) =>
    page.locator(".rev-hand [data-card]").evaluateAll((all) => all.map((it) => it.dataset.card));

  test("Reversal goes on through a dead battery, a restart and the phone's return", async () => {
    const { page: ann, code } = await parlour.host("reversal");
    const cat = await parlour.phone();
    const fetched = [];
    cat.on("request", (request) => fetched.push(request.url()));
    await parlour.join(code, "Cat", cat);
    await guests.join(code, ["Dev"]).then(([dev]) => dev.close());
    await addBorrower(ann, "Ben");
    await told(cat, "Ben now shares Ann’s phone");
    await see(cat, "Ann’s phone");
    expect(await atTable(cat)).toEqual(["Ann", "Ben", "Cat", "Dev"]);
    for (const step of ["Start the game", "Play with everyone", "Deal the cards"]) {
      await tap(ann, step);
    }
    const [asAnn, asCat] = [await guests.behind(ann), await guests.behind(cat)];
    const idOf = (who) => asAnn.room.members.find(({ name }) => name === who).id;
    await eventually(() => handOn(cat)).toHaveLength(5);
    await takePhone(ann, "Ann");
    expect(await handOn(ann)).toEqual(asAnn.view.hand);
    await handBack(ann);
    expect(await handOn(ann)).toEqual([]);
    await shot(ann, "lent-reversal-table");
    expect(fetched.filter((url) => /Lending|[Cc]over/.test(url))).toEqual([]);

    const { hand } = asCat.view;
    asCat.close();
    await cat.goto("about:blank");
    await menu(ann, "People", /^Cat/, "Share a neighbour’s phone");
    await shot(ann, "lent-dead-battery");
    await lendPhone(ann, "Ann");
    await takePhone(ann, "Cat");
    expect(await handOn(ann)).toEqual(hand);
    await shot(ann, "lent-reversal-hand");

    await parlour.server.restart();
    await eventually(() => asAnn.room.members.filter((it) => it.connected).length).toBe(3);
    await cat.goto(parlour.link(code));
    await heading(cat, "You are playing on Ann’s phone");
    await shot(cat, "lent-elsewhere");
    await tap(cat, "Use this phone again");
    await eventually(() => handOn(cat)).toEqual(hand);
    await eventually(() => holderOf(ann)).toBeUndefined();

    await asAnn.giveSeat(idOf("Dev"), "bot");
    const asBen = await asAnn.borrow(idOf("Ben"));
    const rest = [asAnn, await guests.behind(cat)];
    await playUntil(rest, () => asBen.view.moves.length > 0 || asBen.view.result !== null);
    if (!asBen.view.result) await ann.getByRole("button", { name: "I am Ben" }).waitFor();
    await playUntil([...rest, asBen], () => asBen.view.result !== null);
    asBen.close();
    await see(ann, "Change game or players");
  });

  test("the host is told of a player with no phone, before the deal and in mid-game", async () => {
    const { page: ann, code } = await parlour.host("classic");
    const ben = await parlour.join(code, "Ben");
    const [cat, dev] = await guests.join(code, ["Cat", "Dev"]);
    await tap(ben, "Someone shares my phone");
    await ben.getByLabel("Their name").fill("cat");
    await ben.keyboard.press("Enter");
    await ben.getByRole("alert").waitFor();
    await ben.getByLabel("Their name").clear();
    await closeSheet(ben);
    await addBorrower(ben, "Evr");
    await tap(ben, "Someone shares my phone");
    await tap(ben, "Remove Evr");
    await see(ben, "Take Evr off your phone?");
    await tap(ben, "Remove Evr");
    await eventually(() => atTable(ann)).toEqual(["Ann", "Ben", "Cat", "Dev"]);
    await addBorrower(ben, "Eve");
    await shot(ben, "lent-guest-lobby");

    const asAnn = await guests.behind(ann);
    await asAnn.addPlayer("Pip");
    await see(ann, "Pip has no phone to play on");
    await tap(ann, "Find a phone for Pip");
    await lendPhone(ann, "Cat");
    await deal(ann);
    await heading(ben, "Pass to Ben");
    dev.close();
    await asAnn.lend(dev.me.id, cat.me.id);
    await cat.leave().catch(() => {});
    for (const name of ["Dev", "Pip"]) {
      await see(ann, `${name} has no phone to play on`);
      await tap(ann, "Find a phone");
      await lendPhone(ann, "Ben");
    }
    await takePhone(ben, "Pip");
    await menu(ben, "Leave the room");
    await see(ben, "Ben loses their place");
    expect(await ann.getByText("no phone to play on").count()).toBe(0);
  });
});
