// What the screens read out of a view. Everything here is public, so it may be shown openly.

import type { Seat } from "../../../engine/game.ts";
import { standingAfter } from "../../../games/mafia/choices.ts";
import type { MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { eventsOf, since } from "../../../games/mafia/reading.ts";
import type { RoomFacts } from "../index.ts";

/** Whether there are faces to look up at: not on a call, nor alone with bots. */
export function isTogether(view: MafiaView, { remote, bots }: RoomFacts): boolean {
  return !remote && view.players.length - bots.length > 1;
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
