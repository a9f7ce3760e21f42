// A match against three bots, played in this page. Nothing is stored.
import { useEffect, useState } from "preact/hooks";
import { diceFrom, newSeed } from "../../../engine/dice.ts";
import { eventsOf, type MatchState, openMatch, playMove, viewOf } from "../../../engine/match.ts";
import { reversal } from "../../../games/reversal/index.ts";
import type { ReversalEvent, ReversalMove, ReversalParts } from "../../../games/reversal/types.ts";
import { attempt } from "../../ui/attempt.ts";
import type { ReversalProps } from "./props.ts";

const YOU = 0;

interface Practised {
  readonly match: MatchState<ReversalParts>;
  readonly beat: ReversalEvent | null;
}

interface Practice extends Pick<ReversalProps, "view" | "room" | "beat" | "play"> {
  /** A learner reads at their own pace, so a beat stays until they end it. */
  readonly carryOn: () => void;
  readonly again: () => void;
  /** What a sharp bot would do in the learner's place; null unless it is their move. */
  readonly wise: ReversalMove | null;
}

export function usePractice(players: readonly string[]): Practice {
  const [{ match, beat }, setPractised] = useState(() => deal(players));
  const { seed } = match.opening;
  const view = viewOf(match, YOU);
  const play = (move: ReversalMove): Promise<boolean> =>
    attempt(() => setPractised(withBeat(playMove(match, move), match)));

  useEffect(() => {
    const [clock] = reversal.clocks(match.state);
    const seat = view.tables[0]?.awaited ?? YOU;
    if (beat || !clock || seat === YOU) return undefined;
    const move = reversal.bot("sharp", viewOf(match, seat), diceFrom(`${seed}/${seat}`));
    const timer = setTimeout(() => move && play(move), clock.botMs);
    return () => clearTimeout(timer);
  }, [match, beat]);

  return {
    view,
    room: { id: seed, isHost: false, remote: false, narrated: false, bots: [1, 2, 3], away: [] },
    beat,
    wise: beat ? null : reversal.bot("sharp", view, diceFrom(`${seed}/${YOU}`)),
    play,
    carryOn: () => setPractised({ match, beat: null }),
    again: () => setPractised(deal(players)),
  };
}

function deal(players: readonly string[]): Practised {
  const { revision, defaults: rules } = reversal;
  return withBeat(openMatch(reversal, { revision, rules, players, seed: newSeed() }), null);
}

function withBeat(match: Practised["match"], before: Practised["match"] | null): Practised {
  return { match, beat: eventsOf(match, null, before?.last).find(reversal.beat) ?? null };
}
