// Rooms that play match after match over real sockets, and check what a fault must never do.
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "vitest";
import { createBot, resumeMatch } from "../../src/index.ts";
import { gather, until } from "./support.ts";

const SEATS = 7;

export async function keepPlaying(servers, rooms = 2) {
  const tally = { acknowledged: 0, notSaved: 0, matches: 0, isEnding: false, error: null };
  const tables = [];
  for (let room = 0; room < rooms; room++) tables.push(await gather(servers, SEATS));
  const backwards = [];
  for (const member of tables.flatMap((table) => table.everyone)) watchView(member, backwards);
  const playing = tables.map(async (table) => {
    try {
      while (!tally.isEnding) await playMatch(table, tally);
    } catch (error) {
      tally.error = error;
    }
  });
  const unlessFailed = (condition) =>
    until(() => {
      if (tally.error) throw tally.error;
      return condition();
    });
  return {
    tally,
    tables,
    /** Resolves when so many more moves have been acknowledged. Others are then in flight. */
    async moves(count = 10) {
      const goal = tally.acknowledged + count;
      await unlessFailed(() => tally.acknowledged >= goal);
    },
    /** Plays out the matches under way, each of which is then checked against its record. */
    async finish() {
      tally.isEnding = true;
      await Promise.all(playing);
      if (tally.error) throw tally.error;
      expect(backwards).toEqual([]);
      expect(tally.matches).toBeGreaterThanOrEqual(rooms);
    },
  };
}

/** Within a match, what a member has witnessed only ever grows. */
function watchView(member, backwards) {
  let last = { era: 0, events: [] };
  member.subscribe(() => {
    const now = { era: member.room.era, events: member.view?.events ?? [] };
    const isKept = (event, at) =>
      event === now.events[at] || JSON.stringify(event) === JSON.stringify(now.events[at]);
    if (now.era < last.era || (now.era === last.era && !last.events.every(isKept))) {
      backwards.push({ member: member.me.id, last, now });
    }
    last = now;
  });
}

async function playMatch({ host, players, everyone }, tally) {
  /** False if it was refused, and so must have left no trace. */
  async function attempt(command) {
    try {
      await command;
      return true;
    } catch (error) {
      if (!["unavailable", "stale-move", "illegal-move"].includes(error.code)) throw error;
      if (error.reason.type === "not-saved") tally.notSaved++;
      else expect(error.code).not.toBe("unavailable");
      return false;
    }
  }

  const matches = host.room.matches + 1;
  while (!(await attempt(host.start()))) await pause(20);
  await until(() => everyone.every((member) => member.room.matches >= matches));
  expect(host.room.matches).toBe(matches);

  const acknowledged = players.map(() => []);
  const bots = players.map((_, seat) => createBot({ level: "random", seed: `${matches}/${seat}` }));
  while (!host.view.result) {
    const turns = players.map(async (player, seat) => {
      const move = bots[seat](player.view);
      if (!move || !(await attempt(player.play(move)))) return;
      const { step: _, ...made } = move;
      acknowledged[seat].push(made);
      tally.acknowledged++;
    });
    await Promise.all([...turns, pause(tally.isEnding ? 1 : 20)]);
  }

  const record = await host.record();
  const stored = players.map((_, seat) => record.moves.filter((move) => move.seat === seat));
  expect(stored).toEqual(acknowledged);
  await until(() => players.every((player) => player.view.result));
  const replayed = resumeMatch(record);
  for (const [seat, player] of players.entries()) {
    expect(player.view.events).toEqual(replayed.view(seat).events);
  }
  tally.matches++;
}
