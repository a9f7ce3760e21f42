import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { shared, useShared } from "../../../ui/shared.ts";
import type { RoomFacts } from "../../index.ts";
import { isTogether } from "../facts.ts";

// It lasts for one match and is never stored: a choice made at home must not follow a player into
// a crowded room.
const choices = shared<Readonly<Record<string, boolean>>>({});

/** Whether the strip stays open, as it does by default for a player with no neighbours. */
export function useKept(view: MafiaView, room: RoomFacts): [boolean, (isKept: boolean) => void] {
  const made = useShared(choices);
  // A shared phone keeps each player's choice apart.
  const key = `${room.id} ${view.you}`;
  const isKept = made[key] ?? !isTogether(view, room);
  return [isKept, (next): void => choices.set({ ...made, [key]: next })];
}
