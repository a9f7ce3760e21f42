// Bayes' rule over the possible packs: each starts equal, and is weighed by how likely it makes
// all that the bot has seen. The other cards are then shared out among the seats that are left.
import type { Lot } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { MafiaView } from "../parts.ts";
import { PACK_ROLE, type RoleId, rolesIn } from "../rules.ts";
import { worldsAffordable } from "./effort.ts";
import { chargeEvidence } from "./evidence/charges.ts";
import { choicesIn } from "./evidence/choices.ts";
import { type Claims, claimsTo } from "./evidence/claims.ts";
import { headcountEvidence } from "./evidence/headcount.ts";
import { hintsIn } from "./evidence/hints.ts";
import { victimEvidence } from "./evidence/victims.ts";
import { voteEvidence, voteSteps } from "./evidence/votes.ts";
import type { History } from "./history.ts";
import { fitOf, type Knowledge } from "./knowledge.ts";
import { once } from "./once.ts";
import { goalOf, isPlain, isTownPower, sightOf } from "./traits.ts";
import { type Evidence, type Weighed, weighWorlds } from "./worlds.ts";

export interface Beliefs {
  /** Each seat's chance of being of the pack. */
  readonly mafia: readonly number[];
  /** A seat's chance of holding a role that passes the test, or its mean score over the roles. */
  expect(seat: Seat, score: (role: RoleId) => number | boolean): number;
  /** How many of the living hold a role that passes the test. Remembered for each test. */
  count(test: (role: RoleId) => boolean): number;
}

/** How much likelier a false claim is from an outsider than from one of the town. */
const OUTSIDERS_LIE = 40;

export function beliefsOf(
  view: MafiaView,
  history: History,
  knowledge: Knowledge,
  lot: Lot,
): Beliefs {
  const seats = view.players.length;
  const choices = choicesIn(history.polls, seats);
  const lookers = rolesIn(view.deck).filter((role) => sightOf(role) === "looks");
  const poses = history.stories.map(({ pose }) => pose).filter((pose) => pose !== null);
  const claims = new Map(
    [...new Set([...lookers, ...poses])].filter(isTownPower).map((role) => {
      const hints = lookers.includes(role) && choices.length > 0 ? hintsIn(choices, seats) : null;
      return [role, claimsTo(role, view, history, knowledge, hints)];
    }),
  );
  const evidence = (): Evidence =>
    sumOf([
      clueEvidence(knowledge),
      victimEvidence(view, history),
      voteEvidence(choices, seats, knowledge.packSize),
      chargeEvidence(history),
      headcountEvidence(view, history, knowledge),
      ...[...claims.values()].map((claim) => claim.evidence),
    ]);
  const steps = [...claims.values()].reduce(
    (sum, claim) => sum + claim.steps,
    voteSteps(knowledge.packSize) + 2 * (history.charges.length + history.deaths.length),
  );

  const worlds = weighWorlds(knowledge, evidence, worldsAffordable(seats, steps), lot);
  const mafia = view.players.map(() => 0);
  for (const world of worlds) {
    for (const seat of world.mafia) mafia[seat] = (mafia[seat] ?? 0) + world.weight;
  }
  const holdings = once(() => {
    const held = new Map<RoleId, readonly number[]>([[PACK_ROLE, mafia]]);
    for (const [role, claim] of claims) held.set(role, holdersOf(claim, worlds, seats));
    shareOutTheRest(held, view, history, knowledge);
    return [...held];
  });
  const expect: Beliefs["expect"] = (seat, score) =>
    holdings().reduce((sum, [role, chances]) => sum + Number(score(role)) * at(chances, seat), 0);
  const counts = new Map<unknown, number>();
  const count: Beliefs["count"] = (test) => {
    const sum =
      counts.get(test) ?? history.living.reduce((all, seat) => all + expect(seat, test), 0);
    counts.set(test, sum);
    return sum;
  };
  return { mafia, expect, count };
}

function sumOf(parts: readonly Evidence[]): Evidence {
  return (world) => {
    let score = 0;
    for (const part of parts) score += part(world);
    return score;
  };
}

function clueEvidence({ odds }: Knowledge): Evidence {
  const scores = odds.map(Math.log);
  return ({ mafia }) => {
    let score = 0;
    for (const seat of mafia) score += scores[seat] ?? 0;
    return score;
  };
}

function holdersOf(claim: Claims, worlds: readonly Weighed[], seats: number): number[] {
  const totals = new Float64Array(seats);
  const isMafia = new Uint8Array(seats);
  for (const { mafia, weight } of worlds) {
    for (const seat of mafia) isMafia[seat] = 1;
    claim.addHolders({ mafia, isMafia }, weight, totals);
    for (const seat of mafia) isMafia[seat] = 0;
  }
  return [...totals];
}

/** A card that nobody has claimed lies with each seat as far as nothing else accounts for that seat. */
function shareOutTheRest(
  held: Map<RoleId, readonly number[]>,
  view: MafiaView,
  { stories }: History,
  knowledge: Knowledge,
): void {
  const { roles, cards } = knowledge;
  let taken = roles.map((_, seat) =>
    [...held.values()].reduce((sum, chances) => sum + at(chances, seat), 0),
  );
  const space = (seat: Seat): number => Math.max(0, 1 - at(taken, seat));
  const rest = rolesIn(view.deck).filter((role) => !held.has(role) && goalOf(role) !== "pack");
  // The plain cards go last, to whatever room is left.
  for (const role of rest.sort((a, b) => Number(isPlain(a)) - Number(isPlain(b)))) {
    const hidden = Math.max(0, cards(role) - roles.filter((known) => known === role).length);
    const weights = stories.map((story, seat) => {
      if (roles[seat] !== undefined) return 0;
      const { pose } = story;
      const lies = pose !== null && isTownPower(pose) && goalOf(role) !== "town";
      return space(seat) * fitOf(knowledge, seat, role) * (lies ? OUTSIDERS_LIE : 1);
    });
    const total = weights.reduce((sum, weight) => sum + weight) || 1;
    const chances = weights.map((weight, seat) =>
      roles[seat] === role ? 1 : Math.min(space(seat), (hidden * weight) / total),
    );
    held.set(role, chances);
    taken = taken.map((sum, seat) => sum + at(chances, seat));
  }
}
