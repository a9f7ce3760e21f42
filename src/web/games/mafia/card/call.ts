import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { mafiaCard } from "../../../../text/mafia/card/index.ts";
import { eventsOf } from "../facts.ts";
import type { Words } from "../words.ts";
import type { Call } from "./HeldCard.tsx";

/** When a living player's card asks to be held. It asks every role alike, so nobody stands out. */
export function callOf(view: MafiaView, { language }: Words, taps: number): Call | undefined {
  const { phase, step } = view;
  const text = mafiaCard[language].calls;
  if (phase === "night" && taps > 0) return { id: `${step} ${taps}`, label: text.tapped };
  // A detective's tap may be the one that ends the night, with the answer still unread.
  const isMorning =
    (phase === "discuss" || phase === "showdown") && eventsOf(view.events, "night-fell").length > 0;
  return isMorning && view.deck.detective > 0 ? { id: step, label: text.morning } : undefined;
}
