// Where the screens get a season from: a room's connection, or this device's own store.
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../client/connection.ts";
import type { MatchRecord } from "../../engine/record.ts";
import type { Finished, Season } from "../../rooms/season.ts";
import { wordsFor } from "../ui/attempt.ts";
import { type Shared, shared, useShared } from "../ui/shared.ts";

export interface ListedMatch extends Finished {
  /** A device lets its oldest records go. Such a match still counts, and cannot be opened. */
  readonly isGone?: boolean;
}

export interface SeasonSource {
  season(): Promise<Season>;
  /** Newest first, a page at a time. */
  pastGames(before?: number): Promise<readonly ListedMatch[]>;
  record(number: number): Promise<MatchRecord>;
}

/** Goes up when this device starts a new season, so that whatever shows the old one asks again. */
export const seasonsStarted: Shared<number> = shared(0);

/** Changes whenever a season may have: at an ending, and at an undo that takes one back. */
export function useSeasonKey(connection?: Connection): string {
  const started = useShared(seasonsStarted);
  return `${started}/${connection?.room.era}/${Boolean(connection?.view?.result)}`;
}

export interface Answer<T> {
  /** The last answer stays until the next has come, so that nothing blinks. */
  readonly value: T | null;
  /** Why there is no answer, in words. */
  readonly error: string | null;
  readonly retry: () => void;
}

/** Asks at first, and again whenever `key` changes. */
export function useAnswer<T>(ask: () => Promise<T>, key: unknown): Answer<T> {
  const [answer, setAnswer] = useState<Omit<Answer<T>, "retry">>({ value: null, error: null });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    void ask()
      .then(
        (value) => ({ value, error: null }),
        async (failure) => ({ value: null, error: await wordsFor(failure) }),
      )
      .then((next) => isWanted && setAnswer(next));
    return () => {
      isWanted = false;
    };
  }, [key, tries]);
  return { ...answer, retry: () => setTries(tries + 1) };
}
