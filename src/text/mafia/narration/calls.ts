// What a narrator says to a table with its eyes closed.

import { inPack, ROLES } from "../../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../../games/mafia/rules.ts";
import { PACK_ROLE } from "../../../games/mafia/rules.ts";
import { joined } from "../../join.ts";
import type { Language } from "../../language.ts";
import { listOf } from "../../language.ts";
import { entryOf } from "../../message.ts";
import { mafiaNarrationText } from "../../messages/mafia-narration.ts";
import type { Line } from "../../speech.ts";
import { lineOf } from "../cards.ts";
import { namesOf } from "../names.ts";
import { voiceOf } from "./setting.ts";

/** No call depends on whether anyone is alive to answer it (M17). */
export interface Calls {
  readonly closeEyes: string;
  /** On the first night, for the pack to learn each other's faces. */
  readonly meet: string;
  /** For the role's own power. The whole pack wakes under the plain mafia's name. */
  readonly wake: (role: RoleId) => string;
  /** For a role with no power at night, so that the narrator, or its fellows, can see who it is. */
  readonly show: (role: RoleId) => string;
  readonly sleep: (role: RoleId) => string;
  readonly lovers: string;
  readonly loversSleep: string;
  readonly charmed: string;
  readonly charmedSleep: string;
  /** Said while pointing, since the whole table would hear a name. */
  readonly victim: string;
  readonly openEyes: string;
}

/** With the word itself, a little over a second a number. */
const COUNT_PAUSE_MS = 700;

export function callsOf(rules: MafiaRules, language: Language): Calls {
  const voice = voiceOf(language, rules.theme);
  // A theme has calls of its own only where they differ from the usual ones.
  const text = { ...mafiaNarrationText[language].calls, ...("calls" in voice && voice.calls) };
  const asks: Readonly<Record<string, string>> = "asks" in voice ? voice.asks : {};
  const names = namesOf(language, rules);
  const valuesFor = (role: RoleId): { role: string; inPack: boolean } => ({
    role: role === PACK_ROLE || ROLES[role].fellowship ? names[role].many : names[role].title,
    inPack: inPack(role),
  });
  return {
    ...text,
    meet: text.meet(valuesFor(PACK_ROLE)),
    wake: (role) =>
      joined(language, "sentences", [
        text.wake(valuesFor(role)),
        entryOf(asks, role) ?? lineOf(language, rules, role, "call"),
      ]),
    show: (role) => text[ROLES[role].fellowship ? "meet" : "show"](valuesFor(role)),
    sleep: (role) => text.sleep(valuesFor(role)),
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
