import { diceFrom } from "../engine/dice.ts";
import { isSame } from "../engine/plain.ts";
import { playersOf } from "./members.ts";
import type { Member, Room } from "./room.ts";

/**
 * Who would play the return leg of the match that has just ended, by seat. Null if its game has
 * none, if it was one itself, or if its rules or its players are no longer there.
 */
export function returningPlayers(room: Room): Member[] | null {
  const { sitting } = room;
  if (!sitting || sitting.firstLeg) return null;
  const { game, state, opening } = sitting.match;
  // Any dice will do to ask whether there is a deal.
  const hasLeg = game.result(state) && game.returnLeg?.(state, diceFrom(""));
  if (!hasLeg || !isSame(opening.rules, room.rules)) return null;
  const here = playersOf(room);
  const players = sitting.owners.flatMap((id) => here.find((member) => member.id === id) ?? []);
  return players.length === sitting.owners.length ? players : null;
}
