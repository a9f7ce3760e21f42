import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { mafiaCard } from "../../../../text/mafia/card/index.ts";
import { eventsOf } from "../facts.ts";
import type { Words } from "../words.ts";
import type { Call } from "./HeldCard.tsx";

/** When a living player's card asks to be held. It asks every role alike, so nobody stands out. */
export function callOf(view: MafiaView, { language }: Words, taps: number): Call | undefined {
  const { phase, step } = view;
  const text = mafiaCard[language].calls;
  if (phase === "night" && taps > 0) return { id: `${step} ${taps}`, label: text.tapped };
  // A tap that brings an answer may be the one that ends the night, with the answer still unread.
  const isMorning =
    (phase === "discuss" || phase === "showdown") && eventsOf(view.events, "night-fell").length > 0;
  const hasAnswers = rolesIn(view.deck).some((role) => ROLES[role].powers.some((it) => it.learns));
  return isMorning && hasAnswers ? { id: step, label: text.morning } : undefined;
}
