import { diceFrom } from "../../src/engine/dice.ts";
import { openMatch } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { sharpBot } from "../../src/games/mafia/bots/sharp.ts";
import type { MafiaView } from "../../src/games/mafia/parts.ts";
import { type RulesInput, resolveRules } from "../../src/games/rules.ts";
import { playOut } from "../../src/games/simulate.ts";
import type { Player } from "./opponents.ts";

interface Contest {
  readonly rules: RulesInput;
  readonly players: number;
  readonly town: Player;
  readonly mafia: Player;
  readonly games: number;
  readonly seed: string;
}

/**
 * The share of games that the town wins. As in `playMatches`, whose deals and seeds it has, those who
 * are on neither side play sharp.
 */
export function townShare(contest: Contest): number {
  const { game, rules } = resolveRules(contest.rules);
  const players = range(contest.players).map((seat) => `Bot ${seat + 1}`);
  const sides = { town: contest.town, mafia: contest.mafia, alone: sharpBot };
  const won = range(contest.games).filter((number) => {
    const seed = `${contest.seed}/${number}`;
    const opened = openMatch(game, { revision: game.revision, rules, players, seed });
    const { state } = playOut(opened, (seen, seat) => {
      const view = seen as MafiaView;
      const player = sides[view.players[seat]?.side ?? "town"];
      return player(view, diceFrom(`${seed}/${players[seat]}`));
    });
    return game.result(state)?.side === "town";
  });
  return won.length / contest.games;
}
