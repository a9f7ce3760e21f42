import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { shared, useShared } from "../../../ui/shared.ts";
import type { RoomFacts } from "../../index.ts";
import { isTogether } from "../facts.ts";

// It lasts for one match and is never stored: a choice made at home must not follow a player into
// a crowded room.
const choice = shared<{ readonly match: string; readonly isKept: boolean } | null>(null);

/** Whether the strip stays open, as it does by default for a player with no neighbours. */
export function useKept(view: MafiaView, room: RoomFacts): [boolean, (isKept: boolean) => void] {
  const made = useShared(choice);
  const match = `${room.id} ${view.you}`;
  const isKept = made?.match === match ? made.isKept : !isTogether(view, room);
  return [isKept, (next): void => choice.set({ match, isKept: next })];
}
