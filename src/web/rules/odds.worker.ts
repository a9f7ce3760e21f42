// Works out the odds off the page's thread. It answers one question, and is ended with it.
import { at } from "../../engine/plain.ts";
import type { Rules } from "../../games/index.ts";
import { blindOdds } from "../../games/mafia/odds.ts";
import {
  type Band,
  type FairChange,
  fairBand,
  favouredBy,
  nearestFair,
} from "../../games/mafia/odds-fair.ts";
import type { MafiaRules, Side } from "../../games/mafia/rules.ts";
import { gameOf } from "../../games/rules.ts";
import { playGames } from "../../games/simulate.ts";
import { sizesFor } from "../../games/sizes.ts";

export interface Question {
  readonly rules: Rules;
  readonly players: number;
}

export interface Blind {
  readonly probability: number;
  readonly bySize: readonly { readonly players: number; readonly probability: number }[];
  readonly band: Band;
  readonly favoured: Side | null;
  readonly fair: FairChange | null;
}

/** All that is known so far. Each message takes the place of the last. */
export interface Answer {
  /** The head count asked about or, if that many cannot play, the nearest that can. */
  readonly players: number | null;
  readonly blind: Blind | null;
  /** For the game's first side. */
  readonly bots: { readonly games: number; readonly wins: number };
  readonly done: boolean;
}

const SIZES_CHARTED = 11;
// A phone's battery matters more than a narrow interval, but a large table needs some games too.
const ENOUGH = [
  { games: 400, ms: 0 },
  { games: 40, ms: 3000 },
  { games: 1, ms: 20_000 },
];
const REPORT_MS = 400;

self.onmessage = ({ data: { rules, players: asked } }: MessageEvent<Question>): void => {
  const game = gameOf(rules);
  const sizes = sizesFor(game, rules).sort((a, b) => Math.abs(a - asked) - Math.abs(b - asked));
  const [players = null] = sizes;
  const bots = { games: 0, wins: 0 };
  const blind = rules.game === "mafia" && players !== null ? blindFor(rules, sizes) : null;
  const report = (done: boolean): void =>
    self.postMessage({ players, blind, bots, done } satisfies Answer);
  report(players === null);
  if (players === null) return;

  const began = performance.now();
  let reported = began;
  for (let done = false; !done; ) {
    const wins = playGames({ rules, players, seed: "lobby", from: bots.games++, count: 1 });
    bots.wins += wins[at(game.sides, 0)] ?? 0;
    const now = performance.now();
    done = ENOUGH.some(({ games, ms }) => bots.games >= games && now - began >= ms);
    if (done || now - reported > REPORT_MS) {
      report(done);
      reported = now;
    }
  }
};

/** `sizes` has tonight's first, and then its neighbours. */
function blindFor(rules: MafiaRules, sizes: readonly number[]): Blind {
  const charted = sizes
    .slice(0, SIZES_CHARTED)
    .map((players) => ({ players, probability: blindOdds(rules, players).town.probability }));
  const { players, probability } = at(charted, 0);
  const favoured = favouredBy(rules, probability);
  return {
    probability,
    bySize: charted.sort((a, b) => a.players - b.players),
    band: fairBand(rules),
    favoured,
    fair: favoured && nearestFair(rules, players),
  };
}
