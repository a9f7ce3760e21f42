// Lets bots play whole matches, of any game. Pure, so it runs alike in a thread and in a browser.
import { diceFrom } from "../engine/dice.ts";
import type { BaseMove, BotLevel, Seat, View } from "../engine/game.ts";
import { type MatchState, openMatch, playMove } from "../engine/match.ts";
import { at, range } from "../engine/plain.ts";
import { followViewers } from "../engine/viewers.ts";
import { type RulesInput, resolveRules } from "./rules.ts";

export interface Simulation {
  readonly rules: RulesInput;
  readonly players: number;
  readonly seed: string;
  /** By side. A side that is not named plays `sharp`. */
  readonly levels?: Readonly<Partial<Record<string, BotLevel>>>;
  /** The number of the first match; 0 unless given. */
  readonly from?: number;
  readonly count: number;
}

export type Wins = Record<string, number>;

/** Answers for whichever seat the view belongs to. */
type Chooser = (view: View, seat: Seat) => BaseMove | null;

/**
 * Plays matches `from` to `from + count - 1` and counts the wins of every side. A match depends only
 * on the seed and its number, so any split of the numbers gives the same total.
 */
export function playMatches(simulation: Simulation): Wins {
  const { players, seed, levels = {}, from = 0, count } = simulation;
  const { game, rules } = resolveRules(simulation.rules);
  game.deck(rules, players);
  const names = range(players).map((seat) => `Bot ${seat + 1}`);
  const wins: Wins = Object.fromEntries(game.sides.map((side) => [side, 0]));
  for (let number = from; number < from + count; number++) {
    const opening = { revision: game.revision, rules, players: names, seed: `${seed}/${number}` };
    const dice = names.map((name) => diceFrom(`${opening.seed}/${name}`));
    const { state } = playOut(openMatch(game, opening), (view, seat) =>
      game.bot(levels[sideOf(view, seat)] ?? "sharp", view, at(dice, seat)),
    );
    const side = game.result(state)?.side;
    if (side !== undefined) wins[side] = (wins[side] ?? 0) + 1;
  }
  return wins;
}

/**
 * Plays a match to its end: the seats are asked in shuffled passes, one move a seat, and a pass
 * in which nobody moved is closed as a timer would close it.
 */
export function playOut(opened: MatchState, choose: Chooser): MatchState {
  const { game, opening } = opened;
  const order = diceFrom(opening.seed)("passes");
  const seats = range(opening.players.length);
  const viewOf = followViewers();
  let match = opened;
  while (!game.result(match.state)) {
    const before = match;
    for (const seat of order.shuffle(seats)) {
      // Bots talk only while they have a listed move too, so a seat without one needs no view.
      if (game.moves(match.state, seat).length === 0) continue;
      const move = choose(viewOf(match, seat), seat);
      if (move) match = playMove(match, move);
    }
    if (match === before) match = playMove(match, at(game.clocks(match.state), 0).timeout);
  }
  return match;
}

/** Read afresh from each view, since the final of a tournament deals sides again. */
function sideOf(view: View, seat: Seat): string {
  const player = at(view.players, seat);
  return "side" in player ? String(player.side) : "";
}
