import { DRAWING_TURNS, TABLE_SIZE } from "../../games/reversal/rules.ts";
import type { ReversalEvent, ReversalView } from "../../games/reversal/types.ts";
import type { Language } from "../language.ts";
import { say } from "../message.ts";
import { reversalText } from "../messages/reversal.ts";
import { termsOf } from "./terms.ts";

export function sentenceOf(language: Language, view: ReversalView, event: ReversalEvent): string {
  const { events: text, nobody } = reversalText[language];
  const terms = termsOf(language, view);
  const values = {
    name: "seat" in event ? terms.name(event.seat) : "",
    target: "target" in event && event.target !== undefined ? terms.name(event.target) : "",
    card: "card" in event ? terms.card(event.card) : "",
    turns: DRAWING_TURNS,
  };
  switch (event.type) {
    case "lots-drawn":
      return text[event.type](event);
    case "table-set": {
      const opposers = event.seats.filter((seat) => !event.supporters.includes(seat));
      return text[event.type]({
        truth: terms.truth(event.truth),
        supporters: terms.names(event.supporters) || nobody,
        opposers: terms.names(opposers) || nobody,
      });
    }
    case "dealt":
      return text.dealt({ ...values, hand: terms.cards(event.hand) });
    case "played":
      if (event.target !== undefined) return text.played.target(values);
      if (event.take) return text.played.take({ ...values, take: terms.card(event.take) });
      if (event.call) return text.played.call({ ...values, call: terms.card(event.call) });
      return text.played.plain(values);
    case "truth-laid":
      return text[event.type](event);
    case "exchanged": {
      const { gave, got } = event;
      const cards = { gave: terms.card(gave), got: terms.card(got), isSame: gave === got };
      return text.exchanged({ ...values, ...cards });
    }
    case "cursed":
      return text.cursed({ ...values, isBlind: view.rules.curse === "blind" });
    case "advanced":
      return text.advanced({ ...values, isRandom: isPickedAtRandom(view, event) });
    case "shown":
      return text.shown({ ...values, cards: terms.cards(event.cards) });
    case "eliminated":
      return text.eliminated[event.by](values);
    case "table-won": {
      const { type, winners, by } = event;
      if (winners.length === 0) return text[type].nobody;
      return text[type][by]({ names: terms.names(winners), count: winners.length });
    }
    default:
      return say(text[event.type], values);
  }
}

/** R19: whether this is a skip that chance settled. A decline or a self-destruct is forced. */
export function isPickedAtRandom({ events }: ReversalView, event: ReversalEvent): boolean {
  if (event.type !== "advanced") return false;
  const next = events[events.indexOf(event) + 1];
  return next?.type === "played" || next?.type === "cursed";
}

/** An event's sentence, which in a tournament names its table unless the one `before` just did. */
export function lineOf(
  language: Language,
  view: ReversalView,
  event: ReversalEvent,
  before?: ReversalEvent,
): string {
  const sentence = sentenceOf(language, view, event);
  if (view.players.length === TABLE_SIZE || !("table" in event)) return sentence;
  if (before && "table" in before && before.table === event.table) return sentence;
  const table = termsOf(language, view).table(event.table);
  return reversalText[language].atTable({ table, sentence });
}

/** All that a viewer has witnessed, a line an event. */
export function storyOf(language: Language, view: ReversalView): string[] {
  return view.events.map((event) => lineOf(language, view, event));
}
