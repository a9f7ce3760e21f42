import { expect, test } from "vitest";
import { atCue, cardsOf, FOURTEEN, narrate, tapPrimary, tapSeats } from "./console-table.ts";
import { useGuests } from "./guests.ts";
import { back } from "./hands.ts";
import { describeInBrowser, eventually, see, shot, tap, useParlour } from "./harness.ts";

describeInBrowser("a narrator with second thoughts", () => {
  // Beats last a minute, so that none can end before it has been looked for.
  const parlour = useParlour({ pace: 10 });
  const guests = useGuests(parlour);

  /** Nora narrates from her phone, for players who have none. */
  async function narrating(size: number, rules: object = {}) {
    const { page, code } = await parlour.host("classic", "Nora");
    const room = await guests.behind(page);
    await room.setRules(rules);
    await room.setNarrator(room.me.id);
    for (const name of FOURTEEN.slice(0, size)) await room.addPlayer(name);
    return { page, code, room };
  }

  test("is as before the choice, after undoing that the first one out narrates", async () => {
    const { page, room } = await narrating(6);
    const people = () => room.room.members.map(({ name, hasDevice }) => [name, hasDevice]);
    const before = people();
    async function choose(): Promise<void> {
      await tap(page, "Deal");
      await tap(page, "the first one out narrates");
      await see(page, "Shuffle the 7 cards");
    }
    await choose();
    await tap(page, "Undo");
    await see(page, "Add names");
    expect(people()).toEqual(before);

    // Even from beyond the start of the match, for which she was dealt in.
    await choose();
    await page.evaluate(() => {
      const [journal] = JSON.parse(localStorage.getItem("parlour.console.v1"));
      const notes = { "cards/pull": [0], "cards/meaning": [0], "first-out/night": [0] };
      localStorage.setItem("parlour.console.v1", JSON.stringify([{ ...journal, notes }]));
    });
    await page.reload();
    await atCue(page, "first-out/victim");
    await tapSeats(page, 5);
    const ids = await narrate(page, { deal: cardsOf("MDHTTTT"), until: /^news/ });
    expect(room.view.players.at(-1).name).toBe("Nora");
    const cues = ["cards/pull", "cards/meaning", "first-out/night", "first-out/victim", ...ids];
    for (const id of cues.toReversed()) {
      await tap(page, "Undo");
      await atCue(page, id);
    }
    await tap(page, "Undo");
    await eventually(people).toEqual(before);
  });

  test("takes a player out before the first dawn, and draws a victim only when asked", async () => {
    const { page, room } = await narrating(9);
    const deal = cardsOf("MMDHTTTTT");
    await tap(page, "Deal");
    await tap(page, "Real playing cards");
    await narrate(page, { deal, until: /who\/healer/ });
    await tap(page, "Players");
    await shot(page, "console-cards-players");
    await page.locator('dialog [data-seat="8"]').click();
    await tap(page, "Take out of the game");
    await narrate(page, { deal, name: "console-left", until: /without-8\/kill/ });

    await tap(page, "They cannot agree");
    await see(page, "Pick at random?");
    await back(page);
    await atCue(page, "without-8/kill");
    await tap(page, "They cannot agree");
    for (const seat of [4, 6]) await page.locator(`dialog [data-seat="${seat}"]`).click();
    await shot(page, "console-lot");
    await tap(page, "Pick one of these 2 at random");
    await see(page, /(Eve|Gus).? was picked at random/);
    await shot(page, "console-lot-drawn");
    await page.locator("dialog .button.primary").click();
    const answers = { accused: [0, 1], "hands/0/0": 1, "hands/0/1": 0, "hands/0/pass": 0 };
    await narrate(page, { deal, answers, until: /missing/ });
    await shot(page, "console-missing-hands");
    const out = room.view.players.flatMap(({ alive }, seat) => (alive ? [] : seat));
    expect([
      [4, 8],
      [6, 8],
    ]).toContainEqual(out);
  });

  test("tells the last death once", async () => {
    const { page, room } = await narrating(5, { start: "day" });
    await room.start({ deal: cardsOf("MDHTT") });
    await room.playAll([{ type: "advance" }, { type: "verdict", target: 0 }]);
    await atCue(page, "news/lynched/0");
    await tapPrimary(page);
    await page.locator("[data-cue]").waitFor({ state: "detached" });
    await page.locator("main.mafia").waitFor();
    expect(await page.locator(".mafia-result").count()).toBe(1);
  });

  test("hands back to Parlour with the night's picks, and no second look", async () => {
    const { page, code, room } = await narrating(0);
    const [, detective] = await guests.join(code, FOURTEEN.slice(0, 6));
    const deal = cardsOf("MDHTTT");
    await room.start({ deal });
    await room.play({ type: "advance" });
    await narrate(page, { deal, until: /answer/ });
    await tap(page, "Players");
    await tap(page, "Let Parlour narrate again");
    await eventually(() => detective.room.narrator).toBeNull();
    expect(detective.view.findings).toMatchObject([{ target: 0 }]);
    expect(detective.view.moves.map(({ type }) => type)).not.toContain("investigate");
  });

  test("is asked before a name that was typed is dropped", async () => {
    const { page, room } = await narrating(0);
    await tap(page, "Add names");
    await page.getByLabel("Add a name").fill("Ann, Ben");
    await back(page);
    await see(page, "Close without adding");
    await shot(page, "console-names-unadded");
    await tap(page, "Cancel");
    await tap(page, "Add");
    await eventually(() => room.room.members.length).toBe(3);
    await tap(page, "Done");
    await page.locator("dialog").waitFor({ state: "detached" });
  });
});
