// Where the viewer's own answer stands in the open watch.

import type { NightPick } from "../../../../games/mafia/events.ts";
import { openPicks, targetsOf } from "../../../../games/mafia/night/picks.ts";
import { situationOf } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { type Key, NOBODY, type Tapping } from "./taps.ts";

/** The pick that counts. A final one comes first, and outlasts whatever is tapped after it (M5). */
export function ownPick(view: MafiaView): NightPick | undefined {
  return openPicks(situationOf(view)).find(({ seat }) => seat === view.you);
}

/** Whether the viewer has answered in this watch. Their partners may yet disagree. */
export function isDone(view: MafiaView): boolean {
  return ownPick(view) !== undefined;
}

/** The keys to mark for a player who keeps the strip open. */
export function markedKeys(view: MafiaView, { first }: Tapping): Key[] {
  if (first !== undefined) return [first];
  const pick = ownPick(view);
  if (!pick) return [];
  const saved = pick.save ? [view.victim ?? NOBODY] : [];
  return pick.target === null ? [NOBODY] : [...targetsOf(pick), ...saved];
}
