import type { MafiaRules, RoleId, Side } from "../../games/mafia/rules.ts";
import { PACK_ROLE, ROLE_IDS } from "../../games/mafia/rules.ts";
import type { Language } from "../language.ts";
import { mafiaNamesText } from "../messages/mafia-names.ts";

export interface RoleWords {
  /** As printed on the card. */
  readonly title: string;
  /** To end "Ann was …". */
  readonly one: string;
  /** For all who hold it. */
  readonly many: string;
  /** The playing card that stands for the role. */
  readonly card: string;
  /** What follows a number: "Killer", "Townspeople", "of the Felt". */
  readonly after: (count: number) => string;
  /** The same with its number, as a host would say it. */
  readonly count: (count: number) => string;
}

/** What tonight's table calls each role, and each side as it stands in mid-sentence. */
export interface Names extends Readonly<Record<RoleId, RoleWords>> {
  readonly sides: Readonly<Record<Side, string>>;
}

export function namesOf(language: Language, rules: Pick<MafiaRules, "theme" | "names">): Names {
  const text = mafiaNamesText[language];
  const { roles, sides } = text.themes[rules.theme];
  function wordsFor(id: RoleId): RoleWords {
    const { title, one, many, card, counted } = roles[id];
    const own = rules.names[id];
    if (own) {
      // We cannot know the grammar of a table's own name, so it stands as it was typed.
      const count = (count: number): string => text.countOwn({ count, role: own });
      return { title: own, one: own, many: own, card, after: () => own, count };
    }
    const after = (count: number): string => counted({ count });
    return {
      title,
      one,
      many,
      card,
      after,
      count: (count) => text.count({ count, role: after(count) }),
    };
  }
  const words = Object.fromEntries(ROLE_IDS.map((id) => [id, wordsFor(id)]));
  return {
    ...(words as Record<RoleId, RoleWords>),
    sides: { ...sides, mafia: rules.names[PACK_ROLE] || sides.mafia },
  };
}
