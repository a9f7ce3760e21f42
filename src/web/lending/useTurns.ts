import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../../engine/game.ts";
import { usePutDown } from "../games/usePutDown.ts";
import { hush } from "../ui/Announcer.tsx";
import type { Call, Sharing } from "./turns.ts";
import {
  callOf,
  close,
  hasMoved,
  holderOf,
  interrupt,
  NO_TURNS,
  noteWait,
  repeat,
  take,
} from "./turns.ts";

interface Passed {
  readonly holder: Seat | null;
  /** Who is next, once the holder is done. */
  readonly call: Call | null;
  readonly hasMoved: boolean;
  readonly take: (seat: Seat) => void;
  readonly done: () => void;
}

/**
 * Who has the phone. None of it is stored, so that a reload shows the cover. Everyone looks at a
 * public moment, and the screen that it closes stays closed.
 */
export function useTurns(sharing: Sharing, isPublic: boolean, mayRepeat: boolean): Passed {
  const [kept, keep] = useState(NO_TURNS);
  const holder = isPublic && sharing.seats.length > 1 ? null : holderOf(sharing, kept);
  const turns = holder === null ? close(kept, "lapsed") : noteWait(sharing, kept);
  const call = callOf(sharing, close(turns, "done"));
  const lap = sharing.passing.lapOf?.(sharing.view);
  const isResting = holder === null && call === null && !isPublic;

  useLayoutEffect(() => {
    if (turns !== kept) keep(turns);
  });
  // What was said to one player is not for the next.
  useLayoutEffect(() => (holder === null ? undefined : hush), [holder]);
  useEffect(() => {
    if (!isResting || !mayRepeat || !lap?.repeatsAfterMs) return undefined;
    const timer = setTimeout(() => keep((now) => repeat(now, lap.id)), lap.repeatsAfterMs);
    return () => clearTimeout(timer);
  }, [isResting, mayRepeat, lap?.id]);
  usePutDown(holder !== null, () => keep(interrupt));

  return {
    holder,
    call,
    hasMoved: hasMoved(sharing, turns),
    take: (seat) => keep(take(sharing, turns, seat)),
    done: () => keep(close(turns, "done")),
  };
}
