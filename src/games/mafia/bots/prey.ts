// Whom it pays to kill, by night or with a last shot.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { hasEffect, ROLES } from "../roles/index.ts";
import type { RoleId } from "../rules.ts";
import type { Mind } from "./mind.ts";
import { goalOf, isPlain, isTownPower, sightOf, worthOf } from "./traits.ts";

/** Below a pass, and below any stranger. */
const NEVER = -100;
/** The chance of guilt past which one of the town does more good than harm by killing. */
const GUILTY_ENOUGH = 0.45;
/** How often a killer expects a healer to guard the obvious player. */
const DILIGENCE = 0.85;
/** What it is worth to kill the last of the townspeople, or of the powers, where that wins. */
const A_SIDE_WIPED_OUT = 8;

/** For one of the town. Above 0 where it is better than holding back. */
export function worthStriking(mind: Mind, seat: Seat): number {
  if (seat === mind.lover) return NEVER;
  return mind.suspicion(seat) - GUILTY_ENOUGH + 0.01 * mind.leaning(seat);
}

/** For anyone else: the powers first, then whoever the town trusts and so would never lynch. */
export function worthKilling(mind: Mind, seat: Seat): number {
  if (seat === mind.lover || mind.isOurs(seat)) return NEVER;
  const { history } = mind;
  const trust = 1 - mind.suspicion(seat);
  const card = mind.beliefs().expect(seat, (role) => worthOfDeath(mind, role));
  const worth = Math.max(0.1, card + 2 * trust + shortcut(mind, seat));
  // The death of a rival would show which of the two had lied.
  const { pose } = at(history.stories, seat);
  const isRival =
    pose !== null &&
    sightOf(pose) === "looks" &&
    history.living.some((ours) => mind.isOurs(ours) && at(history.stories, ours).pose === pose);
  return (isRival ? worth / 2 : worth) + 0.1 * mind.leaning(seat);
}

/** As `worthKilling`, less the chance that a night's attack comes to nothing. */
export function worthAttacking(mind: Mind, seat: Seat): number {
  const worth = worthKilling(mind, seat);
  if (worth < 0) return worth;
  const isProof = (role: RoleId): boolean =>
    mind.goal === "pack" && ROLES[role].whenAttacked === "survives-the-pack";
  const chance = (1 - chanceOfGuard(mind, seat)) * (1 - mind.beliefs().expect(seat, isProof));
  return worth * Math.max(0.01, chance);
}

function worthOfDeath({ goal }: Mind, role: RoleId): number {
  const theirs = goalOf(role);
  if (theirs === "ally" && goal === "pack") return -4;
  // Whoever else kills by night is a danger that no lie can turn aside.
  if (theirs === "pack" || theirs === "survival") return 3;
  return ROLES[role].shoots ? -0.5 : worthOf(role);
}

/** C23: with `side-wipeout` the pack need only finish whichever half of the town is smaller. */
function shortcut(mind: Mind, seat: Seat): number {
  if (mind.goal !== "pack" || mind.view.rules.ending !== "side-wipeout") return 0;
  const { expect, count } = mind.beliefs();
  return [isPlain, isTownPower].reduce((sum, isOfHalf) => {
    return sum + (A_SIDE_WIPED_OUT * expect(seat, isOfHalf)) / Math.max(1, count(isOfHalf));
  }, 0);
}

function heals(role: RoleId): boolean {
  return hasEffect(role, "heal");
}

/** A killer's guess at whether a healer is with this player tonight. */
function chanceOfGuard(mind: Mind, seat: Seat): number {
  const { view, history } = mind;
  const story = at(history.stories, seat);
  const { pose } = story;
  const isObvious =
    pose !== null && (sightOf(pose) === "looks" || (heals(pose) && view.rules.selfHeal));
  const last = mind.seenNights().at(-2);
  const wasSaved = last?.victim === seat && last.dead !== null;
  if (!isObvious && !wasSaved) return 0;
  const healers = Math.min(1, mind.beliefs().count(heals));
  if (view.rules.repeatHeal) return DILIGENCE * healers;
  if (wasSaved) return 0;
  // M4: a healer who ran to them on the first night after they spoke must stay away on the second.
  const nights = mind.seenNights().filter(({ fell }) => fell > story.since).length;
  return (nights % 2 === 1 ? DILIGENCE : 1 - DILIGENCE) * healers;
}
