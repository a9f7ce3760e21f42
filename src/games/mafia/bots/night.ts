// One pick a night for every role, so that the count of a bot's moves tells nothing. A mafia picks
// again only to follow a partner.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { ROLES } from "../roles/index.ts";
import type { NightAct } from "../rules.ts";
import { poseOf } from "./history.ts";
import { bestOf, type Mind, mayMake, targetsOf } from "./mind.ts";
import { partnersLead } from "./random.ts";

/** How often the mafia expect a healer to guard the obvious player. */
const DILIGENCE = 0.85;

const WORTH: Readonly<Record<NightAct, (mind: Mind, seat: Seat) => number>> = {
  kill: worthKilling,
  heal: worthGuarding,
  investigate: worthALook,
  // Suspecting changes nothing, so the day's opinion will do.
  suspect: ({ history, you, leaning }, seat) =>
    history.polls.at(-1)?.choices.get(you) === seat ? 1 : leaning(seat),
};

export function nightMove(mind: Mind): SeatMove | null {
  const { view, you: seat, role } = mind;
  const { pick } = at(view.players, seat);
  const lead = partnersLead(view);
  if (lead !== null) return lead === pick ? null : { seat, type: "kill", target: lead };
  if (pick !== undefined) return null;
  const type = ROLES[role].powers.find(({ act }) => mayMake(mind, act))?.act ?? "suspect";
  const target = bestOf(targetsOf(mind, type), (other) => WORTH[type](mind, other));
  return target === undefined ? null : { seat, type, target };
}

/** The powers first, then whoever the town trusts and so would never lynch. */
function worthKilling(mind: Mind, seat: Seat): number {
  const { detective, healer } = mind.beliefs();
  const trust = 1 - mind.suspicion(seat);
  const worth = 2 * at(detective, seat) + at(healer, seat) + 2 * trust;
  // The death of a rival would show which of the two had lied.
  const isRival =
    poseOf(at(mind.history.stories, seat)) === "detective" &&
    mind.history.living.some(
      (ours) => mind.isOurs(ours) && poseOf(at(mind.history.stories, ours)) === "detective",
    );
  const gain = isRival ? worth / 2 : worth;
  return gain * (1 - chanceOfGuard(mind, seat)) + 0.1 * mind.leaning(seat);
}

/** A mafia's guess at whether a healer is with this player tonight. */
function chanceOfGuard(mind: Mind, seat: Seat): number {
  const { view, history } = mind;
  const { healer } = mind.beliefs();
  const expected = history.living.reduce((sum, other) => sum + at(healer, other), 0);
  const healers = Math.min(1, expected);
  const pose = poseOf(at(history.stories, seat));
  const isObvious = pose === "detective" || (pose === "healer" && view.rules.selfHeal);
  const wasSaved = savedLastNight(mind) === seat;
  if (view.rules.repeatHeal) return isObvious || wasSaved ? DILIGENCE * healers : 0;
  if (wasSaved || !isObvious) return 0;
  // M4: a healer who ran to them on the first night after they spoke must stay away on the second.
  const since = view.events.slice(at(history.stories, seat).since);
  const nights = since.filter(({ type }) => type === "night-fell").length;
  return (nights % 2 === 1 ? DILIGENCE : 1 - DILIGENCE) * healers;
}

function savedLastNight({ view: { events, round } }: Mind): Seat | null {
  const dawn = events.findLastIndex(({ type }) => type === "quiet-night" || type === "killed");
  if (events[dawn]?.type !== "quiet-night") return null;
  const pick = events.slice(0, dawn).findLast((event) => event.type === "picked");
  return pick?.round === round - 1 ? pick.target : null;
}

/** A believed detective, or else whoever is likeliest to be attacked and to be worth saving. */
function worthGuarding(mind: Mind, seat: Seat): number {
  const { detective, mafia } = mind.beliefs();
  const own = seat === mind.you ? 0.5 : 0;
  return 3 * at(detective, seat) + own - at(mafia, seat) + 0.2 * mind.leaning(seat);
}

/** The likeliest mafia among those not yet known. */
function worthALook(mind: Mind, seat: Seat): number {
  if (at(mind.view.players, seat).side !== undefined) return -1;
  const chance = mind.suspicion(seat);
  // A look is wasted on someone who has already given themself away.
  return Math.min(chance, 1.2 - chance) + 0.01 * mind.leaning(seat);
}
