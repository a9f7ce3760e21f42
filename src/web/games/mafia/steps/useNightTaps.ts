import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { ownPlayer, type Play, pickOf } from "../moves.ts";

export interface NightTaps {
  /** Any tap counts here, allowed or not, so that the open screen tells a neighbour nothing. */
  readonly hasTapped: boolean;
  readonly count: number;
  /** The latest tap, if this role may not make it. */
  readonly missed: Seat | undefined;
  readonly tap: (target: Seat) => void;
}

interface Tap {
  readonly step: string;
  readonly target: Seat;
  readonly count: number;
  readonly fate: "waiting" | "sent" | "missed";
}

/** Turns taps on names into tonight's picks, and never sends one that would be refused. */
export function useNightTaps(view: MafiaView, play: Play): NightTaps {
  const [latest, setLatest] = useState<Tap | null>(null);
  const [isBusy, setBusy] = useState(false);
  const { step } = view;
  const last = latest?.step === step ? latest : undefined;
  const pick = ownPlayer(view)?.pick;

  // One at a time: a detective's moves change with the first, and an error would give them away.
  useEffect(() => {
    if (isBusy || last?.fate !== "waiting") return;
    const move = pickOf(view, last.target);
    const fate = move ? "sent" : "missed";
    setLatest((now) => (now === last ? { ...last, fate } : now));
    if (!move || last.target === pick) return;
    setBusy(true);
    void play(move).then(() => setBusy(false));
  });

  const count = last?.count ?? 0;
  return {
    hasTapped: last !== undefined || pick !== undefined,
    count,
    missed: last?.fate === "missed" ? last.target : undefined,
    tap: (target) => setLatest({ step, target, count: count + 1, fate: "waiting" }),
  };
}
