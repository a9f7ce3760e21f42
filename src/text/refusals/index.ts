import { type Reason, Refusal } from "../../engine/refusal.ts";
import type { Catalogue, Language } from "../language.ts";
import { mafiaRefusals } from "../mafia/refusals/index.ts";
import { reversalRefusals } from "../reversal/refusals/index.ts";
import { engineRefusals } from "./engine/index.ts";
import { roomRefusals } from "./room/index.ts";

type Message = string | ((reason: never, explain: never) => string);
type Messages = Catalogue<Readonly<Record<string, Message>>>;

const BY_GAME: Readonly<Record<string, Messages>> = {
  mafia: mafiaRefusals,
  reversal: reversalRefusals,
};
const GENERAL: readonly Messages[] = [engineRefusals, roomRefusals];

/** A refusal's reason as a sentence that a player can act on. */
export function explain(reason: Reason, language: Language = "en"): string {
  const catalogues = reason.game ? [BY_GAME[reason.game]] : GENERAL;
  const message = catalogues.map((each) => each?.[language][reason.type]).find(Boolean);
  if (typeof message === "string") return message;
  const explainCause = (cause: Reason): string => explain(cause, language);
  // Each catalogue is typed against its own reasons; only this look-up by name is not.
  return message ? message(reason as never, explainCause as never) : reason.type;
}

/** Runs some work, and gives any refusal from it a message in English. */
export function inWords<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, error.reason, explain(error.reason));
  }
}
