// What the standings call each side.
import type { Rules } from "../../games/index.ts";
import type { Outcome, SeasonRow } from "../../rooms/season.ts";
import { capitalised } from "../../text/forms.ts";
import type { Language } from "../../text/language.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { entryOf } from "../../text/message.ts";
import { seasonText } from "../../text/messages/season.ts";

export interface Side {
  readonly id: string;
  readonly name: string;
}

/** A club that plays only Werewolf reads "The Werewolves". One that mixes themes gets plain words. */
function nameOf(language: Language, side: string, played: readonly Rules[]): string {
  const themed = played.flatMap((rules) =>
    rules.game === "mafia" && (side === "town" || side === "mafia")
      ? [namesOf(language, rules).sides[side]]
      : [],
  );
  const [only, ...others] = new Set(themed);
  if (only && others.length === 0) return capitalised(language, only);
  return entryOf(seasonText[language].sides, side) ?? side;
}

/** The sides with which anyone in these rows has won, always in the same order. */
export function sidesIn(
  language: Language,
  rows: readonly SeasonRow[],
  played: readonly Rules[],
): Side[] {
  const won = new Set(rows.flatMap(({ winsBySide }) => Object.keys(winsBySide)));
  return [...new Set([...Object.keys(seasonText[language].sides), ...won])]
    .filter((id) => won.has(id))
    .map((id) => ({ id, name: nameOf(language, id, played) }));
}

/** The words that come before the winners' names. */
export function victoryIn(language: Language, { side, winners, rules }: Outcome): string {
  const text = seasonText[language].past;
  if (side === "nobody" || winners.length === 0) return text.nobody;
  return side === "alone" ? text.wonAlone : text.won({ side: nameOf(language, side, [rules]) });
}
