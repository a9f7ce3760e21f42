// What a room does by itself in the full cast's phases: beats, timers, skips and bots.
import { describe, expect, it } from "vitest";
import { presets } from "../../src/games/mafia/presets.ts";
import { SKIP_COUNTDOWN_MS } from "../../src/rooms/limits.ts";
import { rolesOf, rulesFor } from "../support/mafia.ts";
import { dealFixed, gather, openHouse } from "../support/party.ts";

const DEAL = ["hunter", "witch", "cupid", ..."MMTTTTT"];
const RULES = rulesFor(DEAL, { extends: "langrensha", ending: "wipeout" });
const beatsOf = ({ room }) => room.beats.map(({ event }) => event.type);

/** A first night in which the hunter is attacked and a lover is poisoned. Its dawn is held. */
async function atElection(settings = {}) {
  const party = await gather({ people: DEAL.length, rules: RULES, settings });
  const { host, players } = party;
  const act = (seat, type, more = {}) => players[seat].play({ seat, type, ...more });
  await dealFixed(host, rolesOf(DEAL));
  for (const move of [
    () => act(2, "link", { target: 8, second: 9 }),
    () => act(3, "kill", { target: 0 }),
    () => act(1, "poison", { target: 8 }),
    () => {},
  ]) {
    await host.play({ type: "advance" });
    await move();
  }
  return { ...party, act };
}

describe("one move's beats", () => {
  it("follow one another, hold the next timer, and are cut short one at a time", async () => {
    const { host, act, time } = await atElection({ timers: { last: 30 } });
    await act(3, "confess");
    expect(beatsOf(host)).toEqual(["confessed", "elected", "killed", "killed", "grieved"]);
    const { beats, clocks } = host.room;
    const ends = beats.map(({ endsAt }) => endsAt);
    expect(beats.map(({ startsAt }) => startsAt)).toEqual([time.now(), ...ends.slice(0, -1)]);
    expect(clocks[0].endsAt).toBe(ends.at(-1) + 30_000);

    await host.carryOn();
    expect(beatsOf(host)).toEqual(["elected", "killed", "killed", "grieved"]);
    expect(host.room.beats[0].startsAt).toBe(time.now());
  });

  it("are all still there after a restart", async () => {
    const { host, act, close, store, time } = await atElection();
    await act(3, "confess");
    await time.pass(0);
    const { beats } = host.room;
    await close();
    const again = await openHouse({ store, time }).resume(host.code, host.token);
    expect(beats).toHaveLength(5);
    expect(again.room.beats).toEqual(beats);
  });
});

describe("a step that waits for somebody", () => {
  const PHASES = ["stand", "campaign", "elect", "last", "bequeath", "speech"];
  const timers = Object.fromEntries(PHASES.map((phase) => [phase, 10]));

  it.each([
    { by: "its timer", settings: { timers } },
    { by: "the host's skip", settings: {} },
  ])("is closed by $by in every phase, for a dead speaker too", async ({ settings }) => {
    const { host, act, time, faults } = await atElection(settings);
    for (const seat of [0, 5]) await act(seat, "stand");
    const closed = [];
    while (host.view.phase !== "vote") {
      if (host.view.phase === "elect") await act(1, "vote", { target: 0 });
      await time.pass(0);
      const { step, phase, endsAt } = host.room.clocks[0];
      closed.push(phase);
      if (endsAt === null) await host.skip(step);
      await time.pass(endsAt === null ? SKIP_COUNTDOWN_MS : endsAt - time.now());
      expect(host.view.step).not.toBe(step);
    }
    expect([...new Set(closed)]).toEqual(PHASES);
    expect([host.view.captain, faults]).toEqual([null, []]);
  });

  it("is closed by a bot that takes over a dead speaker's seat", async () => {
    const { host, players, time } = await atElection();
    await host.play({ type: "appoint", target: 0 });
    expect([host.view.phase, host.view.speaker]).toEqual(["last", 0]);
    await host.giveSeat(players[0].me.id, "bot");
    await time.pass(120_000);
    expect(host.view.events.filter(({ type }) => type === "bequeathed")).toHaveLength(1);
    expect([host.view.phase, host.view.speaker]).toEqual(["last", 8]);
  });
});

describe("the timers that a host is offered", () => {
  it.each([
    ["classic", "night discuss vote"],
    ["killer-in-the-night", "night discuss nominate defence vote showdown"],
    ["city", "night speech defence vote last"],
    ["langrensha", "night stand campaign elect speech defence vote last bequeath"],
  ])("under %s are: %s", async (rules, phases) => {
    const { host } = await gather({ rules });
    expect(host.room.reachedPhases).toEqual(phases.split(" "));
  });
});

it.each(Object.keys(presets))("bots play %s out, in the phases that it offers", async (rules) => {
  const { host, time, faults } = await gather({ bots: 12, rules });
  await host.start();
  const phases = new Set();
  for (let looks = 0; looks < 3000 && !host.view.result; looks++) {
    await time.pass(2000);
    for (const { phase } of host.room.clocks) phases.add(phase);
  }
  expect([host.view.phase, faults]).toEqual(["over", []]);
  expect(["deal", ...host.room.reachedPhases]).toEqual(expect.arrayContaining([...phases]));
});

it("hands the console to the first one out only after their last turn", async () => {
  const rules = rulesFor("M hunter TTTT", { start: "day", ghosts: "blind" });
  const { host, players } = await gather({
    people: 6,
    rules,
    settings: { firstOutNarrates: true },
  });
  await host.start();
  await host.play({ type: "advance" });
  const hunter = players.find(({ view }) => view.players[view.you].role === "hunter");
  await host.play({ type: "verdict", target: hunter.view.you });
  await expect(host.setNarrator(hunter.me.id)).rejects.toMatchObject({
    reason: { type: "narrator-is-playing" },
  });
  expect(hunter.view.players.filter(({ role }) => role)).toHaveLength(1);
  await hunter.play({ seat: hunter.view.you, type: "done" });
  expect(hunter.me.narrator).toBe(true);
});
