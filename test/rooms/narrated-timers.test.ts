import { describe, expect, it } from "vitest";
import { mafia } from "../../src/games/mafia/index.ts";
import { dealFixed, gather } from "../support/party.ts";

const FIVE = ["mafia", "detective", "healer", "townsperson", "townsperson"];
const advance = { type: "advance" };
const timers = Object.fromEntries(mafia.timedPhases.map((phase) => [phase, 15]));

async function narrated({ deal = undefined, ...options }) {
  const party = await gather({ ...options, settings: { timers } });
  await party.host.setNarrator(party.host.me.id);
  await party.host.start({ deal });
  return party;
}

describe("while a person narrates", () => {
  it("the night's clock runs down, and the narrator's victim still dies", async () => {
    const { host, time } = await narrated({ people: 5, deal: FIVE });
    await host.play(advance);
    expect(host.room.clocks[0].endsAt).toBe(time.now() + 15_000);
    await time.pass(600_000);
    expect(host.view.phase).toBe("night");
    await host.playAll([{ seat: 0, type: "kill", target: 4 }, advance]);
    expect(host.view.players.map(({ alive }) => alive)).toEqual([true, true, true, true, false]);
  });

  it("no timer closes a step of any phase", async () => {
    const seen = new Set();
    for (const rules of ["killer-in-the-night", "langrensha"]) {
      const { host, time } = await narrated({ people: 12, rules });
      while (!host.view.result) {
        const { step, phase, captain, moves } = host.view;
        await time.pass(60_000);
        expect(host.view.step, phase).toBe(step);
        seen.add(phase);
        const running = moves.filter(({ type, seat }) => type === "stand" && seat < 2);
        const isToGo = phase === "speech" && captain !== null;
        if (isToGo) await host.play({ type: "verdict", target: captain });
        else if (phase === "elect") await host.play(moves.find(({ type }) => type === "vote"));
        else await host.play(running[0] ?? advance);
        if (phase === "elect") await host.play(advance);
      }
    }
    expect([...seen].sort()).toEqual(["deal", ...mafia.timedPhases].sort());
  });
});

it.each([
  ["hands the narrating back", (narrator) => narrator.setNarrator(null)],
  ["leaves", (narrator) => narrator.leave()],
])("a timer that has run out starts afresh when the narrator %s", async (_, go) => {
  const { host, join, time } = await gather({ people: 5, settings: { timers } });
  const narrator = await join(host.code, {});
  await host.setNarrator(narrator.me.id);
  await host.start();
  await host.play(advance);
  await time.pass(600_000);
  await go(narrator);
  await time.pass(14_999);
  expect(host.view.phase).toBe("night");
  await time.pass(1);
  expect(host.view.phase).toBe("discuss");
});

describe("the room says that chance may have chosen the victim", () => {
  async function night() {
    const party = await gather({ people: 5, settings: { timers } });
    await dealFixed(party.host, FIVE);
    await party.host.play(advance);
    const told = () => party.players[3].room.notices.filter(({ type }) => type === "cut-short");
    return { ...party, told };
  }

  it.each([true, false])("after a night's timer, whether or not the mafia picked", async (pick) => {
    const { players, time, told } = await night();
    if (pick) await players[0].play({ seat: 0, type: "kill", target: 4 });
    await time.pass(15_000);
    expect(told()).toHaveLength(1);
  });

  it("after the host's skip of a night, and not of a discussion", async () => {
    const { host, time, told } = await night();
    for (const phase of ["discuss", "vote"]) {
      await host.skip(host.room.clocks[0].step);
      await time.pass(4000);
      expect([host.view.phase, told().length]).toEqual([phase, 1]);
    }
  });
});
