// Tonight's game as it is explained to the table before the deal.

import { Refusal } from "../../engine/refusal.ts";
import { type Deck, deckFor } from "../../games/mafia/deck.ts";
import { canSave } from "../../games/mafia/night/resolve.ts";
import { hasEffect, inPack, ROLES } from "../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../games/mafia/rules.ts";
import { PLAIN_ROLE } from "../../games/mafia/rules.ts";
import { capitalised } from "../forms.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { say } from "../message.ts";
import { mafiaGuideText } from "../messages/mafia-guide.ts";
import { lineOf } from "./cards.ts";
import { namesOf } from "./names.ts";

/** A minute's reading, each part a sentence or two. A custom that is not in force has none. */
export interface Briefing
  extends Readonly<
      Record<"premise" | "day" | "night" | "manners" | "townWins" | "otherwise", string>
    >,
    Readonly<Record<"election" | "confession", string | false>> {
  /** The ways to win that some roles bring with them. */
  readonly twists: readonly Twist[];
}

interface Twist {
  readonly role: RoleId;
  readonly text: string;
}

export function briefingOf(
  language: Language,
  rules: MafiaRules,
  roles: readonly RoleId[],
): Briefing {
  const text = mafiaGuideText[language];
  const names = namesOf(language, rules);
  const values = { ...rules, ...names.sides, office: names.captain, plain: names[PLAIN_ROLE].many };
  const sentences = (...parts: (string | false)[]): string => joined(language, "sentences", parts);
  const hasLoner = roles.some((role) => ROLES[role].side === "alone");
  return {
    premise: sentences(text.premise(values), hasLoner && text.othersToo),
    night: sentences(
      (roles.some(canSave) ? text.nightWithSaving : text.night)(values),
      rules.prey === "anyone" && text.prey,
      rules.firstNight === "peaceful" && text.peaceful,
      rules.doubleSave === "dies" && canSaveTwice(roles) && text.doubleSave,
    ),
    election:
      rules.captain !== "none" &&
      text.election({ ...values, isHeld: rules.election === "before-dawn" }),
    day: sentences(
      text.nominations[rules.nominations](values),
      rules.defence && rules.nominations !== "none" && text.defence,
      rules.ballot !== "open" && text[rules.ballot],
      rules.selfVote && text.selfVote,
      rules.abstain && text.abstain(values),
      rules.runoff && rules.revotes > 0 && text.runoff,
    ),
    confession: rules.confess && text.confess(values),
    manners: sentences(
      text.claims[rules.claims],
      text.reveal[rules.reveal],
      rules.lastWords !== "never" && text.lastWords[rules.lastWords],
    ),
    townWins: text.townWins(values),
    otherwise: say(text.ending[rules.ending], values),
    twists: twistsOf(language, rules, roles),
  };
}

export function twistsOf(language: Language, rules: MafiaRules, roles: readonly RoleId[]): Twist[] {
  return roles.flatMap((role) => {
    const text = lineOf(language, rules, role, "ending");
    return text ? [{ role, text: capitalised(language, text) }] : [];
  });
}

/** Whether a heal and a potion can meet on one victim, which `doubleSave` is about. */
export function canSaveTwice(roles: readonly RoleId[]): boolean {
  return (["heal", "save"] as const).every((effect) =>
    roles.some((role) => hasEffect(role, effect)),
  );
}

/** Whether somebody can die at night by other means than the pack's attack. */
export function hasOtherKillers(roles: readonly RoleId[]): boolean {
  const kills = (role: RoleId): boolean => hasEffect(role, "attack") || hasEffect(role, "poison");
  return roles.some((role) => (kills(role) && !inPack(role)) || ROLES[role].diesIfInvestigated);
}

/** A lobby that is still filling has no deck, and is told of every role that may be dealt. */
export function playableDeck(rules: MafiaRules, players: number | undefined): Deck | null {
  try {
    return players === undefined ? null : deckFor(rules, players);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
