import { at } from "../../engine/plain.ts";
import type { Card, Category, Ordinary } from "../../games/reversal/cards.ts";
import { categoryOf, isOrdinary } from "../../games/reversal/cards.ts";
import { TABLE_SIZE } from "../../games/reversal/rules.ts";
import { capitalised } from "../forms.ts";
import type { Language } from "../language.ts";
import { reversalCardsText } from "../messages/reversal-cards.ts";

/** A card's name without the marks that say where it may break on a small card. */
function plainName(language: Language, card: Card): string {
  return reversalCardsText[language].names[card].replaceAll("\u00ad", "");
}

/** A card's name as it stands within a sentence. */
export function cardName(language: Language, card: Card): string {
  const name = plainName(language, card);
  return isOrdinary(card) ? reversalCardsText[language].quoted({ name }) : name;
}

/** The truth's sentence, with whatever `wordsFor` puts in each card's place. */
function sentenceWith(
  language: Language,
  truth: readonly Ordinary[],
  wordsFor: (card: Ordinary) => string,
): string {
  const parts = Object.fromEntries(truth.map((card) => [categoryOf(card), wordsFor(card)]));
  return reversalCardsText[language].sentence(parts as Record<Category, string>);
}

/** A truth's four cards, in the order in which this language's sentence has them. */
export function inReadingOrder(language: Language, truth: readonly Ordinary[]): Ordinary[] {
  const ids = sentenceWith(language, truth, (card) => card);
  return truth.toSorted((a, b) => ids.indexOf(a) - ids.indexOf(b));
}

/** "Xiao Ming ate watermelon at school on the 3rd" */
export function truthSentence(language: Language, truth: readonly Ordinary[]): string {
  return capitalised(
    language,
    sentenceWith(language, truth, (card) => plainName(language, card)),
  );
}

export function tableName(language: Language, players: number, table: number): string {
  const { onlyTable, tables } = reversalCardsText[language];
  return players === TABLE_SIZE ? onlyTable : at(tables, table);
}
