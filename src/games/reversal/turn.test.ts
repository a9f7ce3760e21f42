import { describe, expect, it } from "vitest";
import { byLot, dealt, TRUTH } from "../../../test/support/reversal.ts";
import { range } from "../../engine/plain.ts";

const play = (seat, card, choices = {}) => ({ seat, type: "play", card, ...choices });
const TIMES = "time-2 time-3 time-4 time-5 time-6";

/** Three truths are down and Dan, an opposer, is to play. */
function threeDown(dan, options) {
  const game = dealt(["time-1", "location-1", "character-1", dan], options);
  for (const seat of [0, 1, 2]) game.lay(seat, TRUTH[seat]);
  return game;
}

describe("a turn", () => {
  it("R4: shows the room the table and each play, and a hand to its holder alone", () => {
    const game = dealt(["exchange time-2", "time-3"], { pile: "time-4" });
    game.lay(0, "exchange", { target: 1, give: "time-2" });
    expect(game.table()).toMatchObject({ discard: ["exchange"], drawPile: 33, turns: 1 });
    expect(game.view().players.map(({ cards }) => cards)).toEqual([5, 5, 5, 5]);
    expect(game.view().events.at(-1)).toEqual({
      type: "played",
      table: 0,
      seat: 0,
      card: "exchange",
      target: 1,
    });
    for (const viewer of [null, 2, 3]) {
      expect(JSON.stringify(game.view(viewer))).not.toMatch(/time-[234]/);
    }
    expect(JSON.stringify(game.view(1))).not.toContain("time-4");
  });

  it("R5: takes one card or a self-destruct, from the awaited seat only", () => {
    const game = dealt(["pass pass time-2 time-3 time-4", "pass"]);
    expect(game.view(0).moves.map((move) => move.card ?? move.type)).toEqual([
      "pass",
      "time-2",
      "time-3",
      "time-4",
      "self-destruct",
    ]);
    expect(game.view(1).moves).toEqual([]);
    expect(game.refusal(play(1, "pass"))).toBe("not-awaited");
    expect(game.refusal(play(0, "red", { call: "pass" }))).toBe("not-held");
    expect(game.refusal({ seat: 0, type: "decline" })).toBe("nothing-called");
    expect(game.refusal({ seat: 0, type: "pick", card: "pass" })).toBe("nothing-to-pick");
    game.quit(0);
    expect(game.player(0).alive).toBe(false);
    expect(game.refusal({ seat: 0, type: "self-destruct" })).toBe("eliminated");
  });

  it("R5: eliminates, without a move, a player who has nothing playable", () => {
    const game = dealt(["time-1", TIMES]);
    game.lay(0, "time-1");
    expect(game.player(1)).toMatchObject({ alive: false, cards: 0 });
    expect(game.table()).toMatchObject({ awaited: 2, turns: 2 });
  });

  it("R6: a truth in the zone closes its category, and never a special", () => {
    const game = dealt(["time-1", "time-2 time-3 time-4 time-5 exchange"]);
    game.lay(0, "time-1");
    expect(game.refusal(play(1, "time-2"))).toBe("closed");
    expect(game.view(1).dead["time-2"]).toBe("closed");
    expect(game.refusal(play(1, "exchange", { target: 0, give: "time-2" }))).toBe("accepted");
  });

  it("R7: a truth goes to the zone, another card to the discard, and its player draws", () => {
    const game = dealt(["time-1", "event-2"], { pile: "red black" });
    game.lay(0, "time-1");
    game.lay(1, "event-2");
    expect(game.table()).toMatchObject({ zone: ["time-1"], discard: ["event-2"], drawPile: 32 });
    expect([game.hand(0).at(-1), game.hand(1).at(-1)]).toEqual(["red", "black"]);
  });

  it("R7: the discard replaces the draw pile the moment that it is empty", () => {
    const game = byLot(4, "stall");
    while (game.table().drawPile > 1) stall(game);
    const { discard } = game.table();
    stall(game);
    expect(game.table()).toMatchObject({ discard: [], drawPile: discard.length + 1 });
  });

  it("refuses a malformed move, and a choice that the card does not have", () => {
    const game = dealt(["pass curse"]);
    const malformed = [play(0, "time-9"), play(4, "pass"), play(0, "curse", { target: "1" })];
    for (const move of [
      ...malformed,
      { type: "advance", seat: 0 },
      { type: "advance", table: 3 },
    ]) {
      expect(game.refusal(move)).toBe("move-shape");
    }
    expect(game.refusal(play(0, "pass", { target: 1 }))).toBe("choice-unwanted");
    expect(game.refusal(play(0, "curse"))).toBe("choice-missing");
  });
});

/** Plays a card that lays no truth and moves nobody else. */
function stall(game) {
  const { awaited, truth } = game.table();
  const { moves } = game.view(awaited);
  const idle = moves.filter(
    ({ card, call, take }) =>
      card && !truth.includes(card) && !take && (!call || game.table().discard.includes(call)),
  );
  game.play(idle.find(({ card }) => card !== "curse") ?? idle[0] ?? moves.at(-1));
}

/** The first game, counting seeds, that lasts so many turns. */
function stalledFor(turns, seed = 0) {
  const game = byLot(4, `long ${seed}`);
  while (!game.view().result && game.table().turns < turns) stall(game);
  return game.view().result ? stalledFor(turns, seed + 1) : game;
}

describe("the end", () => {
  it("R15: the whole hand goes to the discard, sorted, uncursed and short of the zone", () => {
    const game = dealt(["curse", "time-1 red pass event-1 black"]);
    game.lay(0, "curse", { target: 1 });
    game.quit(1);
    expect(game.player(1)).toMatchObject({ alive: false, cards: 0, cursed: [] });
    expect(game.table()).toMatchObject({
      zone: [],
      discard: ["curse", "black", "event-1", "pass", "red", "time-1"],
    });
  });

  it("R15: play goes on after a player who falls in an extra turn", () => {
    const game = dealt(["designate"]);
    game.lay(0, "designate", { target: 2 });
    game.quit(2);
    expect(game.table().awaited).toBe(3);
  });

  it("R16: the supporters win at the fourth truth, even from an opposer, who draws no more", () => {
    const game = threeDown("event-1");
    game.lay(3, "event-1");
    expect(game.view()).toMatchObject({
      phase: "over",
      result: { side: "support", winners: [0, 2] },
    });
    expect(game.table()).toMatchObject({ awaited: null, winners: [0, 2] });
    expect(game.player(3).cards).toBe(4);
    expect(game.refusal({ type: "advance" })).toBe("match-over");
  });

  it("R16: a pair wins whole once both opponents are eliminated", () => {
    const game = dealt([]);
    for (const seat of [0, 1, 2]) game.quit(seat);
    expect(game.view().result).toEqual({ side: "oppose", winners: [1, 3] });
  });

  it("R17: the 150th turn is the last with a draw, and then hands run out", () => {
    const game = stalledFor(149);
    const held = () => game.view().players.reduce((sum, { cards }) => sum + cards, 0);
    const before = held();
    stall(game);
    expect([game.table().turns, held()]).toEqual([150, before]);
    const { drawPile } = game.table();
    stall(game);
    expect(held()).toBe(before - 1);
    while (!game.view().result) stall(game);
    expect(game.table()).toMatchObject({ drawPile, drawing: false });
  });

  it("R18: the eliminated and the spectators see no hands", () => {
    const game = dealt(["", "red", "black"]);
    game.quit(0);
    for (const viewer of [0, null]) {
      expect(game.view(viewer).hand).toEqual([]);
      expect(JSON.stringify(game.view(viewer).events)).not.toMatch(/"red"|"black"/);
    }
  });
});

describe("R19: advance", () => {
  const seeds = range(30).map(String);

  it("plays any playable card, with its choices, by lot", () => {
    const played = seeds.map((seed) => {
      const game = dealt(["time-1", "time-2 time-3 time-4 pass curse"], { seed });
      game.lay(0, "time-1");
      game.play({ type: "advance" });
      const { card, target = "" } = game.view().events.findLast(({ type }) => type === "played");
      return `${card}${target}`;
    });
    expect(new Set(played)).toEqual(new Set(["pass", "curse0", "curse2", "curse3"]));
  });

  it("never lays or calls the fourth truth for an opposer", () => {
    for (const seed of seeds) {
      for (const dan of ["event-1 pass", "red time-2 time-3 time-4 time-5"]) {
        const game = threeDown(dan, { seed });
        game.play({ type: "advance" });
        expect([game.table().zone.length, game.player(3).alive]).toEqual([3, true]);
      }
    }
  });

  it("self-destructs an opposer who has nothing else, but wins for a supporter", () => {
    const last = "event-1 time-2 time-3 time-4 time-5";
    const opposed = threeDown(last);
    opposed.play({ type: "advance" });
    expect([opposed.table().zone.length, opposed.player(3).alive]).toEqual([3, false]);

    const ann = "time-1 event-1 time-2 time-3 time-4";
    const supported = dealt([ann, "location-1", "character-1", "pass"], { pile: "time-5" });
    for (const [seat, card] of [...TRUTH.slice(0, 3), "pass"].entries()) supported.lay(seat, card);
    supported.play({ type: "advance" });
    expect(supported.view().result.side).toBe("support");
  });

  it("declines a called special, and picks by lot", () => {
    const called = dealt(["red", "reverse"]);
    called.lay(0, "red", { call: "reverse" });
    called.play({ type: "advance" });
    expect(called.table()).toMatchObject({ direction: 1, discard: ["red", "reverse"], awaited: 1 });

    const picked = seeds.map((seed) => {
      const game = dealt(["curse", TIMES], { curse: "chosen", seed });
      game.lay(0, "curse", { target: 1 });
      game.play({ type: "advance" });
      return game.player(1).cursed.join();
    });
    expect(new Set(picked)).toEqual(new Set(TIMES.split(" ")));
  });
});

describe("R20: remove", () => {
  const sizes = (game) => game.view().players.map(({ cards }) => cards);

  it("makes play jump only if it was their turn, and counts as no turn", () => {
    const game = dealt(["designate"]);
    const { step } = game.view(0);
    game.remove(1);
    expect([game.table().awaited, game.view(0).step]).toEqual([0, step]);
    game.lay(0, "designate", { target: 2 });
    game.remove(2);
    expect(game.table()).toMatchObject({ awaited: 3, turns: 1 });
    expect(game.refusal({ type: "remove", target: 2 })).toBe("already-removed");
  });

  it("keeps them out of the winners, even if they were already eliminated", () => {
    const game = dealt([]);
    game.quit(0);
    game.remove(0);
    game.quit(1);
    game.remove(3);
    expect(game.view().result).toEqual({ side: "support", winners: [2] });
  });

  // Ann calls Cat's curse. In the later rows Cat has played it on Dan, and has yet to pick.
  it.each([
    ["the caller", false, 0, { awaited: 1, turns: 0 }, [0, 5, 5, 5]],
    ["the holder", false, 2, { awaited: 1, turns: 1 }, [5, 5, 0, 5]],
    ["a bystander", false, 1, { awaited: 2, turns: 0 }, [4, 0, 5, 5]],
    ["the caller, during the pick", true, 0, { awaited: 1, turns: 0 }, [0, 5, 5, 5]],
    ["the picker", true, 2, { awaited: 1, turns: 1 }, [5, 5, 0, 5]],
    ["the target of the pick", true, 3, { awaited: 1, turns: 1 }, [5, 5, 5, 0]],
    ["a bystander, during the pick", true, 1, { awaited: 2, turns: 0 }, [4, 0, 4, 5]],
  ])("drops a choice only if it concerned them: %s", (_, picking, target, table, cards) => {
    const game = dealt(["red", "", "curse"], { curse: "chosen" });
    game.lay(0, "red", { call: "curse" });
    if (picking) game.lay(2, "curse", { target: 3 });
    game.remove(target);
    expect(game.table()).toMatchObject(table);
    expect(sizes(game)).toEqual(cards);
    expect(game.hand(2).includes("curse")).toBe(!picking && target !== 2);
    expect(game.player(3).cursed).toEqual([]);
  });
});
