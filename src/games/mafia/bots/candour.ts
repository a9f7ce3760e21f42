// What the town say. It is always true; the art is in when to say it.
import { at } from "../../../engine/plain.ts";
import type { Finding } from "../events.ts";
import type { SeatMove } from "../moves.ts";
import { poseOf, posingAs } from "./history.ts";
import { type Mind, mayMake } from "./mind.ts";
import { isCornered, isLastChance, isRollCall } from "./stakes.ts";

export function candidTalk(mind: Mind): SeatMove | null {
  const { view, you: seat, role, history } = mind;
  if (role === "detective") return comesForward(mind) ? testimony(mind) : null;
  if (view.talkLeft === 0 || at(history.stories, seat).role === role) return null;
  const isImpersonated = role === "healer" && hasImpostor(mind);
  const speaks = isImpersonated || isCornered(mind) || isRollCall(mind);
  return speaks ? { seat, type: "claim", role } : null;
}

/** A detective who speaks is the mafia's next target, so it has to pay. */
function comesForward(mind: Mind): boolean {
  const { view, you, history } = mind;
  if (poseOf(at(history.stories, you)) === "detective") return true;
  const living = view.findings.filter(({ target }) => at(view.players, target).alive);
  return (
    living.some(({ side }) => side === "mafia") ||
    living.length >= Math.max(2, history.living.length / 5) ||
    hasImpostor(mind) ||
    isCornered(mind) ||
    isLastChance(mind)
  );
}

/** An accusation first, while there is time to act on it; then the card; then the other findings. */
function testimony(mind: Mind): SeatMove | null {
  const { view, you: seat, history } = mind;
  const story = at(history.stories, seat);
  const untold = view.findings
    .filter(({ target, side }) => story.reports.get(target) !== side)
    .filter(({ target }) => !at(view.players, target).shown)
    .sort((a, b) => urgencyOf(mind, b) - urgencyOf(mind, a));
  const [next] = view.talkLeft > 0 ? untold : [];
  const report: SeatMove | null = next
    ? { seat, type: "report", target: next.target, side: next.side }
    : null;
  if (next?.side === "mafia" && story.reports.size === 0) return report;
  if (mayMake(mind, "show")) return { seat, type: "show" };
  if (story.role !== "detective" && view.talkLeft > 0) {
    return { seat, type: "claim", role: "detective" };
  }
  return report;
}

function urgencyOf({ view }: Mind, { target, side }: Finding): number {
  return (at(view.players, target).alive ? 2 : 0) + (side === "mafia" ? 1 : 0);
}

/** Whether the living claims to this bot's role leave no card for the bot itself. */
function hasImpostor({ view, you, role, history }: Mind): boolean {
  const others = posingAs(history, role).filter((seat) => seat !== you);
  const standing = others.filter((seat) => {
    const player = at(view.players, seat);
    return player.alive || player.role === role;
  });
  return standing.length >= view.deck[role];
}
