import { describe, expect, test } from "vitest";
import { nightOf, rolesOf, rulesFor } from "../../../../../test/support/mafia.ts";
import { mixedDeck } from "../../../../../test/support/variants.ts";
import { diceFrom } from "../../../../engine/dice.ts";
import { openMatch, playMove, viewOf } from "../../../../engine/match.ts";
import { range } from "../../../../engine/plain.ts";
import { mafia } from "../../../../games/mafia/index.ts";
import { pickFrom } from "../../../../games/mafia/night/picks.ts";
import { presets } from "../../../../games/mafia/presets.ts";
import { livingOf } from "../../../../games/mafia/reading.ts";
import { inPack, ROLES } from "../../../../games/mafia/roles/index.ts";
import { CHOSEN_ROLES } from "../../../../games/mafia/rules.ts";
import { resolveRules } from "../../../../games/rules.ts";
import { prompterFor } from "../console/script/prompter.ts";
import { controlsOf } from "../strip/controls.ts";
import { linesOf, remindersOf } from "../strip/lines.ts";
import { newsOf } from "../strip/news.ts";
import { keysFor } from "../strip/taps.ts";
import { callsFor } from "./call-list.ts";
import { lapId, nextInLap, placeInNight, tapInLap, watchEnding } from "./lap.ts";
import { calledLines, morningLines, morningOf } from "./morning.ts";
import { heldPicks, ownView } from "./picks.ts";
import { actorLines, aloneWith, isAwaited, readersOf, tapInCall, tapperOf } from "./woken.ts";

const PACE = { countsAloud: true, countsTwice: false };
const RANDOM_DECKS = 8;

const callsAt = (view) =>
  callsFor(prompterFor(view, { language: "en", seed: "", phones: [] }), view, PACE);

/** A dealt match with the narrator's view too, which the library's own does not give. */
function matchOf(input, size, seed, deal) {
  const players = range(size).map((seat) => `P${seat}`);
  const { rules } = resolveRules(input);
  let match = openMatch(mafia, { rules, players, revision: 1, seed, deal });
  const views = new Map();
  const table = {
    view(viewer = null) {
      if (!views.has(viewer)) views.set(viewer, viewOf(match, viewer));
      return views.get(viewer);
    },
    play(move) {
      match = playMove(match, move);
      views.clear();
    },
  };
  table.play({ type: "advance" });
  return table;
}

const dealt = (letters) => matchOf(rulesFor(letters), letters.length, "", rolesOf(letters));

/** The device's part: it keeps the notes, plays the moves, and remembers what each seat has read. */
function deviceFor(match) {
  let notes = {};
  const read = new Set();
  const night = () => ({ secrets: match.view("narrator"), viewOf: match.view, notes });
  const newsAt = (seat) =>
    newsOf("en", match.view(seat))
      .toReversed()
      .map((news, index) => ({ ...news, id: `${seat} ${index}` }));
  return {
    night,
    keep({ notes: added, move }) {
      // As a reload would bring them back.
      notes = JSON.parse(JSON.stringify({ ...notes, ...added }));
      expect(Object.values(notes).flat().every(Number.isInteger)).toBe(true);
      if (move) match.play(move);
    },
    show(seat, lines) {
      for (const { id, line } of newsAt(seat)) if (lines.includes(line)) read.add(id);
    },
    unread: (seat) => newsAt(seat).filter(({ id }) => !read.has(id)),
    close() {
      const { step } = match.view();
      for (const move of watchEnding(night())) match.play({ ...move, step });
      expect(match.view().step).not.toBe(step);
    },
  };
}

/** One lap. It gives the picks that the players meant to make. */
function passRound(match, device, lot) {
  const view = match.view();
  const meant = [];
  for (const seat of livingOf(view)) {
    expect(nextInLap(view, device.night().notes)).toBe(seat);
    const look = () => {
      const own = ownView(device.night(), seat);
      device.show(seat, [...linesOf("en", own, { isOneLap: true }), ...remindersOf("en", own)]);
      expect(device.unread(seat)).toEqual([]);
    };
    look();
    const own = match.view(seat);
    const isOfPack = (pick) => inPack(device.night().secrets.players[pick.seat].role);
    const seen = own.picks.filter(({ watch }) => (watch ?? "midnight") === view.watch);
    expect(seen).toEqual(isOfPack({ seat }) ? meant.filter(isOfPack) : []);

    const move = lot.pick(own.moves);
    const keys = keysFor(own, move);
    expect(keys).toHaveLength(controlsOf(view).taps);
    for (const key of keys) device.keep(tapInLap(device.night(), seat, key));
    look();
    meant.push(pickFrom(move, view.watch));
    device.keep({ notes: { [lapId(view, seat)]: [0] } });
    expect(match.view().step, "a watch ended in somebody's hands").toBe(view.step);
  }
  return meant;
}

/** One watch's calls. It gives the picks that the woken meant to make. */
function callOut(match, device, lot) {
  const view = match.view();
  const meant = [];
  for (const { woken } of callsAt(view).filter(({ isOpen }) => isOpen)) {
    if (woken.type !== "actor") {
      const seats = woken.role ? readersOf(device.night().secrets, woken.role) : [woken.seat];
      for (const seat of seats) device.show(seat, calledLines("en", match.view(seat)));
      continue;
    }
    const { role } = woken;
    const { secrets } = device.night();
    const holders = livingOf(secrets).filter((seat) => {
      const held = secrets.players[seat].role;
      return role === "mafia" ? inPack(held) : held === role;
    });
    const tappers = (role === "mafia" ? holders.slice(0, 1) : holders).filter((seat) =>
      match.view(seat).moves.some(({ type }) => type !== "suspect"),
    );
    for (const seat of tappers) {
      expect(tapperOf(device.night(), role)).toBe(seat);
      expect(isAwaited(device.night(), role)).toBe(role === "mafia");
      const own = aloneWith(match.view(seat), role);
      const move = lot.pick(own.moves);
      for (const key of keysFor(own, move)) device.keep(tapInCall(device.night(), role, key));
      expect(isAwaited(device.night(), role)).toBe(false);
      for (const each of role === "mafia" ? holders : [seat]) {
        device.show(each, actorLines("en", device.night(), role, seat));
        meant.push(pickFrom({ ...move, seat: each }, view.watch));
      }
    }
    expect(match.view().step, "a watch ended during a call").toBe(view.step);
  }
  // Nobody who could have used a power was left asleep.
  const able = device.night().secrets.moves.filter(({ type }) => type !== "suspect");
  for (const { seat } of able.filter((move) => move.seat !== undefined)) {
    expect(meant.map((pick) => pick.seat)).toContain(seat);
  }
  return meant;
}

const bySeat = (picks) => picks.toSorted((a, b) => a.seat - b.seat);

/** Plays a game to its end, and gives the kinds of news that reached somebody. */
function play(rules, size, seed, way) {
  const lot = diceFrom(seed)("test");
  const match = matchOf(rules, size, seed);
  const device = deviceFor(match);
  const dawns = () =>
    match.view().events.filter(({ type }) => type === "killed" || type === "quiet-night").length;

  function watch() {
    const { watch, round } = match.view();
    const { lap, laps } = placeInNight(match.view());
    const from = match.view("narrator").events.length;
    const meant = way(match, device, lot);
    // The pack hear of a newcomer when they wake, which at dusk they have yet to do.
    const unread = livingOf(match.view()).flatMap(device.unread);
    expect(unread.filter(({ line }) => !line.includes("has joined you"))).toEqual([]);
    device.close();

    const events = match.view("narrator").events.slice(from);
    const made = events.filter(({ type }) => type === "picked");
    expect(bySeat(made)).toEqual(bySeat(meant).map((pick) => ({ type: "picked", round, ...pick })));
    const goesOn = events.find(({ type }) => type === "watch-began" || type === "night-fell");
    expect(goesOn?.type === "watch-began").toBe(lap < laps);

    const kills = meant.filter(({ act }) => act === "kill").map(({ target }) => target);
    const count = (target) => kills.filter((each) => each === target).length;
    const { attacked } = events.find(({ type }) => type === "night-told") ?? {};
    if (watch === "midnight" && typeof attacked === "number") {
      expect(count(attacked)).toBe(Math.max(...kills.map(count)));
    }
  }

  function day(view) {
    const moves = match.view("narrator").moves;
    const shots = moves.filter(({ type }) => type === "shoot");
    if (shots.length > 0) match.play(lot.pick(shots));
    else if (view.phase === "discuss" || view.phase === "speech") {
      const target = lot.pick(livingOf(view).filter((seat) => !view.players[seat].voteless));
      match.play({ type: "verdict", target });
    } else match.play({ type: "advance" });
  }

  while (!match.view().result) {
    const before = dawns();
    if (match.view().phase === "night") watch();
    else day(match.view());
    const view = match.view();
    if (dawns() === before || view.result) continue;
    const morning = morningOf(view);
    for (const seat of morning?.seats ?? []) {
      device.show(seat, morningLines("en", match.view(seat), morning));
    }
    const unread = livingOf(view).flatMap(device.unread);
    expect(
      unread.filter(({ age }) => age === 0),
      "news that waits past the morning",
    ).toEqual([]);
  }
  return match.view("narrator").events.map(({ type }) => type);
}

describe.each([
  ["passed round", passRound],
  ["in the middle", callOut],
])("%s, every pick is played as it was meant and all news reaches its owner", (_, way) => {
  test.each(Object.keys(presets))("in %s", (preset) => {
    expect(play(preset, 12, preset, way)).toContain("ended");
  });

  test.each(range(RANDOM_DECKS))("with random deck %i", (index) => {
    const seed = `deck ${index}`;
    const rules = mixedDeck(mafia, diceFrom(seed)("deck"), (size) => size === 10);
    expect(play(rules, 10, seed, way)).toContain("ended");
  });

  // Alone in a deck, a role cannot lean on a lap or a call that is held for another.
  test.each(CHOSEN_ROLES)("with a %s and no other further role", (role) => {
    const others = ["mafia", "detective", ...Array(4).fill("townsperson")];
    const deal = [...others, ...Array(ROLES[role].several ? 2 : 1).fill(role)];
    expect(play(rulesFor(deal), deal.length, role, way)).toContain("ended");
  });

  test("with every role that brings news", () => {
    const deal = `mafia blocker don recruiter detective tracker lookout cupid jailer piper
      apprentice wild-child cursed medium`.split(/\s+/);
    const told = new Set(
      ["a", "b"].flatMap((seed) => play(rulesFor(deal), deal.length, seed, way)),
    );
    const kinds = "found probed tracked watched foiled linked charmed became joined".split(" ");
    expect([...told]).toEqual(expect.arrayContaining(kinds));
  });
});

test("the morning's lap is held alike whether or not anyone has changed sides", () => {
  const deal = ["mafia", "cursed", "healer", "townsperson", "townsperson"];
  const turned = nightOf(deal).act(0, "kill", 1).advance();
  const healed = nightOf(deal).act(0, "kill", 3).act(2, "heal", 3).advance();
  expect(turned.view(1).players[1].role).toBe("mafia");
  expect(morningOf(turned.view())).toEqual({ round: 1, seats: [0, 1, 2, 3, 4] });
  expect(morningOf(healed.view())).toEqual(morningOf(turned.view()));
});

test("a deck with no news at dawn has no morning lap", () => {
  const deal = ["mafia", "detective", "medium", "hunter", "townsperson", "townsperson"];
  expect(morningOf(nightOf(deal).act(0, "kill", 4).advance().view())).toBeUndefined();
});

test("a tracker who died tonight reads their result before their last words", () => {
  const deal = ["mafia", "tracker", "townsperson", "townsperson", "townsperson"];
  const table = nightOf(deal, { lastWords: "always" }).act(0, "kill", 1).act(1, "track", 0);
  const morning = morningOf(table.advance().view());
  expect(morning.seats).toContain(1);
  expect(morningLines("en", table.view(1), morning)).toEqual(["M0 visited T1."]);
});

test("a held pick at a player who is then taken out is dropped", () => {
  const table = dealt("MDHTTT");
  const device = deviceFor(table);
  device.keep(tapInLap(device.night(), 2, 4));
  expect(heldPicks(device.night())).toEqual([{ seat: 2, act: "heal", target: 4 }]);
  table.play({ type: "remove", target: 4 });
  expect(heldPicks(device.night())).toEqual([]);
});

test("a witch whose count runs out after her first tap has still saved", () => {
  const table = dealt(["mafia", "witch", "townsperson", "townsperson", "townsperson"]);
  const device = deviceFor(table);
  device.keep(tapInCall(device.night(), "mafia", 3));
  device.close();
  device.keep(tapInCall(device.night(), "witch", 3));
  device.close();
  expect(livingOf(table.view())).toContain(3);
  expect(table.view(1).spent).toEqual([{ seat: 1, act: "save" }]);
});

test("a detective's later taps change nothing", () => {
  const table = dealt("MDHTT");
  const device = deviceFor(table);
  device.keep(tapInLap(device.night(), 1, 0));
  expect(tapInLap(device.night(), 1, 3)).toEqual({ notes: {} });
  expect(table.view(1).findings).toMatchObject([{ target: 0, side: "mafia" }]);
});
