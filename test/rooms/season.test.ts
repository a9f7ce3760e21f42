import { describe, expect, it } from "vitest";
import { resumeMatch } from "../../src/index.ts";
import { LIMITS, LONG_AWAY_MS } from "../../src/rooms/limits.ts";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { dealFixed, gather, openHouse, playToEnd, refused, settle } from "../support/party.ts";

const HOUR = 3_600_000;
const DEAL = ["mafia", "townsperson", "townsperson", "townsperson", "townsperson"];
const FIVE = { people: 5, rules: { roles: { detective: 0, healer: 0 }, mafia: 1 } };

const names = ({ room }) => room.members.map(({ name }) => name);
const winsOf = ({ room }, name) =>
  room.members.find((each) => each.name === name && !each.left).wins;

/** Player 0 is the mafia. Taking them out wins it for the town; taking out others, for them. */
async function play(host, side) {
  await dealFixed(host, DEAL);
  await finish(host, side);
}

async function finish(host, side) {
  for (let target = side === "town" ? 0 : 1; !host.view.result; target++)
    await host.play({ type: "remove", target });
}

describe("standings", () => {
  it("count each finished game once, by name, most wins first", async () => {
    const { host, players } = await gather(FIVE);
    expect(await host.standings()).toEqual([]);
    await play(host, "mafia");
    await play(host, "mafia");
    await dealFixed(host, DEAL);
    await host.abandon();
    await play(host, "town");
    const rows = [2, 1, 1, 1, 1].map((wins, at) => ({ name: `Player ${at}`, games: 3, wins }));
    expect(await players[3].standings()).toEqual(rows);
    await host.abandon();
    expect(await host.standings()).toEqual(rows);
    const { allTime } = await host.season();
    expect(allTime.slice(0, 2).map((row) => row.winsBySide)).toEqual([{ mafia: 2 }, { town: 1 }]);
  });

  it("tell nothing of a game in play, and leave out bots", async () => {
    const { host, players } = await gather({ people: 1, bots: 3, rules: "reversal" });
    await host.start();
    expect(await host.pastGames()).toEqual([]);
    await refused(host.record(1), "not-allowed");
    const winners = await playToEnd(host, players);
    const wins = winners.includes("Player 0") ? 1 : 0;
    expect(await host.standings()).toEqual([{ name: "Player 0", games: 1, wins }]);
  });

  it("survive leaving, a new phone and a new order of seats", async () => {
    const { host, players, join } = await gather(FIVE);
    await play(host, "mafia");
    await players[0].leave();
    const back = await join(host.code, { name: "Player 0" });
    expect(winsOf(back, "Player 0")).toBe(1);
    await host.abandon();
    const phone = await join(host.code);
    await host.giveSeat(back.me.id, phone.me.id);
    await host.setSeating([phone, ...players.slice(1)].map(({ me }) => me.id));
    await play(host, "mafia");
    expect((await host.standings())[0]).toEqual({ name: "Player 0", games: 2, wins: 2 });
    expect(winsOf(host, "Player 0")).toBe(2);
  });

  it("know a name however it is typed next time", async () => {
    const { host, players, join } = await gather(FIVE);
    await play(host, "town");
    await host.abandon();
    await players[4].leave();
    await join(host.code, { name: "ＰＬＡＹＥＲ  4" });
    await play(host, "town");
    const rows = await host.standings();
    expect([rows.length, rows[3]]).toEqual([5, { name: "ＰＬＡＹＥＲ 4", games: 2, wins: 2 }]);
  });

  it.each(["bot", "person"])("give the point to the player for whom a %s stood in", async (who) => {
    const { host, players, join } = await gather(FIVE);
    await dealFixed(host, DEAL);
    const late = await join(host.code, { name: "Late" });
    await host.giveSeat(players[0].me.id, who === "bot" ? "bot" : late.me.id);
    await finish(host, "mafia");
    const score = () => [winsOf(host, "Player 0"), winsOf(host, "Late")];
    expect(score()).toEqual([1, 0]);
    await host.abandon();
    expect(score()).toEqual([1, 0]);
    const rows = await host.standings();
    expect([rows.length, rows[0]]).toEqual([5, { name: "Player 0", games: 1, wins: 1 }]);
  });

  it("take back a game whose ending is undone", async () => {
    const { host } = await gather(FIVE);
    await host.setNarrator(host.me.id);
    await host.start({ deal: DEAL });
    await finish(host, "town");
    expect(await host.standings()).toHaveLength(5);
    await host.undo();
    expect(await host.standings()).toEqual([]);
  });

  it("begin a new tonight after a gap of eight hours", async () => {
    const { host, time } = await gather(FIVE);
    const counts = async () => Object.values(await host.season()).slice(2);
    await play(host, "town");
    await time.pass(7 * HOUR);
    await play(host, "town");
    await time.pass(7 * HOUR);
    expect(await counts()).toEqual([2, 2]);
    await time.pass(HOUR);
    expect(await counts()).toEqual([2, 0]);
    await play(host, "mafia");
    const { tonight, allTime } = await host.season();
    expect([tonight[0].name, allTime[0].name]).toEqual(["Player 0", "Player 1"]);
  });
});

describe("past games", () => {
  it("give the records that they gave when they ended, undos and all, after a restart", async () => {
    const store = memoryStore();
    const { host, players, close } = await gather({ ...FIVE, store });
    await host.start();
    await playToEnd(host, players);
    const records = [await host.record()];
    await host.setNarrator(host.me.id);
    await host.start({ deal: DEAL, moves: [{ type: "advance" }] });
    await host.play({ type: "remove", target: 4 });
    await finish(host, "town");
    await host.undo();
    await host.undo();
    await finish(host, "mafia");
    records.push(await host.record());
    await host.start();
    await close();

    const again = await openHouse({ store }).resume(host.code, players[0].token);
    expect([await again.record(1), await again.record(2)]).toEqual(records);
    const [latest] = await again.pastGames();
    expect(resumeMatch(await again.record(latest.number)).view().result.side).toBe(latest.side);
    for (const number of [0, 3, 4]) await refused(again.record(number), "not-allowed");
  });

  it("come a page at a time, newest first", async () => {
    const { host } = await gather(FIVE);
    for (let game = 0; game < LIMITS.pastGamesAtOnce + 2; game++) await play(host, "town");
    const page = await host.pastGames();
    expect([page.length, page[0].number]).toEqual([20, 22]);
    expect((await host.pastGames(page.at(-1).number)).map(({ number }) => number)).toEqual([2, 1]);
  });
});

describe("next week", () => {
  async function weekAfter(settings, before = (host) => play(host, "mafia")) {
    const party = await gather({ ...FIVE, settings });
    await party.host.setName("Hal");
    await party.host.sitOut(party.host.me.id);
    await before(party.host);
    for (const connection of [party.host, ...party.players]) connection.close();
    await party.time.pass(7 * 24 * HOUR);
    return { ...party, code: party.host.code };
  }

  it("a kept room lists only its hosts and those who come, who have their wins", async () => {
    const { code, join, resume, players } = await weekAfter({ kept: true });
    const first = await resume(code, players[1].token);
    const second = await join(code, { name: "Player 0" });
    expect([names(second), second.view]).toEqual([["Hal", "Player 1", "Player 0"], null]);
    expect(winsOf(second, "Player 0")).toBe(1);
    expect(first.room.notices.filter(({ type }) => type === "left")).toEqual([]);
  });

  it("a game that a table walked away from is given up", async () => {
    const { code, join } = await weekAfter({ kept: true, remote: false }, (host) => host.start());
    const first = await join(code, { name: "Player 3" });
    expect([names(first), first.view]).toEqual([["Hal", "Player 3"], null]);
  });

  it("so is one whose timer was running when the server stopped", async () => {
    const store = memoryStore();
    const settings = { kept: true, remote: false, timers: { night: 60 } };
    const { host, close, time } = await gather({ ...FIVE, store, settings });
    await host.start();
    await host.play({ type: "advance" });
    await close();
    await time.pass(7 * 24 * HOUR);
    const first = await openHouse({ store, time }).join(host.code, { name: "Player 1" });
    expect(first.view).toBeNull();
  });

  it("a wrong token changes nothing", async () => {
    const { code, resume, store } = await weekAfter({ kept: true });
    const before = await store.read(code, 0);
    await refused(resume(code, "not a token of this room"), "not-allowed");
    expect(await store.read(code, 0)).toEqual(before);
  });

  it("a host who has been found a neighbour's phone keeps their name", async () => {
    const { code, join, resume, host } = await weekAfter({ kept: true }, (hal) => hal.shareHost(1));
    const hal = await resume(code, host.token);
    await hal.lend(1, hal.me.id);
    await refused(join(code, { name: "Player 0" }), "name-taken");
  });

  it("a host who has lost their token joins by name, and takes over", async () => {
    const { code, join } = await weekAfter({ kept: true });
    await join(code, { name: "Player 0" });
    const hal = await join(code, { name: "hal" });
    expect([names(hal), hal.me.host]).toEqual([["Player 0", "hal"], false]);
    expect(hal.room.notices.filter(({ type }) => type === "left")).toEqual([]);
    await hal.takeOver();
    expect(hal.me.host).toBe(true);
  });

  it("a host who has come back keeps their name while their phone sleeps", async () => {
    const { code, join, resume, host, time } = await weekAfter({ kept: true });
    (await resume(code, host.token)).close();
    await settle();
    await time.pass(LONG_AWAY_MS * 2);
    await refused(join(code, { name: "Hal" }), "name-taken");
  });

  it.each([
    ["is not kept", {}, undefined],
    ["is locked", { kept: true }, (host) => host.setSettings({ locked: true })],
    ["is remote and in mid-game", { kept: true }, (host) => host.start()],
  ])("a room that %s keeps everyone", async (_, settings, before) => {
    const { code, resume, players } = await weekAfter(settings, before);
    expect(names(await resume(code, players[0].token))).toHaveLength(6);
  });
});
