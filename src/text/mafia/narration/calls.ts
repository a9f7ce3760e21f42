// What a narrator says to a table with its eyes closed.
import type { MafiaRules } from "../../../games/mafia/rules.ts";
import type { Language } from "../../language.ts";
import type { Line } from "../../voice/line.ts";
import { narrationText, settingOf } from "./setting.ts";
import type { Calls } from "./teller.ts";

export type { Caller, Calls } from "./teller.ts";

/** With the word itself, a little over a second a number. */
const COUNT_PAUSE_MS = 700;

export function callsOf(rules: MafiaRules, language: Language): Calls {
  const { calls, tellers } = narrationText[language];
  const setting = settingOf(rules, language, "");
  return { ...calls(setting), ...tellers[rules.theme].calls?.(setting) };
}

/** A slow count, which takes as long for a dead role as for a living one. */
export function countOfTen(language: Language, id: string): Line[] {
  return narrationText[language].ten.map((text, index) => ({
    id: `${id}/${index + 1}`,
    text,
    pauseMs: COUNT_PAUSE_MS,
  }));
}
