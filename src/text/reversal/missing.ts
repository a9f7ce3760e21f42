// What became of a finished table's truth.
import { at } from "../../engine/plain.ts";
import type { Missing } from "../../games/reversal/table.ts";
import type { ReversalView } from "../../games/reversal/types.ts";
import type { Language } from "../language.ts";
import { reversalText } from "../messages/reversal.ts";
import { termsOf } from "./terms.ts";

/** "Xiao Ming ate watermelon at school on the 3rd. It really happened." */
export function fateOf(language: Language, view: ReversalView, table: number): string {
  const { truth, zone, winners, supporters } = at(view.tables, table);
  const isSupported = supporters.some((seat) => winners?.includes(seat));
  const supported = zone.length === truth.length ? "happened" : "undecided";
  const { result } = reversalText[language].screens;
  return result[isSupported ? supported : "never"]({ truth: termsOf(language, view).truth(truth) });
}

/** "In Ann’s hand": a few words to stand under one of a table's `missing` cards. */
export function placeOf(
  language: Language,
  view: ReversalView,
  table: number,
  missing: Missing,
): string {
  const text = reversalText[language].screens.missing;
  const { name } = termsOf(language, view);
  if (missing.place === "pile") return text.pile(missing);
  if (missing.place !== "discard") return text[missing.place]({ name: name(missing.seat) });
  // A truth reaches the discard only with an eliminated player's hand (R15).
  const [holder] = view.events
    .flatMap((event) => (event.type === "eliminated" && event.table === table ? [event] : []))
    .filter(({ cards }) => cards.includes(missing.card))
    .slice(-1);
  return holder ? text.fell({ name: name(holder.seat) }) : text.discard;
}
