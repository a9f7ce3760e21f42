// How much hangs on today, judged from what everyone can see.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { reportersOf } from "./history.ts";
import type { Mind } from "./mind.ts";

/** Whether a wrong lynching and the next night's death would put the game out of the town's hands. */
export function isLastChance({ view, history }: Mind): boolean {
  const mafia = mostMafia(view);
  const town = history.living.length - mafia;
  return town - 2 <= mafia || (view.rules.ending === "showdown" && town <= 4);
}

/** With the game at stake everyone names their card, so that the liars have to commit themselves. */
export function isRollCall(mind: Mind): boolean {
  return mind.view.phase === "discuss" && isLastChance(mind);
}

/** The others who are seen to back a seat's lynching in the open ballot or nominations. */
export function backersOf({ view, you, history }: Mind, target: Seat): Seat[] {
  return history.living.filter((seat) => {
    const { vote, nominee } = at(view.players, seat);
    return seat !== you && (vote ?? nominee) === target;
  });
}

/** Whether the table looks set to lynch this bot. */
export function isCornered(mind: Mind): boolean {
  const { view, you, history } = mind;
  if (reportersOf(history, you, "mafia").length > 0) return true;
  if (view.phase !== "vote") return false;
  const against = backersOf(mind, you).length;
  const leads = view.candidates.every((seat) => backersOf(mind, seat).length <= against);
  return leads && against >= Math.max(2, history.living.length / 4);
}

/** As if no mafia had died unseen. */
function mostMafia({ deck, players }: Mind["view"]): number {
  return deck.mafia - players.filter(({ shown, role }) => shown && role === "mafia").length;
}
