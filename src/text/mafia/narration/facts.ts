// The narrator is handed only this, so it has no secret to let slip, whoever's view it began as.

import type { Seat } from "../../../engine/game.ts";
import type { MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { inPack } from "../../../games/mafia/roles/index.ts";

/** Each of these is told to everyone. A new kind of event stays unsaid until it is listed. */
const NARRATED = [
  "night-fell",
  "killed",
  "quiet-night",
  "day-began",
  "nominations-opened",
  "nominated",
  "defence-opened",
  "ballot-opened",
  "tied",
  "lynched",
  "spared",
  "removed",
  "showed",
  "showdown-began",
  "offered",
  "shook",
  "ended",
] as const satisfies readonly MafiaEvent["type"][];

export type News = MafiaEvent & { readonly type: (typeof NARRATED)[number] };

export interface Facts extends Pick<MafiaView, "rules" | "speaker"> {
  readonly players: readonly { readonly name: string; readonly alive: boolean }[];
  readonly news: readonly News[];
  /** The mafia whose cards the whole room has seen. */
  readonly unmasked: readonly Seat[];
}

export function factsOf({ rules, speaker, players, events }: MafiaView): Facts {
  return {
    rules,
    ...(speaker !== undefined && { speaker }),
    players: players.map(({ name, alive }) => ({ name, alive })),
    news: events.filter((event): event is News => NARRATED.some((type) => type === event.type)),
    unmasked: players.flatMap(({ shown, role }, seat) => (shown && inPack(role) ? [seat] : [])),
  };
}
