// The narrator is handed only this, so it has no secret to let slip, whoever's view it began as.

import type { Seat } from "../../../engine/game.ts";
import type { MafiaEvent } from "../../../games/mafia/events.ts";
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { inPack } from "../../../games/mafia/roles/index.ts";
import type { Seated } from "../cast.ts";

/** Each of these is told to everyone. A new kind of event stays unsaid until it is listed. */
const NARRATED = [
  "night-fell",
  "watch-began",
  "killed",
  "quiet-night",
  "grieved",
  "shot",
  "turn-began",
  "bequeathed",
  "election-opened",
  "campaign-opened",
  "withdrew",
  "election-ballot-opened",
  "election-tallied",
  "elected",
  "day-began",
  "speeches-opened",
  "duelled",
  "talk-resumed",
  "confessed",
  "nominations-opened",
  "nominated",
  "defence-opened",
  "ballot-opened",
  "tallied",
  "tied",
  "pardoned",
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

export interface Facts extends Pick<MafiaView, "rules" | "deck" | "phase" | "speaker" | "result"> {
  /** A role is there only once the whole room has seen it. */
  readonly players: Seated["players"];
  readonly news: readonly News[];
  /** The mafia whose cards the whole room has seen. */
  readonly unmasked: readonly Seat[];
}

export function factsOf(view: MafiaView): Facts {
  const { rules, deck, phase, speaker, result, players, events } = view;
  return {
    rules,
    deck,
    phase,
    result,
    ...(speaker !== undefined && { speaker }),
    players: players.map(({ name, alive, shown, role }) => ({
      name,
      alive,
      ...(shown && role && { role }),
    })),
    news: events.filter((event): event is News => NARRATED.some((type) => type === event.type)),
    unmasked: players.flatMap(({ shown, role }, seat) => (shown && inPack(role) ? [seat] : [])),
  };
}
