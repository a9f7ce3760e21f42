import type { Seat } from "../../../../engine/game.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { inPack } from "../../../../games/mafia/roles/index.ts";

/**
 * The rest of the viewer's pack, or their fellow masons, dead or alive. It goes by what they were
 * told, since a role that they saw as a detective may only have seemed to be of the pack.
 */
export function partnersOf({ events, you }: MafiaView): readonly Seat[] {
  let partners: readonly Seat[] = [];
  for (const event of events) {
    if ((event.type === "dealt" || event.type === "joined") && event.seat === you) {
      partners = event.partners;
    } else if (event.type === "became" && event.seat !== you && inPack(event.role)) {
      partners = [...new Set([...partners, event.seat])];
    }
  }
  return partners;
}
