import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { joinRoom } from "../../src/client/index.ts";
import { openDatabase } from "../../src/store/index.ts";
import {
  deal,
  describeInBrowser,
  eventually,
  inRoom,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";

const DAY_MS = 86_400_000;

describeInBrowser("a kept room", () => {
  const parlour = useParlour();

  /** Stops the server, moves all that it has stored into the past, and starts it again. */
  async function letDaysPass(days) {
    await parlour.server.kill("SIGTERM");
    const { db, close } = await openDatabase({ data: parlour.server.data }, "restore");
    const ms = days * DAY_MS;
    const then = Date.now() - ms;
    await db.updateTable("rooms").set({ stored_at: then, held_until: then }).execute();
    await db
      .updateTable("entries")
      .set({ entry: sql`json_set(entry, '$.at', json_extract(entry, '$.at') - ${ms})` })
      .execute();
    await close();
    await parlour.server.restart();
  }

  async function guest(code, name) {
    const connection = await joinRoom(parlour.server.url, code, { name });
    onTestFinished(connection.close);
    return connection;
  }

  test("is on the home page weeks later, for whoever comes, until the server lets it go", async () => {
    const { page, code } = await parlour.host("classic");
    const guests = [await guest(code, "Ben"), await guest(code, "Cat")];
    await tap(page, "Menu");
    await tap(page, "Standings");
    await see(page, /opens this room for 30 days.*kept room gets 400 days/);
    await shot(page, "kept-not-yet");
    await page.getByRole("switch", { name: "Keep this room" }).click();
    await see(page, "opens this room for 400 days");
    await shot(page, "kept-switch");
    await tap(page, "Close");
    await deal(page);
    await see(page, "Hold to see your card");
    for (const each of guests) each.close();

    // A dozen other rooms since, and then one more.
    await page.goto(parlour.link());
    await page.evaluate(() => {
      const others = Array.from({ length: 12 }, (_, n) => ({ code: `R${n}`, token: `t${n}` }));
      const places = JSON.parse(localStorage["parlour.places.v1"]);
      localStorage["parlour.places.v1"] = JSON.stringify([...others, ...places]);
    });
    await page.locator('[data-preset="reversal"]').click();
    await tap(page, "Open the room");
    await inRoom(page);
    await page.goto("about:blank");

    await letDaysPass(60);
    await page.goto(parlour.link());
    await see(page, /Classic Mafia\s+Last played \w/);
    expect(await page.locator(".kept-rooms li").count()).toBe(1);
    await shot(page, "kept-home");
    await tap(page, `Room ${code}`);
    await inRoom(page);
    // Ben has a new phone, and Cat has not come.
    const ben = await guest(code, "Ben");
    ben.close();
    expect(ben.room.members.map(({ name, host }) => [name, host])).toEqual([
      ["Ann", true],
      ["Ben", false],
    ]);
    await page.goto("about:blank");

    // A server that is out of reach has not lost the room.
    await page.route("**/api/rooms/*", (route) => route.abort(), { times: 1 });
    await Promise.all([page.waitForEvent("requestfailed"), page.goto(parlour.link())]);
    await tap(page, `Remove room ${code} from this list`);
    await shot(page, "kept-remove");
    await tap(page, "Cancel");

    await letDaysPass(401);
    await eventually(
      async () => (await fetch(`${parlour.server.url}/api/rooms/${code}`)).status,
    ).toBe(404);
    await page.reload();
    await see(page, `Room ${code} is no longer on this server.`);
    await shot(page, "kept-gone");
    await tap(page, "OK");
    await page.reload();
    await see(page, "Host a game");
    expect(await page.evaluate(() => localStorage["parlour.kept-rooms.v1"])).toBe("[]");
  });
});
