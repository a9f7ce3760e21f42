import { describe, expect, it, onTestFinished } from "vitest";
import { LIMITS } from "../../src/rooms/limits.ts";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { dealFixed, gather, openHouse, playToEnd, refused, settle } from "../support/party.ts";

const RULES = { roles: { detective: 0, healer: 0 }, mafia: 1 };
const DEAL = ["townsperson", "mafia", ...Array(4).fill("townsperson")];

const memberCalled = ({ room }, name) => room.members.find((member) => member.name === name);

async function borrow(phone, id) {
  const connection = await phone.borrow(id);
  onTestFinished(connection.close);
  return connection;
}

/** Gus, in seat 1, is on the phone of Ann, in seat 0. */
async function withGus(options = {}) {
  const party = await gather({ people: 5, rules: RULES, ...options });
  const [ann, ben] = party.players;
  await ann.addPlayer("Gus", { phone: ann.me.id });
  const { id } = memberCalled(ann, "Gus");
  return { ...party, ann, ben, id, gus: await borrow(ann, id) };
}

describe("a borrowed phone", () => {
  it.each([
    ["classic", 5],
    ["reversal", 3],
  ])("plays a whole game of %s, which counts", async (rules, people) => {
    const { host, players, gus } = await withGus({ rules, people });
    await host.start();
    const winners = await playToEnd(host, [...players, gus]);
    const wins = winners.includes("Gus") ? 1 : 0;
    expect(await gus.standings()).toContainEqual({ name: "Gus", games: 1, wins });
  });

  it("shows each seat its own secrets, and the table none", async () => {
    const { host, ann, gus } = await withGus();
    const table = await borrow(ann, null);
    await dealFixed(host, DEAL);
    await host.play({ type: "advance" });
    const roles = ({ view }) => view.players.slice(0, 2).map(({ role }) => role);
    expect(roles(ann)).toEqual(["townsperson", undefined]);
    expect(roles(gus)).toEqual([undefined, "mafia"]);
    expect(table.view).toEqual(host.view);
    await refused(ann.play(gus.view.moves[0]), "not-allowed");
    await refused(gus.kick(ann.me.id), "not-allowed");
  });

  it("opens no seat that was not lent to it, and cannot take one", async () => {
    const { ann, ben, id } = await withGus();
    await refused(ben.borrow(id), "not-allowed");
    await refused(ann.borrow(ben.me.id), "not-allowed");
    await refused(ben.lend(id, ben.me.id), "not-allowed");
    await refused(ann.lend(ben.me.id, ann.me.id), "not-allowed");
    await refused(ann.addPlayer("Ida", { phone: ben.me.id }), "not-allowed");
    await refused(ann.addPlayer("Ida"), "not-allowed");
  });

  it("loses a seat that is lent elsewhere, and the table is told", async () => {
    const { host, ben, gus, id } = await withGus();
    await host.start();
    await host.lend(id, ben.me.id);
    await settle();
    expect(gus.ended.reason.type).toBe("not-lent");
    expect(ben.room.notices.at(-1)).toMatchObject({ type: "lent", name: "Gus", by: "Player 1" });
    expect((await borrow(ben, id)).view.you).toBe(1);
  });

  it("still holds its seats after a restart", async () => {
    const store = memoryStore();
    const { host, ann, gus, id, close } = await withGus({ store });
    await host.start();
    await close();
    const phone = await openHouse({ store }).resume(host.code, ann.token);
    expect(memberCalled(phone, "Gus").connected).toBe(false);
    expect((await borrow(phone, id)).view).toEqual(gus.view);
    await settle();
    expect(memberCalled(phone, "Gus").connected).toBe(true);
  });

  it("takes in everyone from a phone that dies, until its owner is back", async () => {
    const { host, ann, ben, id, resume } = await withGus();
    await host.start();
    ann.close();
    await host.lend(ann.me.id, ben.me.id);
    expect((await borrow(ben, id)).me.name).toBe("Gus");
    const lent = await borrow(ben, ann.me.id);
    await lent.play(lent.view.moves[0]);
    const back = await resume(host.code, ann.token);
    await back.lend(back.me.id, null);
    await settle();
    expect([lent.status, back.view.players[0].ready]).toEqual(["closed", true]);
  });

  it("goes along to its owner's new phone, and ends when they leave", async () => {
    const { host, ann, id, join } = await withGus();
    const phone = await join(host.code);
    await host.giveSeat(ann.me.id, phone.me.id);
    const gus = await borrow(phone, id);
    await phone.leave();
    await settle();
    expect([gus.status, memberCalled(host, "Gus").borrows]).toEqual(["closed", null]);
  });

  it("is never a screen, a bot, a borrower or a phone that is full", async () => {
    const { host, ann, ben, id } = await withGus({ bots: 1 });
    const bot = host.room.members.find((member) => member.bot).id;
    for (const phone of [host.me.id, bot, id, ben.me.id])
      await refused(host.lend(ben.me.id, phone), "not-allowed");
    await refused(host.lend(bot, ann.me.id), "not-allowed");
    await refused(ann.setName(null), "not-allowed");
    for (let more = 1; more < LIMITS.borrowers; more++)
      await host.addPlayer(`Friend ${more}`, { phone: ann.me.id });
    await refused(host.addPlayer("One more", { phone: ann.me.id }), "too-large");
    expect(memberCalled(host, "One more")).toBeUndefined();
  });

  it("brings nobody into a locked room", async () => {
    const { host, ann } = await withGus();
    await host.setSettings({ locked: true });
    await refused(ann.addPlayer("Ida", { phone: ann.me.id }), "not-allowed");
  });

  it("is no narrator's, while a player on it lives", async () => {
    const { host, ann, ben, players } = await withGus();
    const cy = players[2];
    await dealFixed(host, DEAL);
    await host.lend(cy.me.id, ben.me.id);
    for (const { me } of [ann, cy]) {
      await host.play({ type: "remove", target: me.seat });
      await expect(host.setNarrator(me.id)).rejects.toThrow(/cannot share a phone/);
    }
    await host.abandon();
    await host.setNarrator(players[3].me.id);
    await expect(host.lend(players[3].me.id, ben.me.id)).rejects.toThrow(/cannot share a phone/);
  });

  it("gives a narrator no host's powers", async () => {
    const { host, ben, players } = await withGus();
    const [cy, dee] = players.slice(2);
    await host.shareHost(dee.me.id);
    await host.lend(dee.me.id, ben.me.id);
    await host.setNarrator(cy.me.id);
    for (const { me } of [dee, ben]) await refused(cy.lend(me.id, cy.me.id), "not-allowed");
  });

  it("bars its owner from standing in for another seat", async () => {
    const { host, ben, id, join } = await withGus();
    await host.start();
    const late = await join(host.code, { name: "Late" });
    await host.lend(id, late.me.id);
    await refused(host.giveSeat(ben.me.id, late.me.id), "not-allowed");
  });

  it("is not handed the console while a living player needs it", async () => {
    const { host, ben } = await withGus({ settings: { firstOutNarrates: true } });
    await host.start();
    await host.play({ type: "remove", target: 0 });
    expect([host.view.result, host.room.narrator]).toEqual([null, null]);
    await host.play({ type: "remove", target: ben.me.seat });
    expect(host.room.narrator).toBe(ben.me.id);
  });
});

it("names added to one phone are seated in the order in which they were added", async () => {
  const { host, players } = await gather({ people: 2 });
  for (const { me } of players) {
    for (const name of ["A", "B"]) await host.addPlayer(`${name}${me.id}`, { phone: me.id });
  }
  const names = host.room.members.flatMap(({ name }) => name ?? []);
  expect(names).toEqual(["Player 0", "A1", "B1", "Player 1", "A2", "B2"]);
});
