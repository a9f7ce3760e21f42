// What the town say. It is always true; the art is in when to say it.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import type { Side } from "../rules.ts";
import { posingAs } from "./history.ts";
import { type Mind, mayMake } from "./mind.ts";
import { isCornered, isLastChance, isRollCall } from "./stakes.ts";
import { isPlain, sightOf } from "./traits.ts";

interface Discovery {
  readonly target: Seat;
  readonly side: Side;
}

/** A clue that moves the odds this far, either way, is worth telling. */
const TELLING = 4;

export function townTalk(mind: Mind): SeatMove | null {
  return comesForward(mind) ? testimony(mind) : null;
}

/** Whoever names a power is the mafia's next target, so it has to pay. */
export function comesForward(mind: Mind): boolean {
  const { view, you, role, history } = mind;
  if (at(history.stories, you).pose !== null) return true;
  if (isPlain(role)) return isCornered(mind) || isRollCall(mind);
  if (view.phase === "last" || hasImpostor(mind) || isCornered(mind)) return true;
  const found = discoveriesOf(mind);
  const living = found.filter(({ target }) => at(view.players, target).alive);
  if (living.some(({ side }) => side !== "town")) return true;
  switch (sightOf(role)) {
    case "looks":
      return living.length >= Math.max(2, history.living.length / 5) || isLastChance(mind);
    case "seance":
      return found.some(({ side }) => side === "mafia") || found.length > 1 || isRollCall(mind);
    default:
      return isRollCall(mind);
  }
}

/** An accusation first, while there is time to act on it; then the card; then the other findings. */
function testimony(mind: Mind): SeatMove | null {
  const { view, you: seat, role, history } = mind;
  const story = at(history.stories, seat);
  const untold = discoveriesOf(mind)
    .filter(({ target, side }) => story.reports.get(target) !== side)
    .sort((a, b) => urgencyOf(mind, b) - urgencyOf(mind, a));
  const [next] = view.talkLeft > 0 ? untold : [];
  const report: SeatMove | null = next ? { seat, type: "report", ...next } : null;
  // A report with no claim is heard as a detective's, so any other role must claim first.
  const isUrgent = next?.side === "mafia" && story.reports.size === 0;
  if (isUrgent && sightOf(role) === "looks") return report;
  if (mayMake(mind, "show")) return { seat, type: "show" };
  return story.role !== role && view.talkLeft > 0 ? { seat, type: "claim", role } : report;
}

/** What it has learnt of others that the table has not. A lover keeps the other's secret. */
function discoveriesOf(mind: Mind): Discovery[] {
  const { view, you, role, lover } = mind;
  const sight = sightOf(role);
  if (!sight) return [];
  const findings = new Map(view.findings.map(({ target, side }) => [target, side]));
  const clues = sight === "hints" ? mind.knowledge().odds : [];
  clues.forEach((odds, target) => {
    const isTelling = odds >= TELLING || odds <= 1 / TELLING;
    if (isTelling && at(view.players, target).alive) {
      findings.set(target, odds > 1 ? "mafia" : "town");
    }
  });
  return [...findings]
    .map(([target, side]) => ({ target, side }))
    .filter(({ target }) => target !== you && !at(view.players, target).shown)
    .filter(({ target, side }) => target !== lover || side === "town");
}

function urgencyOf({ view }: Mind, { target, side }: Discovery): number {
  return (at(view.players, target).alive ? 2 : 0) + (side === "town" ? 0 : 1);
}

/** Whether the living claims to this bot's role leave no card for the bot itself. */
function hasImpostor(mind: Mind): boolean {
  const { view, you, role, history } = mind;
  const others = posingAs(history, role).filter((seat) => seat !== you);
  const standing = others.filter((seat) => {
    const player = at(view.players, seat);
    return player.alive || player.role === role;
  });
  return standing.length > 0 && standing.length >= mind.knowledge().cards(role);
}
