// Lets bots play Reversal over two legs, and counts who won over both.
import { diceFrom } from "../../src/engine/dice.ts";
import type { BotLevel } from "../../src/engine/game.ts";
import { type MatchState, openMatch } from "../../src/engine/match.ts";
import { at, range } from "../../src/engine/plain.ts";
import { returnLeg } from "../../src/games/reversal/arranged.ts";
import { reversal } from "../../src/games/reversal/index.ts";
import { overallOf } from "../../src/games/reversal/legs.ts";
import type { ReversalParts, ReversalView } from "../../src/games/reversal/types.ts";
import { playOut } from "../../src/games/simulate.ts";

type Match = MatchState<ReversalParts>;

const { revision, defaults: rules } = reversal;
const players = ["Ann", "Ben", "Cat", "Dan"];

/** `levels` are those of the pair that supports first, and of the other. */
export function tally(levels: readonly BotLevel[], ties: number, seed: string) {
  const counts = { first: 0, second: 0, drawn: 0, split: 0 };
  for (const number of range(ties)) {
    const opened = openMatch(reversal, { revision, rules, players, seed: `${seed}/${number}` });
    const pair = at(opened.state.tables, 0).pairs.support;
    const play = (match: Match): Match["state"] =>
      playOut(match as MatchState, (view, seat) => {
        const dice = diceFrom(`${match.opening.seed}/${seat}`);
        return reversal.bot(at(levels, pair.includes(seat) ? 0 : 1), view as ReversalView, dice);
      }).state as Match["state"];
    const first = play(opened);
    const again = `${seed}/${number}/return`;
    const deal = returnLeg(first, diceFrom(again));
    const second = play(openMatch(reversal, { revision, rules, players, seed: again, deal }));
    const overall = overallOf(reversal.scene(first, null), reversal.scene(second, null));
    if (!overall) throw new Error("A leg did not finish");
    const [winner] = overall.winners;
    counts[winner === undefined ? "drawn" : pair.includes(winner) ? "first" : "second"]++;
    if (overall.by !== "both") counts.split++;
  }
  return counts;
}
