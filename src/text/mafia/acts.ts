// The words for what is done at night. None names a role, so a glance at them gives no card away.

import type { NightPick } from "../../games/mafia/events.ts";
import type { NightAct } from "../../games/mafia/rules.ts";
import { joined } from "../join.ts";
import type { Language } from "../language.ts";
import { say } from "../message.ts";
import { mafiaActsText } from "../messages/mafia-acts.ts";
import type { Cast } from "./cast.ts";

export interface ActWords {
  /** "Whom will you protect?" */
  readonly ask: string;
  /** A heading for all who did it: "Protected". */
  readonly past: string;
}

export function actWords(language: Language, act: NightAct): ActWords {
  return mafiaActsText[language].acts[act];
}

/** A pick as its maker is told it: "You are protecting Ann." */
export function pickText(language: Language, cast: Cast, pick: NightPick): string {
  return inWords(language, cast, pick, "done");
}

/** A pick as anyone else is told it: "Ben protected Ann." */
export function pickSentence(language: Language, cast: Cast, pick: NightPick): string {
  return inWords(language, cast, pick, "told");
}

function inWords(language: Language, cast: Cast, pick: NightPick, form: "done" | "told"): string {
  const text = mafiaActsText[language];
  const { seat, act, target, second, save } = pick;
  const name = cast.who(seat);
  if (act === "pass" || target === null) return say(text.pass[form], { name });
  const targets = cast.all(second === undefined ? [target] : [target, second]);
  return joined(language, "sentences", [
    save && say(text.alsoSaves[form], { name }),
    say(text.acts[act][form], { name, target: targets, isSelf: seat === target }),
  ]);
}
