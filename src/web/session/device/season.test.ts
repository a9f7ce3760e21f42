import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { resolveRules } from "../../../games/rules.ts";
import { resumeMatch } from "../../../index.ts";

const FIVE = ["Ann", "Ben", "Cat", "Dev", "Eve"];
const SEASON = "parlour.device-season.v1";

let items: Record<string, string>;
let quota: number;
let page: Awaited<ReturnType<typeof load>>;

/** The modules of a page that has just been loaded. */
async function load() {
  vi.resetModules();
  return {
    ...(await import("./evening.ts")),
    ...(await import("./kept-season.ts")),
    ...(await import("./local-room.ts")),
    ...(await import("./season.ts")),
  };
}

async function reload(): Promise<void> {
  await page.closeRoom();
  page = await load();
}

const sizeOf = (all: object) => Object.values(all).join("").length;

beforeEach(async () => {
  items = {};
  quota = Number.POSITIVE_INFINITY;
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items[key] ?? null,
    setItem(key: string, text: string) {
      if (sizeOf({ ...items, [key]: text }) > quota) throw new Error("Storage is full");
      items[key] = text;
    },
  });
  page = await load();
});

afterEach(async () => {
  await page.closeRoom();
  vi.unstubAllGlobals();
});

/** A game in which the first name is the mafia, and is taken out at once. */
async function townWins(names = FIVE) {
  page.change({ names, rules: resolveRules("classic").rules });
  const host = await page.readyRoom();
  const plain = names.slice(3).map(() => "townsperson");
  await host.start({ deal: ["mafia", "detective", "healer", ...plain] });
  await host.play({ type: "remove", target: 0 });
  return host;
}

async function allTime(): Promise<string> {
  const { allTime } = await page.deviceSeason.season();
  return allTime.map(({ name, wins, games }) => `${name} ${wins}/${games}`).join(", ");
}

const ONE_GAME = "Ben 1/1, Cat 1/1, Dev 1/1, Eve 1/1, Ann 0/1";

test("wins go by name, through a new order, other names and a reload", async () => {
  await townWins();
  await townWins(FIVE.toReversed());
  await reload();
  await townWins(["Ben", "ANN", "Cat", "Dev", "Fay", "Gus"]);
  await reload();
  expect(await allTime()).toBe("Cat 3/3, Dev 3/3, ANN 2/3, Ben 2/3, Fay 1/1, Gus 1/1, Eve 1/2");
  expect((await page.deviceSeason.pastGames()).map(({ number }) => number)).toEqual([3, 2, 1]);
  const first = resumeMatch(await page.deviceSeason.record(1)).view();
  expect(first.players.map(({ name }) => name)).toEqual(FIVE);
  expect(first.result).toMatchObject({ side: "town" });
});

test("Reversal counts beside Mafia, and its bots do not", async () => {
  await townWins();
  page.change({ names: ["Ann", "Zoe"], rules: resolveRules("reversal").rules });
  const host = await page.readyRoom();
  await host.start({ fit: true });
  for (let target = 0; !host.view.result; target++) await host.play({ type: "remove", target });
  const { allTime, games } = await page.deviceSeason.season();
  expect(games).toBe(2);
  expect(allTime.map(({ name }) => name).sort()).toEqual([...FIVE, "Zoe"]);
  expect(allTime.find(({ name }) => name === "Ann").games).toBe(2);
});

test("an ending that is undone is not counted, and the next ending is counted once", async () => {
  const host = await townWins();
  expect(await allTime()).toBe(ONE_GAME);
  await host.undo();
  expect(await allTime()).toBe("");
  for (let target = 1; !host.view.result; target++) await host.play({ type: "remove", target });
  await reload();
  expect(await allTime()).toBe("Ann 1/1, Ben 0/1, Cat 0/1, Dev 0/1, Eve 0/1");
  expect(resumeMatch(await page.deviceSeason.record(1)).view().result.side).toBe("mafia");
});

test("a log from before there were seasons is counted, even as it is replaced", async () => {
  await townWins();
  await townWins();
  delete items[SEASON];
  await reload();
  await townWins(FIVE.toReversed());
  expect(await allTime()).toBe("Ben 3/3, Cat 3/3, Dev 3/3, Eve 2/3, Ann 1/3");
});

test("a new season does not take the old one's games from the log again", async () => {
  await townWins();
  page.startSeason();
  await reload();
  expect(await allTime()).toBe("");
  await townWins();
  expect(await allTime()).toBe(ONE_GAME);
});

test.for(["{broken", '{"games":[null]}'])("a season stored as %s starts afresh", async (text) => {
  await townWins();
  items[SEASON] = text;
  await reload();
  expect(await allTime()).toBe(ONE_GAME);
});

/** As if one game had been played this many times, each with a long record. */
async function repeated(count: number, nameFor = (name: string, _game: number) => name) {
  await townWins();
  const season = page.keptSeason();
  const [game] = season.games;
  const record = { ...game.record, padding: "x".repeat(10_000) };
  const games = Array.from({ length: count }, (_, index) => ({
    ...game,
    number: index + 1,
    seed: `${index}`,
    players: game.players.map((name) => nameFor(name, index)),
    record,
  }));
  page.keepSeason({ ...season, games });
}

test("a thousand games all count, though the oldest are not kept", async () => {
  await repeated(1000);
  await townWins();
  expect(await allTime()).toContain("Eve 1001/1001, Ann 0/1001");
  expect((await page.deviceSeason.season()).games).toBe(1001);
  expect((await page.deviceSeason.pastGames())[0]).toMatchObject({ number: 1001, isGone: false });
  expect((await page.deviceSeason.pastGames(901))[0]).toMatchObject({ number: 900, isGone: true });
  await expect(page.deviceSeason.record(900)).rejects.toMatchObject({ code: "not-allowed" });
  expect(await page.deviceSeason.pastGames(100)).toEqual([]);
});

test("endless strangers cannot fill the storage, or push a regular out", async () => {
  await repeated(2000, (name, game) => (name === "Ben" ? name : `${name} ${game}`));
  expect(items[SEASON].length).toBeLessThan(1_000_000);
  expect(await allTime()).toMatch(/^Ben 2000\/2000,/);
});

test("where storage is short, records go and the standings stay", async () => {
  quota = 200_000;
  await repeated(50);
  await reload();
  expect(await allTime()).toContain("Ben 50/50");
  expect((await page.deviceSeason.pastGames())[0].isGone).toBe(false);
});

test("the same players get a fresh room before their log grows large", async () => {
  const codes = new Set();
  let games = 0;
  for (; codes.size < 2; games++) {
    codes.add((await townWins()).code);
    expect(items["parlour.device-log.v1"].length).toBeLessThan(110_000);
  }
  expect(await allTime()).toContain(`Ben ${games}/${games}`);
});
