// Random commands from random members. A fact that is decided but cannot be folded would damage a
// room for good, so nothing but a refusal may be thrown, and the members must always make sense.
import { expect, it } from "vitest";
import { diceFrom } from "../../src/engine/dice.ts";
import { range } from "../../src/engine/plain.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { decide } from "../../src/rooms/decide.ts";
import { evolve } from "../../src/rooms/evolve.ts";
import { found, join } from "../../src/rooms/joining.ts";
import { hasOwnPhone } from "../../src/rooms/lending.ts";
import { inPlay } from "../../src/rooms/members.ts";
import { beforeArrival } from "../../src/rooms/new-evening.ts";
import { playFacts } from "../../src/rooms/playing.ts";

const NAMES = [..."ABCDEFGHIJKL"];
const NOW = 1e9;

function commandFor({ members }, lot) {
  const id = () => lot.pick(members).id;
  const named = members.filter(({ name }) => name).map((member) => member.id);
  return lot.pick([
    { type: "start", fit: true },
    { type: "start", returnLeg: true },
    { type: lot.pick(["deal-again", "abandon", "leave", "play-out", "undo", "take-over"]) },
    { type: "add-player", name: lot.pick(NAMES), phone: id() },
    { type: "set-name", name: lot.pick([null, lot.pick(NAMES)]) },
    { type: "lend", member: id(), phone: lot.pick([null, id(), id()]) },
    { type: "set-seating", members: lot.shuffle(named) },
    { type: "call-seats", on: true },
    { type: "take-seat", member: id() },
    { type: "sit-out", member: id(), out: lot.fraction() < 0.2 },
    { type: lot.pick(["kick", "share-host"]), member: id() },
    { type: "leave-out", members: [id(), id()] },
    { type: "kick", member: id(), keepOut: true },
    { type: "ask-for-seat", member: id() },
    { type: "set-narrator", member: lot.pick([null, id()]) },
    { type: "give-seat", from: id(), to: lot.pick(["bot", id(), id()]) },
  ]);
}

function nextFacts(room, lot, key) {
  const able = room.members.filter((member) => member.key !== null || member.borrows !== null);
  const chance = lot.fraction();
  if (chance < 0.08 || able.length === 0) {
    const name = lot.pick([null, lot.pick(NAMES)]);
    const lastUsedAt = chance < 0.005 ? 0 : NOW;
    const device = `device ${lot.below(30)}`;
    const isLongAway = () => lot.fraction() < 0.4;
    const facts = beforeArrival(room, { key, name, now: NOW, lastUsedAt, isLongAway });
    return [...facts, ...join(evolve(room, { at: NOW, facts }), key, name, { device })];
  }
  const sitting = inPlay(room);
  if (sitting && chance < 0.3)
    return playFacts(room, sitting, [
      { type: "remove", target: lot.pick([...sitting.seats.keys()]) },
    ]);
  const by = (lot.fraction() < 0.6 && able.find(({ host }) => host)) || lot.pick(able);
  const given = { now: NOW, newSeed: () => key, hostAwaySince: 0 };
  return decide(room, by, commandFor(room, lot), given);
}

function expectSense({ members, sitting }) {
  const ids = members.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(sitting?.seats.filter((id) => !ids.includes(id)) ?? []).toEqual([]);
  const phones = members.filter((member) => member.name && hasOwnPhone(member));
  const stranded = members.filter(
    ({ borrows }) => borrows !== null && !phones.some(({ id }) => id === borrows),
  );
  expect(stranded).toEqual([]);
}

it.each(["classic", "reversal"])("rooms of %s survive random commands", (rules) => {
  const seen = new Set();
  for (const seed of range(20)) {
    const lot = diceFrom(`${seed}`)(rules);
    const founding = { rules, name: "A", settings: { kept: true, remote: false } };
    let room = evolve(null, { at: NOW, facts: found("ABCDE", "host", founding, 1) });
    for (const step of range(300)) {
      let facts = [];
      try {
        facts = nextFacts(room, lot, `key ${step}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      room = evolve(room, { at: NOW, facts });
      for (const { type } of facts) seen.add(type);
      expectSense(room);
    }
  }
  const wanted = ["lent", "seating-set", "seat-given", "evening-began", "played"];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});
