import { range } from "../../../engine/plain.ts";
import type { Reason } from "../../../engine/refusal.ts";
import { MOST_PLAYERS } from "../../../engine/switches.ts";
import { dealingFor } from "../../../rooms/lineup.ts";
import { looksAlike } from "../../../rooms/look-alikes.ts";
import { checkName } from "../../../rooms/names.ts";
import { refuse } from "../../../rooms/refusals.ts";
import { change, type Evening, evening } from "../../session/device/evening.ts";

export function addName(typed: string): void {
  const { names } = evening.get();
  const name = checkName(typed);
  if (names.some((other) => looksAlike(other, name))) throw refuse("name-taken");
  if (names.length >= MOST_PLAYERS) throw refuse("room-full");
  change({ names: [...names, name] });
}

/** The smallest table that these rules allow and that seats everyone, if there is one. */
export function nearestSize({ rules, names }: Evening): number | undefined {
  const fits = (size: number): boolean => size >= names.length && !!dealingFor(rules, size).deck;
  return range(MOST_PLAYERS + 1).find(fits);
}

/** Why no table can play tonight's rules, if none can. More names would not help. */
export function problemAtAnySize(tonight: Evening): Reason | null {
  if (nearestSize({ ...tonight, names: [] }) !== undefined) return null;
  return dealingFor(tonight.rules, MOST_PLAYERS).problem;
}

/** How many will be dealt in. Bots can hold cards, but have no hand to raise in Mafia's day. */
export function headCount(tonight: Evening): number {
  const { rules, names } = tonight;
  const takesBots = rules.game !== "mafia" && names.length > 0;
  return (takesBots && nearestSize(tonight)) || names.length;
}
