import { MOST_PLAYERS } from "../../engine/switches.ts";
import { endingOf } from "./ending.ts";
import { unplayable } from "./refusals.ts";
import type { MafiaRules, RoleId } from "./rules.ts";
import { PACK_ROLE, PLAIN_ROLE } from "./rules.ts";

export type Deck = Readonly<Record<RoleId, number>>;

/** How many of each role this many players get. Refuses rules that cannot be played (M1). */
export function deckFor(rules: MafiaRules, players: number): Deck {
  if (players < rules.minPlayers) {
    throw unplayable({ type: "too-few-players", players, least: rules.minPlayers });
  }
  if (players > MOST_PLAYERS) {
    throw unplayable({ type: "too-many-players", players, most: MOST_PLAYERS });
  }
  const mafia = mafiaAmong(rules.mafia, players);
  const roles = Object.values(rules.roles).reduce((sum, count) => sum + count, mafia);
  const town = players - mafia;
  if (mafia === 0) throw unplayable({ type: "no-mafia", players });
  if (roles > players) throw unplayable({ type: "too-many-roles", players, roles });
  if (mafia >= town) throw unplayable({ type: "too-many-mafia", players, mafia });
  if (endingOf(rules.ending, { mafia, town, atDawn: false })) {
    throw unplayable({ type: "already-ended", players });
  }
  return { [PACK_ROLE]: mafia, ...rules.roles, [PLAIN_ROLE]: players - roles };
}

function mafiaAmong(share: MafiaRules["mafia"], players: number): number {
  if (typeof share === "number") return share;
  if (typeof share === "string") {
    const [part = 1, whole = 1] = share.split("/").map(Number);
    return Math.max(1, Math.floor((players * part) / whole));
  }
  const sizes = Object.keys(share).map(Number);
  return share[Math.max(0, ...sizes.filter((size) => size <= players))] ?? 0;
}
