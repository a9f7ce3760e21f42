// What a screen is told about a night must be what the game then does.

import { expect, it } from "vitest";
import { diceFrom } from "../../../engine/dice.ts";
import { eventsOf, openMatch, playMove, viewOf } from "../../../engine/match.ts";
import { range } from "../../../engine/plain.ts";
import { mafia } from "../index.ts";
import { isPick } from "../moves.ts";
import { lessonFrom } from "./looks.ts";
import { isJoint, pickFrom } from "./picks.ts";
import { closingMoves, dawnsAfter, situationOf, whyNotPick } from "./preview.ts";

/** Every state of a night in some random games, with a lot to go on by. */
function* nights(games, rulesBy) {
  for (const seed of range(games).map(String)) {
    const lot = diceFrom(seed)("preview");
    const rules = rulesBy(lot);
    let match = openMatch(mafia, { revision: 1, rules, players: [..."ABCDEFGHIJ"], seed });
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

function plainRules(lot) {
  const roles = { ...mafia.defaults.roles, detective: 1 + lot.below(2), healer: 1 + lot.below(2) };
  return { ...mafia.defaults, roles, selfHeal: lot.below(2) > 0 };
}

it("gives a player, from their own view, the reason that the game would give", () => {
  const reasons = new Set();
  for (const { match, lot } of nights(20, plainRules)) {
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

const POWERS = { detective: 1, healer: 1, witch: 1, jailer: 1, blocker: 1, don: 1, piper: 1 };

it("tells a narrator the answers and the dawn that held picks then bring", () => {
  const outlooks = new Set();
  for (const { match, lot } of nights(12, () => ({
    ...mafia.defaults,
    mafia: 3,
    roles: { ...mafia.defaults.roles, ...POWERS },
  }))) {
    const view = viewOf(match, "narrator");
    const night = situationOf(view);
    const open = view.moves
      .map((move) => pickFrom(move, view.watch))
      .filter(({ act }) => act !== "suspect");
    const victim = lot.shuffle(open.filter((pick) => isJoint(night, pick)))[0]?.target;
    const held = night.living.flatMap((seat) => {
      const own = open.filter((pick) => pick.seat === seat);
      if (own.length === 0) return [];
      return isJoint(night, own[0]) ? { ...own[0], target: victim } : lot.pick(own);
    });

    const told = eventsOf(closingMoves(view, held).reduce(playMove, match), "narrator", match.last);
    for (const lesson of held.flatMap((pick) => lessonFrom(night, pick) ?? [])) {
      expect(told).toContainEqual({ type: "found", ...lesson });
    }
    expect(told.filter(({ type }) => type === "watch-began" || type === "night-told")).toHaveLength(
      1,
    );
    if (told.every(({ type }) => type !== "night-told")) continue;
    const deaths = dawnsAfter(view, held).map(({ dead }) => dead);
    expect(deaths).toContainEqual(
      told.filter(({ type }) => type === "killed").map(({ seat }) => seat),
    );
    outlooks.add(new Set(deaths.map(String)).size > 1 ? "open" : "sure");
  }
  expect(outlooks).toEqual(new Set(["open", "sure"]));
});
