import { describe, expect, it } from "vitest";
import { resumeMatch } from "../../src/index.ts";
import { gather, playToEnd, refused, settle } from "../support/party.ts";

async function alone(rules) {
  const party = await gather({ rules });
  await party.host.setName("Ann");
  return party;
}

const own = ({ view }) => view.players[view.you];

describe("one person among bots", () => {
  it.each(["witch", "hunter", "mafia"])("may choose to be the %s", async (role) => {
    const { host } = await alone("langrensha");
    await host.start({ fit: true, role });
    expect(own(host).role).toBe(role);
  });

  it("is refused a role that is not in the deck, and nothing changes", async () => {
    const { host } = await alone("classic");
    await refused(host.start({ fit: true, role: "witch" }), "bad-rules");
    expect([host.view, host.room.members.length]).toEqual([null, 1]);
  });

  it("may not choose once another person has come", async () => {
    const { host, join } = await alone("classic");
    await join(host.code, { name: "Ben" });
    await refused(host.start({ fit: true, role: "mafia" }), "not-allowed");
  });

  it("may have the bots finish at once, but only when out", async () => {
    const { host, time } = await alone("langrensha");
    await host.start({ fit: true, role: "townsperson" });
    await refused(host.playOut(), "not-allowed");
    await host.play({ type: "remove", target: host.me.seat });
    await host.playOut();
    await time.pass(1000);
    expect(resumeMatch(await host.record()).view().result).not.toBeNull();
    await host.start();
    expect(host.room.isPlayingOut).toBe(false);
  });

  it("may not hurry a person who has come to stand in for a bot", async () => {
    const { host, join } = await alone("langrensha");
    await host.start({ fit: true, role: "townsperson" });
    const late = await join(host.code, { name: "Late" });
    await host.giveSeat(host.room.members[1].id, late.me.id);
    await host.play({ type: "remove", target: host.me.seat });
    await refused(host.playOut(), "not-allowed");
  });
});

describe("a return leg", () => {
  async function firstLeg() {
    const party = await gather({ people: 4, rules: "reversal" });
    await party.host.start();
    await refused(party.host.start({ returnLeg: true }), "not-allowed");
    await playToEnd(party.host, party.players);
    return party;
  }
  const sides = ({ view }) => view.players.map(({ name, side }) => [name, side === "support"]);

  it("swaps the sides of the same players, whoever has come since, and only once", async () => {
    const { host, players, join } = await firstLeg();
    const [before, { result }] = [sides(host), host.view];
    await join(host.code, { name: "Late" });
    await host.start({ returnLeg: true });
    await host.dealAgain();
    expect(sides(host)).toEqual(before.map(([name, supports]) => [name, !supports]));
    expect(host.room.firstLeg.result).toEqual(result);
    await playToEnd(host, players);
    expect(host.room.hasReturnLeg).toBe(false);
    await refused(host.start({ returnLeg: true }), "not-allowed");
    expect((await host.standings()).map(({ games }) => games)).toEqual([2, 2, 2, 2]);
  });

  it("is not offered once a player has left", async () => {
    const { host, players } = await firstLeg();
    expect(host.room.hasReturnLeg).toBe(true);
    await players[2].leave();
    await settle();
    expect(host.room.hasReturnLeg).toBe(false);
  });
});
