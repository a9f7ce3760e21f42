// Whom a bot would like to see lynched, by what it is playing for.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { hasEffect } from "../roles/index.ts";
import { type RoleId, rolesIn } from "../rules.ts";
import { doubtFor } from "./hearing.ts";
import { mafiaAppeal } from "./mafia-votes.ts";
import { bestOf, type Mind } from "./mind.ts";
import { backersOf, isLastChance } from "./stakes.ts";
import { type Appeal, townAppeal } from "./town-votes.ts";
import { type Goal, goalOf, sightOf } from "./traits.ts";

/** Below any other choice, so that it is made only when there is no other. */
const UNTHINKABLE = -100;

const APPEALS: Readonly<Record<Goal, (mind: Mind) => Appeal>> = {
  town: townAppeal,
  pack: packAppeal,
  ally: allyAppeal,
  gallows: jesterAppeal,
  survival: lonerAppeal,
};

export function appealTo(mind: Mind): Appeal {
  const appeal = APPEALS[mind.goal](mind);
  const doubt = doubtFor(mind.view);
  return (seat) => {
    const isDear = seat === mind.lover || (seat === mind.you && mind.goal !== "gallows");
    return isDear ? UNTHINKABLE : appeal(seat) - (seat === mind.view.learner ? doubt : 0);
  };
}

/** Whom it would most like to see lynched, of all who could be. */
export function suspectOf(mind: Mind): Seat | undefined {
  const { view, you, history, lover } = mind;
  const others = history.living.filter(
    (seat) => seat !== you && seat !== lover && !at(view.players, seat).voteless,
  );
  return bestOf(others, appealTo(mind));
}

/** The pack want a loner gone as much as the town do, and may know better who it is. */
function packAppeal(mind: Mind): Appeal {
  const appeal = mafiaAppeal(mind);
  const isLoner = (role: RoleId): boolean => goalOf(role) === "survival";
  if (!rolesIn(mind.view.deck).some(isLoner)) return appeal;
  return (seat) => appeal(seat) + mind.beliefs().expect(seat, isLoner) / 2;
}

/** Joins whichever crowd is least likely to be after one of the pack. */
function allyAppeal(mind: Mind): Appeal {
  const { mafia } = mind.beliefs();
  return (seat) => {
    const backing = backersOf(mind, seat).length / mind.history.living.length;
    return (1 - at(mafia, seat)) * (0.3 + backing) + 0.01 * mind.leaning(seat);
  };
}

/** Itself if it may, and otherwise the choice that looks worst: whoever the table trusts. */
function jesterAppeal(mind: Mind): Appeal {
  return (seat) => (seat === mind.you ? 2 : 1 - mind.suspicion(seat) + 0.01 * mind.leaning(seat));
}

/** Passes for one of the town, and leans on whoever could find it out or stands in its way. */
function lonerAppeal(mind: Mind): Appeal {
  const innocent = townAppeal(mind);
  const daring = isLastChance(mind) ? 0.4 : 0.15;
  const isCharmer = hasEffect(mind.role, "charm");
  const nuisance = (seat: Seat): number =>
    isCharmer
      ? Number(!at(mind.view.players, seat).charmed)
      : mind.beliefs().expect(seat, (role) => sightOf(role) === "looks");
  return (seat) => innocent(seat) + daring * nuisance(seat);
}
