// A deck as a host builds it: so many of each role at tonight's table, whatever other tables get.

import { range } from "../../engine/plain.ts";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import { countAt } from "./deck.ts";
import { inPack, ROLES } from "./roles/index.ts";
import type { MafiaRules, RoleId } from "./rules.ts";
import { CHOSEN_ROLES, defaults, PACK_ROLE, type PLAIN_ROLE } from "./rules.ts";

/** A role whose count is a switch. The plain mafia's is the size of the whole pack. */
export type CountedRole = Exclude<RoleId, typeof PLAIN_ROLE>;
export type Counts = Readonly<Partial<Record<CountedRole, number>>>;
export type Setting = MafiaRules["mafia"];
type Table = Readonly<Record<string, number>>;

export const COUNTED_ROLES: readonly CountedRole[] = [PACK_ROLE, ...CHOSEN_ROLES];

export function settingOf(rules: MafiaRules, role: CountedRole): Setting {
  return role === PACK_ROLE ? rules.mafia : rules.roles[role];
}

export function withSetting(rules: MafiaRules, role: CountedRole, setting: Setting): MafiaRules {
  if (role === PACK_ROLE) return { ...rules, mafia: setting };
  return { ...rules, roles: { ...rules.roles, [role]: setting } };
}

/** What the rules ask for at a table of this size, even where it cannot be dealt. */
export function countsAt(rules: MafiaRules, players: number): Record<CountedRole, number> {
  const counts = COUNTED_ROLES.map((role) => [role, countAt(settingOf(rules, role), players)]);
  return Object.fromEntries(counts);
}

/** How many players are left for the plain card. It is below none if too many roles are asked for. */
export function plainAt(rules: MafiaRules, players: number): number {
  const counts = countsAt(rules, players);
  const seated = COUNTED_ROLES.filter((role) => role === PACK_ROLE || !inPack(role));
  return seated.reduce((left, role) => left - counts[role], players);
}

export function leastOf(role: CountedRole): number {
  return role === PACK_ROLE ? 1 : 0;
}

export function mostOf(role: CountedRole): number {
  return role === PACK_ROLE || ROLES[role].several ? MOST_PLAYERS : 1;
}

/** The next count up or down that a deck may hold, or the same one if there is none. */
export function stepped(role: CountedRole, count: number, by: number): number {
  const next = count + by;
  if (next === 1 && ROLES[role].fellowship) return by < 0 ? 0 : 2;
  return Math.min(mostOf(role), Math.max(leastOf(role), next));
}

/** A role's counts at every size that can play, with a row wherever the count changes. */
export function tableOf(rules: MafiaRules, role: CountedRole): Table {
  const rows = range(MOST_PLAYERS + 1)
    .slice(rules.minPlayers)
    .map((size) => [size, countAt(settingOf(rules, role), size)] as const);
  return Object.fromEntries(rows.filter(([, count], row) => count !== rows[row - 1]?.[1]));
}

/**
 * The rules with new counts for a table of this size. Where a count goes by table size, only the
 * row that holds tonight's is changed.
 */
export function withCounts(rules: MafiaRules, players: number, counts: Counts): MafiaRules {
  return COUNTED_ROLES.reduce((changed, role) => {
    const [setting, count] = [settingOf(rules, role), counts[role]];
    if (count === undefined || count === countAt(setting, players)) return changed;
    if (typeof setting === "number") return withSetting(changed, role, count);
    const table = typeof setting === "string" ? tableOf(rules, role) : setting;
    const row = Object.keys(table).findLast((size) => Number(size) <= players) ?? players;
    const next = { ...table, [row]: count };
    return withSetting(changed, role, Object.values(next).some(Boolean) ? next : 0);
  }, rules);
}

/** Only what bears on a game of this size: equal for any two sets of rules that play alike there. */
export function essentialsOf(rules: MafiaRules, players: number): MafiaRules {
  const { [PACK_ROLE]: mafia, ...roles } = countsAt(rules, players);
  const { theme, narration, names, nightOrder } = defaults;
  const { name: _, ...played } = rules;
  const words = { theme, narration, names, nightOrder };
  return { ...defaults, ...played, ...words, minPlayers: players, mafia, roles };
}
