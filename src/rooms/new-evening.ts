// A kept room starts each evening with whoever comes. Last week's guests may not, and those who do
// may have lost their tokens. Wins go by name, so they lose nothing by joining again.
import type { Fact } from "./entry.ts";
import { isRetyped } from "./look-alikes.ts";
import { inPlay } from "./members.ts";
import type { MemberId, Room } from "./room.ts";
import { EVENING_GAP_MS } from "./season.ts";

export interface Arrival {
  readonly key: string;
  /** The name that they ask for, unchecked. */
  readonly name: unknown;
  readonly now: number;
  readonly lastUsedAt: number;
  readonly isLongAway: (member: MemberId, now: number) => boolean;
}

/** What makes way for someone who is coming in. A locked room keeps its members. */
export function beforeArrival(room: Room, arrival: Arrival): Fact[] {
  const { key, name, now, lastUsedAt, isLongAway } = arrival;
  const { kept, locked, remote } = room.settings;
  // A table that has gone home has given up its game. Remote players may sleep on theirs.
  const mayLetGo = kept && !locked && !(remote && inPlay(room));
  const isFirst = mayLetGo && now - lastUsedAt >= EVENING_GAP_MS;
  const absent = isFirst
    ? room.members.filter((member) => member.key !== key && isLongAway(member.id, now))
    : room.members.filter(({ id }) => room.absentHosts.includes(id));
  const facts: Fact[] = isFirst
    ? [{ type: "evening-began", absent: absent.map(({ id }) => id) }]
    : [];

  const returning = absent.find((member) => member.key === key);
  if (returning) return [{ type: "came-back", member: returning.id }];
  // A host's place waits for them. One who has lost their token gets the name, but not the powers.
  const waiting = isFirst ? absent.filter(({ host }) => host) : absent;
  const wanted = mayLetGo && typeof name === "string" && name;
  const namesake = wanted && waiting.find((host) => host.name && isRetyped(host.name, wanted));
  return namesake ? [...facts, { type: "gave-way", member: namesake.id }] : facts;
}
