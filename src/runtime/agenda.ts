// What a room does by itself, and when: timeouts, announced skips and bots' moves.
import { botSeed, diceFrom } from "../engine/dice.ts";
import type { Seat, View } from "../engine/game.ts";
import { viewOf } from "../engine/match.ts";
import { at } from "../engine/plain.ts";
import { botFor } from "../games/bots.ts";
import { isSpentOut } from "../rooms/allowance.ts";
import type { Fact } from "../rooms/entry.ts";
import { inPlay, learnerOf, memberAt } from "../rooms/members.ts";
import { deadlineOf, runsFrom } from "../rooms/pace.ts";
import { playFacts } from "../rooms/playing.ts";
import type { Room, Sitting } from "../rooms/room.ts";
import type { Log } from "./log.ts";
import type { Lapse, Store } from "./store.ts";

export interface Task {
  readonly due: number;
  readonly isBots: boolean;
  /** Asked again if another server wrote first, so it checks that the task is still to be done. */
  readonly facts: (room: Room, now: number) => Fact[];
}

interface Appointment {
  readonly step: string;
  readonly from: number;
  readonly due: number;
}

export class Agenda {
  /**
   * The sitting in which each bot last found nothing to do. It is not asked again until that
   * changes.
   */
  readonly #idleIn = new Map<Seat, Sitting>();
  readonly #appointments = new Map<Seat, Appointment>();

  next(room: Room, now: number): Task | null {
    const sitting = inPlay(room);
    if (!sitting || isSpentOut(sitting)) return null;
    let first: Task | null = null;
    for (const task of [...timeouts(sitting), ...this.#botTurns(room, sitting, now)]) {
      if (!first || task.due < first.due) first = task;
    }
    return first;
  }

  /**
   * A bot looks up at a steady beat of its own, set by public facts alone. Neither its role nor a
   * secret move can shift the moment at which it acts.
   */
  #botTurns(room: Room, sitting: Sitting, now: number): Task[] {
    if (!room.members.some((member) => member.bot)) return [];
    const { match, pace } = sitting;
    return match.game.clocks(match.state).flatMap(({ seats, botMs }, index) => {
      const timer = at(pace.timers, index);
      const from = runsFrom(pace, timer);
      if (from === null) return [];
      const { step } = timer;
      const awake = seats.filter(
        (seat) => memberAt(room, sitting, seat).bot && this.#idleIn.get(seat) !== sitting,
      );
      return awake.map((seat): Task => {
        let appointment = this.#appointments.get(seat);
        if (appointment?.step !== step || appointment.from !== from) {
          const spread = 0.6 + 0.8 * diceFrom(room.code)(`${seat}/${step}`).fraction();
          const period = Math.max(1, Math.round(botMs * tempoOf(room, sitting) * spread));
          const due = from + period * (Math.floor(Math.max(0, now - from) / period) + 1);
          appointment = { step, from, due };
          this.#appointments.set(seat, appointment);
        }
        const kept = appointment;
        return {
          due: kept.due,
          isBots: true,
          facts: (latest) => this.#botMove(latest, seat, kept),
        };
      });
    });
  }

  #botMove(room: Room, seat: Seat, { step, from, due }: Appointment): Fact[] {
    this.#appointments.delete(seat);
    const sitting = inPlay(room);
    const timer = sitting?.pace.timers.find((each) => each.step === step);
    if (!sitting || !timer || runsFrom(sitting.pace, timer) !== from) return [];
    const level = memberAt(room, sitting, seat).bot;
    if (!level || (sitting.botMovedAt[seat] ?? 0) >= due) return [];

    // Set first, so that a bot that throws is not asked again in a loop.
    this.#idleIn.set(seat, sitting);
    const { match } = sitting;
    const move = botFor(level, botSeed(match.opening.seed, seat))(shownTo(sitting, seat));
    if (!move) return [];
    const waitMs = match.game.botWaitMs(match.state, move, peopleIn(room, sitting));
    if (waitMs === Infinity) return [];
    const facts =
      due - from < waitMs * tempoOf(room, sitting) ? [] : playFacts(room, sitting, [move], true);
    this.#idleIn.delete(seat);
    return facts;
  }
}

function tempoOf({ tempo }: Room, { pace }: Sitting): number {
  return pace.isPlayingOut ? 0 : tempo;
}

/** A bot's view. The game may narrow it, to spare one who has sat down alone among bots. */
function shownTo(sitting: Sitting, seat: Seat): View {
  const { match } = sitting;
  const view = viewOf(match, seat);
  const learner = learnerOf(sitting);
  if (learner === null) return view;
  return match.game.sparing?.(view, learner, match.state) ?? view;
}

function peopleIn(room: Room, sitting: Sitting): Seat[] {
  return [...sitting.seats.keys()].filter((seat) => {
    const { bot, gone } = memberAt(room, sitting, seat);
    return !bot && !gone;
  });
}

/**
 * When a step will be closed, by its timer or the host's skip; infinity if by neither. A narrator
 * may hold picks and hands that the room has not been told of, so their timers only show the time.
 */
function closesAt({ pace, narrator }: Sitting, index: number): number {
  const timer = at(pace.timers, index);
  const deadline = narrator === null ? deadlineOf(pace, timer) : null;
  const skipAt = pace.skip?.step === timer.step ? pace.skip.at : null;
  return Math.min(deadline ?? Infinity, skipAt ?? Infinity);
}

/** A timeout names its step, so that a retry or a second server cannot close two. */
function timeouts(sitting: Sitting): Task[] {
  return sitting.pace.timers
    .map(({ step }, index) => ({
      due: closesAt(sitting, index),
      isBots: false,
      facts: (room: Room, now: number) => closeStep(room, step, now),
    }))
    .filter(({ due }) => due < Infinity);
}

function closeStep(room: Room, step: string, now: number): Fact[] {
  const sitting = inPlay(room);
  const index = sitting?.pace.timers.findIndex((timer) => timer.step === step) ?? -1;
  if (!sitting || index < 0 || closesAt(sitting, index) > now) return [];
  const { game, state } = sitting.match;
  const { timeout, mayDraw } = at(game.clocks(state), index);
  const facts = playFacts(room, sitting, [timeout]);
  // Whether a lot was drawn is secret, so this is said whenever one might have been.
  return mayDraw ? [...facts, { type: "cut-short" }] : facts;
}

/** Whether anything in the room is counting down, so that lost time must be given back. */
export function isCounting(room: Room): boolean {
  const pace = inPlay(room)?.pace;
  if (!pace) return false;
  return pace.skip !== null || pace.timers.some((timer) => deadlineOf(pace, timer) !== null);
}

/** A shorter gap is only the time between two heartbeats. */
const SHORTEST_SLEEP_MS = 500;

/**
 * Gives a room's timers back the time in which nobody could move. Only what lies after the last
 * entry counts, so two servers cannot both give the same time back.
 */
export function giveBack(log: Log, { from, until }: Lapse): Promise<void> {
  return log.commit((room, now) => {
    const lost = until - Math.max(from, log.lastEntryAt);
    const hasSlept = room && lost > SHORTEST_SLEEP_MS && isCounting(room);
    return hasSlept ? [{ type: "slept", since: now - lost }] : [];
  });
}

/** Comes before anything else is stored, or a timer would run out on people who could not move. */
export function makeUpForLapse(log: Log, store: Store): Promise<void> | undefined {
  const lapse = store.lapse?.();
  return lapse && lapse.until > log.lastEntryAt ? giveBack(log, lapse) : undefined;
}
