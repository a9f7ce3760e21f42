import { describe, expect, it } from "vitest";
import { dealFixed, gather, refused, settle } from "../support/party.ts";

const SIX = ["mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];
const lastNotice = (connection) => connection.room.notices.at(-1);

async function atNight() {
  const party = await gather({ people: 6 });
  await dealFixed(party.host, SIX);
  await party.host.play({ type: "advance" });
  return party;
}

describe("a seat", () => {
  it("moves to a new phone in public, and the old token stops working", async () => {
    const { host, players, join, resume } = await atNight();
    const [old] = players;
    await old.say("mafia", "the baker");
    const phone = await join(host.code);
    await phone.askForSeat(old.me.id);
    expect(host.room.members.at(-1).asksFor).toBe(old.me.id);
    expect(phone.view.you).toBeNull();

    await host.giveSeat(old.me.id, phone.me.id);
    expect(phone.view).toEqual(old.view);
    expect([phone.me.name, phone.chat.length]).toEqual(["Player 0", 1]);
    expect(lastNotice(players[1])).toMatchObject({ type: "moved-device", name: "Player 0" });
    expect(old).toMatchObject({ status: "closed", ended: { code: "not-allowed" } });
    await refused(resume(host.code, old.token), "not-allowed");

    await host.dealAgain();
    expect(phone.view.you).toBe(0);
  });

  it("can be the host's own, who is told that it moved", async () => {
    const { create, join } = await gather();
    const laptop = await create({ name: "Ann" });
    const phone = await join(laptop.code);
    await laptop.giveSeat(laptop.me.id, phone.me.id);
    expect(laptop.status).toBe("closed");
    expect(phone.me).toMatchObject({ name: "Ann", host: true });
  });

  it("goes to a spectator, and can come back", async () => {
    const { host, players, join } = await atNight();
    const zed = await join(host.code, { name: "Zed" });
    await host.giveSeat(players[1].me.id, zed.me.id);
    expect([zed.view.you, players[1].view.you]).toEqual([1, null]);
    expect(lastNotice(host)).toMatchObject({ type: "stands-in", name: "Player 1", by: "Zed" });
    await refused(players[1].play({ seat: 1, type: "investigate", target: 0 }), "not-allowed");
    await host.giveSeat(zed.me.id, players[1].me.id);
    expect(players[1].view.you).toBe(1);
  });

  it("goes to a bot, which plays it and is gone by the next deal", async () => {
    const { host, players, time } = await atNight();
    for (const player of players.slice(1)) await player.play(player.view.moves[0]);
    await host.giveSeat(players[0].me.id, "bot");
    await time.pass(5000);
    expect(host.view.phase).toBe("discuss");
    await host.dealAgain();
    expect(host.room.members.some((member) => member.bot)).toBe(false);
  });

  describe("that a bot holds, given to a nameless device,", () => {
    async function heldByBot(meanwhile = () => {}) {
      const party = await atNight();
      const { host, players, join } = party;
      await host.giveSeat(players[0].me.id, "bot");
      const bot = host.room.members.at(-1);
      await meanwhile(party);
      const phone = await join(host.code);
      return { ...party, phone, giving: host.giveSeat(bot.id, phone.me.id) };
    }

    it.each([
      ["is away", ({ players }) => players[0].close()],
      ["has left", ({ players }) => players[0].leave()],
    ])("makes it the player, who %s", async (_, meanwhile) => {
      const { host, players, phone, giving, resume } = await heldByBot(meanwhile);
      await giving;
      expect(phone.me).toMatchObject({ name: "Player 0", seat: 0 });
      expect(host.room.members).toHaveLength(7);
      await refused(resume(host.code, players[0].token), "not-allowed");
      await host.dealAgain();
      expect(phone.view.players[phone.view.you].name).toBe("Player 0");
    });

    it("is refused if a newcomer has the player's name", async () => {
      const { giving } = await heldByBot(async ({ host, players, join }) => {
        await players[0].leave();
        await join(host.code, { name: "Player 0" });
      });
      await refused(giving, "name-taken");
    });
  });

  it("never goes to one who has seen another's secrets", async () => {
    const { host, players } = await atNight();
    await refused(host.giveSeat(players[0].me.id, players[1].me.id), "not-allowed");
    await refused(host.giveSeat(players[0].me.id, host.me.id), "not-allowed");
    await host.giveSeat(players[1].me.id, "bot");
    await refused(host.giveSeat(players[0].me.id, players[1].me.id), "not-allowed");
  });

  it.each(["leave", "kick"])("outlasts a %s, for the host to deal with", async (how) => {
    const { host, players } = await atNight();
    const [, gone] = players;
    await (how === "leave" ? gone.leave() : host.kick(gone.me.id));
    await settle();
    expect(gone.status).toBe("closed");
    expect(host.room.members[2]).toMatchObject({ left: true, seat: 1, connected: false });
    await host.play({ type: "remove", target: 1 });
    await host.dealAgain();
    expect(host.view.players).toHaveLength(5);
  });
});

it("play goes on without the host, and after a minute another may take over", async () => {
  const { host, players, time, resume } = await atNight();
  host.close();
  await time.pass(59_000);
  await players[3].play(players[3].view.moves[0]);
  await refused(players[3].takeOver(), "not-allowed");
  await time.pass(1000);
  await players[3].takeOver();
  await players[3].play({ type: "advance" });
  expect(lastNotice(players[0])).toMatchObject({ type: "hosting", name: "Player 3" });
  expect((await resume(host.code, host.token)).me.host).toBe(false);
});

it("a move for an earlier match is stale", async () => {
  const { host, players } = await gather({ people: 5 });
  await host.start();
  const [ready] = players[0].view.moves;
  await host.dealAgain();
  await refused(players[0].play(ready), "stale-move");
  await host.abandon();
  expect(players[0].view).toBeNull();
  await refused(players[0].play(ready), "stale-move");
  expect(host.room.members.every((member) => member.wins === 0)).toBe(true);
});

it("a move for an earlier match is stale, though the seats or the game have changed", async () => {
  const { host, players } = await gather({ people: 5 });
  await host.start();
  const [ready] = players[2].view.moves;
  await host.abandon();
  await players[0].leave();
  await host.setRules("reversal");
  await host.start();
  await refused(players[2].play(ready), "stale-move");
  await refused(players[2].play({ ...ready, seat: players[2].view.you }), "stale-move");
});

it("the seed is fresh for each match, and the record is kept until it is over", async () => {
  const { host, players } = await gather({ people: 5 });
  const seeds = [];
  for (let match = 0; match < 2; match++) {
    await host.start();
    await refused(host.record(), "not-allowed");
    while (!host.view.result) await host.play({ type: "advance" });
    seeds.push((await players[0].record()).seed);
  }
  expect(seeds[0]).not.toBe(seeds[1]);
  expect(host.room.members.reduce((sum, member) => sum + member.wins, 0)).toBe(2);
});

describe("a narrator", () => {
  async function narrated() {
    const party = await gather({ people: 1 });
    const { host } = party;
    await host.setNarrator(host.me.id);
    for (const name of ["B", "C", "D", "E", "F"]) await host.addPlayer(name);
    return party;
  }

  it("sees every role, moves for any seat, and undoes a tap at a time", async () => {
    const { host, players } = await narrated();
    await host.start({ deal: SIX, moves: [{ type: "advance" }] });
    expect(host.view.players.map((player) => player.role)).toEqual(SIX);
    const [own] = players[0].view.moves;
    await host.playAll([{ seat: 0, type: "kill", target: 4 }, { type: "advance" }]);
    expect(players[0].view.players[4].alive).toBe(false);

    await host.undo();
    expect(players[0].view).toMatchObject({ phase: "night", players: { 4: { alive: true } } });
    expect(players[0].view.events.at(-1).type).toBe("night-fell");
    expect(lastNotice(players[0]).type).toBe("undone");
    await refused(players[0].play(own), "stale-move");
    await refused(players[0].undo(), "not-allowed");
  });

  it("takes back a deal of real cards with no word of an abandoned game", async () => {
    const { host } = await narrated();
    const told = async (...steps) => {
      for (const step of steps) await step();
      return lastNotice(host).type;
    };
    const advance = () => host.play({ type: "advance" });
    const deal = () => host.start({ deal: SIX });
    expect(await told(deal, advance, host.undo, host.abandon)).toBe("undone");
    expect(await told(deal, host.abandon)).toBe("abandoned");
    expect(await told(deal, advance, advance, host.undo, host.abandon)).toBe("abandoned");
    expect(await told(deal, advance, host.undo, host.dealAgain)).toBe("dealt-again");
  });

  it("who is chosen after a match shows as the next one at once", async () => {
    const { host, players } = await gather({ people: 6 });
    const { id } = players[0].me;
    await host.start();
    await host.setNarrator(host.me.id);
    expect(host.room).toMatchObject({ narrator: host.me.id, nextNarrator: null });
    while (!host.view.result) await host.play({ type: "advance" });
    await host.setNarrator(id);
    expect(host.room).toMatchObject({ narrator: host.me.id, nextNarrator: id });
    await host.start();
    expect(host.room).toMatchObject({ narrator: id, nextNarrator: id });
  });

  it("plays all of a tap or none of it", async () => {
    const { host } = await narrated();
    await host.start();
    await refused(
      host.playAll([{ type: "advance" }, { type: "verdict", target: 1 }]),
      "illegal-move",
    );
    expect(host.view.phase).toBe("deal");
  });

  it("alone may fix the deal, and is never a living player", async () => {
    const { host, players } = await gather({ people: 6 });
    await refused(host.start({ deal: SIX }), "not-allowed");
    await host.start();
    await refused(host.setNarrator(players[0].me.id), "not-allowed");
  });

  it("cannot undo their own death, and so play on knowing every role", async () => {
    const { host, players } = await gather({ people: 6 });
    await host.setNarrator(host.me.id);
    await host.start({ deal: SIX });
    await host.play({ type: "remove", target: 5 });
    await host.setNarrator(players[5].me.id);
    await players[5].play({ type: "advance" });
    await players[5].undo();
    await refused(players[5].undo(), "not-allowed");
  });

  it("can be the first one out, who plays again in the next game", async () => {
    const { host, players } = await atNight();
    await host.setSettings({ firstOutNarrates: true });
    await host.dealAgain();
    const out = players.find(({ view }) => view.players[view.you].role !== "mafia");
    await host.play({ type: "remove", target: out.view.you });
    expect(out.me.narrator).toBe(true);
    expect(lastNotice(host)).toMatchObject({ type: "narrating", name: out.me.name });
    await host.dealAgain();
    expect([out.me.narrator, out.view.players.length]).toEqual([false, 6]);
  });
});
