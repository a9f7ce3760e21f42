import type { Result, Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import { countAt } from "../../games/mafia/deck.ts";
import type { MafiaPlayer } from "../../games/mafia/players.ts";
import { CHOSEN_ROLES, type MafiaRules, PACK_ROLE, PLAIN_ROLE } from "../../games/mafia/rules.ts";
import type { Lapse } from "../../games/mafia/state.ts";
import { callerOf } from "../called.ts";
import type { Language } from "../language.ts";
import { listOf } from "../language.ts";
import { spokenText } from "./bot-talk.ts";
import type { Names } from "./names.ts";
import { namesOf } from "./names.ts";

/** What a sentence needs beyond its event. */
export interface Cast {
  readonly names: Names;
  /** Their name, marked as a player's if it would read as a word. */
  readonly who: (seat: Seat) => string;
  /** Several players, as a list. */
  readonly all: (seats: readonly Seat[]) => string;
  /** A reason or a defence, in the reader's language if a bot gave it. */
  readonly said: (text: string) => string;
}

export interface Seated {
  readonly rules: MafiaRules;
  readonly players: readonly Pick<MafiaPlayer, "name" | "alive" | "role">[];
  readonly result?: Result | null;
  readonly lapses?: readonly Lapse[];
}

export function castOf(language: Language, seated: Seated): Cast {
  const { rules, players } = seated;
  const called = callerAt(language, seated);
  const who = (seat: Seat): string => called(at(players, seat).name);
  const speakers = (): { name: string }[] => players.map(({ name }) => ({ name: called(name) }));
  return {
    names: namesOf(language, rules),
    who,
    all: (seats) => listOf(language, seats.map(who)),
    said: (text) => spokenText(text, language, speakers()),
  };
}

/** Every sentence of a log asks for one, so it is made once for a set of rules and a size. */
const callers = new WeakMap<MafiaRules, Map<string, (name: string) => string>>();

/** Only roles in the deck count, since Don and Hunter are people's names too. */
function callerAt(language: Language, { rules, players }: Seated): (name: string) => string {
  const made = callers.get(rules) ?? new Map<string, (name: string) => string>();
  const key = `${language} ${players.length}`;
  const known = made.get(key);
  if (known) return known;
  const names = namesOf(language, rules);
  const dealt = CHOSEN_ROLES.filter((role) => countAt(rules.roles[role], players.length) > 0);
  const roles = ([...dealt, PACK_ROLE, PLAIN_ROLE] as const).map((role) => names[role]);
  const caller = callerOf(language, [
    ...roles.flatMap(({ title, one, many }) => [title, one, many]),
    ...Object.values(names.sides),
    ...(rules.captain === "none" ? [] : [names.captain]),
  ]);
  callers.set(rules, made.set(key, caller));
  return caller;
}
