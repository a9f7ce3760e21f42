// Beats, timers and pauses, as arithmetic on the times that the log hands in.
import type { Seat } from "../engine/game.ts";
import type { MatchState, Played } from "../engine/match.ts";
import { eventsOf } from "../engine/match.ts";
import { isSame } from "../engine/plain.ts";
import type { Pace, Room, Settings, TimedBeat, Timer } from "./room.ts";

export function restingPace(now: number): Pace {
  return {
    beats: [],
    regrouping: [],
    paused: false,
    isPlayingOut: false,
    freeAt: now,
    timers: [],
    skip: null,
  };
}

/** When a step began, or will begin, to run; null while it waits on people. */
export function runsFrom({ freeAt }: Pace, timer: Timer): number | null {
  return freeAt === null ? null : Math.max(freeAt, timer.openedAt);
}

export function deadlineOf(pace: Pace, timer: Timer): number | null {
  const from = runsFrom(pace, timer);
  return from === null || timer.leftMs === null ? null : from + timer.leftMs;
}

type Holds = Partial<Pick<Pace, "beats" | "regrouping" | "paused">>;

/** Changes what holds the room. Timers are charged for the time that they ran up to `stoppedAt`. */
export function hold(pace: Pace, now: number, holds: Holds, stoppedAt = now): Pace {
  const timers = pace.timers.map((timer) => {
    const from = runsFrom(pace, timer);
    if (from === null || timer.leftMs === null) return timer;
    return { ...timer, leftMs: Math.max(0, timer.leftMs - Math.max(0, stoppedAt - from)) };
  });
  const held = { ...pace, ...holds, timers };
  const waits = held.paused || held.regrouping.length > 0;
  return { ...held, freeAt: waits ? null : Math.max(now, held.beats.at(-1)?.endsAt ?? now) };
}

/** One timer for each step that is open. It starts afresh if its phase's setting has changed. */
export function withTimers(pace: Pace, match: MatchState, settings: Settings, now: number): Pace {
  const timers = match.game.clocks(match.state).map(({ step: bare, phase }): Timer => {
    const step = match.era + bare;
    const seconds = settings.timers[phase];
    const totalMs = seconds ? seconds * 1000 : null;
    const running = pace.timers.find((timer) => timer.step === step && timer.totalMs === totalMs);
    return running ?? { step, phase, openedAt: now, totalMs, leftMs: totalMs };
  });
  const skip = timers.some(({ step }) => step === pace.skip?.step) ? pace.skip : null;
  return isSame(timers, pace.timers) && skip === pace.skip ? pace : { ...pace, timers, skip };
}

/** Holds the room for whatever the whole table has just learnt. */
export function withBeats(
  room: Room,
  pace: Pace,
  played: { match: MatchState; since: Played | null; now: number },
  hasPhone: (seat: Seat) => boolean,
): Pace {
  const { match, since, now } = played;
  const beats: TimedBeat[] = [];
  let { regrouping } = pace;
  for (const event of eventsOf(match, null, since)) {
    const beat = match.game.beat(event);
    if (!beat || pace.isPlayingOut) continue;
    const startsAt = beats.at(-1)?.endsAt ?? now;
    beats.push({ event, startsAt, endsAt: startsAt + Math.round(beat.ms * room.tempo) });
    if (beat.regroup && !room.settings.remote) regrouping = beat.regroup.filter(hasPhone);
  }
  if (match.game.result(match.state)) regrouping = [];
  // New beats replace old ones, or a program that does not wait would pile up minutes of them.
  return beats.length === 0 ? pace : hold(pace, now, { beats, regrouping });
}

/** The host cuts a beat short or, if none is running, stops waiting for players to change seats. */
export function carryOn(pace: Pace, now: number): Pace {
  const [current, ...later] = pace.beats.filter((beat) => beat.endsAt > now);
  if (!current) return hold(pace, now, { regrouping: [] });
  const cut = current.endsAt - now;
  const beats = later.map((beat) => ({
    ...beat,
    startsAt: beat.startsAt - cut,
    endsAt: beat.endsAt - cut,
  }));
  return hold(pace, now, { beats });
}

export function withoutRegrouping(pace: Pace, seat: Seat, now: number): Pace {
  if (!pace.regrouping.includes(seat)) return pace;
  return hold(pace, now, { regrouping: pace.regrouping.filter((other) => other !== seat) });
}

export function extend(pace: Pace, ms: number): Pace {
  const timers = pace.timers.map((timer) =>
    timer.leftMs === null ? timer : { ...timer, leftMs: timer.leftMs + ms },
  );
  return { ...pace, timers };
}

/** Starts every timer afresh. One that ran out under a narrator must not close its step as they go. */
export function restartTimers(pace: Pace, now: number): Pace {
  const timers = pace.timers.map((timer) =>
    timer.totalMs === null ? timer : { ...timer, openedAt: now, leftMs: timer.totalMs },
  );
  return { ...pace, timers };
}

/** Gives back the time during which nobody was running the room. */
export function wake(pace: Pace, since: number, now: number): Pace {
  const skip = pace.skip && { ...pace.skip, at: now + Math.max(0, pace.skip.at - since) };
  return { ...hold(pace, now, {}, since), skip };
}
