import type { Seat } from "../../engine/game.ts";
import type { Total } from "./events.ts";

export function totalsOf(candidates: readonly Seat[], targets: readonly (Seat | null)[]): Total[] {
  return candidates.map((seat) => ({
    seat,
    votes: targets.reduce<number>((sum, target) => sum + (target === seat ? 1 : 0), 0),
  }));
}

export function mostVotes(totals: readonly Total[]): number {
  return Math.max(...totals.map((total) => total.votes));
}

export function leadersOf(totals: readonly Total[]): Seat[] {
  const most = mostVotes(totals);
  return totals.filter((total) => total.votes === most).map((total) => total.seat);
}
