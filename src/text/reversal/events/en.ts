import { DRAWING_TURNS } from "../../../games/reversal/rules.ts";
import type { Elimination, ReversalEvent, Victory } from "../../../games/reversal/types.ts";
import type { Wording } from "../../language.ts";
import type { Terms } from "../terms.ts";

const ORDINALS = ["first", "second", "third", "fourth"];

const FALLS: Readonly<Record<Elimination, string>> = {
  "self-destruct": "self-destructs",
  stuck: "has nothing to play, and is eliminated",
  removed: "is eliminated",
};

const VICTORIES: Readonly<Record<Victory, string>> = {
  truth: "the truth is complete",
  elimination: "both opponents are eliminated",
  walkover: "nobody is left to face them",
};

const events: Wording<ReversalEvent, Terms> = {
  "lots-drawn": ({ tables }) =>
    tables === 1 ? "Lots are drawn for pairs and seats." : "Lots are drawn for two tables.",
  "table-set": ({ seats, supporters, truth }, t) => {
    const opposers = seats.filter((seat) => !supporters.includes(seat));
    const camps = `For it: ${t.names(supporters) || "nobody"}. Against: ${t.names(opposers) || "nobody"}.`;
    return `The truth: ${t.truth(truth)}. ${camps}`;
  },
  dealt: ({ seat, hand }, t) => `${t.name(seat)} is dealt ${t.cards(hand)}.`,
  played: ({ seat, card, target, take, call }, t) => {
    const plays = `${t.name(seat)} plays ${t.card(card)}`;
    if (target !== undefined) return `${plays} on ${t.name(target)}.`;
    if (take) return `${plays} and takes ${t.card(take)}.`;
    return call ? `${plays} and calls ${t.card(call)}.` : `${plays}.`;
  },
  "truth-laid": ({ truths }) => `That is the ${ORDINALS[truths - 1]} truth.`,
  "truth-taken": () => "Its category is open again.",
  drew: ({ seat, card }, t) => `${t.name(seat)} draws ${t.card(card)}.`,
  exchanged: ({ seat, gave, got }, t) =>
    gave === got
      ? `${t.name(seat)} gives ${t.card(gave)}, and gets the same back.`
      : `${t.name(seat)} gives ${t.card(gave)} and gets ${t.card(got)}.`,
  shown: ({ target, cards }, t) => `${t.name(target)} holds ${t.cards(cards)}.`,
  cursed: ({ seat, card }, t) => `${t.name(seat)}’s ${t.card(card)} is cursed.`,
  called: ({ seat }, t) => `${t.name(seat)} holds it.`,
  found: ({ card }, t) => `Monkey finds ${t.card(card)} in the draw pile, and plays it.`,
  missed: () => "The call finds nothing.",
  declined: ({ seat, card }, t) => `${t.name(seat)} discards ${t.card(card)} without effect.`,
  reshuffled: () => "The discard is shuffled into a new draw pile.",
  "drawing-stopped": () => `${DRAWING_TURNS} turns are up: nobody draws any more.`,
  advanced: ({ seat }, t) => `Monkey moves for ${t.name(seat)}.`,
  removed: ({ seat }, t) => `${t.name(seat)} is disqualified.`,
  eliminated: ({ seat, by }, t) => `${t.name(seat)} ${FALLS[by]}.`,
  "table-won": ({ winners, by }, t) =>
    winners.length === 0
      ? "Nobody is left to play the final."
      : `${t.names(winners)} ${winners.length === 1 ? "wins" : "win"}: ${VICTORIES[by]}.`,
  "final-opened": () => "The final opens.",
};

export const en = {
  events,
  atTable: (table: string, sentence: string): string => `${table}: ${sentence}`,
  /** What goes between two sentences. */
  gap: " ",
};
