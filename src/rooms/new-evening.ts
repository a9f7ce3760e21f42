// A kept room starts each evening with whoever comes. Last week's guests may not, and those who do
// may have lost their tokens. Wins go by name, so they lose nothing by joining again.
import type { Fact } from "./entry.ts";
import { inPlay } from "./members.ts";
import { likeness } from "./names.ts";
import type { MemberId, Room } from "./room.ts";
import { EVENING_GAP_MS } from "./season.ts";

export interface Arrival {
  readonly key: string;
  /** The name that they ask for, unchecked. */
  readonly name: unknown;
  readonly now: number;
  readonly lastEntryAt: number;
  readonly isLongAway: (member: MemberId, now: number) => boolean;
}

/** What makes way for someone who is coming in. A locked room keeps its members. */
export function beforeArrival(room: Room, arrival: Arrival): Fact[] {
  const { key, name, now, lastEntryAt, isLongAway } = arrival;
  if (!room.settings.kept || room.settings.locked || inPlay(room)) return [];
  const isFirst = now - lastEntryAt >= EVENING_GAP_MS;
  const lastDeal = room.sitting?.dealtAt ?? room.past.at(-1)?.finished.at ?? now;
  // A host's place waits for them. Until the first deal, joining under their name gives it up.
  const wanted = typeof name === "string" && now - lastDeal >= EVENING_GAP_MS && likeness(name);
  const absent = room.members
    .filter((member) => member.key !== key && isLongAway(member.id, now))
    .filter((member) => (member.host ? member.name && likeness(member.name) === wanted : isFirst))
    .map(({ id }) => id);
  const isNews = absent.length > 0 || (isFirst && room.sitting !== null);
  return isNews ? [{ type: "evening-began", absent }] : [];
}
