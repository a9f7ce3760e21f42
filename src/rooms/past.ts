// A room's finished matches. The room keeps what they add up to; their moves stay in its log.
import type { MatchState } from "../engine/match.ts";
import { likeness } from "./names.ts";
import type { Finished, Member, PastMatch, Room, Tally } from "./room.ts";
import { outcomeOf } from "./season.ts";
import { itemsOf } from "./stack.ts";
import { withFinished } from "./tally.ts";

/** The present match counts once it is over, unless its ending is undone. */
export function justFinished({ sitting, matches }: Room): Finished | null {
  const outcome = sitting && outcomeOf(sitting.match);
  return outcome && { ...outcome, number: matches, at: sitting.dealtAt, bots: sitting.bots };
}

export function pastOf(room: Room): readonly PastMatch[] {
  const finished = justFinished(room);
  if (!finished || !room.sitting) return room.past;
  return [...room.past, { finished, undoneTo: itemsOf(room.sitting.undoneTo) }];
}

/** By the match that has just ended, since a room's view is built far more often than one does. */
const tallies = new WeakMap<MatchState, Tally>();

/** Of all the room's finished matches, the present one included. */
export function tallyOf(room: Room): Tally {
  const match = room.sitting?.match;
  const known = match && tallies.get(match);
  if (known) return known;
  const finished = justFinished(room);
  if (!match || !finished) return room.tally;
  const tally = withFinished(room.tally, finished);
  tallies.set(match, tally);
  return tally;
}

/** The wins beside a member's name. They are read off the standings, which alone keep a score. */
export function winsOf(room: Room, { name, bot }: Member): number {
  const rows = tallyOf(room)[bot ? "bots" : "people"];
  return name === null || rows.size === 0 ? 0 : (rows.get(likeness(name))?.wins ?? 0);
}
