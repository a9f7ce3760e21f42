// A room's finished matches. The room keeps how each ended; the moves stay in its log.
import type { BaseMove } from "../engine/game.ts";
import { type MatchRecord, recordFrom } from "../engine/record.ts";
import type { Entry } from "./entry.ts";
import { LIMITS } from "./limits.ts";
import type { PastMatch, Room } from "./room.ts";
import { type Finished, outcomeOf } from "./season.ts";

/** Oldest first. The present match counts once it is over, unless its ending is undone. */
export function pastOf({ past, sitting, matches }: Room): readonly PastMatch[] {
  const outcome = sitting && outcomeOf(sitting.match);
  if (!outcome) return past;
  const { dealtAt, bots, undoneTo } = sitting;
  return [...past, { finished: { ...outcome, number: matches, at: dealtAt, bots }, undoneTo }];
}

export function finishedIn(room: Room): Finished[] {
  return pastOf(room).map(({ finished }) => finished);
}

/** One page of finished matches, newest first. */
export function pageOf(room: Room, before: number = Infinity): Finished[] {
  const earlier = finishedIn(room).filter(({ number }) => number < before);
  return earlier.slice(-LIMITS.pastGamesAtOnce).reverse();
}

/** A finished match's record, from the entries between its deal and the next. */
export function recordIn(entries: readonly Entry[], past: PastMatch): MatchRecord {
  const facts = entries.flatMap((entry) => entry.facts);
  const dealt = facts.find((fact) => fact.type === "dealt");
  if (!dealt) throw new Error("This room's log lacks the deal of a match that it has played");
  const moves: BaseMove[] = [];
  const undoneTo = [...past.undoneTo];
  for (const fact of facts) {
    if (fact.type === "played") moves.push(...fact.moves);
    else if (fact.type === "undone") moves.length = undoneTo.shift() ?? moves.length;
  }
  return recordFrom({ ...dealt.opening, rules: past.finished.rules }, moves);
}
