// What the mafia say. They speak at the moments when the town would, in the same order, and tell
// only such lies as fit what the town can see.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import type { RoleId } from "../rules.ts";
import { poseOf, posingAs, reportersOf } from "./history.ts";
import { bestOf, type Mind } from "./mind.ts";
import { isCornered, isLastChance, isRollCall } from "./stakes.ts";

// How often a mafia takes each of these chances to pose.
const ANSWER_AN_ACCUSER = 0.9;
const CONTEST_A_CLAIM = 0.15;
const GO_FOR_THE_WIN = 0.6;
const BLUFF_UNPROVOKED = 0.04;
const POSE_AS_HEALER = 0.7;
const ACCUSE_EARLY = 0.3;

export function deceitfulTalk(mind: Mind): SeatMove | null {
  const { view, you: seat, history } = mind;
  if (view.talkLeft === 0) return null;
  const story = at(history.stories, seat);
  const pose = poseOf(story);
  if (pose === "detective" || (pose === null && posesAsDetective(mind)))
    return falseTestimony(mind);
  if (pose !== null) return null;
  if (isCornered(mind) && isOpenToUs(mind, "healer") && mind.whim("healer") < POSE_AS_HEALER) {
    return { seat, type: "claim", role: "healer" };
  }
  const speaks = isCornered(mind) || isRollCall(mind);
  return speaks ? { seat, type: "claim", role: "townsperson" } : null;
}

function posesAsDetective(mind: Mind): boolean {
  if (!isOpenToUs(mind, "detective") || mind.history.nights === 0) return false;
  const whim = mind.whim("detective");
  if (isCornered(mind)) return whim < ANSWER_AN_ACCUSER;
  // M15: the true one could end the argument by showing their card.
  if (mind.view.rules.badge) return false;
  if (isLastChance(mind)) return whim < GO_FOR_THE_WIN;
  return whim < (rivalsOf(mind).length > 0 ? CONTEST_A_CLAIM : BLUFF_UNPROVOKED);
}

/** Whether the role has a card that the table has not seen, and no partner is posing with it. */
function isOpenToUs(mind: Mind, role: RoleId): boolean {
  const { view, history } = mind;
  const seen = view.players.filter((player) => player.shown && player.role === role);
  const isTaken = posingAs(history, role).some(
    (seat) => mind.isOurs(seat) && at(view.players, seat).alive,
  );
  return seen.length < view.deck[role] && !isTaken;
}

/** One finding for each night, as a true detective would have. */
function falseTestimony(mind: Mind): SeatMove | null {
  const { you: seat, history } = mind;
  const story = at(history.stories, seat);
  const report = story.reports.size < history.nights ? inventFinding(mind) : null;
  if (report?.side === "mafia" && story.reports.size === 0) return report;
  return story.role === "detective" ? report : { seat, type: "claim", role: "detective" };
}

function inventFinding(mind: Mind): (SeatMove & { type: "report" }) | null {
  const { view, you: seat, history } = mind;
  const { reports } = at(history.stories, seat);
  const untold = history.living.filter(
    (other) => other !== seat && !reports.has(other) && !at(view.players, other).shown,
  );
  const accused = [...reports.keys()].filter((other) => reports.get(other) === "mafia");
  const caught = view.players.filter(
    ({ shown, role }, other) => shown && role === "mafia" && !accused.includes(other),
  );
  const mayAccuse =
    accused.length + caught.length < view.deck.mafia &&
    !accused.some((other) => at(view.players, other).alive);
  // An accusation is found out when its victim's card is turned, so it is kept for when it counts.
  if (mayAccuse && (isLastChance(mind) || isCornered(mind) || mind.whim("accuse") < ACCUSE_EARLY)) {
    const town = untold.filter((other) => !mind.isOurs(other));
    const accusers = reportersOf(history, seat, "mafia");
    const target = bestOf(
      town,
      (other) =>
        mind.suspicion(other) + (accusers.includes(other) ? 1 : 0) + 0.01 * mind.leaning(other),
    );
    if (target !== undefined) return { seat, type: "report", target, side: "mafia" };
  }
  const believable = untold.filter((other) => !rivalsOf(mind).includes(other));
  const target = bestOf(believable, (other) => mind.leaning(other) - mind.suspicion(other));
  return target === undefined ? null : { seat, type: "report", target, side: "town" };
}

function rivalsOf(mind: Mind): Seat[] {
  const { history } = mind;
  return posingAs(history, "detective").filter(
    (seat) => !mind.isOurs(seat) && history.living.includes(seat),
  );
}
