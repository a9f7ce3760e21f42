// Seeded games of Mafia in which everyone plays any legal move, so that rare things happen.
import { diceFrom } from "../../src/engine/dice.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { startMatch } from "../../src/index.ts";
import { mixedDeck, sizesOf } from "./variants.ts";

export const named = (count) => Array.from({ length: count }, (_, seat) => `P${seat}x`);

/** Random roles under random customs, for some table of up to twelve. */
export function randomTable(seed) {
  const lot = diceFrom(seed)("table");
  const { game } = resolveRules("classic");
  const fits = (size) => size <= 12;
  const rules = mixedDeck(game, lot, fits);
  return { rules, players: named(lot.pick(sizesOf(game, rules).filter(fits))), seed };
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
