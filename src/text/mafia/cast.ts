import type { Result, Seat } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { MafiaPlayer } from "../../games/mafia/players.ts";
import type { MafiaRules } from "../../games/mafia/rules.ts";
import type { Lapse } from "../../games/mafia/state.ts";
import type { Language } from "../language.ts";
import { listOf } from "../language.ts";
import { spokenText } from "./bot-talk.ts";
import type { Names } from "./names.ts";
import { namesOf } from "./names.ts";

/** What a sentence needs beyond its event. */
export interface Cast {
  readonly names: Names;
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

export function castOf(language: Language, { rules, players }: Seated): Cast {
  const who = (seat: Seat): string => at(players, seat).name;
  return {
    names: namesOf(language, rules),
    who,
    all: (seats) => listOf(language, seats.map(who)),
    said: (text) => spokenText(text, language, players),
  };
}
