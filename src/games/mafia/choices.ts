// Nominations, votes and offered hands, and which of them still stand.
import type { Seat } from "../../engine/game.ts";
import type { EventOf, MafiaEvent } from "./events.ts";

/** One player's choice of another. A lot has no seat, and a pass has no target. */
export interface Choice {
  readonly seat: Seat | null;
  readonly target: Seat | null;
}

/** M25: a removal voids every choice by or for the player who is gone. */
export function outlasts({ seat, target }: Choice, gone: Seat): boolean {
  return seat !== gone && target !== gone;
}

type Chosen = EventOf<"nominated" | "voted" | "offered">;

/** The choices that stand after some events. A player's new one replaces their old (M12, M20). */
export function standingAfter(events: readonly MafiaEvent[], type: Chosen["type"]): Chosen[] {
  let choices: Chosen[] = [];
  for (const event of events) {
    if (event.type === "removed") choices = choices.filter((made) => outlasts(made, event.seat));
    if (event.type !== type) continue;
    choices = [...choices.filter(({ seat }) => seat === null || seat !== event.seat), event];
  }
  return choices;
}
