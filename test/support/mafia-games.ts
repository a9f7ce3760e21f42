// Seeded games of Mafia in which everyone plays any legal move, so that rare things happen.
import { diceFrom } from "../../src/engine/dice.ts";
import { CHOSEN_ROLES } from "../../src/games/mafia/rules.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { startMatch } from "../../src/index.ts";
import { mixedRules, sizesOf } from "./variants.ts";

export const named = (count) => Array.from({ length: count }, (_, seat) => `P${seat}x`);

/** Random roles under random customs, for some table of up to twelve. */
export function randomTable(seed) {
  const lot = diceFrom(seed)("table");
  const { game } = resolveRules("classic");
  for (;;) {
    const dealt = lot.shuffle(CHOSEN_ROLES).slice(0, 3 + lot.below(5));
    const roles = CHOSEN_ROLES.map((role) => [role, dealt.includes(role) ? 1 : 0]);
    const rules = { ...mixedRules(game, lot), minPlayers: 5, roles: Object.fromEntries(roles) };
    const sizes = sizesOf(game, rules).filter((size) => size <= 12);
    if (sizes.length > 0) return { rules, players: named(lot.pick(sizes)), seed };
  }
}

/** The chance that a player with a move out of turn, such as a confession, considers it. */
const RASHNESS = 0.04;

/** Plays a match to its end, and yields the public events of each move. */
export function* playing(match, seed) {
  const lot = diceFrom(seed)("moves");
  const seats = [...match.view().players.keys()];
  const isRash = ({ type }) => ["confess", "duel", "withdraw", "show"].includes(type);
  function nextMove({ players, phase }) {
    const target = lot.pick(seats.filter((seat) => players[seat].alive));
    const chance = lot.fraction();
    if (chance < 0.003 && target !== undefined) return { type: "remove", target };
    if (chance < (phase === "night" ? 0.05 : 0.03)) return { type: "advance" };
    const { moves } = match.view(lot.pick(seats));
    const allowed = lot.fraction() < RASHNESS ? moves : moves.filter((move) => !isRash(move));
    return allowed.length > 0 ? lot.pick(allowed) : null;
  }
  yield [];
  for (let view = match.view(); !view.result; view = match.view()) {
    const move = nextMove(view);
    if (!move) continue;
    match.play(move);
    yield match.view().events.slice(view.events.length);
  }
}

export function finished(options) {
  const match = startMatch(options);
  Array.from(playing(match, options.seed));
  return match;
}
