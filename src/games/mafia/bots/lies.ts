// What the mafia say, and everyone else who is not of the town. They speak at the moments when the town would, in the same order, and tell
// only such lies as fit what the town can see.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { inPack } from "../roles/index.ts";
import { PLAIN_ROLE, type RoleId, rolesIn } from "../rules.ts";
import { posingAs, reportersOf } from "./history.ts";
import { packLeft } from "./knowledge.ts";
import { bestOf, type Mind } from "./mind.ts";
import { isCornered, isLastChance, isRollCall } from "./stakes.ts";
import { isEasyToFeign, sightOf } from "./traits.ts";

// How often a mafia takes each of these chances to pose.
const ANSWER_AN_ACCUSER = 0.9;
const CONTEST_A_CLAIM = 0.15;
const GO_FOR_THE_WIN = 0.6;
const BLUFF_UNPROVOKED = 0.04;
const POSE_AS_ANOTHER_POWER = 0.7;
const ACCUSE_EARLY = 0.3;
/** Where the dead show no card, a false finding is seldom found out. */
const CONTEST_A_CLAIM_UNSEEN = 0.4;
/** One whose death costs their side little, or is their whole aim, can afford to be found out. */
const BLUFF_WITH_NOTHING_TO_LOSE = 0.75;

export function deceitfulTalk(mind: Mind): SeatMove | null {
  const { view, you: seat, history } = mind;
  if (view.talkLeft === 0 || at(view.players, seat).shown) return null;
  const { pose } = at(history.stories, seat);
  if (pose !== null) return sightOf(pose) === "looks" ? falseTestimony(mind, pose) : null;
  const open = rolesIn(view.deck).filter((role) => isOpenToUs(mind, role));
  const looker = open.find((role) => sightOf(role) === "looks");
  if (looker && posesAsDetective(mind, looker)) return falseTestimony(mind, looker);
  const isAtBay = isCornered(mind);
  // One who wants to hang has no use for a claim that might save them.
  if (isAtBay && mind.goal !== "gallows" && mind.whim("power") < POSE_AS_ANOTHER_POWER) {
    const role = bestOf(
      open.filter((power) => isEasyToFeign(power, view.rules)),
      (power) => mind.whim(power) - posingAs(history, power).length,
    );
    if (role) return { seat, type: "claim", role };
  }
  return isAtBay || isRollCall(mind) ? { seat, type: "claim", role: PLAIN_ROLE } : null;
}

function posesAsDetective(mind: Mind, role: RoleId): boolean {
  const { view, goal, history } = mind;
  if (history.nights === 0) return false;
  const whim = mind.whim("detective");
  if (goal === "gallows") return whim < BLUFF_WITH_NOTHING_TO_LOSE;
  if (isCornered(mind)) return whim < ANSWER_AN_ACCUSER;
  // M15: the true one could end the argument by showing their card.
  if (view.rules.badge || goal === "survival") return false;
  if (goal === "ally") return whim < BLUFF_WITH_NOTHING_TO_LOSE;
  if (isLastChance(mind)) return whim < GO_FOR_THE_WIN;
  if (rivalsOf(mind, role).length === 0) return whim < BLUFF_UNPROVOKED;
  return whim < (view.rules.reveal === "none" ? CONTEST_A_CLAIM_UNSEEN : CONTEST_A_CLAIM);
}

/** Whether the role has a card that the table has not seen, and no partner is posing with it. */
function isOpenToUs(mind: Mind, role: RoleId): boolean {
  const { view, history } = mind;
  const seen = view.players.filter((player) => player.shown && player.role === role);
  const isTaken = posingAs(history, role).some(
    (seat) => mind.isOurs(seat) && at(view.players, seat).alive,
  );
  return seen.length < (view.deck[role] ?? 0) && !isTaken;
}

/** One finding for each night, as a true detective would have. */
function falseTestimony(mind: Mind, role: RoleId): SeatMove | null {
  const { you: seat, history } = mind;
  const story = at(history.stories, seat);
  const report = story.reports.size < history.nights ? inventFinding(mind, role) : null;
  if (report?.side === "mafia" && story.reports.size === 0) return report;
  return story.role === role ? report : { seat, type: "claim", role };
}

function inventFinding(mind: Mind, role: RoleId): (SeatMove & { type: "report" }) | null {
  const { view, you: seat, goal, history } = mind;
  const { reports } = at(history.stories, seat);
  const untold = history.living.filter(
    (other) => other !== seat && !reports.has(other) && !at(view.players, other).shown,
  );
  const accused = [...reports.keys()].filter((other) => reports.get(other) === "mafia");
  const unproven = accused.filter((other) => {
    const { shown, role: card } = at(view.players, other);
    return !shown || !inPack(card);
  });
  const mayAccuse =
    unproven.length < packLeft(view) && !accused.some((other) => at(view.players, other).alive);
  // An accusation is found out when its victim's card is turned, so it is kept for when it counts.
  const counts = goal === "gallows" || isLastChance(mind) || isCornered(mind);
  if (mayAccuse && (counts || mind.whim("accuse") < ACCUSE_EARLY)) {
    const town = untold.filter((other) => !mind.isOurs(other) && other !== mind.lover);
    // Without knowing the pack, the way to miss them is to name someone who looks innocent.
    const guilt = goal === "ally" || goal === "gallows" ? -1 : 1;
    const accusers = reportersOf(history, seat, "mafia");
    const target = bestOf(
      town,
      (other) =>
        guilt * mind.suspicion(other) +
        (accusers.includes(other) ? 1 : 0) +
        0.01 * mind.leaning(other),
    );
    if (target !== undefined) return { seat, type: "report", target, side: "mafia" };
  }
  const believable = untold.filter((other) => !rivalsOf(mind, role).includes(other));
  const target = bestOf(believable, (other) => mind.leaning(other) - mind.suspicion(other));
  return target === undefined ? null : { seat, type: "report", target, side: "town" };
}

function rivalsOf(mind: Mind, role: RoleId): Seat[] {
  const { history } = mind;
  return posingAs(history, role).filter(
    (seat) => !mind.isOurs(seat) && history.living.includes(seat),
  );
}
