// What is certain, as against what is only likely.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { MafiaView } from "../parts.ts";
import type { RoleId, Side } from "../rules.ts";
import { type History, poseOf } from "./history.ts";

/** By seat; undefined where it is not known. */
export interface Knowledge {
  readonly sides: readonly (Side | undefined)[];
  readonly roles: readonly (RoleId | undefined)[];
}

/** All that this viewer knows. */
export function ownKnowledge(view: MafiaView, history: History): Knowledge {
  const sides = view.players.map(({ side }) => side);
  for (const seat of [...victimsOf(history), ...savedByViewer(view)]) sides[seat] = "town";
  return { sides, roles: view.players.map(({ role }) => role) };
}

/** What a mafia would know if they were what they pretend to be: the view that their lies must fit. */
export function feignedKnowledge(view: MafiaView, history: History, you: Seat): Knowledge {
  const sides = view.players.map(({ side, shown }) => (shown ? side : undefined));
  const roles = view.players.map(({ role, shown }) => (shown ? role : undefined));
  for (const seat of victimsOf(history)) sides[seat] = "town";
  // With all the town accounted for, there is no innocent left to pretend to be.
  const town = sides.filter((side) => side === "town").length;
  if (town + view.deck.mafia === sides.length) return { sides, roles };
  sides[you] = "town";
  const pose = poseOf(at(history.stories, you));
  const isFree = (role: RoleId): boolean =>
    roles.filter((known) => known === role).length < view.deck[role];
  if ((pose === "detective" || pose === "healer") && isFree(pose)) roles[you] = pose;
  return { sides, roles };
}

/** M3: the mafia never kill their own. */
function victimsOf({ deaths }: History): Seat[] {
  return deaths.filter(({ by }) => by === "killed").map(({ seat }) => seat);
}

/** After a quiet night, a lone healer knows that their patient was attacked. */
function savedByViewer({ deck, events, you }: MafiaView): Seat[] {
  if (deck.healer !== 1) return [];
  const saved: Seat[] = [];
  let patient: Seat | null = null;
  for (const event of events) {
    if (event.type === "night-fell") patient = null;
    if (event.type === "picked" && event.act === "heal" && event.seat === you) {
      patient = event.target;
    }
    if (event.type === "quiet-night" && patient !== null) saved.push(patient);
  }
  return saved;
}
