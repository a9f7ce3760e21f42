// Whole rooms in one process, on a clock that the test winds: real runtime, real client, no socket.
import { expect, onTestFinished } from "vitest";
import { createOver, joinOver, resumeOver } from "../../src/client/enter.ts";
import { dialRuntime } from "../../src/client/local.ts";
import { createBot } from "../../src/index.ts";
import { createRuntime } from "../../src/runtime/index.ts";
import { explain } from "../../src/text/refusals.ts";
import { storeWithSnapshots } from "./snapshots.ts";

export const NAMES = Array.from({ length: 40 }, (_, seat) => `Player ${seat}`);

/** Lets every frame in flight arrive. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

function windUpTime(start = 1_000_000) {
  let now = start;
  const timers = new Set();
  return {
    now: () => now,
    after(ms, callback) {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(ms) {
      const end = now + ms;
      for (;;) {
        await settle();
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        next.callback();
      }
      now = end;
    },
  };
}

export function openHouse({ store = storeWithSnapshots(), time = windUpTime(), ...options } = {}) {
  const faults = [];
  const connections = [];
  let seeds = 0;
  const runtime = createRuntime({
    store,
    time,
    explain,
    report: (error) => faults.push(error),
    newSeed: () => `seed ${seeds++}`,
    rateLimits: false,
    ...options,
  });
  const dial = dialRuntime(runtime);
  const keep = async (connecting) => {
    const connection = await connecting;
    connections.push(connection);
    return connection;
  };
  async function close() {
    for (const connection of connections) connection.close();
    await runtime.close();
  }
  onTestFinished(close);
  return {
    runtime,
    store,
    time,
    dial,
    faults,
    close,
    create: (options) => keep(createOver(dial, options)),
    join: (code, options) => keep(joinOver(dial, code, options)),
    resume: (code, token) => keep(resumeOver(dial, code, token)),
  };
}

/** A host who does not play, some people, and some bots, in the lobby. */
export async function gather({ people = 0, bots = 0, rules = "classic", settings, ...rest } = {}) {
  const house = openHouse(rest);
  const host = await house.create({ rules, settings });
  const players = [];
  for (const name of NAMES.slice(0, people)) players.push(await house.join(host.code, { name }));
  for (let bot = 0; bot < bots; bot++) await host.addBot({ level: "random" });
  return { ...house, host, players };
}

/** Deals the given roles, which only a narrator may do, and hands the narrating back. */
export async function dealFixed(host, deal) {
  await host.setNarrator(host.me.id);
  await host.start({ deal });
  await host.setNarrator(null);
}

export const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

export const refusedFor = (promise, type) =>
  expect(promise).rejects.toMatchObject({ reason: { type } });

/** Plays as random bots would, and closes any step in which nobody moves, until there is a result. */
export async function playToEnd(host, players) {
  const bots = players.map((_, at) => createBot({ level: "random", seed: `player ${at}` }));
  await settle();
  while (!host.view.result) {
    let hasMoved = false;
    for (const [at, player] of players.entries()) {
      const move = !host.view.result && bots[at](player.view);
      if (move) await player.play(move);
      hasMoved ||= Boolean(move);
      await settle();
    }
    if (!hasMoved) await host.play({ type: "advance" });
    await settle();
  }
  return host.view.result.winners.map((seat) => host.view.players[seat].name);
}
