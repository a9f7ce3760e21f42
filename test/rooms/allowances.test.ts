// The limits on a match, a log and an address. Each leaves room to finish the game in play.
import { describe, expect, it } from "vitest";
import { createOver, joinOver, resumeOver } from "../../src/client/enter.ts";
import { dialRuntime } from "../../src/client/local.ts";
import { range } from "../../src/engine/plain.ts";
import { LIMITS } from "../../src/rooms/limits.ts";
import { RATES } from "../../src/runtime/limiter.ts";
import { Share } from "../../src/runtime/share.ts";
import {
  BY_DAY,
  changesOfMind,
  finish,
  playMatches,
  storeMoves,
  toVote,
} from "../support/long-games.ts";
import {
  gather,
  NAMES,
  openHouse,
  playToEnd,
  refused,
  refusedFor,
  settle,
} from "../support/party.ts";
import { storeWithSnapshots } from "../support/snapshots.ts";

/** Gives how many times it worked, and the refusal. */
async function untilRefused(act, most = 20_000) {
  for (const times of range(most)) {
    const refusal = await act(times).then(
      () => null,
      (error) => error,
    );
    if (refusal) return { times, code: refusal.code, reason: refusal.reason.type };
  }
  throw new Error("It was never refused");
}

async function narrating(options = {}) {
  const party = await gather({ people: 6, rules: BY_DAY, ...options });
  await party.host.setNarrator(party.host.me.id);
  await party.host.start();
  await toVote(party.host);
  return party;
}

/** A room of six games, opened again from a snapshot that has been changed. */
async function grown(change, isInPlay = false) {
  const store = storeWithSnapshots();
  const { host, close } = await narrating({ store });
  await finish(host);
  await playMatches(host, 5);
  if (isInPlay) await host.start();
  const { saved, counts } = store;
  for (const before = counts.savedBytes; counts.savedBytes === before; )
    await host.say("table", "Hi");
  await close();
  const snapshot = JSON.parse(saved.get(host.code));
  const log = store.logs.get(host.code);
  log.length = snapshot.length;
  change(snapshot);
  log.length = snapshot.length;
  saved.set(host.code, JSON.stringify(snapshot));
  const house = openHouse({ store });
  return { ...house, host: await house.resume(host.code, host.token) };
}

describe("a match", () => {
  it("stops one player at their own part of it, and is finished all the same", async () => {
    const { host, players } = await gather({ people: 20, rules: BY_DAY });
    await host.start();
    await toVote(host);
    const flood = await untilRefused((times) => players[0].play(changesOfMind(2)[times % 2]));
    const times = LIMITS.seatsMoves / 20 + LIMITS.movesPastLimit;
    expect(flood).toEqual({ times, code: "too-large", reason: "too-many-moves" });
    for (const move of changesOfMind(20, 1)) await players[1].play(move);

    const { step } = players[0].view;
    while (players[0].view.step === step) await host.play({ type: "advance" });
    await playToEnd(host, players);
    const { moves } = await host.record();
    expect(moves.filter(({ seat }) => seat === 0).length).toBeGreaterThan(times);
  });

  it("stops a narrator's moves and undos, but not the table moves that end it", async () => {
    const { host, players } = await narrating();
    for (const player of players.slice(1)) player.close();
    await storeMoves(host, LIMITS.tableMoves);
    const { view } = host;
    await refusedFor(host.playAll(changesOfMind(200)), "too-many-moves");
    expect(host.view).toBe(view);
    await refused(host.undo(), "too-large");
    await players[0].play({ seat: 0, type: "vote", target: 3 });
    await finish(host);
    expect(await host.standings()).toHaveLength(6);
  });

  it("keeps its last moves for the table to end it", async () => {
    const { host } = await grown(({ room }) => {
      room.sitting.spent.all = LIMITS.matchMoves - LIMITS.endingMoves;
    }, true);
    await refusedFor(host.play(host.view.moves[0]), "match-too-long");
    while (!host.view.result) await host.play({ type: "advance" });
  });

  it("takes nothing past its longest, and can still be abandoned", async () => {
    const { host } = await grown(({ room }) => {
      room.sitting.spent.all = LIMITS.matchMoves - 1;
    }, true);
    await host.play({ type: "advance" });
    await refusedFor(host.play({ type: "advance" }), "match-too-long");
    await host.abandon();
    await host.start();
  });

  it("charges a narrator's rate by the move", async () => {
    const { host, time } = await narrating({ rateLimits: true });
    await time.pass(1000);
    const flood = await untilRefused(() => host.playAll(changesOfMind(200)));
    expect(flood).toMatchObject({ times: RATES.moves.burst / 200, code: "too-fast" });
    await time.pass(10_000);
    await host.playAll(changesOfMind(200));
  });
});

describe("a room at its limit", () => {
  it("finishes its game, deals no more, and gives a newcomer its standings and records", async () => {
    const { host, join } = await grown((snapshot) => {
      snapshot.length = LIMITS.logEntries;
    }, true);
    await refusedFor(host.say("table", "Hello"), "log-full");
    await refused(host.dealAgain(), "too-large");
    await finish(host);
    await refusedFor(host.start(), "log-full");
    const guest = await join(host.code, { name: "Late" });
    expect((await guest.standings()).map(({ games }) => games)).toEqual(range(6).map(() => 7));
    for (const { number } of await guest.pastGames()) {
      expect((await guest.record(number)).moves.at(-1).type).toBe("remove");
    }
  });

  it("deals no more once its standings are full of names", async () => {
    const { host } = await grown(({ room }) => {
      room.tally.nameCharacters = LIMITS.standingsCharacters;
    });
    await refusedFor(host.start(), "log-full");
    expect(await host.standings()).toHaveLength(6);
  });
});

describe("a member", () => {
  it("may store only so much chat in a day, and can still move", async () => {
    const { host, players, time } = await gather({ people: 6, rules: BY_DAY, rateLimits: true });
    const line = "🙂".repeat(280);
    const flood = await untilRefused(() =>
      time.pass(1000).then(() => players[0].say("table", line)),
    );
    expect(flood).toMatchObject({ code: "too-large", reason: "said-enough" });
    expect(flood.times).toBeGreaterThan(1400);
    await players[1].say("table", line);
    await host.start();
    await players[0].play(players[0].view.moves[0]);
  });

  it("may have only so many connections", async () => {
    const { host, resume, join } = await gather();
    for (const _ of range(LIMITS.senders - 1)) await resume(host.code, host.token);
    await refusedFor(resume(host.code, host.token), "too-many-tabs");
    await join(host.code, { name: "Ann" });
  });
});

describe("an address", () => {
  function addressIn({ runtime, time }, size) {
    const share = new Share({ diskBytes: 1e9, memoryBytes: 1e9, ...size }, time.now());
    const dial = dialRuntime({ connect: (peer) => runtime.connect({ ...peer, share }) });
    const opened = [];
    const keep = async (connecting) => opened[opened.push(await connecting) - 1];
    return {
      share,
      create: () => keep(createOver(dial, { rules: BY_DAY })),
      join: (code, name) => keep(joinOver(dial, code, { name })),
      resume: ({ code, token }) => keep(resumeOver(dial, code, token)),
      hangUp: () => opened.splice(0).map((connection) => connection.close()),
    };
  }

  async function tableAt(address) {
    const host = await address.create();
    const players = [];
    for (const name of NAMES.slice(0, 6)) players.push(await address.join(host.code, name));
    return { host, players };
  }

  it("deals again only up to its share of the disk, and finishes that game", async () => {
    const store = storeWithSnapshots();
    const house = openHouse({ store });
    const address = addressIn(house, { diskBytes: 200_000 });
    const { host, players } = await tableAt(address);
    await host.start();
    const flood = await untilRefused(() => host.dealAgain());
    expect(flood).toMatchObject({ code: "too-large", reason: "share-used" });
    expect(store.logs.get(host.code).join("").length / 200_000).toBeCloseTo(1, 1);
    await refusedFor(address.create(), "share-used");
    await playToEnd(host, players);

    const elsewhere = addressIn(house, { diskBytes: 200_000 });
    await (await tableAt(elsewhere)).host.start();
    await house.time.pass(86_400_000);
    await host.start();
    address.hangUp();
    elsewhere.hangUp();
  });

  it("is not used up by a guest, whether they talk or come and go", async () => {
    const address = addressIn(openHouse(), { diskBytes: 200_000 });
    const { host, players } = await tableAt(address);
    await untilRefused(() => players[0].say("table", "Hello"));
    await untilRefused(async () => (await address.join(host.code, "Again")).leave());
    await host.start();
    await playToEnd(host, players);
    address.hangUp();
  });

  it("holds only so much in memory, and has it back when its rooms go", async () => {
    const house = openHouse();
    const address = addressIn(house, { memoryBytes: 2_000_000 });
    async function fillRoom() {
      const host = await address.create();
      for (const name of NAMES.slice(0, 6)) await host.addPlayer(name);
      await host.setNarrator(host.me.id);
      await host.start();
      await toVote(host);
      const flood = await untilRefused(() => host.playAll(changesOfMind(200)));
      expect(flood).toMatchObject({ code: "too-large", reason: "share-used" });
      await refusedFor(address.create(), "share-used");
      return host;
    }
    const first = await fillRoom();
    address.hangUp();
    await settle();
    await house.time.pass(3_600_000);
    expect([house.runtime.liveRooms(), address.share.heldBytes]).toEqual([[], 0]);
    await fillRoom();
    await refusedFor(address.resume(first), "share-used");
    address.hangUp();
  });
});
