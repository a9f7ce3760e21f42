// Looks for a balanced deck among the roles that a host has ticked.

import { at, isSame, range } from "../engine/plain.ts";
import { BATCHES, MOST_LEAD, type Standing, standingOf } from "./fairness.ts";
import { mafia } from "./mafia/index.ts";
import {
  COUNTED_ROLES,
  type CountedRole,
  type Counts,
  countsAt,
  stepped,
  withCounts,
} from "./mafia/recount.ts";
import { ROLES } from "./mafia/roles/index.ts";
import { type MafiaRules, PACK_ROLE } from "./mafia/rules.ts";
import type { Wins } from "./simulate.ts";
import { objectionTo, sizesFor } from "./sizes.ts";

/** Plays the first batches of the very games on which the verdict on these rules rests. */
export type Play = (rules: MafiaRules, batches: number) => Promise<Wins>;

export interface Suggestion {
  readonly rules: MafiaRules;
  readonly standing: Standing;
}

interface Tried extends Suggestion {
  readonly counts: Counts;
}

/** A deck gets a short trial first, and the rest of its games only if that looks promising. */
const TRIAL_BATCHES = BATCHES / 4;
const PROMISING_LEAD = MOST_LEAD * 1.25;
const MOST_TRIALS = 16;

/**
 * The first balanced deck that it finds, a card or a few from the host's own. Failing that it gives
 * the fairest that it saw, which may be the host's. Null if these rules can deal no deck at all.
 */
export async function suggestDeck(
  rules: MafiaRules,
  players: number,
  play: Play,
): Promise<Suggestion | null> {
  const ticked = countsAt(rules, players);
  const fit = (counts: Counts): Counts | null => fitted(rules, players, counts);
  // Bots fill a table up to the smallest that can play. A deck that let fewer play would be dealt
  // to a table on which it was never tried.
  const isSmallest = sizesFor(mafia, rules)[0] === players;
  const base = isSmallest ? { ...rules, minPlayers: players } : rules;
  const judge = async (counts: Counts, batches: number): Promise<Tried> => {
    const dealt = isSame(counts, ticked) ? rules : withCounts(base, players, counts);
    return { counts, rules: dealt, standing: standingOf(await play(dealt, batches), mafia) };
  };
  const start = fit(ticked);
  if (!start) return null;
  const first = await judge(start, BATCHES);
  if (first.standing.isBalanced) return first;

  const tried = [first];
  const isNew = (counts: Counts | null): counts is Counts =>
    counts !== null && !tried.some((each) => isSame(each.counts, counts));
  while (tried.length <= MOST_TRIALS) {
    // Always go on from the fairest deck so far that has a change left to try.
    const next = tried.flatMap((each) => changesTo(each, ticked).map(fit)).find(isNew);
    if (!next) break;
    const trial = await judge(next, TRIAL_BATCHES);
    const isPromising = trial.standing.lead <= PROMISING_LEAD;
    const judged = isPromising ? await judge(next, BATCHES) : trial;
    if (judged.standing.isBalanced) return judged;
    tried.push(judged);
    tried.sort((a, b) => a.standing.lead - b.standing.lead);
  }
  const best = await judge(at(tried, 0).counts, BATCHES);
  return best.standing.lead < first.standing.lead ? best : first;
}

/**
 * The decks one card away that should help the side that trails. Those that keep every ticked role
 * come first, since the host asked for them.
 */
function changesTo({ counts, standing }: Tried, ticked: Counts): Counts[] {
  const { leader, trailer } = standing;
  // Lovers and a game that nobody wins are no role's side, so any card may be the cause.
  const isAnyones = !heldIn(ticked).some((role) => ROLES[role].side === leader);
  const stepFor = (role: CountedRole): number => {
    if (ROLES[role].side === trailer) return 1;
    return isAnyones || ROLES[role].side === leader ? -1 : 0;
  };
  const changes = heldIn(ticked).map((role) => ({
    role,
    count: stepped(role, counts[role] ?? 0, stepFor(role)),
  }));
  return [
    ...changes.filter(({ count }) => count > 0),
    ...changes.filter(({ count }) => count === 0).reverse(),
  ].map(({ role, count }) => ({ ...counts, [role]: count }));
}

/** As much of a deck as can be dealt: the pack first, and then each role that still fits. */
function fitted(rules: MafiaRules, players: number, wanted: Counts): Counts | null {
  const canDeal = (counts: Counts): boolean =>
    !objectionTo(mafia, withCounts(rules, players, counts), players);
  if (canDeal(wanted)) return wanted;
  const none = Object.fromEntries(Object.keys(wanted).map((role) => [role, 0]));
  const bare = range(Math.max(1, wanted[PACK_ROLE] ?? 0))
    .reverse()
    .map((fewer): Counts => ({ ...none, [PACK_ROLE]: fewer + 1 }))
    .find(canDeal);
  if (!bare) return null;
  let deck = bare;
  for (const role of inTurnBySide(heldIn(wanted).filter((each) => each !== PACK_ROLE))) {
    const more = { ...deck, [role]: wanted[role] };
    if (canDeal(more)) deck = more;
  }
  return deck;
}

/** One role of each side in turn, so that a short table does not fill up with the town's alone. */
function inTurnBySide(roles: readonly CountedRole[]): CountedRole[] {
  const place = (role: CountedRole): number =>
    roles.filter((other) => ROLES[other].side === ROLES[role].side).indexOf(role);
  return [...roles].sort((a, b) => place(a) - place(b));
}

function heldIn(counts: Counts): CountedRole[] {
  return COUNTED_ROLES.filter((role) => counts[role]);
}
