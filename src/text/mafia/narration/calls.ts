// What a narrator says to a table with its eyes closed.

import { powerOf } from "../../../games/mafia/night/plan.ts";
import { inPack } from "../../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../../games/mafia/rules.ts";
import { PACK_ROLE } from "../../../games/mafia/rules.ts";
import type { Language } from "../../language.ts";
import { listOf } from "../../language.ts";
import { mafiaNarrationText } from "../../messages/mafia-narration.ts";
import type { Line } from "../../speech.ts";
import { namesOf } from "../names.ts";

/** No call depends on whether anyone is alive to answer it (M17). */
export interface Calls {
  readonly closeEyes: string;
  /** On the first night, for the pack to learn each other's faces. */
  readonly meet: string;
  readonly wake: (role: RoleId) => string;
  readonly sleep: (role: RoleId) => string;
  readonly openEyes: string;
}

/** With the word itself, a little over a second a number. */
const COUNT_PAUSE_MS = 700;

export function callsOf(rules: MafiaRules, language: Language): Calls {
  const { calls, themes } = mafiaNarrationText[language];
  const theme = themes[rules.theme];
  // A theme has calls of its own only where they differ from the usual ones.
  const text = "calls" in theme ? theme.calls : calls;
  const names = namesOf(language, rules);
  const valuesFor = (role: RoleId): { role: string; inPack: boolean } => ({
    role: inPack(role) ? names[role].many : names[role].title,
    inPack: inPack(role),
  });
  return {
    closeEyes: text.closeEyes,
    meet: text.meet(valuesFor(PACK_ROLE)),
    wake: (role) => text.wake[powerOf(role).act](valuesFor(role)),
    sleep: (role) => text.sleep(valuesFor(role)),
    openEyes: text.openEyes,
  };
}

/** A slow count, which takes as long for a dead role as for a living one. */
export function countOfTen(language: Language, id: string): Line[] {
  return mafiaNarrationText[language].ten.map((text, index) => ({
    id: `${id}/${index + 1}`,
    text,
    pauseMs: COUNT_PAUSE_MS,
  }));
}

/** "Ann, Ben or Cat?" */
export function choiceBetween(language: Language, names: readonly string[]): string {
  const others = listOf(language, names.slice(0, -1), "commas");
  return mafiaNarrationText[language].between({ others, last: names.at(-1) ?? "" });
}
