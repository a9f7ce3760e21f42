import { describe, expect, it } from "vitest";
import { dealFixed, gather, openHouse } from "../support/party.ts";

const FIVE = ["mafia", "detective", "healer", "townsperson", "townsperson"];
const advance = { type: "advance" };

describe("bots", () => {
  it("play a whole match by themselves", async () => {
    const { host, time, faults } = await gather({ bots: 9, rules: "killer-in-the-night" });
    await host.start();
    await time.pass(3_600_000);
    expect(host.view.phase).toBe("over");
    expect(faults).toEqual([]);
  });

  it("cannot cut short the discussion of two people", async () => {
    const { host, players, time } = await gather({ people: 2, bots: 8, rules: "werewolf" });
    await host.start();
    await host.play(advance);
    await time.pass(300_000);
    expect(host.view.players.filter((player) => player.ready)).toEqual([]);

    await players[0].play({ seat: 0, type: "ready" });
    await time.pass(300_000);
    expect(host.view.players.filter((player) => player.ready)).toHaveLength(1);

    await players[1].play({ seat: 1, type: "ready" });
    await time.pass(4000);
    expect(host.view.phase).toBe("nominate");
  });

  it("keep the last of three nominations for a person, but not for ever", async () => {
    const { host, time } = await gather({ people: 2, bots: 8, rules: "werewolf" });
    await host.start();
    await host.play(advance);
    await host.play(advance);
    await time.pass(24_000);
    expect([host.view.phase, host.view.candidates.length]).toEqual(["nominate", 2]);
    await time.pass(14_000);
    expect(host.view.events.filter(({ type }) => type === "nominated")).toHaveLength(3);
  });

  it("wait out a beat, which does not hold back a person's move", async () => {
    const { host, players, time, store } = await gather({ people: 2, bots: 8, rules: "werewolf" });
    await host.start();
    await host.play(advance);
    await host.play({ type: "verdict", target: 9 });
    const [beat] = host.room.beats;
    expect(beat.event).toMatchObject({ type: "lynched", seat: 9 });
    for (const player of players) await player.play(player.view.moves[0]);

    const botMoves = async () =>
      (await store.read(host.code, 0)).filter(({ facts }) => facts[0].byBot);
    await time.pass(beat.endsAt - time.now());
    expect(await botMoves()).toEqual([]);
    await time.pass(4000);
    expect((await botMoves()).length).toBeGreaterThanOrEqual(7);
  });

  it("come round to a person's pick at night", async () => {
    const rules = { extends: "classic", mafia: 3 };
    const { host, players, time } = await gather({ people: 2, bots: 7, rules });
    await dealFixed(host, [...FIVE, "mafia", "mafia", "townsperson", "townsperson"]);
    await host.play(advance);
    await time.pass(20_000);
    const [person] = players;
    const target = person.view.players[5].pick === 3 ? 4 : 3;
    await person.play({ seat: 0, type: "kill", target });
    await time.pass(20_000);
    expect([0, 5, 6].map((seat) => person.view.players[seat].pick)).toEqual([
      target,
      target,
      target,
    ]);
  });
});

describe("timers", () => {
  const timed = async () => {
    const party = await gather({ people: 5, settings: { timers: { night: 30, discuss: 60 } } });
    await dealFixed(party.host, FIVE);
    await party.host.play(advance);
    return party;
  };

  it("are off unless set", async () => {
    const { host, time } = await gather({ people: 5 });
    await host.start();
    await host.play(advance);
    await time.pass(3_600_000);
    expect(host.view.phase).toBe("night");
    expect(host.room.clocks[0]).toMatchObject({ totalMs: null, endsAt: null });
  });

  it("close their own phase, and start only after a beat", async () => {
    const { host, time } = await timed();
    await time.pass(29_999);
    expect(host.view.phase).toBe("night");
    await time.pass(1);
    expect(host.view.phase).toBe("discuss");
    expect(host.room.clocks[0].endsAt).toBe(host.room.beats[0].endsAt + 60_000);
  });

  it("start at once when the host cuts the beat short", async () => {
    const { host, time } = await timed();
    await time.pass(31_000);
    await host.carryOn();
    expect(host.room.beats).toEqual([]);
    expect(host.room.clocks[0].endsAt).toBe(time.now() + 60_000);
  });

  it("pause and extend", async () => {
    const { host, time } = await timed();
    await time.pass(10_000);
    await host.pause();
    await time.pass(500_000);
    await host.extend(15);
    expect(host.room.clocks[0]).toMatchObject({ phase: "night", endsAt: null, leftMs: 35_000 });
    await host.pause(false);
    expect(host.room.clocks[0].endsAt).toBe(time.now() + 35_000);
  });

  it("carry on after a restart with the time that was left", async () => {
    const { host, time, store, close } = await timed();
    await time.pass(12_000);
    const heldUntil = time.now();
    await close();
    await time.pass(900_000);
    const attendance = async () => ({ elsewhere: [], heldUntil });
    const back = await openHouse({ store: { ...store, attendance }, time }).resume(
      host.code,
      host.token,
    );
    expect(back.view.phase).toBe("night");
    expect(back.room.clocks[0].endsAt).toBe(time.now() + 18_000);
  });

  it("are refused for a phase that no game has", async () => {
    const { host } = await gather();
    await expect(host.setSettings({ timers: { lunch: 5 } })).rejects.toMatchObject({
      code: "bad-rules",
    });
  });
});

describe("the host's skip", () => {
  it("is announced to everyone, can be called off, and closes one step", async () => {
    const { host, players, time } = await gather({ people: 5 });
    await host.start();
    const { step } = host.room.clocks[0];
    await host.skip(step);
    expect(players[0].room.skip).toEqual({ step, at: time.now() + 3000 });
    await host.skip(null);
    await time.pass(10_000);
    expect(host.view.phase).toBe("deal");

    await host.skip(step);
    await time.pass(10_000);
    expect(host.view.phase).toBe("night");
    await expect(host.skip(step)).rejects.toMatchObject({ code: "stale-move" });
  });

  it("lapses when the step closes by itself", async () => {
    const { host, players, time } = await gather({ people: 5 });
    await host.start();
    await host.skip(host.room.clocks[0].step);
    for (const player of players) await player.play(player.view.moves[0]);
    await time.pass(10_000);
    expect(host.view.phase).toBe("night");
  });

  it("is refused in the showdown", async () => {
    const { host } = await gather({ people: 5, rules: { ending: "showdown" } });
    await dealFixed(host, FIVE);
    for (const target of [3, 4]) await host.play({ type: "remove", target });
    expect(host.room.clocks[0]).toMatchObject({ phase: "showdown", skippable: false });
    await expect(host.skip(host.room.clocks[0].step)).rejects.toMatchObject({
      code: "not-allowed",
    });
  });
});

it("an idle room leaves memory and comes back on demand", async () => {
  const { host, time, runtime, resume } = await gather({ idleMs: 5000 });
  host.close();
  await time.pass(4999);
  expect(runtime.liveRooms()).toEqual([host.code]);
  await time.pass(1);
  expect(runtime.liveRooms()).toEqual([]);
  expect((await resume(host.code, host.token)).me.host).toBe(true);
});
