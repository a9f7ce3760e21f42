import { useEffect, useState } from "preact/hooks";
import { BATCHES, type Standing, standingOf } from "../../games/fairness.ts";
import type { Rules } from "../../games/index.ts";
import { gameOf } from "../../games/rules.ts";
import type { Wins } from "../../games/simulate.ts";
import { knownWins, playTrial } from "./trials.ts";

export type Judgement =
  | { readonly type: "unasked"; readonly ask: () => void }
  | { readonly type: "working"; readonly done: number }
  | { readonly type: "failed" }
  | { readonly type: "judged"; readonly wins: Wins; readonly standing: Standing };

/** Guests arrive and cards are tapped in bursts, and only the last deck matters. */
const SETTLE_MS = 300;
/** Above this a verdict costs a phone many seconds, so it is not worked out at every arrival. */
const MOST_PLAYERS_UNASKED = 16;

/** The verdict on rules that this many can play. It is never one on an earlier deck. */
export function useVerdict(rules: Rules, players: number): Judgement {
  const key = JSON.stringify([rules, players]);
  const [progress, setProgress] = useState({ key, batches: 0, failed: false });
  const [askedKey, setAskedKey] = useState<string | null>(null);
  const isAsked = players <= MOST_PLAYERS_UNASKED || askedKey === key;

  useEffect(() => {
    if (!isAsked) return;
    const control = new AbortController();
    const { signal } = control;
    let batches = 0;
    const report = (failed: boolean): void => {
      if (!signal.aborted) setProgress({ key, batches, failed });
    };
    const onBatch = (): void => {
      batches++;
      report(false);
    };
    const timer = setTimeout(() => {
      playTrial({ rules, players, batches: BATCHES, signal, onBatch }).catch(() => {
        report(true);
        control.abort();
      });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [key, isAsked]);

  const wins = knownWins(rules, players);
  if (wins) return { type: "judged", wins, standing: standingOf(wins, gameOf(rules)) };
  if (!isAsked) return { type: "unasked", ask: () => setAskedKey(key) };
  if (progress.key !== key) return { type: "working", done: 0 };
  return progress.failed
    ? { type: "failed" }
    : { type: "working", done: progress.batches / BATCHES };
}
