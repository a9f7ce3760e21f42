// Patches are built with short cuts, and a client that follows them must lose nothing by that.
import { isDeepStrictEqual } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { GAMES } from "../../src/games/index.ts";
import { gather, settle } from "../support/party.ts";
import { mixedRules, sizesOf } from "../support/variants.ts";

const MATCHES = 2;
const MOST_DEEDS = 3000;

const heldBy = ({ room, me, view }) => ({ room, me, view });

/** What may happen in a room, each with its weight. Many are refused, which is part of the test. */
function deedsOf(party, guests, lot) {
  const { host, time } = party;
  const here = () => [host, ...guests].filter(({ status }) => status === "connected");
  const anyone = () => lot.pick(here());
  const member = () => lot.pick(host.room.members).id;
  // The host keeps their place, or nobody would be left to steer.
  const guest = () => lot.pick(host.room.members.filter(({ id }) => id !== host.me.id)).id;
  const seat = () => lot.below(host.view.players.length);
  const narrator = () => here().find(({ me }) => me.narrator) ?? host;
  const timers = () => ({ [lot.pick(host.room.timedPhases)]: 5 + lot.below(20) });

  function move() {
    const movers = here().filter(({ view }) => view.moves.length > 0);
    if (movers.length === 0) return host.play({ type: "advance" });
    const mover = lot.pick(movers);
    return mover.play(lot.pick(mover.view.moves));
  }
  function claim() {
    const speaker = anyone();
    return speaker.play({ seat: speaker.view.you, type: "claim", role: "detective" });
  }
  async function comeOrGo() {
    const index = lot.below(guests.length);
    if (guests[index].status === "connected") guests[index].close();
    else guests[index] = await party.resume(host.code, guests[index].token);
  }
  async function arrive() {
    guests.push(await party.join(host.code, lot.pick([{}, { name: `Late ${guests.length}` }])));
  }

  return [
    [60, move],
    [8, () => time.pass(lot.below(8000))],
    [3, () => host.play({ type: "advance" })],
    [3, claim],
    [4, () => anyone().say(lot.pick(["table", "mafia", "ghosts"]), "hello")],
    [1, () => anyone().exclaim("gasp")],
    [1, () => anyone().regrouped()],
    [2, () => host.pause(lot.below(3) === 0)],
    [1, () => host.setSettings({ timers: timers(), remote: lot.below(4) > 0 })],
    [1, () => host.extend(5)],
    [1, () => host.carryOn()],
    [1, () => host.skip(lot.pick(host.room.clocks).step)],
    [1, () => host.play({ type: "remove", target: seat() })],
    [2, () => host.setNarrator(lot.pick([null, null, host.me.id, member()]))],
    [3, () => narrator().undo()],
    [3, () => host.giveSeat(guest(), lot.below(6) === 0 ? "bot" : member())],
    [1, () => anyone().askForSeat(member())],
    [4, comeOrGo],
    [2, arrive],
    [1, () => lot.pick(guests).leave()],
  ].flatMap(([weight, deed]) => Array(weight).fill(deed));
}

async function expectAllInStep({ host, resume }, guests) {
  await settle();
  // Noted first, since a newcomer has everyone shown the room afresh, which would hide a fault.
  const followers = [host, ...guests].filter(({ status }) => status === "connected");
  const held = followers.map(heldBy);
  // Everyone is sent the same presence, so only the test itself can tell if it is stale.
  const shownHere = host.room.members.filter(({ connected }) => connected).map(({ id }) => id);
  expect(new Set(shownHere)).toEqual(new Set(followers.map(({ me }) => me.id)));
  for (const [index, { token }] of followers.entries()) {
    const fresh = await resume(host.code, token);
    fresh.close();
    // The quick comparison first: the one that explains itself is slow.
    if (!isDeepStrictEqual(held[index], heldBy(fresh))) {
      expect(held[index]).toStrictEqual(heldBy(fresh));
    }
  }
}

function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** A room's code comes from its host's token, and sets the moments at which its bots move. */
function seedTokens(lot) {
  const fill = (bytes) => bytes.map(() => lot.below(256));
  const spy = vi.spyOn(crypto, "getRandomValues").mockImplementation(fill);
  onTestFinished(() => spy.mockRestore());
}

const CASES = GAMES.flatMap((game) => [0, 1, 2].map((seed) => [game.id, seed, game]));

it.each(CASES)("%s, seed %i: a follower holds what a newcomer gets", async (id, seed, game) => {
  const lot = diceFrom(`${id}/${seed}`)("deeds");
  seedTokens(lot);
  let rules = mixedRules(game, lot);
  while (sizesOf(game, rules).length === 0) rules = mixedRules(game, lot);
  const most = Math.max(8, sizesOf(game, rules)[0]);
  const party = await gather({ people: 6, bots: 2, rules });
  const { host, players: guests } = party;
  const deeds = deedsOf(party, guests, lot);
  for (let match = 0; match < MATCHES; match++) {
    // Latecomers would make a table too large for some games.
    const named = host.room.members.filter(({ name, left }) => name !== null && !left);
    for (const { id } of named.slice(most)) await host.sitOut(id);
    await host.start({ fit: true });
    for (let count = 0; !host.view.result; count++) {
      expect(count).toBeLessThan(MOST_DEEDS);
      await Promise.resolve(lot.pick(deeds)()).catch(unlessRefused);
      // Not every time, so that faults have a chance to pile up.
      await (lot.below(3) === 0 ? expectAllInStep(party, guests) : settle());
    }
    await expectAllInStep(party, guests);
  }
  expect(party.faults).toEqual([]);
});
