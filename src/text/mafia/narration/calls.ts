// What a narrator says to a table with its eyes closed.
import type { MafiaRules } from "../../../games/mafia/rules.ts";
import type { MafiaScene } from "../../../games/mafia/view.ts";
import type { Language } from "../../language.ts";
import type { Line } from "../../voice/line.ts";
import { narrationText, settingOf } from "./setting.ts";
import type { Caller, Calls } from "./teller.ts";

export type { Caller, Calls } from "./teller.ts";

/** With the word itself, a little over a second a number. */
const COUNT_PAUSE_MS = 700;

export function callsOf(rules: MafiaRules, language: Language): Calls {
  const { calls, tellers } = narrationText[language];
  const setting = settingOf(rules, language, "");
  return { ...calls(setting), ...tellers[rules.theme].calls?.(setting) };
}

/** M17: a role is called until the whole room has seen that nobody living holds it. */
export function calledRoles(view: Pick<MafiaScene, "rules" | "deck" | "players">): Caller[] {
  const seenDead = view.players.filter((player) => player.shown && !player.alive);
  return view.rules.nightOrder.filter(
    (role) => seenDead.filter((player) => player.role === role).length < view.deck[role],
  );
}

/** A slow count, which takes as long for a dead role as for a living one. */
export function countOfTen(language: Language, id: string): Line[] {
  return narrationText[language].ten.map((text, index) => ({
    id: `${id}/${index + 1}`,
    text,
    pauseMs: COUNT_PAUSE_MS,
  }));
}
