import type { JSX } from "preact";
import {
  CARDS,
  type Card,
  type Category,
  categoryOf,
  copiesOf,
  isOrdinary,
  SPECIALS,
  type Special,
} from "../../../games/reversal/cards.ts";
import { isTournament, tablesFor } from "../../../games/reversal/rules.ts";
import type { ReversalParts } from "../../../games/reversal/types.ts";
import { capitalised } from "../../../text/forms.ts";
import { joined } from "../../../text/join.ts";
import { paperText } from "../../../text/messages/paper.ts";
import { reversalText } from "../../../text/messages/reversal.ts";
import { reversalCardsText } from "../../../text/messages/reversal-cards.ts";
import { rulesText } from "../../../text/messages/rules.ts";
import { CardArt } from "../../art/CardArt.tsx";
import { useLanguage } from "../../ui/language.ts";
import type { PaperCard, PaperProps } from "../paper.ts";

const INKS: Readonly<Partial<Record<Category | Card, string>>> = {
  time: "#2b3566",
  location: "#2f654b",
  character: "#a8362e",
  event: "#8a5208",
  red: "#b3121f",
  black: "#0c0a10",
};
const SPECIAL_INK = "#5d3d80";

export function Paper({ rules, players, children }: PaperProps<ReversalParts>): JSX.Element {
  const language = useLanguage();
  const { names, categories, effects, faces } = reversalCardsText[language];
  const { guide } = reversalText[language];
  const { topics, reversal: text } = rulesText[language];
  const paper = paperText[language];
  // Each table of a tournament has a deck of its own.
  const tables = tablesFor(players);
  const tonight: Partial<Record<Special, string | false>> = {
    red: rules.red === "empty-zone" && guide.emptyZone,
    curse: rules.curse === "chosen" && guide.chosen,
  };
  const effectOf = (card: Special): string =>
    joined(language, "sentences", [effects[card], tonight[card]]);

  function cardOf(card: Card): PaperCard {
    const ink = INKS[categoryOf(card) ?? card] ?? SPECIAL_INK;
    const common = { id: card, copies: copiesOf(card) * tables, ink, art: <CardArt card={card} /> };
    return isOrdinary(card)
      ? {
          ...common,
          heading: capitalised(language, categories[categoryOf(card)]),
          name: names[card],
        }
      : { ...common, heading: names[card], name: faces[card], does: effectOf(card) };
  }
  const entries = SPECIALS.map((card) => ({
    id: card,
    art: <CardArt card={card} />,
    title: paper.copies({ name: names[card], count: copiesOf(card) }),
    does: effectOf(card),
  }));
  const tournament = isTournament(players)
    ? [guide.tournament, text.finalPairs[rules.finalPairs]]
    : [];
  const sections = [
    {
      title: topics.table,
      lines: [...tournament, text.pairs, text.seating[rules.seating], text.truth, ...paper.dealing],
    },
    { title: topics.turn, lines: [...text.turn, ...paper.piles] },
    { title: topics.end, lines: text.end },
    { title: topics.cards, entries },
    { title: guide.tips.title, lines: [guide.tips.support, guide.tips.oppose] },
  ];
  const premise = joined(language, "sentences", [
    paper.sentence,
    guide.truth.support,
    guide.truth.oppose,
  ]);
  return children({ cards: CARDS.map(cardOf), premise, sections, isReady: true });
}
