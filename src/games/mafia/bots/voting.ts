// Whom to nominate and whom to vote for.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { appealTo } from "./appeal.ts";
import { accusationOf } from "./explain.ts";
import { bestOf, type Mind, targetsOf } from "./mind.ts";
import { backersOf } from "./stakes.ts";

/** A vote is changed only for this much gain, and only so often, so that every ballot settles. */
const WORTH_A_CHANGE = 0.1;
const MOST_VOTES = 3;

export function nomination(mind: Mind): SeatMove | null {
  const target = bestOf(targetsOf(mind, "nominate"), appealTo(mind));
  if (target === undefined) return null;
  return { seat: mind.you, type: "nominate", target, text: accusationOf(mind, target) };
}

export function vote(mind: Mind): SeatMove | null {
  const { view, you: seat } = mind;
  const { voted, vote: standing } = at(view.players, seat);
  if (voted && !hasSecondThoughts(mind)) return null;
  const options = targetsOf(mind, "vote");
  const foregone = voted ? undefined : foregoneOf(mind, options);
  if (foregone !== undefined) return voteFor(mind, foregone);
  const appeal = appealTo(mind);
  const target = bestOf(options, appeal);
  if (target === undefined) return null;
  const isSettled =
    typeof standing === "number" && appeal(target) - appeal(standing) < WORTH_A_CHANGE;
  return isSettled ? null : voteFor(mind, target);
}

function voteFor(mind: Mind, target: Seat): SeatMove {
  const { view, you: seat } = mind;
  if (view.rules.ballot === "open") {
    return { seat, type: "vote", target, text: accusationOf(mind, target) };
  }
  // The others go by its accusation, so they are told when it has changed its mind.
  const isTold = target === seat || mind.history.accusations.choices.get(seat) === target;
  if (isTold || view.accusationsLeft === 0) return { seat, type: "vote", target };
  // A hidden vote carries no words (C27), so this is where its reason is given.
  return { seat, type: "accuse", target, text: accusationOf(mind, target) };
}

/** Whom it accused, if nobody has spoken up since and the table is with it. That needs no thought. */
function foregoneOf(mind: Mind, options: readonly Seat[]): Seat | undefined {
  const { you, history } = mind;
  const accused = history.accusations.choices.get(you);
  if (accused === undefined || !options.includes(accused)) return undefined;
  const isUnanswered = history.lastSpoken < at(history.stories, you).lastAccused;
  return isUnanswered && !isOutdone(mind, accused) ? accused : undefined;
}

function isOutdone(mind: Mind, target: Seat): boolean {
  const backing = backersOf(mind, target).length;
  return mind.view.candidates.some((seat) => backersOf(mind, seat).length > backing);
}

/** A vote is looked at again when somebody has spoken since, or is seen not to be for the leader. */
function hasSecondThoughts(mind: Mind): boolean {
  const { view, you, history } = mind;
  const cast = history.open?.choosers.filter((chooser) => chooser === you).length ?? 0;
  if (cast >= MOST_VOTES) return false;
  const { vote: standing } = at(view.players, you);
  if (typeof standing !== "number") return true;
  if (history.lastSpoken > at(history.stories, you).lastSilent) return true;
  return view.rules.ballot === "open" && isOutdone(mind, standing);
}
