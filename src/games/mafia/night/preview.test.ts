// What a screen is told about a night must be what the game then does.

import { expect, it } from "vitest";
import { mixedRules } from "../../../../test/support/variants.ts";
import { diceFrom } from "../../../engine/dice.ts";
import { eventsOf, openMatch, playMove, viewOf } from "../../../engine/match.ts";
import { range } from "../../../engine/plain.ts";
import { mafia } from "../index.ts";
import { isPick } from "../moves.ts";
import { findingFrom, isJoint } from "./picks.ts";
import { closingMoves, dawnAfter, situationOf, whyNotPick } from "./preview.ts";

/** Every state of a night in some random games, with a lot to go on by. */
function* nights(games) {
  for (const seed of range(games).map(String)) {
    const lot = diceFrom(seed)("preview");
    const roles = { detective: 1 + lot.below(2), healer: 1 + lot.below(2) };
    const rules = { ...mixedRules(mafia, lot), mafia: 2, roles };
    let match = openMatch(mafia, { revision: 1, rules, players: [..."ABCDEFGH"], seed });
    while (!mafia.result(match.state)) {
      const { phase, moves } = viewOf(match, "narrator");
      if (phase === "night") yield { match, lot };
      const isPlayed = phase === "night" && lot.below(8) > 0;
      match = playMove(match, isPlayed ? lot.pick(moves) : { type: "advance" });
    }
  }
}

function refusalOf(match, move) {
  try {
    playMove(match, move);
    return null;
  } catch (error) {
    return error.reason.type;
  }
}

it("gives a player, from their own view, the reason that the game would give", () => {
  const reasons = new Set();
  for (const { match, lot } of nights(40)) {
    const view = viewOf(match, lot.pick(match.state.living));
    const { seat, type } = view.moves.find(isPick);
    for (const target of match.state.living) {
      const reason = refusalOf(match, { seat, type, target });
      expect(whyNotPick(view, target)).toBe(reason);
      reasons.add(reason);
    }
  }
  expect(reasons).toEqual(
    new Set([null, "not-yourself", "not-a-partner", "no-self-heal", "no-repeat-heal"]),
  );
});

it("tells a narrator the findings and the dawn that held picks then bring", () => {
  const fates = new Set();
  for (const { match, lot } of nights(40)) {
    const view = viewOf(match, "narrator");
    const night = situationOf(view);
    const open = view.moves
      .filter((move) => isPick(move) && move.type !== "suspect")
      .map(({ seat, type, target }) => ({ seat, act: type, target }));
    const victim = lot.pick(open.filter((pick) => isJoint(night, pick))).target;
    const held = night.living.flatMap((seat) => {
      const own = open.filter((pick) => pick.seat === seat);
      if (own.length === 0) return [];
      return isJoint(night, own[0]) ? { ...own[0], target: victim } : lot.pick(own);
    });

    const told = eventsOf(closingMoves(view, held).reduce(playMove, match), "narrator", match.last);
    const { dead, ...dawn } = dawnAfter(view, held);
    expect(told.filter(({ type }) => type === "killed").map(({ seat }) => seat)).toEqual(dead);
    expect(told.filter(({ type }) => type === "night-told")).toMatchObject([dawn]);
    expect(told.filter(({ type }) => type === "found")).toEqual(
      held
        .flatMap((pick) => findingFrom(night, pick) ?? [])
        .map((it) => ({ type: "found", ...it })),
    );
    fates.add(dawn.saved);
  }
  expect(fates).toEqual(new Set([true, false]));
});
