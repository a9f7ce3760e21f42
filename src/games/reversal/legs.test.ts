import { describe, expect, it } from "vitest";
import { byLot, concede, dealOf, dealt, NAMES, TRUTH } from "../../../test/support/reversal.ts";
import { tally } from "../../../test/support/reversal-legs.ts";
import { diceFrom } from "../../engine/dice.ts";
import { openMatch, playMove } from "../../engine/match.ts";
import { range } from "../../engine/plain.ts";
import { resumeMatch, startMatch } from "../../index.ts";
import { dealWith, returnLeg } from "./arranged.ts";
import { reversal } from "./index.ts";
import { chaseOf, overallOf } from "./legs.ts";

const players = NAMES.slice(0, 4);
const open = (deal, rules: unknown = "reversal") => startMatch({ rules, players, seed: "2", deal });
const sidesInOrder = ({ tables: [table], players }) =>
  table.seats.map((seat) => players[seat].side);

function returnLegOf(game) {
  const record = game.record();
  const { state } = record.moves.reduce(playMove, openMatch(reversal, record));
  return returnLeg(state, diceFrom("return"));
}

describe("the return leg", () => {
  it.each(["lot", "opposite"])("swaps the sides round the same circle, seated by %s", (seating) => {
    for (const seed of range(12).map(String)) {
      const first = byLot(4, seed, { seating });
      concede(first, 0);
      const second = open(returnLegOf(first), { extends: "reversal", seating });
      const [before, after] = [first.view(), second.view()];
      for (const seat of range(4)) {
        expect(after.players[seat].side).not.toBe(before.players[seat].side);
      }
      expect(before.tables[0].seats.join("").repeat(2)).toContain(after.tables[0].seats.join(""));
      expect(sidesInOrder(after)).toEqual(sidesInOrder(before));
      while (!second.view().result) second.play({ type: "advance" });
      expect(resumeMatch(JSON.parse(JSON.stringify(second.record()))).view(1)).toEqual(
        second.view(1),
      );
    }
  });

  it("does not follow an unfinished game, a tournament or a disqualification", () => {
    expect(returnLegOf(byLot(4, "a"))).toBeNull();
    const tournament = byLot(8, "a");
    for (const table of range(3)) concede(tournament, table);
    expect(returnLegOf(tournament)).toBeNull();
    const short = dealt([]);
    short.remove(0);
    concede(short, 0);
    expect(returnLegOf(short)).toBeNull();
  });
});

describe("the winner over both legs", () => {
  /** Ann and Cat support in the first. `losers` self-destruct once `turns` less two are played. */
  function leg(number, losers, turns) {
    const sides = number === 1 ? ["support", "oppose"] : ["oppose", "support"];
    const game = open({ ...dealOf(), sides: [...sides, ...sides] });
    const isLoser = () => losers.includes(game.view().tables[0].awaited);
    const playOn = () =>
      game.play(game.view(game.view().tables[0].awaited).moves.find(({ card }) => card));
    for (const _ of range(turns)) playOn();
    while (losers.length > 0 && !game.view().result) {
      if (isLoser()) game.play({ seat: game.view().tables[0].awaited, type: "self-destruct" });
      else playOn();
    }
    return game;
  }
  const [ANN, BEN] = [
    [0, 2],
    [1, 3],
  ];
  const overall = (first, second) => overallOf(first.view(), second.view());

  it("is the pair that won both, however slowly", () => {
    expect(overall(leg(1, BEN, 0), leg(2, BEN, 8))).toMatchObject({ winners: ANN, by: "both" });
  });

  it.each([
    ["supporters", BEN, ANN],
    ["opposers", ANN, BEN],
  ])("is the quicker pair when both won as %s", (_, lostFirst, wonFirst) => {
    expect(overall(leg(1, lostFirst, 0), leg(2, wonFirst, 8))).toMatchObject({
      winners: wonFirst,
      by: "quicker",
    });
    expect(overall(leg(1, lostFirst, 8), leg(2, wonFirst, 0))).toMatchObject({
      winners: lostFirst,
      by: "quicker",
    });
  });

  it("is nobody when the two wins took as many turns", () => {
    const second = open({
      ...dealOf(),
      sides: ["oppose", "support", "oppose", "support"],
      seats: [1, 0, 3, 2],
    });
    for (const seat of [1, 0, 3, 2]) {
      second.play(
        ANN.includes(seat)
          ? { seat, type: "self-destruct" }
          : second.view(seat).moves.find(({ card }) => card),
      );
    }
    expect(overall(leg(1, BEN, 0), second)).toMatchObject({ winners: [], by: "draw" });
  });

  it("is never a disqualified player, and a pair with nobody left loses", () => {
    const first = leg(1, BEN, 0);
    const [one, both] = [leg(2, [], 8), leg(2, [], 8)];
    for (const game of [one, both]) game.play({ type: "remove", target: 0 });
    expect(overall(first, one)).toBeNull();
    one.play(one.view(1).moves.find(({ card }) => card));
    one.play({ seat: 2, type: "self-destruct" });
    expect(overall(first, one)).toMatchObject({ winners: [2], by: "quicker" });
    both.play({ type: "remove", target: 2 });
    expect(overall(first, both)).toMatchObject({ winners: BEN, by: "forfeit" });
  });

  it("is foretold turn by turn", () => {
    const first = leg(1, BEN, 0).view();
    const chases = [2, 3, 4].map((turns) => chaseOf(first, leg(2, [], turns).view()));
    expect(chases.map(({ turn, deadline, prize }) => [turn, deadline, prize])).toEqual([
      [3, 3, "win"],
      [4, 3, "draw"],
      [5, 3, "nothing"],
    ]);
    expect(chases[0].first).toEqual({ winners: ANN, losers: BEN, side: "support", turns: 4 });
  });

  it("is even between beginners, and seldom drawn", () => {
    const { first, second, drawn } = tally(["random", "random"], 400, "test");
    expect(Math.abs(first - second)).toBeLessThan(50);
    expect(drawn).toBeLessThan(16);
  });
});

describe("a fixed deal's seats", () => {
  it("set the order of play, and leave each seat its own hand", () => {
    const deal = { ...dealOf(["red", "black"]), seats: [1, 3, 0, 2] };
    const game = open(deal);
    expect(game.view().tables[0]).toMatchObject({ seats: deal.seats, awaited: 1 });
    expect(range(4).map((seat) => game.view(seat).hand)).toEqual(deal.hands);
    expect(() => open(deal, { extends: "reversal", seating: "opposite" })).toThrow(/side by side/);
  });

  it.each([[[0, 1, 2]], [[0, 1, 2, 2]], [[1, 2, 3, 4]], ["0123"], [null]])("refuse %j", (seats) => {
    expect(() => open({ ...dealOf(), seats })).toThrow(/"seats" must be 0, 1, 2 and 3/);
  });
});

describe("a chosen side", () => {
  const wish = { rules: reversal.defaults, players: 4, seat: 2, role: "oppose" };

  it.each(["support", "oppose"])("gives %s, with any partner and any place", (role) => {
    const views = range(40).map((seed) =>
      open(dealWith({ ...wish, role }, diceFrom(`${seed}`))).view(),
    );
    expect(views.every((view) => view.players[2].side === role)).toBe(true);
    const partnerIn = (view) =>
      view.players.findIndex(({ side }, seat) => side === role && seat !== 2);
    expect(new Set(views.map(partnerIn)).size).toBe(3);
    expect(new Set(views.map((view) => view.tables[0].seats.indexOf(2))).size).toBe(4);
  });

  it("keeps partners opposite where the rules say so", () => {
    const rules = { ...reversal.defaults, seating: "opposite" } as const;
    for (const seed of range(10)) {
      const sides = sidesInOrder(
        open(dealWith({ ...wish, rules }, diceFrom(`${seed}`)), rules).view(),
      );
      expect(sides[0]).toBe(sides[2]);
    }
  });

  it.each([
    [{ players: 8 }, "side-needs-four"],
    [{ players: 5 }, "player-count"],
    [{ role: "detective" }, "no-such-side"],
  ])("is refused for %j", (change, type) => {
    expect(() => dealWith({ ...wish, ...change }, diceFrom("a"))).toThrow(
      expect.objectContaining({ code: "bad-rules", reason: expect.objectContaining({ type }) }),
    );
  });
});

describe("the missing truths", () => {
  it("are shown to all at the end, each where it lay, and to nobody before", () => {
    const game = dealt(["time-1", "location-1 curse"], {
      pile: "pass pass event-1",
      curse: "chosen",
    });
    const playOn = (seat) => game.lay(seat, game.hand(seat).at(-1));
    game.quit(0);
    playOn(1);
    for (const viewer of [0, 1, null])
      expect(game.view(viewer).tables[0]).not.toHaveProperty("missing");
    game.quit(2);
    for (const viewer of [0, 1, null]) {
      expect(game.view(viewer).tables[0].missing).toEqual([
        { card: "time-1", place: "discard" },
        { card: "location-1", place: "hand", seat: 1 },
        { card: "character-1", place: "pile", depth: expect.any(Number), of: 33 },
        { card: "event-1", place: "pile", depth: 2, of: 33 },
      ]);
    }
  });

  it("tell a cursed card from a free one", () => {
    const game = dealt(["curse", "time-1"], { curse: "chosen" });
    game.lay(0, "curse", { target: 1 });
    game.play({ seat: 0, type: "pick", card: "time-1" });
    for (const seat of [0, 2]) game.remove(seat);
    expect(game.table().missing[0]).toEqual({ card: "time-1", place: "cursed", seat: 1 });
  });

  it("are none when the truth is complete", () => {
    const game = dealt(TRUTH);
    for (const seat of range(4)) game.lay(seat, TRUTH[seat]);
    expect(game.table().missing).toEqual([]);
  });

  it("are noted before a tournament's table gathers its hands, and tell nothing of the other", () => {
    const game = byLot(8, "missing");
    const { seats, supporters, truth } = game.table(0);
    const held = seats
      .filter((seat) => !supporters.includes(seat))
      .flatMap((seat) =>
        game
          .hand(seat)
          .filter((card) => truth.includes(card))
          .map((card) => ({ card, place: "hand", seat })),
      );
    expect(held).not.toEqual([]);
    for (const seat of supporters) game.remove(seat);
    expect(game.table(0).missing).toEqual(expect.arrayContaining(held));
    expect(game.table(1)).not.toHaveProperty("missing");
  });
});
