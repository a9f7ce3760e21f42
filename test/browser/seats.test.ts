import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { atTable, closeSheet, LONG_NAMES, menu, useGuests } from "./guests.ts";
import { deal, describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";
import { heading, seatTable, UNHURRIED } from "./mafia-table.ts";

const listed = (page: Page) => page.locator(".name-list .token-name").allTextContents();
const row = (page: Page, name: string) => page.locator(".name-list-name", { hasText: name });
const numbers = (page: Page, within: string) =>
  page.locator(`${within} svg text`).allTextContents();

async function gripOf(page: Page, name: string) {
  const { x, y, width, height } = await row(page, name).locator(".name-list-grip").boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger on a name's grip and slides it to a point. It gives the way to let go. */
async function slide(page: Page, name: string, to: { x: number; y: number }) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await gripOf(page, name));
  await touch("touchMove", to);
  await page.locator(".name-list.dragging").waitFor();
  return () => touch("touchEnd");
}

describeInBrowser("seats", () => {
  const parlour = useParlour();
  const guests = useGuests(parlour);

  test("the host orders them by finger, mouse, taps and keys, and the deal follows", async () => {
    const { page, code } = await parlour.host("classic");
    const [ben] = await guests.join(code, ["Ben", "Cy", "Di", "Ed", "Flo", "Gus"]);
    const order = () => ben.room.members.map(({ name }) => name).join(" ");
    await tap(page, "Seats");
    await row(page, "Gus").waitFor();

    await (await slide(page, "Ann", await gripOf(page, "Cy")))();
    await eventually(order).toBe("Ben Cy Ann Di Ed Flo Gus");
    await row(page, "Gus").dragTo(row(page, "Ben"));
    await eventually(order).toBe("Gus Ben Cy Ann Di Ed Flo");
    await row(page, "Flo").tap();
    await see(page, "Now tap the place where Flo sits.");
    await shot(page, "seats-sheet");
    await row(page, "Cy").tap();
    await eventually(order).toBe("Gus Ben Flo Cy Ann Di Ed");
    await row(page, "Di").focus();
    for (const key of ["Home", "ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
    await eventually(order).toBe("Gus Di Ben Flo Cy Ann Ed");

    expect(await numbers(page, "body")).toEqual([]);
    await page.getByLabel("Seat numbers").click();
    await closeSheet(page);
    await eventually(() => numbers(page, ".circle-players")).toEqual([..."1234567"]);
    await deal(page);
    await eventually(() => ben.view?.players.map(({ name }) => name).join(" ")).toBe(order());
    await menu(page, "Seats");
    await see(page, "This game keeps its seats.");
    expect(await page.getByText("Everyone taps in turn").count()).toBe(0);
  });

  test("everyone taps in turn, on their own phone, a borrowed one or the host's", async () => {
    const { page: host, code } = await parlour.host("classic", null);
    const ben = await parlour.join(code, "Ben");
    const [cy, di] = await guests.join(code, ["Cy", "Di", "Ed"]);
    await (await guests.behind(ben)).addPlayer("Flo", { phone: (await guests.behind(ben)).me.id });
    const call = async () => {
      await tap(host, "Seats");
      await tap(host, "Everyone taps in turn");
      await see(ben, "Anyone can start.");
    };

    await call();
    await di.takeSeat();
    await tap(host, "Start again");
    await eventually(() => atTable(ben)).toEqual([]);
    await tap(ben, "Flo is next");
    await see(ben, "Flo has seat 1");
    await tap(host, "Ed");
    await see(ben, "Next: the person on Ed’s left.");
    await di.takeSeat();
    await eventually(() => atTable(host)).toEqual(["Flo", "Ed", "Di"]);
    await shot(ben, "seats-call");
    await cy.takeSeat();
    await tap(ben, "Ben is next");
    await see(host, "Scan to join");
    expect(await atTable(host)).toEqual(["Flo", "Ed", "Di", "Cy", "Ben"]);

    await call();
    await cy.takeSeat();
    await tap(host, "Cancel");
    await see(host, "Scan to join");
    expect(await atTable(host)).toEqual(["Flo", "Ed", "Di", "Cy", "Ben"]);
    await call();
    await cy.takeSeat();
    await tap(host, "Finish now");
    await see(host, "Scan to join");
    expect(await atTable(host)).toEqual(["Cy", "Flo", "Ed", "Di", "Ben"]);
  });

  test("one device drags a name past the edge of the screen, and keeps its numbers", async () => {
    const page = await parlour.phone();
    await page.goto(`${parlour.link()}#device`);
    await page.locator('[data-preset="classic"]').click();
    await page.locator(".device-way").first().click();
    const names = ["Ann", ...LONG_NAMES, ..."BCDEFGHIJK"];
    await page.getByLabel("Add a name").fill(names.join(","));
    await tap(page, "Add");
    await eventually(() => listed(page)).toEqual(names);

    const letGo = await slide(page, "Ann", { ...(await gripOf(page, "Ann")), y: 830 });
    await page.locator('.held[style*="translateY(1500%)"]').waitFor();
    await letGo();
    await eventually(() => listed(page)).toEqual([...names.slice(1), "Ann"]);
    await page.getByLabel("Seat numbers").check();
    await page.reload();
    await eventually(() => numbers(page, ".name-list li:last-child")).toEqual(["16"]);
    await shot(page, "seats-device");
  });
});

describeInBrowser("a table that speaks by number", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test.each([
    ["short", [2, 2, 5, 2, 2, 2, 5, 2, 2, 5, 2, 5], ["3", "7", "10", "12"]],
    ["long", [2, 0, 1, 2, 3, 4, 5, 2, 2, 5, 2, 6], ["7", "10"]],
  ])("is shown who voted for whom by number, in a %s count", async (name, votes, forFay) => {
    const table = await seatTable(parlour, "TMTMTMDHTTTT", { start: "day", ballot: "sealed" });
    await table.host.setSettings({ seatNumbers: true });
    const screen = await parlour.show(table.host.code);
    while (table.host.view.phase !== "vote") await table.advance();
    await table.endBeats();
    for (const [seat, target] of votes.entries()) await table.act(seat, "vote", target);
    await heading(screen, "Who voted for whom");
    const bar = '.mafia-tally > li:has(.token-name:text-is("Fay")) .mafia-from-seats';
    await eventually(() => numbers(screen, bar)).toEqual(forFay);
    expect(await screen.locator(`${bar} .sr-only`).textContent()).toMatch(/^from .*Gus.*Jon/);
    await shot(screen, `seats-count-${name}`);
  });
});
