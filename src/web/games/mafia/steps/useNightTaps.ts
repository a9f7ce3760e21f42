import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { RoomFacts } from "../../index.ts";
import type { Play } from "../moves.ts";
import { controlsOf } from "../strip/controls.ts";
import { SLOW_NIGHT_MS } from "../strip/pace.ts";
import { type Key, type Tapping, tapOn } from "../strip/taps.ts";

export interface NightTaps {
  readonly tapping: Tapping;
  /** Any tap counts here, allowed or not, so that the open screen tells a neighbour nothing. */
  readonly count: number;
  /** How many times over this watch has lasted long enough to drag. */
  readonly delays: number;
  readonly tap: (key: Key) => void;
}

interface Watch extends Omit<NightTaps, "tap"> {
  readonly step: string;
  /** Taps that wait for the move before them to be answered. */
  readonly waiting: readonly Key[];
}

function opening(step: string, count = 0): Watch {
  return { step, tapping: {}, count, delays: 0, waiting: [] };
}

/** Turns taps into the open watch's answer, and never sends one that would be refused. */
export function useNightTaps(view: MafiaView, play: Play, room?: RoomFacts): NightTaps {
  const { step, phase } = view;
  // One who takes a shared phone for a second look is not asked to tap again.
  const [latest, setLatest] = useState(() =>
    opening(step, room?.hand?.hasTapped ? controlsOf(view).taps : 0),
  );
  const [isBusy, setBusy] = useState(false);
  const present = (watch: Watch): Watch => (watch.step === step ? watch : opening(step));
  const update = (change: (watch: Watch) => Partial<Watch>): void =>
    setLatest((watch) => ({ ...present(watch), ...change(present(watch)) }));
  const { tapping, count, delays, waiting } = present(latest);

  // One at a time: a detective's moves change with the first, and an error would give them away.
  useLayoutEffect(() => {
    const [key] = waiting;
    if (isBusy || key === undefined) return;
    const next = tapOn(view, tapping, key);
    update((watch) => ({ tapping: next.tapping, waiting: watch.waiting.slice(1) }));
    if (!next.move) return;
    setBusy(true);
    void play(next.move).then(() => setBusy(false));
  });

  useEffect(() => {
    if (phase !== "night" || room?.isAlone) return undefined;
    const timer = setInterval(
      () => update((watch) => ({ delays: watch.delays + 1 })),
      SLOW_NIGHT_MS,
    );
    return () => clearInterval(timer);
  }, [step]);

  function tap(key: Key): void {
    update((watch) => ({ count: watch.count + 1, waiting: [...watch.waiting, key] }));
  }

  return { tapping, count, delays, tap };
}
