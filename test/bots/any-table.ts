// Tables of any deck and switches.
import type { Lot } from "../../src/engine/dice.ts";
import { type MatchState, openMatch } from "../../src/engine/match.ts";
import { range } from "../../src/engine/plain.ts";
import { mafia } from "../../src/games/mafia/index.ts";
import type { MafiaParts } from "../../src/games/mafia/parts.ts";
import { ROLES } from "../../src/games/mafia/roles/index.ts";
import { CHOSEN_ROLES, type MafiaRules } from "../../src/games/mafia/rules.ts";
import { resolveRules } from "../../src/games/rules.ts";

export type Match = MatchState<MafiaParts>;

export function open(rules: unknown, players: number, seed: string): Match {
  const resolved = resolveRules(rules).rules as MafiaRules;
  return openMatch(mafia, {
    revision: 1,
    rules: resolved,
    players: range(players).map(String),
    seed,
  });
}

export function anyTable(lot: Lot, seed: string): Match {
  const flag = () => lot.pick([true, false]);
  const players = 3 + lot.below(lot.pick([5, 7, 11, 13]));
  const cast = lot.shuffle(CHOSEN_ROLES).slice(0, lot.below(players));
  const rules = {
    minPlayers: 3,
    mafia: 1 + lot.below(Math.ceil(players / 2)),
    roles: {
      ...Object.fromEntries(cast.map((role) => [role, ROLES[role].fellowship ? 2 : 1])),
      detective: lot.pick([0, 1, 1, 2, 3]),
      healer: lot.pick([0, 1, 1, 2]),
    },
    start: lot.pick(["day", "night"]),
    selfHeal: flag(),
    repeatHeal: flag(),
    firstLook: lot.pick(["side", "role"]),
    nominations: lot.pick(["none", "three", "up-to-three"]),
    defence: flag(),
    ballot: lot.pick(["open", "secret", "sealed"]),
    abstain: flag(),
    revotes: lot.pick([0, 1, 5]),
    tie: lot.pick(["lot", "nobody"]),
    reveal: lot.pick(["all", "lynched", "none"]),
    claims: lot.pick(["allowed", "allowed", "forbidden"]),
    badge: flag(),
    ending: lot.pick(["parity", "wipeout", "down-to-one", "last-turn", "showdown", "side-wipeout"]),
    ghosts: lot.pick(["watch", "blind", "exclaim"]),
    firstNight: lot.pick(["deadly", "peaceful"]),
    prey: lot.pick(["town", "anyone"]),
    laterLooks: lot.pick(["side", "role"]),
    potions: lot.pick(["both", "one"]),
    selfSave: lot.pick(["always", "first-night", "never"]),
    lastWords: lot.pick(["never", "always", "except-later-nights"]),
    captain: lot.pick(["none", "double", "one-and-a-half"]),
    election: lot.pick(["after-dawn", "before-dawn"]),
    speeches: flag(),
    runoff: flag(),
    confess: flag(),
    selfVote: flag(),
    passes: lot.pick(["count", "ignored"]),
  };
  try {
    return open(rules, players, seed);
  } catch {
    return anyTable(lot, seed);
  }
}
