import type { MafiaRules, RoleId, Theme } from "../../games/mafia/rules.ts";
import { PACK_ROLE, ROLE_IDS } from "../../games/mafia/rules.ts";
import type { Language } from "../language.ts";
import type { Message } from "../message.ts";
import { entryOf, say } from "../message.ts";
import { mafiaNamesText } from "../messages/mafia-names.ts";

export interface RoleWords {
  /** As printed on the card. */
  readonly title: string;
  /** To end "Ann was …". */
  readonly one: string;
  /** For all who hold it. */
  readonly many: string;
  /** What follows a number: "Killer", "Townspeople", "of the Felt", "× Night Nurse". */
  readonly after: (count: number) => string;
  /** The same with its number, as a host would say it. */
  readonly count: (count: number) => string;
}

/** What tonight's table calls each role, and each side as it stands in mid-sentence. */
export interface Names extends Readonly<Record<RoleId, RoleWords>> {
  readonly sides: Readonly<Record<"town" | "mafia" | "alone" | "lovers" | "nobody", string>>;
  /** The title of the elected office. */
  readonly captain: string;
  /** So many of the pack, whatever their roles: "2 of the Mafia". */
  readonly ofThePack: (count: number) => string;
}

interface Name extends Pick<RoleWords, "title" | "one" | "many"> {
  readonly counted?: Message<{ count: number }>;
}

/** Most roles have two names, and the theme picks one. */
type Setting = "village" | "city";

function settingOf(theme: Theme): Setting {
  return ["werewolf", "village"].includes(theme) ? "village" : "city";
}

export type Naming = Pick<MafiaRules, "theme" | "names">;

/** Every sentence of a log asks for them, so they are worked out once for a set of rules. */
const known = new WeakMap<Naming, Partial<Record<Language, Names>>>();

export function namesOf(language: Language, rules: Naming): Names {
  const byLanguage = known.get(rules) ?? {};
  known.set(rules, byLanguage);
  byLanguage[language] ??= namesUnder(language, rules);
  return byLanguage[language];
}

function namesUnder(language: Language, rules: Naming): Names {
  const text = mafiaNamesText[language];
  const { sides } = text.themes[rules.theme];
  function wordsFor(id: RoleId): RoleWords {
    const own = rules.names[id];
    if (own) {
      // We cannot know the grammar of a table's own name, so it stands as it was typed.
      const after = (count: number): string => text.afterOwn({ count, role: own });
      const count = (count: number): string => text.countOwn({ count, role: own });
      return { title: own, one: own, many: own, after, count };
    }
    const { title, one, many, counted } = nameOf(language, rules.theme, id);
    const after = (count: number): string =>
      counted ? say(counted, { count }) : text.counted({ count, title, many });
    return { title, one, many, after, count: (count) => text.count({ count, role: after(count) }) };
  }
  const words = Object.fromEntries(ROLE_IDS.map((id) => [id, wordsFor(id)]));
  return {
    ...(words as Record<RoleId, RoleWords>),
    sides: { ...text.sides, ...sides, mafia: rules.names[PACK_ROLE] || sides.mafia },
    captain: text.captain[settingOf(rules.theme)],
    ofThePack: rules.names[PACK_ROLE]
      ? wordsFor(PACK_ROLE).count
      : (count) => text.ofSide({ count, side: sides.mafia }),
  };
}

/** A theme's own name for a role comes before the role's two. */
function nameOf(language: Language, theme: Theme, id: RoleId): Name {
  const { themes, roles } = mafiaNamesText[language];
  const role: Partial<Record<Setting, Name>> = roles[id];
  const name = entryOf<Name>(themes[theme].roles, id) ?? role[settingOf(theme)];
  if (!name) throw new Error(`mafia-names.json gives ${id} no name in the theme ${theme}.`);
  return name;
}
