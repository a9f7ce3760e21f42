import { describe, expect, it } from "vitest";
import { byLot, concede, dealOf, dealt, NAMES, TRUTH } from "../../../test/support/reversal.ts";
import { mixedRules } from "../../../test/support/variants.ts";
import { diceFrom } from "../../engine/dice.ts";
import { openMatch, playMove } from "../../engine/match.ts";
import { range } from "../../engine/plain.ts";
import { startMatch } from "../../index.ts";
import { categoryOf, DECK } from "./cards.ts";
import { reversal } from "./index.ts";

const SEEDS = range(30).map(String);
const sorted = (items) => items.toSorted();
const coded = (code) => expect.objectContaining({ code });

function atTheFinal(seed, switches) {
  const game = byLot(8, seed, switches);
  concede(game, 0);
  concede(game, 1);
  return game;
}

describe("the match", () => {
  it("R1: takes four players or eight", () => {
    for (const size of [0, 3, 5, 6, 7]) expect(() => byLot(size, "s")).toThrow(coded("bad-rules"));
    expect([4, 8].map((size) => byLot(size, "s").view().tables.length)).toEqual([1, 2]);
  });

  it("R1: two tables play at once, and neither makes a move at the other stale", () => {
    const game = byLot(8, "two");
    expect(sorted([...game.table(0).seats, ...game.table(1).seats])).toEqual(range(8));
    const [waiting] = game.view(game.table(1).awaited).moves;
    concede(game, 0);
    expect(game.view()).toMatchObject({ phase: "play", result: null });
    expect(game.refusal({ type: "advance", table: 0 })).toBe("table-not-in-play");
    expect(game.refusal({ type: "advance", table: 2 })).toBe("table-not-in-play");
    expect(game.refusal({ seat: game.table(0).winners[0], type: "decline" })).toBe(
      "table-finished",
    );
    expect(game.refusal(waiting)).toBe("accepted");
  });

  it("R19: a host whose own table has finished may still advance the other", () => {
    const game = byLot(8, "two");
    const { step: earlier } = game.view(game.table(0).seats[0]);
    concede(game, 0);
    const { step } = game.view(game.table(0).seats[0]);
    expect(() => game.play({ type: "advance", step: earlier })).toThrow(coded("stale-move"));
    expect(game.refusal({ type: "advance", table: 1, step })).toBe("accepted");
  });

  it("R1: winning pairs meet whole in the final, even with a member who was eliminated", () => {
    const game = byLot(8, "fallen");
    const fallen = game.table(0).awaited;
    game.quit(fallen);
    for (const seat of game.table(0).seats) {
      if (game.player(seat).side !== game.player(fallen).side) game.remove(seat);
    }
    concede(game, 1);
    const [upper, lower, final] = game.view().tables;
    expect(upper.winners).toContain(fallen);
    expect(sorted(final.seats)).toEqual(sorted([...upper.winners, ...lower.winners]));
    expect([upper.winners, lower.winners]).toContainEqual(final.supporters);
    expect(game.view().players.map(({ alive, cards }) => [alive, cards])).toEqual(
      range(8).map((seat) => (final.seats.includes(seat) ? [true, 5] : [false, 0])),
    );
    concede(game, 2);
    expect(game.view().result).toEqual({ side: "support", winners: final.supporters });
  });

  it("R2: lots decide the pairs, the supporters and the seats", () => {
    const tables = range(200).map((seed) => byLot(4, String(seed)).table());
    expect(new Set(tables.map(({ supporters }) => supporters.join())).size).toBe(6);
    expect(new Set(tables.map(({ seats }) => seats.join())).size).toBe(24);
  });

  it("R3: one truth of each category, five cards each, and the first seat starts clockwise", () => {
    const game = byLot(4, "three");
    const { truth, seats } = game.table();
    expect(truth.map(categoryOf)).toEqual(["time", "location", "character", "event"]);
    expect(seats.map((seat) => game.hand(seat).length)).toEqual([5, 5, 5, 5]);
    expect(game.table()).toMatchObject({ awaited: seats[0], direction: 1, drawPile: 34, turns: 0 });
    game.quit(seats[0]);
    expect(game.table().awaited).toBe(seats[1]);
  });

  it("R18: has the table's chat alone", () => {
    const opening = { revision: 1, rules: reversal.defaults, players: NAMES, seed: "chat" };
    const { state } = playMove(openMatch(reversal, opening), { type: "remove", target: 0 });
    const spoken = [0, 1, null].map((viewer) => reversal.channels(state, viewer).speak);
    expect(spoken).toEqual([["table"], ["table"], []]);
  });

  it("R19: advance moves every table in play, or the one that it names", () => {
    const game = byLot(8, "advance");
    const moved = () => game.view().events.flatMap((e) => (e.type === "advanced" ? e.table : []));
    game.play({ type: "advance", table: 1 });
    game.play({ type: "advance" });
    expect(moved()).toEqual([1, 0, 1]);
  });

  it("R20: a removed winner has no seat in the final, and their partner plays alone", () => {
    const game = byLot(8, "alone");
    concede(game, 0);
    const [gone, partner] = game.table(0).winners;
    game.remove(gone);
    concede(game, 1);
    expect(sorted(game.table(2).seats)).toEqual(sorted([partner, ...game.table(1).winners]));
    expect(game.table(2).drawPile).toBe(54 - 15);
    for (const seat of game.table(1).winners) game.remove(seat);
    expect(game.view().result.winners).toEqual([partner]);
  });

  it.each(["kept", "redrawn"])(
    "R20: a pair with nobody left loses as the final opens (%s)",
    (finalPairs) => {
      for (const seed of SEEDS.slice(0, 6)) {
        const game = byLot(8, seed, { finalPairs });
        concede(game, 0);
        for (const seat of game.table(0).winners) game.remove(seat);
        concede(game, 1);
        expect(game.view().result.winners).toEqual(game.table(1).winners);
      }
    },
  );

  it("seating: opposite never puts partners side by side", () => {
    for (const seed of SEEDS) {
      for (const { seats, supporters } of atTheFinal(seed, { seating: "opposite" }).view().tables) {
        expect(supporters.includes(seats[0])).toBe(supporters.includes(seats[2]));
      }
    }
  });

  it.each([
    ["kept", [true]],
    ["redrawn", [false, true]],
  ])("finalPairs: %s", (finalPairs, outcomes) => {
    const stayed = SEEDS.map((seed) => {
      const [upper, lower, final] = atTheFinal(seed, { finalPairs }).view().tables;
      return [upper, lower].some(({ winners }) => winners.join() === final.supporters.join());
    });
    expect(sorted([...new Set(stayed)])).toEqual(outcomes);
  });

  it("keeps the same 54 cards at every table, whatever is played", () => {
    for (const seed of range(60).map(String)) {
      const lot = diceFrom(seed)("test");
      const players = NAMES.slice(0, lot.pick([4, 8]));
      let match = openMatch(reversal, {
        revision: 1,
        rules: mixedRules(reversal, lot),
        players,
        seed,
      });
      while (!reversal.result(match.state)) {
        const { tables, removed } = match.state;
        const { seat } = lot.pick(tables.filter(({ wait }) => wait)).wait;
        const target = lot.pick(range(players.length).filter((it) => !removed.includes(it)));
        const moves = [...reversal.moves(match.state, seat), { type: "advance" }];
        match = playMove(match, lot.below(60) === 0 ? { type: "remove", target } : lot.pick(moves));
        for (const { hands, zone, discard, drawPile } of match.state.tables) {
          const held = Object.values(hands).flatMap(({ free, cursed }) => [...free, ...cursed]);
          expect(sorted([...held, ...zone, ...discard, ...drawPile]).join()).toBe(
            sorted(DECK).join(),
          );
        }
      }
    }
  });
});

describe("a fixed deal", () => {
  const deal = dealOf(["red"]);
  const start = (changes, rules = "reversal", size = 4) =>
    startMatch({ rules, players: NAMES.slice(0, size), deal: { ...deal, ...changes } });

  it("seats 0, 1, 2, 3 with the given truth, sides and hands", () => {
    const game = dealt(["red"]);
    expect(game.table()).toMatchObject({ seats: [0, 1, 2, 3], truth: TRUTH, supporters: [0, 2] });
    expect(range(4).map(game.hand)).toEqual(deal.hands);
    expect(start({ drawPile: undefined }).view().tables[0].drawPile).toBe(34);
  });

  it.each([
    { truth: ["time-1", "time-2", "character-1", "event-1"] },
    { truth: ["pass", "location-1", "character-1", "event-1"] },
    { sides: ["support", "support", "support", "oppose"] },
    { hands: deal.hands.slice(1) },
    { hands: deal.hands.with(0, ["pass"]) },
    { hands: deal.hands.with(0, Array(5).fill("pass")) },
    { drawPile: ["red"] },
    { drawPile: ["joker"] },
    { drawpile: [] },
  ])("is refused with %j", (changes) => {
    expect(() => start(changes)).toThrow(coded("bad-rules"));
  });

  it("is refused for eight, and against the seating", () => {
    expect(() => start({}, "reversal", 8)).toThrow(coded("bad-rules"));
    const sides = ["support", "support", "oppose", "oppose"];
    const rules = { extends: "reversal", seating: "opposite" };
    expect(() => start({ sides }, rules)).toThrow(/side by side/);
  });
});
