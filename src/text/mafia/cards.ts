// What each role's card says. The words are all in mafia-names.json, so a role needs no code here.

import type { Deck } from "../../games/mafia/deck.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../games/mafia/rules.ts";
import { type PACK_ROLE, PLAIN_ROLE, ROLE_IDS, rolesIn } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import type { Message } from "../message.ts";
import { say } from "../message.ts";
import { mafiaCardsText } from "../messages/mafia-cards.ts";
import { namesOf } from "./names.ts";

/** What a card tells its holder, so that nobody has to ask aloud. */
export interface RoleGuide {
  readonly does: string;
  readonly wins: string;
}

/** Every switch, each role by its id as "a Seer", the two sides, and the role's own name. */
type Values = Omit<MafiaRules, typeof PACK_ROLE> &
  Readonly<Record<RoleId | "town" | "plain" | "role", string>>;

interface RoleMessages {
  readonly does: Message<Values>;
  /** Only for a role that does not simply win with its side. */
  readonly wins?: Message<Values>;
  /** What the whole table must know of how it changes the end of the game. */
  readonly ending?: Message<Values>;
  /** What a narrator asks once it has woken. */
  readonly call?: Message<Values>;
}

/** With tonight's deck, it also names whoever else stands in a side's way (C23). */
export function guideTo(
  language: Language,
  rules: MafiaRules,
  role: RoleId,
  deck: Partial<Deck> = {},
): RoleGuide {
  const text = mafiaCardsText[language].wins;
  const { does, wins } = messagesOf(language, role);
  const values = valuesOf(language, rules, role);
  const usual = ROLES[role].side === "mafia" ? text.mafia[rules.ending] : text.town;
  const rivals = rolesIn(deck)
    .filter((other) => ROLES[other].winsBy === "outlasting" && !wins)
    .map((other) => text.andOutlast({ role: values[other] }));
  return {
    does: say(does, values),
    wins: joined(language, "sentences", [say(wins ?? usual, values), ...rivals]),
  };
}

/** One of the messages that only some roles have. */
export function lineOf(
  language: Language,
  rules: MafiaRules,
  role: RoleId,
  kind: "ending" | "call",
): string | undefined {
  const message = messagesOf(language, role)[kind];
  return message && say(message, valuesOf(language, rules, role));
}

function messagesOf(language: Language, role: RoleId): RoleMessages {
  const all: Readonly<Record<RoleId, RoleMessages>> = mafiaCardsText[language].roles;
  return all[role];
}

function valuesOf(language: Language, rules: MafiaRules, role: RoleId): Values {
  const names = namesOf(language, rules);
  const roles = Object.fromEntries(ROLE_IDS.map((id) => [id, names[id].one]));
  return {
    ...rules,
    ...(roles as Record<RoleId, string>),
    mafia: names.sides.mafia,
    town: names.sides.town,
    plain: names[PLAIN_ROLE].many,
    role: names[role].one,
  };
}
