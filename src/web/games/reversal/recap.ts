// A finished game of Reversal for the group chat: each table's pairs, its truth and how it ended.

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { type Overall, overallOf } from "../../../games/reversal/legs.ts";
import { sideAt } from "../../../games/reversal/preview.ts";
import type { Side } from "../../../games/reversal/table.ts";
import type { ReversalEvent, ReversalScene, ReversalView } from "../../../games/reversal/types.ts";
import { capitalised } from "../../../text/forms.ts";
import type { Language } from "../../../text/language.ts";
import { recapText } from "../../../text/messages/recap.ts";
import { reversalText } from "../../../text/messages/reversal.ts";
import { reversalCardsText } from "../../../text/messages/reversal-cards.ts";
import { inReadingOrder } from "../../../text/reversal/cards.ts";
import { isPickedAtRandom, sentenceOf } from "../../../text/reversal/events.ts";
import { reasonOf } from "../../../text/reversal/legs.ts";
import { fateOf, placeOf } from "../../../text/reversal/missing.ts";
import { termsOf } from "../../../text/reversal/terms.ts";
import type { Episode, Person, Sentence, Telling, Tint } from "../recap/model.ts";
import { marked, unmarked } from "../recap/sentences.ts";

const TINTS: Readonly<Record<Side, Tint>> = { support: "green", oppose: "red" };

export function tell(
  language: Language,
  view: ReversalView,
  firstLeg?: ReversalScene | null,
): Telling {
  const overall = firstLeg ? overallOf(firstLeg, view) : null;
  const { result } = reversalText[language].screens;
  const isWon = (view.result?.winners.length ?? 0) > 0;
  const side = view.result?.side === "support" ? "support" : "oppose";
  return {
    headline: result[isWon ? side : "nobody"],
    cause: fateOf(language, view, view.tables.length - 1),
    picture: { type: "moment", kind: isWon ? "trophy" : "nobody-wins" },
    backdrop: { type: "scene", time: "parlour" },
    people: [...view.players.keys()]
      .sort((a, b) => at(view.players, b).table - at(view.players, a).table)
      .map((seat) => personOf(language, view, seat)),
    episodes: [
      ...view.tables.map((_, table) => episodeOf(language, view, table)),
      ...(overall ? [bothLegs(language, view, overall)] : []),
    ],
    lastWord: null,
  };
}

function personOf(language: Language, view: ReversalView, seat: Seat): Person {
  const { side, table, removed } = at(view.players, seat);
  const hasWon = view.result?.winners.includes(seat) ?? false;
  const isKnockedOut = view.tables.length > 1 && !hasWon;
  const terms = termsOf(language, view);
  const when = terms.table(table);
  return {
    seat,
    name: terms.name(seat),
    tint: TINTS[side],
    role: reversalCardsText[language].sides[side].one,
    portrait: null,
    hasWon,
    notes: removed ? [reversalText[language].screens.table.removed] : [],
    out: isKnockedOut ? recapText[language].out({ when }) : null,
  };
}

function bothLegs(language: Language, view: ReversalView, overall: Overall): Episode {
  const text = reversalText[language].screens.legs;
  const count = overall.winners.length;
  const names = termsOf(language, view).names(overall.winners);
  return {
    title: text.both,
    kind: "table",
    picture: { type: "moment", kind: count > 0 ? "trophy" : "tie" },
    outcome: [count > 0 ? text.winners({ names, count }) : text.drawn],
    details: [{ sentence: [reasonOf(language, overall)], isVital: true }],
    gone: [],
    exhibits: [],
  };
}

function episodeOf(language: Language, view: ReversalView, index: number): Episode {
  const table = at(view.tables, index);
  const unnamed = marked(view);
  // The final deals the sides again, so a name's colour is that of this table.
  const terms = termsOf(language, view);
  const mentions = view.players.map((_, seat) => ({
    name: terms.name(seat),
    tint: TINTS[sideAt(table, seat)],
  }));
  const told = (type: ReversalEvent["type"]): Sentence[] =>
    view.events
      .filter((event) => event.type === type && "table" in event && event.table === index)
      .map((event) => unmarked(sentenceOf(language, unnamed, event), mentions));
  const skipped = view.events.flatMap((event) =>
    event.type === "advanced" && event.table === index && isPickedAtRandom(view, event)
      ? event.seat
      : [],
  );
  const atRandom = reversalText[language].atRandom({
    count: skipped.length,
    names: termsOf(language, unnamed).names([...new Set(skipped)]),
  });
  const { names } = reversalCardsText[language];
  const laid = capitalised(language, reversalText[language].screens.table.laid);
  const isPlayed = table.turns > 0;
  return {
    title: terms.table(index),
    kind: "table",
    picture: { type: "moment", kind: "referee" },
    outcome: told("table-won").flat(),
    details: [
      ...(view.tables.length > 1 ? told("table-set") : []),
      ...told("eliminated"),
      ...(skipped.length > 0 ? [unmarked(atRandom, mentions)] : []),
      ...(isPlayed ? [[recapText[language].turns({ count: table.turns })]] : []),
    ].map((sentence) => ({ sentence, isVital: true })),
    gone: [],
    exhibits: inReadingOrder(language, isPlayed ? table.truth : []).map((card) => {
      const missing = table.missing?.find((other) => other.card === card);
      return {
        art: { type: "card", card },
        name: names[card].replaceAll("\u00ad", ""),
        isMissing: missing !== undefined,
        fate: missing ? unmarked(placeOf(language, unnamed, index, missing), mentions) : [laid],
      };
    }),
  };
}
