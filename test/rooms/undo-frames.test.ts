// What an undo sends: how many events to drop, or all of them again to a client that cannot.
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../src/client/connection.ts";
import { diceFrom } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/plain.ts";
import { BY_DAY, changesOfMind, storeMoves, toVote } from "../support/long-games.ts";
import { gather, settle } from "../support/party.ts";

async function narrated(rules) {
  const party = await gather({ people: 7, rules, settings: { remote: true } });
  await party.host.setNarrator(party.host.me.id);
  await party.host.start();
  return party;
}

/** A second tab of a member's, whose frames are kept. An old one names no additions. */
async function tab(party, { code, token }, { isOld = false } = {}) {
  const frames = [];
  function dial(listener) {
    function received(text) {
      frames.push(text);
      listener.received(text);
    }
    const { send, close } = party.dial({ ...listener, received });
    return { close, send: (text) => send(isOld ? text.replace('"accepts"', '"other"') : text) };
  }
  const connection = await connect(dial, { intent: "resume", code }, token);
  onTestFinished(connection.close);
  return { connection, frames };
}

test("an undo late in a long match sends a short frame, and an old client everything", async () => {
  const party = await narrated(BY_DAY);
  const { host, players } = party;
  await players[1].say("table", "Hello");
  await toVote(host);
  await storeMoves(host, 1000);
  await host.playAll(changesOfMind(3));
  const [fresh, old] = [
    await tab(party, players[1]),
    await tab(party, players[1], { isOld: true }),
  ];
  const before = fresh.connection.view;
  const { length } = before.events;
  await host.undo();

  expect(JSON.parse(fresh.frames.at(-1))).toMatchObject({ drop: 3 });
  expect(fresh.frames.at(-1).length).toBeLessThan(2000);
  expect(JSON.parse(old.frames.at(-1))).toMatchObject({ reset: true });
  expect(old.frames.at(-1)).not.toContain('"drop"');
  expect(fresh.connection.view).toEqual(old.connection.view);
  expect(fresh.connection.chat).toEqual([{ channel: "table", name: "Player 1", text: "Hello" }]);
  expect([before.events.length, fresh.connection.view.events.length]).toEqual([length, length - 3]);
});

test("through any moves, undos and deals, everyone holds what a newcomer is sent", async () => {
  const party = await narrated("midnight-crew");
  const { host, players } = party;
  const lot = diceFrom("undos")("frames");
  let undos = 0;
  for (const _ of range(200)) {
    const roll = lot.below(40);
    if (host.view.result) await host.start();
    else if (roll === 0) await host.dealAgain();
    else if (roll < 10 && host.me.canUndo) await host.undo().then(() => undos++);
    else await host.play(roll < 18 ? { type: "advance" } : lot.pick(host.view.moves));
    const member = lot.pick([host, ...players]);
    const { connection } = await tab(party, member);
    expect(member.view).toEqual(connection.view);
    connection.close();
  }
  expect(undos).toBeGreaterThan(20);
});

test("a viewer's frames do not tell how many secret moves were undone", async () => {
  async function framesAfter(secretMoves) {
    const party = await narrated("classic");
    const { host, players } = party;
    while (host.view.phase !== "night") await host.play({ type: "advance" });
    const seatOf = (role) => host.view.players.findIndex((player) => player.role === role);
    const { frames } = await tab(party, players[seatOf("townsperson")]);
    const kills = host.view.moves.filter(({ type }) => type === "kill");
    const picks = range(secretMoves).map((at) => kills[at % 2]);
    await host.playAll(picks);
    await host.undo();
    await settle();
    // The first has the room's code in it.
    return frames.slice(1);
  }
  const frames = await framesAfter(1);
  expect(frames.at(-1)).toContain('"undone"');
  expect(await framesAfter(40)).toEqual(frames);
});

test("a first frame says what is usual only once, and an old client is told the same in full", async () => {
  const party = await gather({ people: 20, bots: 20 });
  await party.host.sitOut(party.players[2].me.id);
  const fresh = await tab(party, party.players[1]);
  const old = await tab(party, party.players[1], { isOld: true });
  expect(fresh.connection.room).toEqual(old.connection.room);
  expect(old.frames[0]).not.toContain('"usual"');
  expect(fresh.frames[0].length).toBeLessThan(old.frames[0].length / 2);
});
