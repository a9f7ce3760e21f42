import { at } from "../../../engine/plain.ts";
import { type Card, categoryOf, isOrdinary, type Ordinary } from "../../../games/reversal/cards.ts";
import { TABLE_SIZE } from "../../../games/reversal/rules.ts";
import type { Catalogue, Language } from "../../language.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export const cardText: Catalogue<typeof en> = { en, zh };

/** A card's name as it stands within a sentence. */
export function cardName(language: Language, card: Card): string {
  const { names, quoted } = cardText[language];
  return isOrdinary(card) ? quoted(names[card]) : names[card];
}

/** A truth's four cards, in the order in which this language reads them. */
export function inReadingOrder(language: Language, truth: readonly Ordinary[]): Ordinary[] {
  return cardText[language].order.flatMap((category) =>
    truth.filter((card) => categoryOf(card) === category),
  );
}

/** "Xiao Ming ate watermelon at school on the 3rd" */
export function truthSentence(language: Language, truth: readonly Ordinary[]): string {
  const { sentence, names } = cardText[language];
  return sentence(inReadingOrder(language, truth).map((card) => names[card]));
}

export function tableName(language: Language, players: number, table: number): string {
  const { onlyTable, tables } = cardText[language];
  return players === TABLE_SIZE ? onlyTable : at(tables, table);
}
