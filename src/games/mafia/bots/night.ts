// One pick a watch for every role, so that the count of a bot's moves tells nothing. One of the
// pack picks again only to follow a partner. A power is aimed by what it declares that it does.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { isPick, type SeatMove, targetOf } from "../moves.ts";
import { powersOf } from "../roles/index.ts";
import type { Effect, Power } from "../roles/role.ts";
import { bestOf, type Mind } from "./mind.ts";
import { worthAttacking, worthKilling, worthStriking } from "./prey.ts";
import { partnersLead } from "./random.ts";
import { goesOut, sightOf, worthOf } from "./traits.ts";

/** What it is worth to aim a power at a seat, where a pass is worth 0. */
type Worth = (mind: Mind, seat: Seat) => number;

const byWhim: Worth = (mind, seat) => mind.leaning(seat);

const WORTH: Readonly<Record<Effect, Worth>> = {
  attack: (mind, seat) => (mind.goal === "town" ? worthStriking : worthAttacking)(mind, seat),
  poison: (mind, seat) => (mind.goal === "town" ? worthStriking : worthKilling)(mind, seat),
  heal: worthGuarding,
  guard: worthGuarding,
  save: worthSaving,
  jail: worthHindering,
  block: worthHindering,
  // C7: one whose card has been shown cannot be turned.
  recruit: ({ view }, seat) => (at(view.players, seat).shown ? -1 : 1),
  investigate: worthALook,
  // Both are chosen on the first night, with nothing to go on.
  link: byWhim,
  admire: byWhim,
  // A charm is wasted on someone who is about to hang or to be killed.
  charm: (mind, seat) =>
    0.1 * mind.leaning(seat) - mind.suspicion(seat) - mind.beliefs().expect(seat, worthOf) / 2,
};

export function nightMove(mind: Mind): SeatMove | null {
  const { view, you, lover } = mind;
  const { pick } = at(view.players, you);
  const lead = partnersLead(view);
  // A lover speaks up for the other once, and gives way to a partner who insists.
  if (lead && (targetOf(lead) !== lover || pick !== undefined)) {
    return targetOf(lead) === pick ? null : lead;
  }
  if (pick !== undefined) return null;
  const worths = new Map<string, number>();
  const worth = (act: string, seat: Seat): number => {
    const key = `${act}/${seat}`;
    const power = powersOf(mind.role).find((each) => each.act === act);
    const known = worths.get(key) ?? (power ? worthOfUsing(power) : byWhim)(mind, seat);
    worths.set(key, known);
    return known;
  };
  const best = bestOf(view.moves, (move) => {
    if (!isPick(move)) return 0;
    const second = move.second === undefined ? 0 : worth(move.type, move.second);
    const save = move.save && typeof view.victim === "number" ? worthSaving(mind, view.victim) : 0;
    return worth(move.type, move.target) + second + save;
  });
  return best ?? null;
}

function worthOfUsing(power: Power): Worth {
  if (power.effect) return WORTH[power.effect];
  if (power.learns) return worthALook;
  // A power that sees who comes is set on a likely victim, and one that follows on a likely killer.
  const clue = power.reports?.([], { seat: 0, target: 0 });
  if (!clue) return byWhim;
  return clue.type === "watched" ? worthGuarding : worthHindering;
}

/** A believed detective, or else whoever is likeliest to be attacked and to be worth saving. */
function worthGuarding(mind: Mind, seat: Seat): number {
  const { mafia, expect } = mind.beliefs();
  const worth = expect(seat, (role) => (sightOf(role) === "looks" ? 3 : 0.3 * worthOf(role)));
  const dear = seat === mind.you || seat === mind.lover ? 0.3 : 0;
  return worth + dear - at(mafia, seat) + 0.2 * mind.leaning(seat);
}

/** A potion that is kept may never be used, and a life is worth more than any poisoning. */
function worthSaving(mind: Mind, seat: Seat): number {
  return seat === mind.you || seat === mind.lover ? 2 : 1 - 2 * mind.suspicion(seat);
}

/** The town keep watch on a likely killer, and the rest keep the town's best power at home. */
function worthHindering(mind: Mind, seat: Seat): number {
  const harm =
    mind.goal === "town"
      ? mind.suspicion(seat)
      : mind.beliefs().expect(seat, (role) => (goesOut(role) ? worthOf(role) : 0));
  return harm + 0.01 * mind.leaning(seat);
}

/** For the town, the likeliest mafia among those not yet known. For the rest, a likely detective. */
function worthALook(mind: Mind, seat: Seat): number {
  if (at(mind.view.players, seat).side !== undefined) return -1;
  const chance =
    mind.goal === "town"
      ? mind.suspicion(seat)
      : mind.beliefs().expect(seat, (role) => sightOf(role) === "looks");
  // A look is wasted on someone who has already given themself away.
  return Math.min(chance, 1.2 - chance) + 0.01 * mind.leaning(seat);
}
