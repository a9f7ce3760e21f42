// Deciding moves.
import { isSeat } from "../engine/fields.ts";
import type { BaseMove } from "../engine/game.ts";
import { type MatchState, playMove } from "../engine/match.ts";
import { isObject } from "../engine/plain.ts";
import { mustAfford } from "./allowance.ts";
import type { Fact } from "./entry.ts";
import { mayHoldConsole } from "./lending.ts";
import { areDeadPlaying, inPlay, isLiving, memberOf, mustSteer, seatOf } from "./members.ts";
import { refuse } from "./refusals.ts";
import type { Member, Room, Sitting } from "./room.ts";
import { isOfPastEra } from "./sitting.ts";

/** A seat moves only for itself; table moves are the host's; a narrator may make any. */
export function playAs(
  room: Room,
  member: Member,
  moves: readonly unknown[],
  era?: number,
): Fact[] {
  const { sitting } = room;
  const hasStep = moves.some((move) => isObject(move) && move.step !== undefined);
  // First, since its seat may since have become another's, and its game another game.
  const isOld = moves.some((move) => isObject(move) && isOfPastEra(room, move.step));
  if (isOld || (era !== undefined && era !== room.eras)) throw refuse("earlier-match");
  if (!sitting) throw refuse(hasStep && room.eras > 0 ? "earlier-match" : "no-match");
  if (sitting.narrator !== member.id) {
    if (moves.length > 1) throw refuse("narrator-only");
    // Before the rules are asked, or their answer would tell of another's role.
    for (const move of moves.filter(isObject)) {
      // It vouches for what happened at the table, and the rules take its word.
      if (move.narrated !== undefined) throw refuse("narrator-only");
      if (move.seat === undefined) {
        sitting.match.game.parseMove(move, sitting.seats.length);
        mustSteer(room, member);
      } else if (isSeat(move.seat, sitting.seats.length) && move.seat !== seatOf(room, member.id)) {
        throw refuse("not-your-seat");
      }
    }
  }
  const facts = playFacts(room, sitting, moves);
  mustAfford(sitting, facts[0].moves, sitting.narrator === member.id);
  return facts;
}

/** Moves that are permitted, if the rules allow them, and what follows from them. */
export function playFacts(
  room: Room,
  sitting: Sitting,
  inputs: readonly unknown[],
  byBot = false,
): [Fact & { type: "played" }, ...Fact[]] {
  const { match, moves } = playAll(sitting.match, inputs);
  const played = { type: "played", moves, ...(byBot && { byBot }) } as const;
  if (!room.settings.firstOutNarrates) return [played];
  return [played, ...firstOut({ ...room, sitting: { ...sitting, match } })];
}

export function playAll(
  from: MatchState,
  inputs: readonly unknown[],
): { match: MatchState; moves: BaseMove[] } {
  let match = from;
  const moves: BaseMove[] = [];
  for (const input of inputs) {
    match = playMove(match, input);
    if (match.last.move) moves.push(match.last.move);
  }
  return { match, moves };
}

/** Hands the console to the first player with a phone to die, once the dead have had their turns. */
function firstOut(room: Room): Fact[] {
  const sitting = inPlay(room);
  if (!sitting?.match.game.narratable || areDeadPlaying(sitting)) return [];
  if (sitting.wasNarrated) return [];
  const out = sitting.seats.find(
    (id) => !isLiving(room, id) && mayHoldConsole(room, memberOf(room, id)),
  );
  return out === undefined ? [] : [{ type: "narrator-set", member: out }];
}
