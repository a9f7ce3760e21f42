// Opening a room costs what its present game does, and gives what its whole log would.
import { expect, it, vi } from "vitest";
import { gameOf } from "../../src/games/rules.ts";
import { evolve } from "../../src/rooms/evolve.ts";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { AT_ONCE } from "../../src/runtime/scheduler.ts";
import { readSnapshot, SNAPSHOT_VERSION, writeSnapshot } from "../../src/runtime/snapshot.ts";
import { Turns } from "../../src/runtime/turns.ts";
import {
  allThatItTells,
  BY_DAY,
  changesOfMind,
  playMatches,
  storeMoves,
  toVote,
} from "../support/long-games.ts";
import { gather, openHouse, playToEnd, refused } from "../support/party.ts";
import { storeWithSnapshots } from "../support/snapshots.ts";

async function narrated(store = storeWithSnapshots()) {
  const party = await gather({ people: 6, rules: BY_DAY, store });
  await party.host.setNarrator(party.host.me.id);
  return party;
}

async function season(games, store?) {
  const party = await narrated(store);
  await playMatches(party.host, games);
  await party.host.say("table", "Good game");
  await party.close();
  return party;
}

const reopen = ({ host, time }, store) => openHouse({ store, time }).resume(host.code, host.token);

it("reads no more to open a room of 200 games, or to refuse a join, than one of 20", async () => {
  const entriesRead = async (games) => {
    const { host, store } = await season(games);
    store.counts.read = 0;
    const house = openHouse({ store });
    await refused(house.join(host.code, { name: "Player 0" }), "name-taken");
    expect((await (await house.resume(host.code, host.token)).season()).games).toBe(games);
    return store.counts.read;
  };
  const twoOpeningsOfThreeGames = 60;
  expect(await entriesRead(20)).toBeLessThan(twoOpeningsOfThreeGames);
  expect(await entriesRead(200)).toBeLessThan(twoOpeningsOfThreeGames);
});

it("tells from a snapshot all that it would from the whole log", async () => {
  const party = await season(45);
  const whole = await allThatItTells(await reopen(party, memoryStore(party.store.logs)));
  expect(whole.games).toHaveLength(45);
  expect(party.store.saved.size).toBe(1);
  expect(await allThatItTells(await reopen(party, party.store))).toEqual(whole);
});

it.each([
  ["is missing, as after an upgrade or a restore", () => null, 0],
  ["is of another version", (text) => text.replace(/"version":\d+/, '"version":0'), 0],
  ["is damaged", (text) => text.slice(0, 100), 1],
])("reads the whole log once if the snapshot %s", async (_, spoil, faults) => {
  const party = await season(45);
  const { host, time } = party;
  const whole = await allThatItTells(await reopen(party, memoryStore(party.store.logs)));
  const store = storeWithSnapshots(party.store.logs);
  store.saved.set(host.code, spoil(party.store.saved.get(host.code)));
  const house = openHouse({ store, time });
  expect(await allThatItTells(await house.resume(host.code, host.token))).toEqual(whole);
  expect(house.faults).toHaveLength(faults);

  store.counts.read = 0;
  await reopen(party, store);
  expect(store.counts.read).toBeLessThan(30);
});

it("loses nothing while snapshots cannot be saved", async () => {
  const store = storeWithSnapshots();
  const { host, faults } = await narrated(store);
  const saving = vi.spyOn(store.snapshots, "save").mockRejectedValue(new Error("The disk is full"));
  await playMatches(host, 5);
  expect(faults.length).toBeGreaterThan(0);
  saving.mockRestore();
  await playMatches(host, 5);
  const whole = await allThatItTells(await reopen({ host }, memoryStore(store.logs)));
  expect(await allThatItTells(host)).toMatchObject({ games: whole.games, records: whole.records });
  expect(whole.records).toHaveLength(10);
});

it("loads 20,000 moves and 200 undos in work that is linear in them", async () => {
  const party = await narrated();
  const { host, players, store } = party;
  for (const player of players) player.close();
  await host.start();
  await toVote(host);
  await storeMoves(host, 20_000);
  for (let undo = 0; undo < 200; undo++) {
    await host.playAll(changesOfMind(1));
    await host.undo();
  }
  await party.close();
  const logBytes = store.logs.get(host.code).join("").length;
  expect(store.counts.savedBytes).toBeLessThan(2 * logBytes);

  const applying = vi.spyOn(gameOf(host.room.rules), "apply");
  const again = await reopen(party, store);
  const applied = applying.mock.calls.length;
  applying.mockRestore();
  expect(again.view).toEqual(host.view);
  expect(applied).toBeGreaterThan(20_000);
  expect(applied).toBeLessThan(30_000);
});

async function through(room) {
  const text = writeSnapshot({ room, length: 0, lastDeal: 0, lastEntryAt: 0, lastUsedAt: 0 });
  return (await readSnapshot(text, new Turns(AT_ONCE, () => {}))).room;
}

/** Two games with timers and chat, the second a return leg where there are any. */
async function evening(rules) {
  const logs = new Map();
  const { host, players } = await gather({ people: 8, rules, store: memoryStore(logs) });
  await host.setSettings({ timers: { [host.room.timedPhases[0]]: 60 } });
  for (const _ of [1, 2]) {
    await host.start({ returnLeg: host.room.hasReturnLeg });
    for (const player of [...players, ...players]) {
      for (const channel of player.me.channels.speak) await player.say(channel, "Hello");
    }
    await playToEnd(host, players);
  }
  return logs.get(host.code).map((text) => JSON.parse(text));
}

/** Dice are functions, which no two matches share. */
const comparable = (room) =>
  JSON.parse(JSON.stringify(room, (_, value) => (value instanceof Map ? [...value] : value)));

it.each(["midnight-crew", "reversal"])(
  "a room of %s is the same through a snapshot",
  async (id) => {
    const entries = await evening(id);
    let [whole, resumed] = [null, null];
    for (const [position, entry] of entries.entries()) {
      whole = evolve(whole, entry);
      resumed = evolve(resumed, entry);
      if (position % 17 > 0) continue;
      resumed = await through(resumed);
      expect(comparable(resumed)).toEqual(comparable(whole));
      const listsOfHearers = ({ chat }) => new Set(chat.map(({ to }) => to)).size;
      expect(listsOfHearers(resumed)).toBe(listsOfHearers(whole));
    }
    expect(whole.tally.games).toBe(1);
  },
);

it("has a new version for each change in the shape of a room", async () => {
  const room = (await evening("midnight-crew")).slice(0, -1).reduce(evolve, null);
  const { settings, members, sitting, tally, chat } = room;
  const { pace, spent } = sitting;
  const [row] = tally.people.values();
  const parts = [
    room,
    settings,
    members[0],
    sitting,
    pace,
    pace.timers[0],
    spent,
    tally,
    row,
    chat[0],
  ];
  const shape = parts.map((part) => Object.keys(part).sort().join(" "));
  expect({ SNAPSHOT_VERSION, shape }).toMatchInlineSnapshot(`
    {
      "SNAPSHOT_VERSION": 1,
      "shape": [
        "absentHosts briefing chat code eras founder isSeated keptOut matches members narrator nextMember notices past receipts rules seatCall settings sitting tally tempo",
        "firstOutNarrates kept locked remote seatNumbers timers",
        "asksFor borrows bot device gone host id key name screen sitsOut",
        "botMovedAt bots dealtAt firstLeg insiders match narrator owners pace seats seen spent undoPoints undoneTo wasNarrated",
        "beats freeAt isPlayingOut paused regrouping skip timers",
        "leftMs openedAt phase step totalMs",
        "all bySeat byTable pastLimit",
        "bots games gamesTonight lastAt nameCharacters names people tonight",
        "games name wins winsBySide",
        "line number to",
      ],
    }
  `);
});
