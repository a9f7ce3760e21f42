import type { MafiaView } from "../../../games/mafia/parts.ts";
import { narrationText, settingOf } from "../../../text/mafia/narration/setting.ts";
import type { Prompter } from "./prompter.ts";

/** The words that set the scene, where the rules ask for a story or the table has a place. */
export function openingOf({ language, seed }: Prompter, { rules }: MafiaView): string[] {
  const words = narrationText[language];
  // The place belongs to the room, and not to one of its matches.
  const [room = ""] = seed.split("/");
  const setting = settingOf(rules, language, room);
  if (rules.narration === "story") return [words.tellers[rules.theme].story(setting).opening];
  return rules.theme === "mob" || rules.names.place ? [words.welcome(setting.place)] : [];
}
