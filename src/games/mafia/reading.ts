// Plain facts that are read off a view, by the screens and by the previews of a day and a night.

import type { Seat } from "../../engine/game.ts";
import type { EventOf, MafiaEvent } from "./events.ts";
import type { MafiaView } from "./parts.ts";
import type { MafiaPlayer } from "./players.ts";
import { inPack } from "./roles/index.ts";
import type { RoleId } from "./rules.ts";
import { ghostsSeeAll } from "./state.ts";

export function seatsWhere(view: MafiaView, test: (player: MafiaPlayer) => boolean): Seat[] {
  return view.players.flatMap((player, seat) => (test(player) ? [seat] : []));
}

export function livingOf(view: MafiaView): Seat[] {
  return seatsWhere(view, (player) => player.alive);
}

/** The living whom this viewer knows to hold a role. */
export function holdersOf(view: MafiaView, role: RoleId): Seat[] {
  return seatsWhere(view, (player) => player.alive && player.role === role);
}

/** The living whom this viewer knows to be of the pack. */
export function packOf(view: MafiaView): Seat[] {
  return seatsWhere(view, ({ alive, role }) => alive && inPack(role));
}

/** A role that the whole room has seen. */
export function shownRole(player: MafiaPlayer): RoleId | undefined {
  return player.shown ? player.role : undefined;
}

export function eventsOf<Type extends MafiaEvent["type"]>(
  events: readonly MafiaEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** The events after the latest one of a type, or all of them if there is none. */
export function since(view: MafiaView, type: MafiaEvent["type"]): readonly MafiaEvent[] {
  return view.events.slice(view.events.findLastIndex((event) => event.type === type) + 1);
}

export function isDawn({ type }: MafiaEvent): boolean {
  return type === "killed" || type === "quiet-night";
}

const DEPARTURES = [
  "killed",
  "lynched",
  "removed",
  "grieved",
  "shot",
  "duelled",
  "confessed",
] as const;

export function isDeparture(
  event: MafiaEvent,
): event is Extract<MafiaEvent, { type: (typeof DEPARTURES)[number] }> {
  return DEPARTURES.some((type) => type === event.type);
}

const RESUMPTIONS: readonly MafiaEvent["type"][] = ["night-fell", "day-began", "talk-resumed"];

/** C15: whether the viewer has died since the talk or the night began, and so may yet get a turn. */
export function isNewlyDead({ events, you }: MafiaView): boolean {
  const began = events.findLastIndex(({ type }) => RESUMPTIONS.includes(type));
  const gone = events.slice(began + 1).filter(isDeparture);
  return gone.some(({ type, seat }) => type !== "removed" && seat === you);
}

/** M18. The new dead are shown nothing until the last turns are over (C15), and their view says so. */
export function seesAll(view: MafiaView): boolean {
  const isLiving = view.you !== null && view.players[view.you]?.alive;
  const isWatcher = !isLiving && ghostsSeeAll(view.rules);
  return isWatcher && view.players.every(({ role }) => role !== undefined);
}
