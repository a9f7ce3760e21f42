// What a screen may ask about a day, so that it need know no rule. Each answer is worked out from
// a view, and all but `accusableIn` are the same for every viewer.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { Choice } from "../choices.ts";
import type { MafiaEvent } from "../events.ts";
import type { MafiaView } from "../parts.ts";
import type { MafiaPlayer } from "../players.ts";
import { livingOf, seatsWhere, shownRole, since } from "../reading.ts";
import { NOMINEES } from "../rules.ts";
import { opensRound } from "../state.ts";
import {
  type Count,
  countOf,
  ELECTION_WEIGHT,
  isOpenBallot,
  majorityOf,
  takesFirstThree,
  weightOf,
} from "./count.ts";

/** M2. A dawn's turns come before its day has begun, and with it a new round if days come first. */
export function dayNumberOf(view: MafiaView): number {
  const isAhead =
    opensRound(view.rules, "day") &&
    since(view, "day-began").some(({ type }) => type === "night-fell");
  return view.round + (isAhead ? 1 : 0);
}

/** C14, C18: those who vote, may stand trial and may be handed the captaincy. */
export function electorsIn(view: MafiaView): Seat[] {
  return seatsWhere(view, ({ alive, voteless }) => alive && !voteless);
}

/** C27: whom the viewer may accuse, while they have an accusation left. No view lists that move. */
export function accusableIn(view: MafiaView): Seat[] {
  return livingOf(view).filter((seat) => seat !== view.you);
}

/** Who holds up the step, where that is public: never at night (M6). */
export function awaitedOf(view: MafiaView): Seat[] {
  const living = (test: (player: MafiaPlayer) => boolean): Seat[] =>
    seatsWhere(view, (player) => player.alive && test(player));
  switch (view.phase) {
    case "deal":
      return living((player) => !player.ready);
    case "nominate":
      return takesFirstThree(view.rules) ? [] : living((it) => it.nominee === undefined);
    case "stand":
      return living((player) => player.stands === undefined);
    case "vote":
    case "elect":
      return view.voters?.filter((seat) => !view.players[seat]?.voted) ?? [];
    default:
      return [];
  }
}

/** M8. Bots follow once most of the people are ready, so until then only people are counted. */
export function neededToMoveOn(view: MafiaView, bots: readonly Seat[]): number {
  const shortOfMost = (seats: readonly Seat[]): number =>
    majorityOf(seats.length) - seats.filter((seat) => view.players[seat]?.ready).length;
  const living = livingOf(view);
  const people = living.filter((seat) => !bots.includes(seat));
  return people.length > 0 && shortOfMost(people) > 0 ? shortOfMost(people) : shortOfMost(living);
}

/** M9, M10: how many more could be put on trial. */
export function placesLeft({ candidates }: MafiaView): number {
  return NOMINEES - candidates.length;
}

/** C16: what a seat's vote counts for in today's ballot, or in the election while that is open. */
export function weightIn(view: MafiaView, seat: Seat): number {
  if (view.phase === "elect") return ELECTION_WEIGHT;
  return weightOf(view.rules, seat === view.captain, shownRole(at(view.players, seat)));
}

/** A count, with the votes behind it where the table has seen them. */
export interface Tallied extends Count {
  readonly votes: readonly Choice[];
}

/** The open ballot so far. A secret or sealed one shows no vote, not even the viewer's own. */
export function runningCount(view: MafiaView): Tallied {
  const votes = view.players.flatMap(({ vote: target }, seat) =>
    isOpenBallot(view.rules) && target !== undefined
      ? [{ seat, target, weight: weightIn(view, seat) }]
      : [],
  );
  return { ...countOf(view.candidates, votes), votes };
}

/** C19, C20: whether a duel or a confession has cut the day short. A lost duel does not. */
export function cutsDayShort(event: MafiaEvent): boolean {
  return event.type === "confessed" || (event.type === "duelled" && event.seat !== event.by);
}
