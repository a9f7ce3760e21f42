// The playing cards in words.

import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { cardKeyOf, type Kind, NUMBERS } from "../../../../games/mafia/playing-cards.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { type Language, listOf } from "../../../../text/language.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";

export interface CardWords {
  readonly role: RoleId;
  /** "black Queen", or "Jack or Queen of Spades". */
  readonly name: string;
  /** What to take from the pack: "4 × Jack", "1 × Queen of Spades". */
  readonly pulls: readonly string[];
  /** It is known only by being none of the others. */
  readonly isOther: boolean;
}

export function cardWordsOf(
  language: Language,
  { rules, deck }: Pick<MafiaView, "rules" | "deck">,
): CardWords[] {
  const text = mafiaConsoleText[language].playing;
  return [...cardKeyOf(rules.theme, deck)].map(([role, pulls]) => {
    const names = pulls.map(({ kind }) => nameOf(language, kind));
    return {
      role,
      name: listOf(language, names, "or"),
      pulls: pulls.map(({ count }, index) => text.pull({ count, card: at(names, index) })),
      isOther: pulls.some(({ kind }) => kind.type === "other"),
    };
  });
}

function nameOf(language: Language, kind: Kind): string {
  const text = mafiaConsoleText[language].playing;
  switch (kind.type) {
    case "rank":
      return text.card({ rank: text.rank({ rank: kind.rank }), suits: kind.suits });
    case "numbers":
      return kind.upTo === NUMBERS.upTo ? text.number : text.upTo({ rank: kind.upTo });
    case "low-black":
      return text.lowBlack;
    case "other":
      return text.other;
  }
}
