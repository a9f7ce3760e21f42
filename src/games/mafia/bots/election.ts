// C14, C16, C17: standing for captain, choosing one, and what a captain decides.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { campaignOf, endorsementOf } from "./explain.ts";
import { bestOf, type Mind, mayMake, targetsOf } from "./mind.ts";
import { comesForward } from "./town-talk.ts";
import { sightOf } from "./traits.ts";

/** How many of a table stand with nothing to tell. They are cover for those who have. */
const HOPEFULS = 2;
/** How often the pack put one of theirs forward, if none has yet stood. */
const AMBITION = 0.6;
/** An office is better ended than left to someone this suspect. */
const TOO_SUSPECT = 0.45;
/** How much suspicion it makes up for to be the detective. */
const INSIGHT = 0.3;

export function candidacy(mind: Mind): SeatMove | null {
  if (!mayMake(mind, "stand")) return null;
  return { seat: mind.you, type: stands(mind) ? "stand" : "pass" };
}

function stands(mind: Mind): boolean {
  const { view, goal, history } = mind;
  const whim = mind.whim("stand");
  if (goal === "pack") return !view.candidates.some(mind.isOurs) && whim < AMBITION;
  if (goal === "gallows" || (goal === "town" && comesForward(mind))) return true;
  return whim < HOPEFULS / history.living.length;
}

/** A candidate with nothing to tell makes way for one who speaks as a detective. */
export function campaign(mind: Mind): SeatMove {
  const { view, you: seat, history } = mind;
  const isInformed = (candidate: Seat): boolean => {
    const { pose } = at(history.stories, candidate);
    return pose !== null && sightOf(pose) === "looks";
  };
  const makesWay = !isInformed(seat) && view.candidates.some(isInformed);
  if (makesWay && mayMake(mind, "withdraw") && mind.whim("withdraw") < 0.5) {
    return { seat, type: "withdraw" };
  }
  return { seat, type: "done", text: campaignOf(mind) };
}

export function electionVote(mind: Mind): SeatMove | null {
  const { view, you: seat } = mind;
  if (at(view.players, seat).voted) return null;
  const target = bestOf(targetsOf(mind, "vote"), (other) => favourTo(mind, other));
  if (target === undefined) return null;
  const isOpen = view.rules.ballot === "open";
  return { seat, type: "vote", target, ...(isOpen && { text: endorsementOf(mind, target) }) };
}

/** One who is known to have been no friend of the town would only mark their heir. */
export function bequest(mind: Mind): SeatMove {
  const { view, you: seat, goal } = mind;
  const target = bestOf(targetsOf(mind, "bequeath"), (other) => favourTo(mind, other));
  const isUnmasked = goal !== "town" && at(view.players, seat).shown;
  const isFit = target !== undefined && (goal !== "town" || mind.suspicion(target) < TOO_SUSPECT);
  return isFit && !isUnmasked ? { seat, type: "bequeath", target } : { seat, type: "pass" };
}

/** The more suspect neighbour speaks first, with the least to go on. */
export function opening(mind: Mind): SeatMove | null {
  const target = bestOf(targetsOf(mind, "open"), (other) => -favourTo(mind, other));
  return target === undefined ? null : { seat: mind.you, type: "open", target };
}

function favourTo(mind: Mind, seat: Seat): number {
  const trust = mind.goal === "ally" ? at(mind.beliefs().mafia, seat) : -mind.suspicion(seat);
  const loyalty = seat === mind.lover ? 1 : mind.isOurs(seat) ? 0.4 : 0;
  // The town's votes are best gathered by someone who knows where to aim them.
  const insight =
    mind.goal === "town" ? mind.beliefs().expect(seat, (role) => sightOf(role) === "looks") : 0;
  return trust + loyalty + INSIGHT * insight + 0.01 * mind.leaning(seat);
}
