import type { Reason } from "../engine/refusal.ts";
import { type MafiaReason, mayTellRole } from "../games/mafia/refusals.ts";
import type { Language } from "./language.ts";
import { discreetText } from "./messages/discreet.ts";
import { explain } from "./refusals.ts";

/** Why something was refused, for a screen that a neighbour can read. It tells no role. */
export function explainInPublic(reason: Reason, language: Language): string {
  const isSecret = reason.game === "mafia" && mayTellRole(reason as MafiaReason);
  return isSecret ? discreetText[language].refused : explain(reason, language);
}
