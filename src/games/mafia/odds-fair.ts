// Whether a deck is lopsided, and the least change that would mend it.

import { range } from "../../engine/plain.ts";
import { Refusal } from "../../engine/refusal.ts";
import { deckFor } from "./deck.ts";
import { blindOdds } from "./odds.ts";
import type { Half, MafiaRules, RoleId, Side } from "./rules.ts";

/** The blind odds that count as fair. */
export interface Band {
  readonly low: number;
  readonly high: number;
}

/** Only what differs from the rules as they were. */
export interface Change {
  readonly mafia?: number;
  readonly healer?: number;
  readonly start?: Half;
}

export interface FairChange {
  readonly change: Change;
  readonly rules: MafiaRules;
  readonly probability: number;
}

/**
 * A town that talks does better than a blind one, so fair lies below a half; and lower again with
 * a detective, whom blind odds leave out.
 */
export function fairBand(rules: MafiaRules): Band {
  return rules.roles.detective > 0 ? { low: 0.15, high: 0.55 } : { low: 0.25, high: 0.6 };
}

export function favouredBy(rules: MafiaRules, probability: number): Side | null {
  const { low, high } = fairBand(rules);
  if (probability < low) return "mafia";
  return probability > high ? "town" : null;
}

/** The roles whose count a change sets, each with its new count. */
export function cardsChangedBy({ start: _, ...cards }: Change): [RoleId, number][] {
  return Object.entries(cards) as [RoleId, number][];
}

/** The fewest cards changed, and among those the most even game. Null if nothing helps. */
export function nearestFair(rules: MafiaRules, players: number): FairChange | null {
  const { low, high } = fairBand(rules);
  const offCentre = ({ probability }: FairChange): number =>
    Math.abs(probability - (low + high) / 2);
  const changes = changesTo(rules, players);
  for (const cost of new Set(changes.map((each) => each.cost).sort((a, b) => a - b))) {
    const [best] = changes
      .filter((each) => each.cost === cost)
      .flatMap(({ change }) => tryOut(rules, change, players) ?? [])
      .filter(({ probability }) => !favouredBy(rules, probability))
      .sort((a, b) => offCentre(a) - offCentre(b));
    if (best) return best;
  }
  return null;
}

/** Beginning with the other half changes a table's habits more than one card, and less than two. */
const COST_OF_START = 1.5;

function changesTo(rules: MafiaRules, players: number): { change: Change; cost: number }[] {
  const deck = deckFor(rules, players);
  const other: Half = rules.start === "day" ? "night" : "day";
  return range(players / 2).flatMap((mafia) =>
    range(deck.healer + 3).flatMap((healer) => {
      const cost = Math.abs(mafia - deck.mafia) + Math.abs(healer - deck.healer);
      const change = {
        ...(mafia !== deck.mafia && { mafia }),
        ...(healer !== deck.healer && { healer }),
      };
      return [
        { change, cost },
        { change: { ...change, start: other }, cost: cost + COST_OF_START },
      ];
    }),
  );
}

function tryOut(before: MafiaRules, change: Change, players: number): FairChange | null {
  const { healer = before.roles.healer, ...switches } = change;
  const rules = { ...before, ...switches, roles: { ...before.roles, healer } };
  try {
    return { change, rules, probability: blindOdds(rules, players).town.probability };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
