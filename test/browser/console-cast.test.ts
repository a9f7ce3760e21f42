import { expect, test } from "vitest";
import { FOURTEEN, hurry, narrate } from "./console-table.ts";
import { useGuests } from "./guests.ts";
import { describeInBrowser, eventually, shot, tap, useParlour } from "./harness.ts";

describeInBrowser("the console with the full cast", () => {
  const parlour = useParlour({ pace: 0.05 });
  const guests = useGuests(parlour);

  /** A narrator who has chosen real cards for some players with no phone. */
  async function dealCards(rules: object, size: number, language: string) {
    const { page } = await parlour.host("classic", "Nora");
    const room = await guests.behind(page);
    await room.setRules(rules);
    await room.setNarrator(room.me.id);
    for (const name of [...FOURTEEN, "Oz", "Pat"].slice(0, size)) await room.addPlayer(name);
    await tap(page, "Deal");
    await tap(page, "Real playing cards");
    await hurry(page);
    await page.evaluate((tag) => localStorage.setItem("parlour.language.v1", `"${tag}"`), language);
    await page.reload();
    return { page, room };
  }

  test("plays langrensha for twelve to its end, with real cards", async () => {
    const { page, room } = await dealCards({ extends: "langrensha" }, 12, "en");
    // biome-ignore format: four seats to a row
    const deal = [
      "townsperson", "mafia", "detective", "townsperson",
      "mafia", "witch", "hunter", "mafia",
      "idiot", "townsperson", "mafia", "townsperson",
    ];
    const answers = {
      "night/1/kill": [11],
      "night/1/save/5": [11],
      standing: [1, 2, 6],
      "campaign/1/turn/6": 1,
      withdraws: [6],
      "first/1": 3,
      "first/2": 6,
      // A tie, and then a runoff that the captain's hand decides.
      "day/1/vote/1/accused": [1, 3],
      "hands/0/1": 5,
      "hands/0/3": 5,
      "weight/0/2": 0,
      "hands/1/1": 5,
      "hands/1/3": 5,
      "weight/1/2": [1],
      "night/2/kill": [2],
      "night/2/poison/5": [4],
      "bequeath/2/heir": [6],
      "day/2/speech/0/turn/7": 1,
      "day/2/speech/0/accused": [8],
      "weight/0/6": [8],
      "night/3/kill": [6],
      "last/6/target": [7],
      "bequeath/6/heir": [5],
      "day/3/speech/0/opening": 2,
      "day/3/speech/0/card": [10],
    };
    const table = {
      deal,
      answers,
      name: "langrensha",
      only: /1\/save|stood|opening|vote.*weight|pardoned/,
    };
    await narrate(page, { ...table, until: /poison/ });
    await page.reload();
    await narrate(page, table);

    await page.locator(".mafia-result").waitFor();
    expect((await room.record()).deal).toEqual(deal);
    const told = ["elected", "killed", "lynched", "pardoned", "shot", "confessed"];
    const story = room.view.events.flatMap(({ type, seat }) =>
      told.includes(type) ? `${type} ${seat}` : [],
    );
    expect(story.join(", ")).toBe(
      "elected 2, lynched 1, killed 2, killed 4, pardoned 8, killed 6, shot 7, confessed 10",
    );
    expect(room.view.result.side).toBe("town");
  });

  test("gives every kind of answer, in Chinese, and moves for a power that names two", async () => {
    // biome-ignore format: four seats to a row
    const deal = [
      "mafia", "don", "blocker", "detective",
      "cupid", "tracker", "lookout", "piper",
      "cursed", "medium", "mason", "mason",
      "knight", "mayor", "townsperson", "townsperson",
    ];
    const own = deal.filter((role) => role !== "mafia" && role !== "townsperson");
    const roles = { ...Object.fromEntries(own.map((role) => [role, 1])), mason: 2, healer: 0 };
    const { page, room } = await dealCards({ mafia: 3, roles }, 16, "zh");
    const answers = {
      "link/4": [15, 14],
      "block/2": [3],
      kill: [8],
      "track/5": [7],
      "watch/6": [9],
      "charm/7": [9, 10],
      "probe/1": [3],
      "0/talk": 2,
      "0/card": [13],
      "talk/1": 2,
      "card/1": [12],
      "card/1/target": [13],
      "talk/2": 1,
      "0/who": [14],
    };
    const ids = await narrate(page, {
      deal,
      answers,
      name: "cast",
      only: /pull|close\/midnight|dawn\/.\/answer|became/,
      until: /night\/2\/block/,
    });
    const whispers = [
      "night/1/lovers",
      "dawn/1/answer/5",
      "dawn/1/answer/6",
      "dawn/1/charmed",
      "dawn/1/became/8",
      "news/duelled/12",
      "news/grieved/15",
      "night/2/heard/9",
    ];
    expect(ids.filter((id) => whispers.includes(id))).toEqual(whispers);

    await room.play({ type: "advance" });
    await page.locator(".cue-tools button").last().click();
    await shot(page, "cast-players");
    const pick = (seat: number) => page.locator(`dialog [data-seat="${seat}"]`).last().click();
    for (const seat of [7, 11, 3]) await pick(seat);
    await page.locator("dialog").last().locator(".button.primary").click();
    await eventually(() => room.view.picks).toEqual([
      { seat: 7, act: "charm", target: 3, second: 11 },
    ]);
  });
});
