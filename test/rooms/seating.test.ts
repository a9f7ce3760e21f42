import { describe, expect, it } from "vitest";
import { gather, refused, settle } from "../support/party.ts";

const idsOf = (players) => players.map(({ me }) => me.id);
const dealtTo = ({ view }) => view.players.map(({ name }) => name.replace("Player ", ""));

describe("setSeating", () => {
  it("seats the next deal in that order, and whoever comes later last", async () => {
    const { host, players, join } = await gather({ people: 5 });
    const watcher = await join(host.code);
    await host.start();
    await host.setSeating(idsOf(players).reverse());
    expect([dealtTo(host), players[0].me.seat]).toEqual([["0", "1", "2", "3", "4"], 0]);
    await join(host.code, { name: "Late" });
    await watcher.setName("Later");
    await host.dealAgain();
    expect(dealtTo(host)).toEqual(["4", "3", "2", "1", "0", "Late", "Later"]);
  });

  it.each([
    ["leaves someone out", [1, 2], /leaves out Player 2/],
    ["names a stranger", [1, 2, 3, 99], /member 99, who is not a player/],
    ["names a screen", [0, 1, 2, 3], /member 0, who is not a player/],
    ["names someone twice", [1, 2, 3, 2], /names Player 1 twice/],
  ])("is refused if it %s", async (_, ids, cause) => {
    const { host } = await gather({ people: 3 });
    const before = host.room.members;
    await expect(host.setSeating(ids)).rejects.toThrow(cause);
    expect(host.room.members).toEqual(before);
  });

  it("is the host's alone", async () => {
    const { players } = await gather({ people: 2 });
    await refused(players[0].setSeating(idsOf(players)), "not-allowed");
    await refused(players[0].callSeats(), "not-allowed");
  });
});

describe("tapping in turn", () => {
  it("sets the order when the last person has tapped, with bots after", async () => {
    const { host, players } = await gather({ people: 3, bots: 1 });
    const [ann, ben, cy] = players;
    await ben.addPlayer("Guest", { phone: ben.me.id });
    const guest = ben.room.members.find(({ name }) => name === "Guest").id;
    await refused(cy.takeSeat(), "not-allowed");
    await host.callSeats();
    await cy.takeSeat();
    await cy.takeSeat();
    await refused(cy.takeSeat(guest), "not-allowed");
    await ben.takeSeat(guest);
    await ben.takeSeat();
    expect(ben.room.seatCall).toEqual([cy.me.id, guest, ben.me.id]);
    await host.takeSeat(ann.me.id);
    expect(host.room.seatCall).toBeNull();
    await host.start();
    expect(dealtTo(host)).toEqual(["2", "Guest", "1", "0", "Barnaby"]);
  });

  it("seats one player once, if two who have tapped turn out to be the same", async () => {
    const { host, players } = await gather({ people: 3 });
    await host.callSeats();
    for (const player of players.slice(0, 2)) await player.takeSeat();
    await players[1].setName(null);
    await host.giveSeat(...idsOf(players.slice(0, 2)));
    await host.takeSeat(players[2].me.id);
    expect(host.room.members.map(({ name }) => name)).toEqual(["Player 0", "Player 2", null]);
  });

  it("forgets one who leaves", async () => {
    const { host, players } = await gather({ people: 3 });
    await host.callSeats();
    await players[1].takeSeat();
    await players[1].leave();
    await players[2].takeSeat();
    await players[0].takeSeat();
    await settle();
    expect(host.room.members.map(({ name }) => name)).toEqual(["Player 2", "Player 0", null]);
  });
});
