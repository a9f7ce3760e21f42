// The library. Whatever is exported here is kept for good.
import { newSeed } from "./engine/dice.ts";
import type { BotLevel, Seat } from "./engine/game.ts";
import { checkViewer, type MatchState, playMove } from "./engine/match.ts";
import { openWithinLimits } from "./engine/opening.ts";
import { copy } from "./engine/plain.ts";
import { type MatchRecord, recordOf, replayRecord } from "./engine/record.ts";
import { followViewers } from "./engine/viewers.ts";
import { botFor, checkLevel } from "./games/bots.ts";
import type { AnyView, Move } from "./games/index.ts";
import { type RulesInput, resolveRules } from "./games/rules.ts";
import { inWords } from "./text/refusals.ts";

export type { BotLevel } from "./engine/game.ts";
export type { MatchRecord } from "./engine/record.ts";
export type { RefusalCode } from "./engine/refusal.ts";
export type { AnyView as View, Move, Rules } from "./games/index.ts";
export type { MafiaView } from "./games/mafia/parts.ts";
export type { ReversalView } from "./games/reversal/types.ts";
export type { RulesInput } from "./games/rules.ts";

export interface MatchOptions {
  readonly rules: RulesInput;
  readonly players: readonly string[];
  /** Any text of up to 10,000 characters. Without one, 128 random bits are used. */
  readonly seed?: string;
  /** Fixes the deal, for real cards and for tests. */
  readonly deal?: unknown;
}

export interface Match {
  /** What a seat may know or, without one, what the whole room may. */
  view(seat?: Seat | null): AnyView;
  /** A refusal throws, and changes nothing. */
  play(move: Move): void;
  record(): MatchRecord;
}

export function startMatch(options: MatchOptions): Match {
  return inWords(() => {
    const { rules: input, players, seed = newSeed(), deal } = { ...options };
    const { game, rules } = resolveRules(input);
    const opening = { revision: game.revision, rules, players, seed, deal };
    return matchFrom(openWithinLimits(game, opening));
  });
}

export function resumeMatch(record: unknown): Match {
  return inWords(() => matchFrom(replayRecord(record, resolveRules)));
}

/** One bot a seat, for either game. It answers a view with a move, or null for "nothing now". */
export function createBot(options?: {
  readonly level?: BotLevel;
  readonly seed?: string;
}): (view: AnyView | null) => Move | null {
  const { level = "sharp", seed } = { ...options };
  const choose = inWords(() => botFor(checkLevel(level), String(seed ?? newSeed())));
  // A connection's view is null in the lobby.
  return (view) => (view ? choose(view) : null);
}

function matchFrom(opened: MatchState): Match {
  let match = opened;
  const viewOf = followViewers();
  return {
    // A copy, so that nothing a caller does to a view can reach the match.
    view: (seat) => inWords(() => copy(viewOf(match, checkViewer(match, seat))) as AnyView),
    play(move) {
      match = inWords(() => playMove(match, move));
    },
    record: () => recordOf(match),
  };
}
