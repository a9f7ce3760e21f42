// A seat's secrets go to no shared screen, and no seat goes to one who knows another's.
import { describe, expect, it } from "vitest";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { dealFixed, gather, NAMES, openHouse, refusedFor } from "../support/party.ts";

const SIX = ["mafia", "detective", "healer", "townsperson", "townsperson", "townsperson"];

/** Each player's browser says which it is. */
async function atNight(options = {}) {
  const party = await gather(options);
  const { host, join } = party;
  const players = [];
  for (const name of NAMES.slice(0, 6)) {
    players.push(await join(host.code, { name, device: `browser of ${name}` }));
  }
  await dealFixed(host, SIX);
  await host.play({ type: "advance" });
  return {
    ...party,
    players,
    give: (to, seat = 1) => host.giveSeat(players[seat].me.id, to.me.id),
  };
}

async function withGhost(options = {}) {
  const party = await atNight(options);
  await party.host.play({ type: "remove", target: 5 });
  return { ...party, ghost: party.players[5] };
}

describe("a shared screen", () => {
  it("is known as one, and gets neither a seat nor the console", async () => {
    const { host, join, give } = await atNight();
    const television = await join(host.code, { screen: true });
    await refusedFor(give(television), "is-a-screen");
    await refusedFor(host.setNarrator(television.me.id), "is-a-screen");
    expect(host.room.members.filter(({ screen }) => screen)).toMatchObject([
      { id: television.me.id },
    ]);
    expect(television.view.you).toBeNull();
  });

  it("may open the console by itself, as the host's laptop does", async () => {
    const laptop = await openHouse().create({ screen: true });
    await laptop.setNarrator(laptop.me.id);
    expect(laptop.me.narrator).toBe(true);
  });

  it.each([
    ["takes a name", (laptop) => laptop.setName("Zed")],
    ["asks for the seat", (laptop, owner) => laptop.askForSeat(owner.me.id)],
  ])("is one no longer once somebody at it %s", async (_, sitDown) => {
    const { host, players, join, give } = await atNight();
    const laptop = await join(host.code, { screen: true });
    await sitDown(laptop, players[1]);
    await give(laptop);
    expect(laptop.view.you).toBe(1);
  });
});

describe("a ghost who leaves gets no living seat", () => {
  it.each([
    ["under the same name", { name: "player 5" }],
    ["in the same browser under another name", { name: "Zed", device: "browser of Player 5" }],
    ["in the same browser with no name", { device: "browser of Player 5" }],
  ])("%s", async (_, back) => {
    const { host, ghost, join, give } = await withGhost();
    await ghost.leave();
    await refusedFor(give(await join(host.code, back)), "knows-too-much");
  });

  it("by coming back, changing their name, and coming back again", async () => {
    const { host, ghost, join, give } = await withGhost();
    await ghost.leave();
    const back = await join(host.code, { name: "Player 5" });
    await back.setName("Zed");
    await refusedFor(give(back), "knows-too-much");
    await back.leave();
    await refusedFor(give(await join(host.code, { name: "Zed" })), "knows-too-much");
  });

  it("after a restart", async () => {
    const store = memoryStore();
    const { host, players, ghost, close } = await withGhost({ store });
    await ghost.leave();
    await close();
    const house = openHouse({ store });
    const again = await house.resume(host.code, host.token);
    const back = await house.join(host.code, { name: "Player 5" });
    await refusedFor(again.giveSeat(players[1].me.id, back.me.id), "knows-too-much");
  });

  it("until the next deal", async () => {
    const { host, ghost, join, give } = await withGhost();
    await ghost.leave();
    await host.dealAgain();
    const back = await join(host.code, { name: "Player 5", device: "browser of Player 5" });
    await give(back);
    expect(back.view.you).toBe(1);
  });
});

it("a former narrator who leaves and comes back gets no seat", async () => {
  const { host, join, give } = await atNight();
  const nan = await join(host.code, { name: "Nan" });
  await host.setNarrator(nan.me.id);
  await nan.leave();
  await refusedFor(give(await join(host.code, { name: "Nan" })), "knows-too-much");
});

it("a stand-in who leaves and comes back gets only the seat that they held", async () => {
  const { host, players, join, give } = await atNight();
  const zed = await join(host.code, { name: "Zed" });
  await give(zed, 0);
  await host.giveSeat(zed.me.id, players[0].me.id);
  await zed.leave();
  const back = await join(host.code, { name: "Zed" });
  await refusedFor(give(back, 1), "knows-too-much");
  await give(back, 0);
  expect(back.view.you).toBe(0);
});

describe("one who has lent their phone to a player", () => {
  async function lentOnce(party, lender) {
    await party.host.lend(party.players[0].me.id, lender.me.id);
    await party.host.lend(party.players[0].me.id, null);
  }

  it("gets that player's seat, and no other", async () => {
    const party = await atNight();
    const zed = await party.join(party.host.code, { name: "Zed" });
    await lentOnce(party, zed);
    await refusedFor(party.give(zed, 1), "knows-too-much");
    await party.give(zed, 0);
    expect(zed.view.you).toBe(0);
  });

  it("can have their own seat back from a bot", async () => {
    const party = await atNight();
    const { host, players } = party;
    await lentOnce(party, players[1]);
    await host.giveSeat(players[1].me.id, "bot");
    await host.giveSeat(host.room.members.at(-1).id, players[1].me.id);
    expect(players[1].view.you).toBe(1);
  });
});

it("a bot that is removed in mid-game is shown as leaving, and goes with the game", async () => {
  const { host } = await gather({ people: 4, bots: 1 });
  await host.start();
  await host.kick(host.room.members.at(-1).id);
  expect(host.room.members.filter(({ leaving }) => leaving)).toMatchObject([{ seat: 4 }]);
  await host.abandon();
  expect(host.room.members.filter(({ bot }) => bot)).toEqual([]);
});
