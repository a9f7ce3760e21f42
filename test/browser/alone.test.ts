import { expect, test } from "vitest";
import { menu, useGuests } from "./guests.ts";
import { describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";
import { seatTable } from "./mafia-table.ts";

describeInBrowser("playing alone", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  async function begin(preset: string) {
    const page = await parlour.phone();
    await page.goto(parlour.link());
    await page.locator(`[data-preset="${preset}"]`).click();
    await tap(page, "Play alone with bots");
    await page.getByRole("radio", { name: "Surprise me", checked: true }).waitFor();
    return { page, me: await guests.behind(page) };
  }

  test("a role from outside the deck is dealt, coached once, and leaves the deck as it was", async () => {
    const { page, me } = await begin("simple-werewolf");
    const witch = page.getByRole("radio", { name: "Witch" });
    const advice = page.locator(".mafia-advice");
    await tap(page, "28 more roles");
    await witch.check();
    await shot(page, "alone-roles");
    await tap(page, "Deal the cards");
    await see(page, "You are the Witch.");
    await see(page, "save early and poison late");
    expect(me.view.players).toHaveLength(10);
    await shot(page, "alone-coach");

    await tap(page, "Hide the coach");
    await page.reload();
    await tap(page, "Show the coach");
    await advice.waitFor();

    // Paused, or at this pace the bots would finish before the tap.
    await me.pause();
    await me.play({ type: "remove", target: me.view.you });
    await tap(page, "Skip to the end");
    await see(page, "to see whom each bot suspected");

    await tap(page, "Play again");
    await eventually(() => witch.isChecked()).toBe(true);
    await tap(page, "Deal the cards");
    await page.getByRole("button", { name: "Show the coach" }).waitFor();
    expect(await advice.count()).toBe(0);

    await menu(page, "Deal again", "Deal again");
    await page.getByRole("radio", { name: "Seer", exact: true }).check();
    await tap(page, "Deal the cards");
    await see(page, "Stay hidden until you have news");
    await eventually(() => me.view?.deck).toEqual({
      mafia: 2,
      detective: 1,
      healer: 1,
      townsperson: 6,
    });
  });

  test("an added role and its bots are gone from the lobby, and from a game with a friend", async () => {
    const { page, me } = await begin("simple-werewolf");
    const { rules, table } = me.room;
    const tonight = () => ({ rules: me.room.rules, players: me.room.table.players });
    await tap(page, "28 more roles");
    await page.getByRole("radio", { name: "Jester" }).check();
    await tap(page, "Deal the cards");
    await eventually(() => me.view?.players.length).toBe(table.players + 2);
    await menu(page, "Deal again", "Deal again");
    await tap(page, "Deal the cards");
    await eventually(() => me.room.matches).toBe(2);
    expect(me.view.players).toHaveLength(table.players + 2);
    await me.abandon();
    await eventually(tonight).toEqual({ rules, players: table.players });

    await me.brief();
    await tap(page, "Deal the cards");
    await eventually(() => me.view?.players.length).toBe(table.players + 2);
    await me.addPlayer("Ann", { phone: me.me.id });
    await Promise.all([me.abandon(), me.brief()]);
    await eventually(tonight).toEqual({ rules, players: table.players });
    expect(me.room.members.map(({ name }) => name)).toContain("Ann");
  });

  test("in Reversal the choice is a side", async () => {
    const { page, me } = await begin("reversal");
    await page.getByRole("radio", { name: "Opposer" }).check();
    await shot(page, "alone-sides");
    await tap(page, "Deal the cards");
    await eventually(() => me.view?.players[me.view.you].side).toBe("oppose");
  });

  test("a table of people neither sees the coach nor downloads it", async () => {
    const table = await seatTable(parlour, "MDHTT");
    const fetched: string[] = [];
    const page = await table.open(1, {
      prepare: (it) => it.on("request", (request) => fetched.push(request.url())),
    });
    await see(page, "Hide your screen");
    expect(await page.locator(".mafia-coach").count()).toBe(0);
    expect(fetched.filter((url) => /\/Phone-/.test(url))).not.toEqual([]);
    expect(fetched.filter((url) => /coach|alone/i.test(url))).toEqual([]);
  });
});
