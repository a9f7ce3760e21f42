import type { Card } from "../../../games/reversal/cards.ts";
import type { ReversalReason } from "../../../games/reversal/refusals.ts";
import type { Wording } from "../../language.ts";
import { cardName } from "../cards/index.ts";

const named = (card: Card): string => cardName("en", card);

const CHOICES = {
  target: "a target",
  give: "a card to give",
  take: "a card to take",
  call: "a card to call",
};
const DEAL = {
  truth: "four card ids: a time, a location, a character and an event",
  sides: 'four sides, two "support" and two "oppose"',
  hands: "four lists of five card ids",
  drawPile: "a list of card ids",
};

export const en: Wording<ReversalReason> = {
  "player-count": ({ players }) =>
    `Reversal of Cause and Effect is for 4 or 8 players, not ${players}.`,
  "deal-needs-four": () => "A fixed deal is for one table of 4 players.",
  "deal-shape": ({ field }) =>
    field
      ? `The deal’s "${field}" must be ${DEAL[field]}.`
      : 'A deal has "truth", "sides", "hands" and, if you like, "drawPile", and nothing else.',
  "deal-copies": ({ card, most }) => `The deal has too many of "${card}": the deck has ${most}.`,
  "deal-seating": () => "The deal seats partners side by side, which these rules do not allow.",
  "table-finished": () => "Your table has finished.",
  eliminated: () => "You are eliminated, so you make no more moves at this table.",
  "not-awaited": ({ name }) => `It is not your move: the table is waiting for ${name}.`,
  "must-answer": ({ card }) => `Your ${named(card)} has been called. Play it, or decline.`,
  "must-pick": () => "Pick the card to curse first.",
  "nothing-called": () => "None of your cards has been called, so there is nothing to decline.",
  "nothing-to-pick": () => "No curse is waiting for you to pick a card.",
  "not-held": ({ card }) => `You do not hold ${named(card)}.`,
  cursed: ({ card }) => `Your ${named(card)} is cursed, and cannot be played.`,
  closed: ({ card }) =>
    `${named(card)} cannot be played: the truth of its category is already in the zone.`,
  "zone-not-empty": () => "By these rules the Red can be played only while the zone is empty.",
  "choice-missing": ({ card, choice }) => `${named(card)} needs ${CHOICES[choice]}.`,
  "choice-unwanted": ({ card, choice }) => `${named(card)} is played without ${CHOICES[choice]}.`,
  "bad-target": () => "The target must be another living player at your table.",
  "bad-give": ({ card }) => `You have no uncursed ${named(card)} left to give.`,
  "bad-take": ({ card }) =>
    card === "black"
      ? "The Black cannot take itself."
      : `${named(card)} is in neither the zone nor the discard.`,
  "bad-call": ({ card }) =>
    card === "red"
      ? "The Red cannot call itself."
      : `${named(card)} cannot be called: the truth of its category is already in the zone.`,
  "bad-pick": ({ card }) => `${named(card)} is not among the cards that you were shown.`,
  "table-not-in-play": ({ table }) => `Table ${table} is not in play.`,
  "already-removed": ({ name }) => `${name} has already been removed.`,
};
