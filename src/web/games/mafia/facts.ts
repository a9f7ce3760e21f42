// What the screens read out of a view. Everything here is public, so it may be shown openly.

import type { Seat } from "../../../engine/game.ts";
import { standingAfter } from "../../../games/mafia/choices.ts";
import type { EventOf, MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import type { MafiaPlayer } from "../../../games/mafia/players.ts";
import type { RoleId } from "../../../games/mafia/rules.ts";
import type { RoomFacts } from "../index.ts";

export function seatsWhere(view: MafiaView, test: (player: MafiaPlayer) => boolean): Seat[] {
  return view.players.flatMap((player, seat) => (test(player) ? [seat] : []));
}

export function livingOf(view: MafiaView): Seat[] {
  return seatsWhere(view, (player) => player.alive);
}

/** Whether there are faces to look up at: not on a call, nor alone with bots. */
export function isTogether(view: MafiaView, { remote, bots }: RoomFacts): boolean {
  return !remote && view.players.length - bots.length > 1;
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

const OPENERS: Readonly<Partial<Record<MafiaView["phase"], MafiaEvent["type"]>>> = {
  night: "night-fell",
  discuss: "day-began",
  speech: "speeches-opened",
  nominate: "nominations-opened",
  defence: "defence-opened",
  vote: "ballot-opened",
};

/** Whether this match has come to this kind of step for the first time. */
export function isFirstTime(view: MafiaView): boolean {
  const opener = OPENERS[view.phase];
  return !opener || eventsOf(view.events, opener).length <= 1;
}

export interface Nominee {
  readonly seat: Seat;
  /** Empty for one drawn by lot. */
  readonly backers: readonly Seat[];
  readonly reason: string | undefined;
  readonly defence: string | undefined;
}

export function nomineesOf(view: MafiaView): Nominee[] {
  const today = since(view, "day-began");
  // Once the list has closed, it stands whoever leaves.
  const made = view.phase === "nominate" ? standingAfter(today, "nominated") : today;
  return view.candidates.map((seat) => {
    const named = eventsOf(made, "nominated").filter(({ target }) => target === seat);
    return {
      seat,
      backers: named.flatMap((made) => made.seat ?? []),
      reason: named.find((made) => made.text)?.text,
      defence: eventsOf(today, "defended").find((speech) => speech.seat === seat)?.text,
    };
  });
}

/** Whether the player whose turn it is may talk, and is not only choosing something. */
export function isSpeaking({ speakers, lastWords }: MafiaView): boolean {
  return lastWords ?? speakers !== undefined;
}

/** C15: whether the viewer has died since the talk or the night began, and so may yet get a turn. */
export function isNewlyDead({ events, you }: MafiaView): boolean {
  const began = events.findLastIndex(({ type }) => RESUMPTIONS.includes(type));
  return events.slice(began + 1).some((event) => isDeath(event) && event.seat === you);
}

const RESUMPTIONS: readonly MafiaEvent["type"][] = ["night-fell", "day-began", "talk-resumed"];
const DEATHS = ["killed", "lynched", "grieved", "shot", "duelled", "confessed"] as const;

function isDeath(event: MafiaEvent): event is EventOf<(typeof DEATHS)[number]> {
  return DEATHS.some((type) => type === event.type);
}

/** Who holds up the step, where that is public: never at night (M6). */
export function awaitedOf(view: MafiaView): Seat[] {
  const living = (test: (player: MafiaPlayer) => boolean): Seat[] =>
    seatsWhere(view, (player) => player.alive && test(player));
  switch (view.phase) {
    case "deal":
      return living((player) => !player.ready);
    case "nominate":
      return view.rules.nominations === "three" ? [] : living((it) => it.nominee === undefined);
    case "stand":
      return living((player) => player.stands === undefined);
    case "vote":
    case "elect":
      return view.voters?.filter((seat) => !view.players[seat]?.voted) ?? [];
    default:
      return [];
  }
}
