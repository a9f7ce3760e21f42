// What stops a newcomer: the lock, and the devices that a host keeps out.
import { diceFrom } from "../engine/dice.ts";
import { range } from "../engine/plain.ts";
import { CODE_LETTERS, lettersIn } from "./code.ts";
import type { Fact } from "./entry.ts";
import { memberOf } from "./members.ts";
import { refuse } from "./refusals.ts";
import type { Member, MemberId, Room } from "./room.ts";

/** What a device says of itself as it comes in. */
export interface Caller {
  /** What its browser calls itself. It can be forged, so it only ever keeps someone out. */
  readonly device?: string | undefined;
  /** The whole room can see it. */
  readonly screen?: boolean | undefined;
  readonly spareKey?: string | undefined;
}

/**
 * Passes the lock and does no more: it gives no seat and no powers. It comes from the founder's
 * key, so that every room has one, which never changes.
 */
export function spareKeyOf({ founder }: Room): string {
  const lot = diceFrom(founder ?? "")("spare key");
  const group = (): string =>
    range(4)
      .map(() => CODE_LETTERS[lot.below(CODE_LETTERS.length)])
      .join("");
  return `${group()}-${group()}`;
}

export function mustBeAdmitted(room: Room, { device, spareKey }: Caller): void {
  if (room.keptOut.some((other) => other.device === device)) throw refuse("kept-out");
  if (!room.settings.locked) return;
  if (spareKey === undefined) throw refuse("room-locked");
  if (lettersIn(spareKey) !== lettersIn(spareKeyOf(room))) throw refuse("wrong-spare-key");
}

/** Keeping a device out removes its other tabs too. */
export function kick(room: Room, by: Member, id: MemberId, keepOut?: boolean): Fact[] {
  const { name, device } = memberOf(room, id);
  if (!keepOut) return [{ type: "kicked", member: id }];
  if (device === null) throw refuse("unknown-device");
  const tabs = room.members.filter(
    (other) => other.id === id || (other.device === device && other !== by && !other.gone),
  );
  const removals = tabs.map((tab): Fact => ({ type: "kicked", member: tab.id }));
  return [{ type: "kept-out", id, name, device }, ...removals];
}
