// Bayes' rule over the possible sets of mafia: every set starts equal, and is weighed by how
// likely it makes all that the table has seen.
import type { Lot } from "../../../engine/dice.ts";
import type { MafiaView } from "../parts.ts";
import { choicesIn } from "./evidence/choices.ts";
import { claimsTo } from "./evidence/claims.ts";
import { headcountEvidence } from "./evidence/headcount.ts";
import { hintsIn } from "./evidence/hints.ts";
import { voteEvidence } from "./evidence/votes.ts";
import type { History } from "./history.ts";
import type { Knowledge } from "./knowledge.ts";
import { visitWorlds, type World } from "./worlds.ts";

/** Each seat's chance of holding each role. The powers are worked out at night alone. */
export type Beliefs = Readonly<Record<"mafia" | "detective" | "healer", readonly number[]>>;

/** A world this much less likely than the best changes no decision. */
const NEGLIGIBLE = 1e-6;

export function beliefsOf(
  view: MafiaView,
  history: History,
  knowledge: Knowledge,
  lot: Lot,
): Beliefs {
  const { deck, players } = view;
  const choices = choicesIn(history.polls, players.length);
  const hints = deck.detective > 0 ? hintsIn(choices, players.length) : null;
  const votes = voteEvidence(choices, players.length, deck.mafia);
  const headcount = headcountEvidence(view, history);
  const detectives = claimsTo("detective", view, history, knowledge, hints);
  const healers = claimsTo("healer", view, history, knowledge, null);
  const evidence = (world: World): number =>
    votes(world) + headcount(world) + detectives.evidence(world) + healers.evidence(world);

  const mafia = players.map(() => 0);
  const detective = players.map(() => 0);
  const healer = players.map(() => 0);
  let total = 0;
  visitWorlds(knowledge, deck.mafia, evidence, lot, (world, weight) => {
    if (weight < NEGLIGIBLE) return;
    total += weight;
    for (const seat of world.mafia) mafia[seat] = (mafia[seat] ?? 0) + weight;
    // Only night moves turn on who holds a power.
    if (view.phase !== "night") return;
    detectives.addHolders(world, weight, detective);
    healers.addHolders(world, weight, healer);
  });
  const shares = (sums: number[]): number[] => sums.map((sum) => sum / total);
  return { mafia: shares(mafia), detective: shares(detective), healer: shares(healer) };
}
