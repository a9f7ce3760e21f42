import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { resumeMatch } from "../../src/index.ts";
import { enterNames } from "./console-table.ts";
import { useSite } from "./device-site.ts";
import { closeSheet, LONG_NAMES, menu, sheetGone } from "./guests.ts";
import { describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";
import { openTable } from "./voice-table.ts";

const turnTo = (page: Page, name: string) => page.getByRole("radio", { name }).check();

/** Each row as "place name wins/games". */
function rowsOn(page: Page): Promise<string[]> {
  return page.locator(".standings-table tbody tr").evaluateAll((rows) =>
    rows.map((row) => {
      const [place, name, wins, games] = [
        ".standings-place",
        "bdi",
        ".standings-wins",
        ".standings-games",
      ].map((part) => row.querySelector(part).textContent);
      return `${place} ${name} ${wins}/${games}`;
    }),
  );
}

async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

/** A sheet scrolls, so the page's own check would miss a table that is too wide for it. */
async function expectToFit(page: Page): Promise<void> {
  const body = page.locator(".season > .sheet-body");
  expect(await body.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
}

describeInBrowser("a room's standings", () => {
  const parlour = useParlour({ pace: 0.01 });

  test("follow each game, download, and open a game that the host has moved on from", async () => {
    const names = ["=1+1", ...LONG_NAMES];
    const { host } = await openTable(parlour.server.url, "classic", names);
    const phone = await parlour.phone({ viewport: { width: 320, height: 568 } });
    await parlour.join(host.code, "Gus", phone);
    let sockets = 0;
    phone.on("websocket", () => sockets++);
    await menu(phone, "Standings");
    await see(phone, "The trophy is waiting");
    await shot(phone, "standings-empty");

    await host.setNarrator(host.me.id);
    const deal = ["mafia", "detective", "healer", ...Array(4).fill("townsperson")];
    async function play(cards: string[], ...out: number[]): Promise<void> {
      await host.start({ deal: cards });
      for (const target of out) await host.play({ type: "remove", target });
    }
    await play(deal, 0);
    await play(deal.toReversed(), 0, 1, 2, 3, 4);
    await eventually(() => phone.locator(".score dt").first().textContent()).toContain("2 wins");
    await tap(phone, "Full standings");
    await eventually(() => rowsOn(phone)).toHaveLength(7);
    const rows = await rowsOn(phone);
    expect([rows[0], rows[6]]).toEqual(["1 Gus 2/2", "– =1+1 0/2"]);
    expect(rows.slice(1, 6).toSorted()).toEqual(LONG_NAMES.map((it) => `2 ${it} 1/2`).toSorted());
    await see(phone, "The Mafia 1");
    await expectToFit(phone);
    await shot(phone, "standings-tonight");
    const csv = await downloaded(phone, "Download CSV");
    expect(csv).toMatch(/^\uFEFFname,games,wins.*\r?\nGus,2,2/);
    expect(csv).toContain("'=1+1");

    await play(deal);
    await sheetGone(phone);
    await menu(phone, "Standings");
    await turnTo(phone, "Past games");
    await see(phone, "The Mafia won: Gus");
    await shot(phone, "standings-past");
    await phone.locator("button.past-game").last().click();
    await see(phone, "Victory for the town");
    await shot(phone, "standings-opened");
    const record = JSON.parse(await downloaded(phone, "Save this game"));
    expect(resumeMatch(record).view().result).toEqual({
      side: "town",
      winners: [1, 2, 3, 4, 5, 6],
    });
    await tap(phone, "Replay");
    await phone.getByLabel("As seen by").selectOption("Gus");
    await shot(phone, "standings-replay");
    expect(sockets).toBe(0);
    expect(host.room.members.find(({ name }) => name === "Gus").connected).toBe(true);
  });
});

describeInBrowser("one device's standings", () => {
  const site = useSite();

  test("keep the release's wins through other names, offline, until a new season", async () => {
    const page = await site.offline();
    // What the release stored in mid-game, and the entry with which it would have ended there.
    const saved = JSON.parse(
      readFileSync(new URL("device-saved-v1.json", import.meta.url), "utf8"),
    );
    const { entries } = saved["parlour.device-log.v1"];
    const moves = [{ type: "remove", target: 6 }];
    entries.push({ at: entries.at(-1).at, facts: [{ type: "played", moves }] });
    saved["parlour.device.v1"].stage = "game";
    await page.evaluate((saved) => {
      for (const [key, value] of Object.entries(saved))
        localStorage.setItem(key, JSON.stringify(value));
    }, saved);
    await page.reload();

    await page.locator('[data-preset="reversal"]').click();
    for (const name of ["Ann", "Dev", "Eve", "Fay", "Gus", "Hal"])
      await tap(page, `Remove ${name}`);
    await enterNames(page, ["Zoe", "Ann"]);
    await tap(page, /^Start/);
    await tap(page, "Deal the cards");
    // Three out of four leaves one pair with nobody, and two may.
    for (const name of ["Ann", "Zoe", "Cat"]) {
      await tap(page, "Menu");
      await see(page, "Standings");
      if (await page.getByText("Pick another game").isVisible()) await closeSheet(page);
      else for (const step of ["Take a player out", name, /^Take/]) await tap(page, step);
    }
    await see(page, "Tonight’s score");
    await page.reload();
    await tap(page, "Full standings");
    await turnTo(page, "All time");
    await eventually(() => rowsOn(page)).toHaveLength(9);
    const rows = (await rowsOn(page)).join("; ");
    expect(rows).toMatch(/Hal 1\/1/);
    expect(rows).toMatch(/Ben [12]\/2/);
    await shot(page, "standings-device");
    expect(await downloaded(page, "Download CSV")).toContain("Hal,1,1");

    await turnTo(page, "Past games");
    await page.locator("button.past-game").last().click();
    await see(page, "Victory for the town");
    await page.keyboard.press("Escape");
    await page.locator(".opened-game").waitFor({ state: "detached" });
    await tap(page, "Start a new season");
    await see(page, "2 past games");
    await shot(page, "standings-new-season");
    await tap(page, "Delete and start again");
    await see(page, "The trophy is waiting");
    await page.reload();
    await menu(page, "Standings");
    await see(page, "The trophy is waiting");
  });
});
