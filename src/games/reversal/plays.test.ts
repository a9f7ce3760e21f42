import { describe, expect, it } from "vitest";
import { dealt } from "../../../test/support/reversal.ts";
import { range } from "../../engine/plain.ts";

const play = (seat, card, choices = {}) => ({ seat, type: "play", card, ...choices });
const TIMES = "time-2 time-3 time-4 time-5 time-6";
const SEEDS = range(40).map(String);

/** Ann and Cat curse Ben four times by choice, and leave him with the first card of his hand. */
function cursedFourTimes(ben) {
  const game = dealt(["curse curse designate designate", ben, "curse curse designate designate"], {
    curse: "chosen",
  });
  const curse = (seat) => {
    game.lay(seat, "curse", { target: 1 });
    game.play({ seat, type: "pick", card: game.hand(1).at(-1) });
  };
  const idle = (seat) => game.play(game.view(seat).moves.find(({ card }) => card.includes("-")));
  for (const _ of range(2)) {
    curse(0);
    game.lay(1, game.hand(1).at(-1));
    curse(2);
    idle(3);
  }
  return game;
}

describe("special cards", () => {
  it("R8: pass is the turn's play, and nothing more", () => {
    const game = dealt(["pass"]);
    game.lay(0, "pass");
    expect(game.table()).toMatchObject({ awaited: 1, direction: 1, discard: ["pass"] });
    expect(game.player(0).cards).toBe(5);
  });

  it("R9: reverse turns the direction", () => {
    const game = dealt(["reverse", "", "", "reverse"]);
    game.lay(0, "reverse");
    expect(game.table()).toMatchObject({ awaited: 3, direction: -1 });
    game.lay(3, "reverse");
    expect(game.table()).toMatchObject({ awaited: 0, direction: 1 });
  });

  it("a target is any other living player, the partner too", () => {
    const game = dealt(["", "designate"]);
    game.quit(0);
    const targets = game.view(1).moves.flatMap(({ target }) => target ?? []);
    expect(targets).toEqual([2, 3]);
    for (const target of [0, 1]) {
      expect(game.refusal(play(1, "designate", { target }))).toBe("bad-target");
    }
  });

  it("R10: extra turns chain, and play goes on after the regular turn in the new direction", () => {
    const game = dealt(["designate", "reverse", "designate"]);
    game.lay(0, "designate", { target: 2 });
    expect([game.table().awaited, game.player(0).cards]).toEqual([2, 5]);
    game.lay(2, "designate", { target: 1 });
    game.lay(1, "reverse");
    expect(game.table()).toMatchObject({ awaited: 3, turns: 3 });
  });

  it("R10: the next player, designated, plays twice, each under its own step", () => {
    const game = dealt(["designate", "pass pass"]);
    game.lay(0, "designate", { target: 1 });
    const { step } = game.view(1);
    game.lay(1, "pass");
    expect(game.table().awaited).toBe(1);
    expect(() => game.lay(1, "pass", { step })).toThrow(
      expect.objectContaining({ code: "stale-move" }),
    );
  });

  it("R11: exchange takes by lot from all that the target then holds", () => {
    const taken = SEEDS.map((seed) => {
      const game = dealt(["exchange red", TIMES], { seed, pile: "pass" });
      game.lay(0, "exchange", { target: 1, give: "red" });
      const got = game.hand(0).at(-2);
      expect([...game.hand(1), got].sort()).toEqual(["red", ...TIMES.split(" ")]);
      return got;
    });
    expect(new Set(taken).size).toBe(6);
  });

  it("R11: a card must be given while there is one, and not the exchange being played", () => {
    const game = dealt(["exchange"]);
    expect(game.refusal(play(0, "exchange", { target: 1 }))).toBe("choice-missing");
    expect(game.refusal(play(0, "exchange", { target: 1, give: "exchange" }))).toBe("bad-give");
  });

  it("R11: with nothing to give there is no give and no effect", () => {
    const game = cursedFourTimes("exchange");
    game.lay(0, "designate", { target: 1 });
    const [cursed] = game.player(1).cursed;
    expect(game.refusal(play(1, "exchange", { target: 3, give: cursed }))).toBe("bad-give");
    const before = game.hand(3);
    game.lay(1, "exchange", { target: 3 });
    expect(game.hand(3)).toEqual(before);
  });

  it("R11: a cursed card is never taken", () => {
    for (const seed of SEEDS) {
      const game = dealt(["curse", "pass red", "exchange black"], { seed, curse: "chosen" });
      game.lay(0, "curse", { target: 1 });
      game.play({ seat: 0, type: "pick", card: "red" });
      game.lay(1, "pass");
      game.lay(2, "exchange", { target: 1, give: "black" });
      expect(game.hand(2)).not.toContain("red");
    }
  });

  it("R12: curse locks any one card by lot, a truth too, which still counts in the hand", () => {
    const hand = "time-1 time-2 time-3 pass reverse";
    const cursed = SEEDS.map((seed) => {
      const game = dealt(["curse", hand], { seed });
      game.lay(0, "curse", { target: 1 });
      const [card] = game.player(1).cursed;
      expect([game.player(1).cards, game.hand(1).length]).toEqual([5, 4]);
      expect(game.refusal(play(1, card))).toBe("cursed");
      return card;
    });
    expect(new Set(cursed)).toEqual(new Set(hand.split(" ")));
  });

  it("curse: chosen shows the target's cards to the player alone, who draws after picking", () => {
    const game = dealt(["curse", "time-5 time-4 pass pass time-2"], { curse: "chosen" });
    game.lay(0, "curse", { target: 1 });
    const shown = game.view(0).moves.map(({ card }) => card);
    expect(shown).toEqual(["pass", "time-2", "time-4", "time-5"]);
    expect(JSON.stringify(game.view(2))).not.toContain("time-5");
    expect(game.refusal({ seat: 0, type: "pick", card: "red" })).toBe("bad-pick");
    expect(game.refusal({ seat: 0, type: "self-destruct" })).toBe("must-pick");
    expect(game.player(0).cards).toBe(4);
    game.play({ seat: 0, type: "pick", card: "pass" });
    expect([game.player(0).cards, game.player(1).cursed]).toEqual([5, ["pass"]]);
    expect(game.refusal(play(1, "pass"))).toBe("accepted");
  });

  it("R13: black takes from the zone in place of drawing, and opens the category", () => {
    const game = dealt(["time-1", "black", "time-2"]);
    game.lay(0, "time-1");
    for (const take of ["black", "pass"]) {
      expect(game.refusal(play(1, "black", { take }))).toBe("bad-take");
    }
    game.lay(1, "black", { take: "time-1" });
    expect(game.table()).toMatchObject({ zone: [], discard: ["black"], drawPile: 33 });
    expect(game.hand(1)).toContain("time-1");
    expect(game.refusal(play(2, "time-2"))).toBe("accepted");
  });

  it.each([
    [{ take: "pass" }, "pass", ["black"]],
    [{}, "red", ["pass", "black"]],
  ])("R13: black with %j", (choice, gained, discard) => {
    const game = dealt(["pass", "black"], { pile: "curse red" });
    game.lay(0, "pass");
    game.lay(1, "black", choice);
    expect([game.hand(1).at(-1), game.table().discard]).toEqual([gained, discard]);
  });
});

describe("R14: red", () => {
  it("calls any ordinary card of an open category, or any special but itself", () => {
    const game = dealt(["time-1", "red"]);
    game.lay(0, "time-1");
    expect(game.view(1).moves.filter(({ call }) => call)).toHaveLength(24 + 6);
    for (const call of ["red", "time-2"]) {
      expect(game.refusal(play(1, "red", { call }))).toBe("bad-call");
    }
  });

  it("plays an ordinary card for its holder, who draws before the caller", () => {
    const game = dealt(["red", "", "", "time-1"], { pile: "pass black" });
    game.lay(0, "red", { call: "time-1" });
    expect(game.table()).toMatchObject({ zone: ["time-1"], awaited: 1, turns: 1 });
    expect([game.hand(3).at(-1), game.hand(0).at(-1)]).toEqual(["pass", "black"]);
  });

  it("asks the first holder in the direction of play, who can only play it or decline", () => {
    const game = dealt(["reverse pass", "pass", "pass reverse", "red"]);
    game.lay(0, "reverse");
    game.lay(3, "red", { call: "pass" });
    expect(game.view(2).moves.map(({ type }) => type)).toEqual(["play", "decline"]);
    expect(game.refusal({ seat: 2, type: "self-destruct" })).toBe("must-answer");
    expect(game.refusal(play(2, "reverse"))).toBe("must-answer");
    game.play({ seat: 2, type: "decline" });
    expect(game.table()).toMatchObject({ awaited: 2, turns: 2, drawPile: 31 });
  });

  it("passes over a cursed card and the caller's own, and never searches the discard", () => {
    for (const call of ["time-2", "time-3", "black"]) {
      const game = dealt(["curse", "time-2 time-3", "red black"], { curse: "chosen" });
      game.lay(0, "curse", { target: 1 });
      game.play({ seat: 0, type: "pick", card: "time-2" });
      game.lay(1, "time-3");
      game.lay(2, "red", { call });
      expect(game.table()).toMatchObject({ discard: ["curse", "time-3", "red"], drawPile: 31 });
    }
  });

  it("has the referee play it from the pile without effect, and shuffle", () => {
    const drawn = SEEDS.slice(0, 10).map((seed) => {
      const game = dealt(["red"], { seed, pile: "black" });
      game.lay(0, "red", { call: "reverse" });
      expect(game.table()).toMatchObject({
        direction: 1,
        discard: ["red", "reverse"],
        drawPile: 32,
      });
      return game.hand(0).at(-1);
    });
    expect(new Set(drawn).size).toBeGreaterThan(3);
    const game = dealt(["red"]);
    game.lay(0, "red", { call: "event-1" });
    expect(game.table().zone).toEqual(["event-1"]);
  });

  it("lets a called black take the red, in place of its draw but not of the caller's", () => {
    const game = dealt(["red", "", "black"], { pile: "pass" });
    game.lay(0, "red", { call: "black" });
    game.lay(2, "black", { take: "red" });
    expect([game.hand(2).at(-1), game.hand(0).at(-1)]).toEqual(["red", "pass"]);
    expect(game.table().drawPile).toBe(33);
  });

  it("gives a called designate its extra turn after the caller has drawn", () => {
    const game = dealt(["red", "", "designate"], { pile: "reverse pass" });
    game.lay(0, "red", { call: "designate" });
    game.lay(2, "designate", { target: 0 });
    game.lay(0, "pass");
    expect(game.table()).toMatchObject({ awaited: 1, turns: 2 });
  });

  it("wins at once by calling the fourth truth out of an opposer's hand", () => {
    const game = dealt(["time-1 red", "location-1 event-1", "character-1", "pass"]);
    for (const [seat, card] of ["time-1", "location-1", "character-1", "pass"].entries()) {
      game.lay(seat, card);
    }
    game.lay(0, "red", { call: "event-1" });
    expect(game.view().result).toEqual({ side: "support", winners: [0, 2] });
    expect(game.table().drawPile).toBe(30);
  });

  it("red: empty-zone bars it once a truth is down", () => {
    const game = dealt(["time-1", "red", "black", "pass"], { red: "empty-zone" });
    game.lay(0, "time-1");
    expect(game.refusal(play(1, "red", { call: "pass" }))).toBe("zone-not-empty");
    const early = dealt(["red"], { red: "empty-zone" });
    expect(early.refusal(play(0, "red", { call: "pass" }))).toBe("accepted");
  });
});
