// How much hangs on today, judged from what everyone can see.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { reportersOf } from "./history.ts";
import { packLeft } from "./knowledge.ts";
import type { Mind } from "./mind.ts";

/** Whether a wrong lynching and the next night's death would put the game out of the town's hands. */
export function isLastChance({ view, history }: Mind): boolean {
  const mafia = Math.max(1, packLeft(view));
  const town = history.living.length - mafia;
  return town - 2 <= mafia || (view.rules.ending === "showdown" && town <= 4);
}

/** With the game at stake everyone names their card, so that the liars have to commit themselves. */
export function isRollCall(mind: Mind): boolean {
  const { phase, rules } = mind.view;
  // C23: it would hand the pack a list of the smaller half of the town, which is all that they need.
  if (rules.ending === "side-wipeout") return false;
  return (phase === "discuss" || phase === "speech") && isLastChance(mind);
}

/** The others who are seen to back a seat's lynching: by a vote, a nomination or an accusation. */
export function backersOf({ view, you, history }: Mind, target: Seat): Seat[] {
  return history.living.filter((seat) => {
    const { vote, nominee } = at(view.players, seat);
    const choice = vote === undefined ? (nominee ?? history.accusations.choices.get(seat)) : vote;
    return seat !== you && choice === target;
  });
}

/** Whether the table looks set to lynch this bot. */
export function isCornered(mind: Mind): boolean {
  const { view, you, history } = mind;
  if (reportersOf(history, you, "mafia").length > 0) return true;
  if (view.phase === "nominate" || view.phase === "defence" || view.phase === "elect") return false;
  const against = backersOf(mind, you).length;
  if (against < Math.max(2, history.living.length / 4)) return false;
  const rivals = view.phase === "vote" ? view.candidates : history.living;
  return rivals.every((seat) => backersOf(mind, seat).length <= against);
}
