import { diceFrom } from "../engine/dice.ts";
import type { MatchState } from "../engine/match.ts";
import { isSame } from "../engine/plain.ts";
import { playersOf } from "./members.ts";
import type { Member, Room } from "./room.ts";

export interface ReturnLeg {
  readonly first: MatchState;
  /** By seat. */
  readonly players: readonly Member[];
}

/**
 * The return leg that could be dealt: that of the match which has just ended or, while one is being
 * played, the same one again. Null if the game has none, or its rules or players have changed.
 */
export function returnLegIn(room: Room): ReturnLeg | null {
  if (!room.sitting) return null;
  const { match, firstLeg, owners } = room.sitting;
  const isOver = match.game.result(match.state) !== null;
  const first = isOver ? !firstLeg && match : firstLeg;
  if (!first || !isSame(first.opening.rules, room.rules)) return null;
  // Any dice will do to ask whether there is a deal.
  if (!first.game.returnLeg?.(first.state, diceFrom(""))) return null;
  const here = playersOf(room);
  const players = owners.flatMap((id) => here.find((member) => member.id === id) ?? []);
  return players.length === owners.length ? { first, players } : null;
}
