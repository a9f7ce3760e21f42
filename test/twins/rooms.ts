// Two rooms that differ only in what one viewer may not know must send that viewer the same bytes.
//
// Each game says, in its file under secrets/, what is secret from a viewer:
//   twinOf(match, viewer, lot) gives { deal(setup), next(a, b) }.
// `deal` makes the second room's opening from the game's `setup`. `next` gives each room's next
// moves, which must look alike to the viewer, or null once the secret would rightly come out.
import { expect, vi } from "vitest";
import { connect } from "../../src/client/connection.ts";
import { diceFrom } from "../../src/engine/dice.ts";
import { isSame, range } from "../../src/engine/plain.ts";
import { evolve } from "../../src/rooms/evolve.ts";
import { NAMES, openHouse, settle } from "../support/party.ts";

const tokenOf = (who) => `a token for the member ${who}`;

/** A room in which the viewer is also the host, and every frame sent to them is kept. */
async function openTwin(game, rules, size, viewer, seed) {
  const house = openHouse({ newSeed: () => seed });
  const frames = [];
  const tapped = (listener) =>
    house.dial({
      ...listener,
      received(text) {
        frames.push(text);
        listener.received(text);
      },
    });
  const timers = Object.fromEntries(game.timedPhases.map((phase) => [phase, 3600]));
  const founding = { intent: "create", rules, settings: { timers } };
  const screen = await connect(viewer === null ? tapped : house.dial, founding, tokenOf(null));
  const { code } = screen;
  const seats = [];
  for (const seat of range(size)) {
    const joining = { intent: "join", code, name: NAMES[seat] };
    seats.push(await connect(seat === viewer ? tapped : house.dial, joining, tokenOf(seat)));
  }
  const self = seats[viewer] ?? screen;
  await screen.shareHost(self.me.id);

  let room = null;
  let read = 0;
  return {
    frames,
    seats,
    self,
    time: house.time,
    async match() {
      const entries = await house.store.read(code, read);
      read += entries.length;
      room = entries.reduce(evolve, room);
      return room.sitting.match;
    },
    play: (move) => (seats[move.seat] ?? self).play(move),
    /** A reconnection or, for the room's own view, a stranger arriving late. */
    async arrive(round) {
      const intent = viewer === null ? "join" : "resume";
      const token = tokenOf(viewer ?? `late ${round}`);
      (await connect(tapped, { intent, code }, token)).close();
      await settle();
    },
    async close() {
      for (const connection of [screen, ...seats]) connection.close();
      await house.close();
    },
  };
}

/** Chat that the viewer cannot hear happens in one room alone. */
async function whisper({ seats, self }) {
  for (const seat of seats) {
    const secret = (channel) => channel !== "table" && !self.me.channels.hear.includes(channel);
    const channel = seat.me.channels.speak.find(secret);
    if (channel) await seat.say(channel, "psst");
  }
}

/** Refusals must not tell either: the viewer tries the move for a seat that is not theirs. */
const pry = ({ self }, move) => self.play(move).catch(() => {});

/** Returns for how many rounds two rooms that really differed sent the viewer the same bytes. */
export async function compareTwins(game, rules, size, viewer, seed, twinOf, deal) {
  const lot = diceFrom(seed)("twins");
  const a = await openTwin(game, rules, size, viewer, seed);
  const b = await openTwin(game, rules, size, viewer, seed);
  const { setup } = game;
  async function start(room, dealWith) {
    const altered = vi
      .spyOn(game, "setup")
      .mockImplementation((given, dice) =>
        dealWith((changes) => setup({ ...given, ...changes }, dice)),
      );
    await room.self.start();
    const match = await room.match();
    altered.mockRestore();
    return match;
  }
  const twin = twinOf(await start(a, (dealt) => dealt({ deal })), viewer, lot);
  await start(b, twin.deal);

  let rounds = 0;
  for (; rounds < 80; rounds++) {
    const moves = twin.next(await a.match(), await b.match());
    if (!moves) break;
    await whisper(b);
    const theirs = moves[0].find((move) => move.seat !== undefined && move.seat !== viewer);
    for (const [index, room] of [a, b].entries()) {
      if (theirs) await pry(room, theirs);
      for (const move of moves[index]) await room.play(move);
      await room.time.pass(250);
      if (rounds % 7 === 3) await room.arrive(rounds);
    }
  }
  expect(b.frames).toEqual(a.frames);
  const differed = !isSame((await a.match()).state, (await b.match()).state);
  await Promise.all([a.close(), b.close()]);
  return differed ? rounds : 0;
}
